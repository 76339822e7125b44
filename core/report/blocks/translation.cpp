#include "core/report/blocks/translation.h"

namespace ductus {

Table tilesTable(const std::vector<Tile>& tiles)
{
    Table table{tilesId, tr("Main numbers"), {}, {{tr("Measure")}, {tr("Value")}}};
    for (const Tile& tile : tiles)
        table.rows.push_back(
            {{textCell(tile.title), {.text = tile.value, .isNumber = true, .exact = tile.exact}}, tile.link});
    return table;
}

Translator::Translator(Wording wording, DisplayNames names)
    : m_wording(std::move(wording)), m_names(std::move(names))
{
}

const Sheet& Translator::in(Language language, const Job& job) const
{
    const LanguageScope scope(language);
    const DisplayScope named(m_names);
    return m_sheets[language].get(job, [&] { return m_wording(job); });
}

const Sheet& Translator::plain(const Job& job) const
{
    const DisplayNames own = m_names.orderOnly();
    if (own == m_names)
        return in(Language::English, job);
    const LanguageScope scope(Language::English);
    const DisplayScope named(own);
    return m_plain.get(job, [&] { return m_wording(job); });
}

Sheet worded(const Wording& wording, const Job& job, const DisplayNames& names, const Question& question)
{
    const DisplayScope named(names);
    Sheet sheet = wording(job);
    sheet.question = question;
    sheet.translator = std::make_shared<const Translator>(wording, names);
    return sheet;
}

std::optional<Block> findBlock(const Sheet& sheet, const QString& id, bool isTable)
{
    if (id == tilesId && !sheet.tiles.empty()) {
        const LanguageScope scope(sheet.language);
        return tilesTable(sheet.tiles);
    }
    const auto found = std::ranges::find_if(sheet.blocks, [&](const Block& block) {
        return idOf(block) == id &&
               (isTable ? std::holds_alternative<Table>(block) : std::holds_alternative<Figure>(block));
    });
    return found != sheet.blocks.end() ? std::optional(*found) : std::nullopt;
}

Block ShownBlock::in(Language language, const Job& job) const
{
    const bool isTable = std::holds_alternative<Table>(block);
    std::optional<Block> twin;
    if (language == languageOf(block))
        twin = block;
    else if (translator)
        twin = findBlock(translator->in(language, job), idOf(block), isTable);
    if (!twin)
        throw Error(tr("This cannot be made again in another language (%1).").arg(nativeName(language)),
                    tr("Choose the language that it is shown in as the language of exports."));
    return isTable ? sortedTable(std::get<Table>(std::move(*twin)), sort) : std::move(*twin);
}

LocalizedText localizedCaption(const Link& link)
{
    return [&] { return link.language == currentLanguage() ? link.caption : tr("chosen documents"); };
}

} // namespace ductus
