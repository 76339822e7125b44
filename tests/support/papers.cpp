#include "tests/support/papers.h"

namespace ductus {

std::vector<Sheet> overviewOf(const Corpus& corpus, const Runs& runs, const ReportFocus& focus)
{
    return standardSheets(Answers({std::make_shared<const Corpus>(corpus), runs}), focus, currentLanguage(),
                          Job());
}

Sheet sheetTitled(const std::vector<Sheet>& sheets, const QString& title)
{
    const auto found = std::ranges::find(sheets, title, &Sheet::title);
    if (found == sheets.end())
        throw Error(QString("No sheet is titled “%1”.").arg(title));
    return *found;
}

void applyAll(Study& study, const std::vector<Edit>& edits)
{
    for (const Edit& edit : edits)
        study.annotations.apply(edit);
}

void pinBlocks(Study& study, const std::vector<Block>& blocks)
{
    for (const Block& block : blocks)
        applyAll(study, editsToPin(study.annotations, study.runs, {newPinAsShown({{block}})}));
}

Pin pinAnswer(Study& study, const Question& question, const QString& id, const QString& number)
{
    const Sheet sheet = worded(Answers(study).to(question, Job()), Job(), displayNamesOf(study.annotations));
    const std::optional<Block> figure = findBlock(sheet, id, false);
    PinRequest request{{figure ? *figure : findBlock(sheet, id, true).value(), sheet.translator, {}, question}};
    if (!number.isEmpty()) {
        const std::vector<BlockNumber> numbers = numbersIn(request.shown.block);
        request.number = int(std::ranges::find(numbers, number, &BlockNumber::key) - numbers.begin());
        request.name = number;
    }
    applyAll(study, editsToPin(study.annotations, study.runs, {newPin(request, Job())}));
    return pinsOf(study.annotations).back();
}

std::vector<Exhibit> exhibitsOf(const Study& study)
{
    return pinnedExhibits(Answers(study), currentLanguage(), Job());
}

} // namespace ductus
