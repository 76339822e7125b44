#include "core/paper/stored_block.h"

#include "core/base/wording.h"
#include "core/paper/stored_value.h"

#include <QJsonArray>

#include <ranges>

namespace ductus {
namespace {

/// Their documents stay, but the study's run of the same name would show other predictions.
void forgetRunsOutsideTheStudy(Block& block)
{
    visitAll<Link>(block, [](Link& link) {
        if (link.run) {
            link.system.clear();
            link.task.clear();
        }
    });
}

} // namespace

QJsonObject blockJson(Block block)
{
    forgetRunsOutsideTheStudy(block);
    return toStored(block).toObject();
}

Block blockFromJson(const QJsonObject& json)
{
    const LanguageScope unlessItSays(Language::English);
    Block block;
    fromStored(json, block);
    visitAll<Link>(block, [language = languageOf(block)](Link& link) { link.language = language; });
    return block;
}

Block withBlockMasked(Block block, const ContactMask& mask)
{
    visitAll<QString>(block, [&](QString& text) { text = mask(text); });
    return block;
}

Sheet withSheetMasked(Sheet sheet, const ContactMask& mask)
{
    sheet.headline = mask(sheet.headline);
    sheet.subline = mask(sheet.subline);
    for (Link& caution : sheet.cautions)
        caution.caption = mask(caution.caption);
    for (Block& block : sheet.blocks) {
        if (auto* remark = std::get_if<Remark>(&block))
            remark->text = mask(remark->text);
        else
            block = withBlockMasked(std::move(block), mask);
    }
    return sheet;
}

void forEachLink(Block& block, const std::function<void(Link&)>& visit)
{
    visitAll<Link>(block, visit);
}

std::set<std::pair<QString, QString>> linkedRuns(Block block)
{
    forgetRunsOutsideTheStudy(block);
    std::set<std::pair<QString, QString>> runs;
    visitAll<Link>(block, [&](const Link& link) {
        if (!link.system.isEmpty())
            runs.emplace(link.system, link.task);
    });
    return runs;
}

} // namespace ductus
