#include "core/formats/readers/format.h"

#include "core/base/language.h"

namespace ductus {

Format gxgFormat();
Format pan11Format();
Format pan18Format();
Format panProfilingFormat();
Format panVerificationFormat();
Format panPairsFormat();
Format mailFormat();
Format conlluFormat();
Format fastTextFormat();
Format parallelFilesFormat();
Format tableFormat();
Format textFolderFormat();

const std::vector<Format>& formats()
{
    return oncePerLanguage([] {
        return std::vector<Format>{
            gxgFormat(),      pan11Format(),      pan18Format(),  panProfilingFormat(), panVerificationFormat(),
            panPairsFormat(), mailFormat(),       conlluFormat(), fastTextFormat(),     parallelFilesFormat(),
            tableFormat(),    textFolderFormat(),
        };
    });
}

Conventions conventionsOf(const QString& name)
{
    const auto found = std::ranges::find(formats(), name, &Format::name);
    return found == formats().end() ? Conventions() : found->conventions;
}

QString formatTitle(const QString& name)
{
    const auto found = std::ranges::find(formats(), name, &Format::name);
    return found == formats().end() ? name : found->title;
}

} // namespace ductus
