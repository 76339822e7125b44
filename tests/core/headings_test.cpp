#include "core/report/ranking/ranking_sheet.h"
#include "tests/support/corpora.h"
#include "tests/support/diagnoses.h"
#include "tests/support/matchers.h"
#include "tests/support/open_tasks.h"
#include "tests/support/papers.h"
#include "tests/support/rankings.h"

namespace ductus {
namespace {

std::vector<Sheet> reportRankingAndDiagnoses(const Study& study)
{
    std::vector<Sheet> sheets = overviewOf(*study.corpus, study.runs, {.everyTask = true});
    sheets.push_back(
        rankingSheet(*study.corpus, {*study.corpus, study.runs, {}, Job()}, RankingView::All, Job()));
    for (const RunPtr& run : {study.runs.front(), study.runs.back()})
        std::ranges::copy(viewsOf(Diagnosis(study.corpus, study.runs, run)), std::back_inserter(sheets));
    return sheets;
}

TEST(Headings, EveryColumnOfNumbersIsExplainedInOneLine)
{
    const QStringList selfEvident{"Documents", "Errors", "Median words"};
    const TempFolder folder;
    writeOpenMailbox(folder);
    const Study systems = fourSystems();
    std::vector<Sheet> sheets{
        rankingSheet(*systems.corpus, {*systems.corpus, systems.runs, {}, Job()}, RankingView::All, Job())};
    for (const Study& study : {plantedStudy(), trainedStudy(genreCorpus(documentsOfClasses(9))),
                               trainedStudy(*corpusAt(folder.path("mail")))})
        std::ranges::copy(reportRankingAndDiagnoses(study), std::back_inserter(sheets));

    QSet<QString> explained;
    for (const Sheet& sheet : sheets) {
        for (const Block& block : sheet.blocks) {
            const auto* table = std::get_if<Table>(&block);
            for (int column = 0; table != nullptr && column < sizeOf(table->headings); ++column) {
                const Table::Heading& heading = table->headings[column];
                const auto isNumber = [&](const Table::Row& row) { return row.cells[column].isNumber; };
                if (selfEvident.contains(heading.name) || std::ranges::none_of(table->rows, isNumber))
                    continue;
                EXPECT_FALSE(heading.help.isEmpty() || heading.help.contains('\n'))
                    << qPrintable(table->id + ": " + heading.name);
                explained.insert(heading.name);
            }
        }
    }
    EXPECT_TRUE(explained.contains(QSet<QString>{"Accuracy", "Recall", "Drop", "Shift", "Weight", "AUC"}));
}

} // namespace
} // namespace ductus
