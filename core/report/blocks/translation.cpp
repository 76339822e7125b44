#include "core/report/blocks/translation.h"

#include "core/base/lazy.h"

namespace ductus {

Remake remakeBy(const SheetMaker& make)
{
    using Blocks = std::vector<Block>;
    return [make, made = PerLanguage<Lazy<Blocks>>()](Language language, const Job& job) -> const Blocks& {
        return made[language].get(job, [&] { return madeIn(language, [&] { return make(job).blocks; }); });
    };
}

SheetMaker remakable(const SheetMaker& make)
{
    return [make](const Job& job) {
        Sheet sheet = make(job);
        sheet.remake = remakeBy(make);
        return sheet;
    };
}

Block ShownBlock::in(Language language, const Job& job) const
{
    if (language == languageOf(block))
        return block;
    const auto cannot = [&] {
        return Error(tr("This cannot be made again in another language (%1).").arg(nativeName(language)),
                     tr("Choose the language that it is shown in as the language of exports."));
    };
    if (!remake)
        throw cannot();
    const auto isTwin = [&](const Block& other) {
        return other.index() == block.index() && idOf(other) == idOf(block);
    };
    const std::vector<Block>& remade = remake(language, job);
    if (std::ranges::count_if(remade, isTwin) != 1)
        throw cannot();

    Block twin = *std::ranges::find_if(remade, isTwin);
    if (auto* table = std::get_if<Table>(&twin); table != nullptr && !rowOrder.empty()) {
        if (table->rows.size() != rowOrder.size())
            throw cannot();
        std::vector<Table::Row> unsorted = std::exchange(table->rows, {});
        for (const int row : rowOrder)
            table->rows.push_back(std::move(unsorted[row]));
    }
    return twin;
}

QString captionInCurrentLanguage(const Link& link)
{
    return link.language == currentLanguage() ? link.caption : tr("chosen documents");
}

} // namespace ductus
