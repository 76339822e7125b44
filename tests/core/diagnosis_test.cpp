#include "core/analysis/errors/transfer.h"
#include "core/analysis/explain/weights.h"
#include "core/analysis/words/word_counts.h"
#include "tests/support/diagnoses.h"

#include <QJsonArray>

namespace ductus {
namespace {

/// The headline and the remarks.
QString proseOf(const Sheet& sheet)
{
    QString prose = sheet.headline;
    for (const Block& block : sheet.blocks) {
        if (const auto* remark = std::get_if<Remark>(&block))
            prose += '\n' + remark->text;
    }
    return prose;
}

/// The kinds of figure in all views of cross-news. Every view must also have a finished headline.
QStringList figureKindsIn(const QMap<QString, Sheet>& views)
{
    QStringList kinds;
    for (const Sheet& sheet : views) {
        EXPECT_THAT(sheet.headline.toStdString(), testing::EndsWith("."));
        EXPECT_THAT(sheet.headline.toStdString(), testing::Not(testing::ContainsRegex("%[1-9]|\\bnan\\b")));
        for (const Block& block : sheet.blocks) {
            if (std::holds_alternative<Figure>(block))
                kinds.append(idOf(block).remove("-cross-news"));
        }
    }
    return kinds;
}

Study withEachRun(Study study, const std::function<void(Run&)>& change)
{
    for (RunPtr& run : study.runs) {
        Run changed = *run;
        change(changed);
        run = std::make_shared<const Run>(std::move(changed));
    }
    return study;
}

const QStringList figuresOfAFullRun{"score-densities", "what-if",  "curves", "shift",    "shift-words",
                                    "share-by-length", "features", "cues",   "transfer", "outcomes"};

TEST(DiagnosisViews, AreCompleteForThreeClassesAndForMany)
{
    for (const int count : {3, 7, 12}) {
        SCOPED_TRACE(count);
        const Study study = trainedStudy(genreCorpus(documentsOfClasses(count)));
        const QStringList kinds = figureKindsIn(viewsOf(diagnosisOf(study, "cross-news", "C")));
        EXPECT_THAT(kinds, testing::IsSupersetOf(figuresOfAFullRun));
        EXPECT_TRUE(kinds.contains("absorbers"));
        EXPECT_EQ(kinds.contains("errors-by-training"), count > 6);
    }
}

TEST(DiagnosisViews, WorkForAClassThatNoTestDocumentHas)
{
    // The ten test documents of news are I to L and A to F.
    const Diagnosis diagnosis =
        diagnosisOf(trainedStudy(genreCorpus(documentsOfClasses(12))), "cross-news", "G");
    EXPECT_THAT(figureKindsIn(viewsOf(diagnosis)),
                testing::AllOf(testing::Contains("shift"), testing::Not(testing::Contains("curves"))));
    EXPECT_TRUE(diagnosisJson(diagnosis, nullptr, Job())["auc"].isNull());
}

TEST(DiagnosisViews, AreCompleteWhenEveryTestDocumentIsEmpty)
{
    std::vector<Document> documents = genreDocuments();
    for (Document& document : documents) {
        if (document.attributes["set"] == "test" || document.id == "100")
            document.text.clear();
    }
    const Diagnosis diagnosis = diagnosisOf(trainedStudy(genreCorpus(documents)), "cross-news");
    EXPECT_THAT(figureKindsIn(viewsOf(diagnosis)), testing::IsSupersetOf(figuresOfAFullRun));
    EXPECT_EQ(diagnosisJson(diagnosis, nullptr, Job())["auc"].toDouble(), 0.5);
}

TEST(DiagnosisViews, WithoutModelsKeepTheScores)
{
    const Diagnosis diagnosis =
        diagnosisOf(withEachRun(plantedStudy(), [](ductus::Run& run) { run.models.clear(); }), "cross-news");
    const auto views = viewsOf(diagnosis);
    EXPECT_THAT(figureKindsIn(views), testing::IsSupersetOf({"curves", "share-by-length", "transfer"}));
    EXPECT_THAT(views["cause"].headline, mentions("No surrogate can explain"));
    EXPECT_THAT(views["model"].headline, mentions("No surrogate can explain"));
    const QJsonObject json = diagnosisJson(diagnosis, nullptr, Job());
    EXPECT_TRUE(json["shift"].isNull());
    EXPECT_TRUE(json["auc"].isDouble());
}

TEST(DiagnosisViews, WithPredictionsAloneSayWhatIsMissing)
{
    const Staged staged({{"cross-news", "FFFMMM", "MM?M!F"}});
    const Diagnosis diagnosis(std::make_shared<const Corpus>(staged.corpus), staged.runs, staged.runs[0]);
    const auto views = viewsOf(diagnosis);
    EXPECT_THAT(figureKindsIn(views), testing::IsSupersetOf({"share-by-length", "absorbers"}));
    EXPECT_THAT(proseOf(views["skew"]), mentions("gave no scores"));
    EXPECT_THAT(views["transfer"].headline, mentions("cannot be trained on single genres"));
    EXPECT_THAT(views["rival"].headline, mentions("No other run"));
    EXPECT_TRUE(diagnosisJson(diagnosis, nullptr, Job())["auc"].isNull());
}

TEST(DiagnosisViews, WithoutGoldKeepTheCause)
{
    std::vector<Document> documents = genreDocuments();
    for (Document& document : documents) {
        if (document.attributes["set"] == "test")
            document.attributes.remove("gender");
    }
    const auto views = viewsOf(diagnosisOf(trainedStudy(genreCorpus(documents)), "cross-news"));
    EXPECT_THAT(figureKindsIn(views),
                testing::UnorderedElementsAre("score-densities", "shift", "shift-words", "share-by-length",
                                              "features", "cues", "transfer"));
    for (const QString view : {"skew", "slices", "errors", "transfer", "rival"})
        EXPECT_THAT(proseOf(views[view]), mentions("There is no gold")) << qPrintable(view);
}

TEST(Rivals, AreCountedByOutcome)
{
    const Staged staged({{"cross-news", "FFFFFMMMMM", "FFFFFMMFFF"}, {"in-news", "FFFFFMMMMM", "FFFFMFFMFF"}});
    const Diagnosis diagnosis(std::make_shared<const Corpus>(staged.corpus), staged.runs, staged.runs[0]);
    const QJsonObject against =
        diagnosisJson(diagnosis, rivalsOf(diagnosis).at(0), Job())["against"].toObject();
    EXPECT_EQ(against["both_right"].toInt(), 4);
    EXPECT_EQ(against["fixed"].toInt(), 3);
    EXPECT_EQ(against["broken"].toInt(), 1);
    EXPECT_EQ(against["both_wrong"].toInt(), 2);
    EXPECT_NEAR(against["p"].toDouble(), 2 * 5.0 / 16, 1e-9);
}

TEST(Transfers, HaveTheInGenreRunsOnTheDiagonal)
{
    const Study study = plantedStudy();
    const Transfer transfer = transferOf(*study.corpus, builtInRecipe("default"), defaultSeed, Job());
    ASSERT_THAT(transfer.trainedOn, testing::ElementsAre("blog", "diary", "news"));
    ASSERT_EQ(transfer.cells.size(), 9U);
    for (int from = 0; from < 3; ++from) {
        const RunPtr own = findRun(study.runs, "default", "in-" + transfer.trainedOn[from]);
        EXPECT_EQ(transfer.cells[from * 4].result.run->scores, own->scores);
        for (int other = 0; other < 3; ++other) {
            EXPECT_EQ(transfer.cells[from * 3 + other].result.task().training(), own->task.training());
            EXPECT_EQ(transfer.cells[other * 3 + from].result.run->documents, own->documents);
        }
    }
}

TEST(Transfers, VocabulariesOverlapByTheSmallerShares)
{
    std::vector<Document> documents = firstOf(genreDocuments(), 3);
    documents[0].text = "a a a b";
    documents[1].text = "A b b c c";
    documents[2].text = "";
    const Corpus corpus = buildCorpus(documents, "gender", Job());
    const WordIndex& index = wordIndex(corpus, Job());
    EXPECT_DOUBLE_EQ(vocabularyOverlap({index, {0}, Job()}, {index, {1}, Job()}), 1.0 / 5 + 1.0 / 4);
    EXPECT_FALSE(isDefined(vocabularyOverlap({index, {0}, Job()}, {index, {2}, Job()})));
}

TEST(Cues, APlantedReversalIsTheStrongest)
{
    std::vector<Document> documents = genreDocuments();
    for (Document& document : documents) {
        if ((document.attributes["gender"] == "M") == (document.attributes["genre"] == "news"))
            document.text = "qwjkz " + document.text;
    }
    const Sheet sheet = modelSheet(diagnosisOf(trainedStudy(genreCorpus(documents)), "cross-news", "M"), Job());
    const Table cues = blockOf<Table>(sheet, "cues-cross-news");
    const auto reversal =
        std::ranges::find(cues.rows, "reverses", [](const Table::Row& row) { return row.cells[1].text; });
    ASSERT_NE(reversal, cues.rows.end());
    EXPECT_THAT(reversal->cells[0].text, mentions("qwjkz"));
    EXPECT_GT(reversal->cells[2].value, 0);
    EXPECT_LT(reversal->cells[3].value, 0);
    EXPECT_EQ(reversal->link.documents.size(), 10U);
}

TEST(Cues, CorrelateByPearsonUnlessOneModelIsFlat)
{
    EXPECT_NEAR(correlation({{0, 0, 1, 1}, {0, 0, 2, 3}, {0, 0, 3, 2}}), 0.5, 1e-12);
    EXPECT_FALSE(isDefined(correlation({{0, 0, 1, 0}, {0, 0, 2, 0}, {0, 0, 3, 0}})));
    EXPECT_FALSE(isDefined(correlation({{0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}})));
}

} // namespace
} // namespace ductus
