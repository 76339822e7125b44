#include "core/formats/readers/sample_corpora.h"
#include "core/report/overview/overview_sheet.h"
#include "core/report/results/classes_sheet.h"
#include "core/report/results/compare_sheet.h"
#include "core/report/results/confusion_sheet.h"
#include "core/report/results/scores_sheet.h"
#include "tests/support/corpora.h"
#include "tests/support/diagnoses.h"
#include "tests/support/matchers.h"
#include "tests/support/papers.h"

namespace ductus {
namespace {

const QString halfAndHalf = repeated({{'F', 20}, {'M', 20}});
const QString mostlyM = repeated({{'F', 4}, {'M', 36}});
const QString mostlyF = repeated({{'F', 32}, {'M', 8}});

/// The headlines of the scores, confusion, classes and compare sheets.
QStringList headlinesOf(const std::vector<Outcomes>& outcomes)
{
    const Staged staged(outcomes);
    return {scoresSheet(staged.corpus, staged.results).summary(),
            confusionSheet(staged.corpus, staged.results, {}).summary(),
            classesSheet(staged.corpus, staged.results).summary(),
            compareSheet(staged.corpus, staged.results).summary()};
}

TEST(Headlines, StateAClearSkew)
{
    EXPECT_THAT(
        headlinesOf({{"in-news", halfAndHalf, halfAndHalf}, {"cross-news", halfAndHalf, mostlyM}}),
        testing::ElementsAre(
            "The mean accuracy of toy over genres is 1.000 in-genre and 0.600 cross-genre.",
            "Trained on other genres and tested on news, the model takes F for M in 16 of the 20 documents.",
            "Trained on other genres and tested on news, recall is 100% for M and 20% for F.",
            "Trained on other genres, the model labels 90% of news M. The true share is 50%."));
}

TEST(Headlines, PutTheLargestSkewFirst)
{
    EXPECT_THAT(
        headlinesOf({{"cross-blog", halfAndHalf, mostlyF}, {"cross-news", halfAndHalf, mostlyM}})[3],
        testing::AllOf(mentions("labels 90% of news M"), mentions("It also over-predicts F in blog (80%).")));
}

TEST(Headlines, DoNotTakeNoAnswerForAClass)
{
    EXPECT_THAT(headlinesOf({{"test", "FFMM", "FF??"}}),
                testing::IsSupersetOf({mentions("no answer for 2 of the 2 documents of class M"),
                                       mentions("no answer for 2 documents")}));
}

TEST(Headlines, ClaimNothingFromFourDocuments)
{
    EXPECT_THAT(headlinesOf({{"test", "FFMM", "MMMM"}}),
                testing::ElementsAre(
                    "The accuracy of toy is 0.500 on test.", mentions("in 2 of the 2 documents"),
                    mentions("No class is recalled clearly better"), mentions("No class is over-predicted")));
}

TEST(Headlines, SayWhenNothingIsWrong)
{
    EXPECT_EQ(headlinesOf({{"test", "FM", "FM"}})[1], "Every test document is labelled correctly.");
}

TEST(Headlines, SayWhenThereIsNoGold)
{
    const QStringList headlines = headlinesOf({{"cross-news", QString(40, '?'), mostlyM}});
    EXPECT_THAT(headlines, testing::Each(mentions("true labels")));
    EXPECT_THAT(headlines[3], mentions("gives 90% of the texts to M"));
}

TEST(Headlines, RelateRecallToTrainingSizeForManyClasses)
{
    const QString truth = repeated({{'A', 20}, {'H', 20}});
    EXPECT_THAT(headlinesOf({{"test", truth, repeated({{'A', 35}, {'H', 5}}), "AAABBCDEFGH"}})[2],
                mentions("recall is 100% for the largest quarter of the classes and 25% for"));
    EXPECT_THAT(headlinesOf({{"test", "AH", "AA", "AAABBCDEFGH"}})[2], mentions("does not clearly depend"));
}

TEST(Headlines, DescribeTheCorpus)
{
    const TempFolder folder;
    writeGxgCorpus(folder);
    EXPECT_EQ(overviewSheet(*corpusAt(folder.path())).headline, "90 documents in 3 genres, labelled F or M.");
}

TEST(Sheets, AConfusionCellShowsItsMeasureAndOpensItsDocuments)
{
    const Result result = Staged({{"test", "FFFFM", "MFMMM"}}).results[0];
    const auto fTakenForM = [&](CellMeasure measure) {
        return confusionCells(result, confusionOf(result, {0, 1}), measure).at(1);
    };
    EXPECT_EQ(fTakenForM(CellMeasure::Count).text, "3");
    EXPECT_EQ(fTakenForM(CellMeasure::RowShare).text, "75.0");
    EXPECT_THAT(fTakenForM(CellMeasure::RowShare).link.documents, testing::ElementsAre(0, 2, 3));
    EXPECT_EQ(fTakenForM(CellMeasure::RowShare).link.caption, "test · F taken for M");
    EXPECT_EQ(confusionCells(result, confusionOf(result, {0, 1}), CellMeasure::ColumnShare).at(3).text, "25.0");
}

TEST(Sheets, OfTheSamplesHaveDistinctIdsFullLinkedRowsAndTheNotice)
{
    for (const Sample& sample : samples()) {
        const CorpusPtr corpus = corpusAt(sample.path);
        Runs runs = trainAll(*corpus);
        auto other = *runs[0];
        other.system = "other";
        runs.push_back(std::make_shared<const ductus::Run>(other));
        QStringList ids;
        for (const Sheet& sheet : overviewOf(*corpus, runs)) {
            for (const Block& block : sheet.blocks) {
                if (const auto* figure = std::get_if<Figure>(&block)) {
                    ids.append("figure " + figure->id);
                    EXPECT_THAT(figure->footer, mentions(corpus->notice));
                } else if (const auto* table = std::get_if<Table>(&block)) {
                    ids.append("table " + table->id);
                    for (const Table::Row& row : table->rows) {
                        EXPECT_EQ(row.cells.size(), table->headings.size()) << table->id.toStdString();
                        EXPECT_TRUE(row.link.isSet()) << table->id.toStdString();
                    }
                }
            }
        }
        EXPECT_GT(ids.size(), 10);
        EXPECT_EQ(ids.removeDuplicates(), 0);
    }
}

TEST(Cautions, StandOnlyWithTheFiguresOfTheirOwnTasks)
{
    const Staged staged({{"in-news", repeated({{'F', 20}, {'M', 20}}), repeated({{'F', 20}, {'M', 20}})},
                         {"cross-news", repeated({{'F', 20}, {'M', 20}}), repeated({{'M', 40}})}});
    const Sheet sheet = sheetTitled(overviewOf(staged.corpus, staged.runs), "Classes");
    EXPECT_THAT(blockOf<Figure>(sheet, "classes-cross-genre").caution, mentions("cross-news"));
    EXPECT_THAT(blockOf<Figure>(sheet, "classes-in-genre").caution, testing::Not(mentions("cross-news")));
}

} // namespace
} // namespace ductus
