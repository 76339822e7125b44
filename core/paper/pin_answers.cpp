#include "core/paper/pin_answers.h"

#include "core/paper/added_systems.h"
#include "core/paper/block_numbers.h"
#include "core/paper/stored_block.h"

namespace ductus {
namespace {

/// One of a block's numbers, as a table of one cell.
Block numberBlock(const Block& block, int place)
{
    const LanguageScope scope(languageOf(block));
    const std::vector<BlockNumber> numbers = numbersIn(block);
    const auto* table = std::get_if<Table>(&block);
    const auto* figure = std::get_if<Figure>(&block);
    Cell cell = numbers.at(place).cell;
    cell.isBest = false;
    return Table{.id = idOf(block),
                 .title = numbers[place].key,
                 .note = table != nullptr ? table->title : figure->title,
                 .headings = {{}},
                 .rows = {{{cell}}},
                 .caution = table != nullptr ? table->caution : figure->caution};
}

void keepOneNumber(PinnedBlocks& blocks, int place)
{
    blocks.plain = numberBlock(blocks.plain, place);
    for (auto& [language, block] : blocks.shown)
        block = numberBlock(block, place);
}

Block blockOfPin(const Sheet& sheet, const Pin& pin)
{
    std::optional<Block> block = findBlock(sheet, pin.blockId, pin.isTable);
    if (!block)
        throw Error(tr("The study no longer gives %1.").arg(inQuotes(pin.blockId)));
    return std::move(*block);
}

NewPin finishedPin(const PinRequest& request, Pin pin, PinnedBlocks blocks)
{
    if (request.number >= 0) {
        pin.number = numbersIn(blocks.plain).at(request.number).key;
        keepOneNumber(blocks, request.number);
    } else {
        pin.edits.sortedBy = keysOfParts(blocks.plain, Dimension::Columns).value(request.shown.sort.column);
        pin.edits.isDescending = request.shown.sort.isDescending;
        pin.edits.maxRows = request.maxRows;
    }
    return {std::move(pin), std::move(blocks)};
}

Pin pinFor(const PinRequest& request)
{
    const Block& block = request.shown.block;
    Pin pin{.name = request.name.isEmpty() ? idOf(block) : request.name,
            .question = request.shown.question,
            .blockId = idOf(block),
            .isTable = std::holds_alternative<Table>(block)};
    // The Overview ends with the corpus, which does not depend on its system.
    if (pin.question.kind == u"summary" && linkedRuns(block).empty() && pin.blockId != tilesId)
        pin.question = {"corpus"};
    pin.question.options.remove("audited");
    return pin;
}

} // namespace

NewPin newPin(const PinRequest& request, const Job& job)
{
    const Translator* translator = request.shown.translator.get();
    if (translator == nullptr)
        return newPinAsShown(request);
    const Pin pin = pinFor(request);
    PinnedBlocks blocks{blockOfPin(translator->plain(job), pin)};
    for (const Language language : allLanguages)
        blocks.shown.emplace(language, blockOfPin(translator->in(language, job), pin));
    return finishedPin(request, pin, std::move(blocks));
}

NewPin newPinAsShown(const PinRequest& request)
{
    Pin pin = pinFor(request);
    // The key of a number is English.
    if (request.number >= 0 && languageOf(request.shown.block) != Language::English)
        pin.question = {};
    return finishedPin(request, pin, {request.shown.block});
}

PinnedBlocks answerTo(const Answers& answers, const Pin& pin, const DisplayNames& names,
                      std::span<const Language> languages, const Job& job)
{
    const QStringList systems = QStringList{pin.question.system} + pin.addedSystems;
    std::vector<std::shared_ptr<const Translator>> translators;
    for (Question question = pin.question; const QString& system : systems) {
        question.system = system;
        translators.push_back(answers.translator(question, names, job));
    }
    const auto blockOf = [&](const DisplayNames& shownAs, const auto& sheetOf) {
        std::vector<Block> blocks;
        for (const auto& translator : translators)
            blocks.push_back(blockOfPin(sheetOf(*translator), pin));
        const DisplayScope scope(shownAs);
        return blocks.size() == 1 ? std::move(blocks[0])
                                  : withSystemsAdded(*answers.study().corpus, blocks, systems);
    };
    PinnedBlocks blocks{blockOf({}, [&](const Translator& each) -> const Sheet& { return each.plain(job); })};
    for (const Language language : languages)
        blocks.shown.emplace(language, blockOf(names, [&](const Translator& each) -> const Sheet& {
                                 return each.in(language, job);
                             }));
    if (!pin.isNumber())
        return blocks;

    const std::vector<BlockNumber> numbers = numbersIn(blocks.plain);
    const auto number = std::ranges::find(numbers, pin.number, &BlockNumber::key);
    if (number == numbers.end())
        throw Error(tr("The study no longer gives %1.").arg(inQuotes(pin.number)));
    keepOneNumber(blocks, int(number - numbers.begin()));
    return blocks;
}

} // namespace ductus
