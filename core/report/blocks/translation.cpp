#include "core/report/blocks/translation.h"

#include "core/base/lazy.h"

namespace ductus {

Translator translatorOf(const Wording& wording)
{
    using Blocks = std::vector<Block>;
    return [wording, made = PerLanguage<Lazy<Blocks>>()](Language language, const Job& job) -> const Blocks& {
        const LanguageScope scope(language);
        return made[language].get(job, [&] { return wording(job).blocks; });
    };
}

Sheet worded(const Wording& wording, const Job& job)
{
    Sheet sheet = wording(job);
    sheet.translator = translatorOf(wording);
    return sheet;
}

Block ShownBlock::in(Language language, const Job& job) const
{
    if (language == languageOf(block))
        return block;
    const auto cannot = [&] {
        return Error(tr("This cannot be made again in another language (%1).").arg(nativeName(language)),
                     tr("Choose the language that it is shown in as the language of exports."));
    };
    if (!translator)
        throw cannot();
    const auto isTwin = [&](const Block& other) {
        return other.index() == block.index() && idOf(other) == idOf(block);
    };
    const std::vector<Block>& translated = translator(language, job);
    if (std::ranges::count_if(translated, isTwin) != 1)
        throw cannot();

    Block twin = *std::ranges::find_if(translated, isTwin);
    if (auto* table = std::get_if<Table>(&twin); table != nullptr && !rowOrder.empty()) {
        if (table->rows.size() != rowOrder.size())
            throw cannot();
        std::vector<Table::Row> unsorted = std::exchange(table->rows, {});
        for (const int row : rowOrder)
            table->rows.push_back(std::move(unsorted[row]));
    }
    return twin;
}

LocalizedText localizedCaption(const Link& link)
{
    return [&] { return link.language == currentLanguage() ? link.caption : tr("chosen documents"); };
}

} // namespace ductus
