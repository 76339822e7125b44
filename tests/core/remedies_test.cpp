#include "core/analysis/audit/audit.h"
#include "core/analysis/ranking/system_comparison.h"
#include "core/analysis/remedies/recentring.h"
#include "core/experiment/recipe_lookup.h"
#include "core/experiment/run_history.h"
#include "core/experiment/runner.h"
#include "core/report/compare/comparison_sheet.h"
#include "core/report/diagnose/diagnosis.h"
#include "core/study/study_filter.h"
#include "tests/support/audits.h"
#include "tests/support/corpora.h"
#include "tests/support/diagnoses.h"
#include "tests/support/imported.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

using testing::Contains;
using testing::ElementsAre;

Runs remedied(const Study& study, const Diagnosis& diagnosis, const QString& name)
{
    return applyRemedy(*study.corpus, study.runs, study.olderRuns, diagnosis.run(),
                       named(diagnosis.remedies(Job()), name, "remedy"), Job());
}

TEST(Remedies, LeavingOutThePlantedWordClassMendsTheSkew)
{
    Study study = plantedStudy("it", 60);
    const Diagnosis diagnosis = diagnosisOf(study, "cross-news");
    // The classes and genres are even, so weighing them would change nothing.
    EXPECT_THAT(namesOf(diagnosis.remedies(Job())), ElementsAre("without-words", "recentre"));
    const Runs copy = remedied(study, diagnosis, "without-words");
    const QString system = "default without articles, prepositions";
    EXPECT_THAT(tasksRunBy(*study.corpus, copy, system),
                ElementsAre("cross-blog", "cross-diary", "cross-news"));
    const RunPtr run = findRun(copy, system, "cross-news");
    EXPECT_GE(measureOf(diagnosis.result(), ScoreMeasure::Skew), 0.4);
    EXPECT_LE(measureOf(evaluate(*study.corpus, run), ScoreMeasure::Skew), 0.2);

    Recipe same = recipeOf(*run);
    same.name = "default";
    same.omissions = {};
    EXPECT_EQ(same.toToml(), diagnosis.run().recipe);

    // The copy can be stored, explained, and trained again by its name.
    const TempFolder folder;
    addRuns(study.runs, study.olderRuns, copy);
    const Study saved = saveStudyAs(study, folder.path("s.ductus"), Job());
    const Scorer& scorer = findRun(saved.runs, system, "cross-news")->models[0].scorer(Job());
    EXPECT_EQ(scorer.scores(scorer.passage("stanca attraverso oggi")),
              scorer.scores(scorer.passage("stanca oggi")));
    EXPECT_EQ(runRecipe(*study.corpus, findRecipe(system, saved.runs), {study.corpus->task("cross-news")}, {},
                        Job())[0]
                  ->scores,
              run->scores);
}

TEST(Remedies, AWordClassLeavesNoTraceAndItsNeighboursTheirPlaces)
{
    const QString text = "Il gatto,il cane di casa.";
    EXPECT_EQ(Passage(text, {TextScope::Whole, "Articles, prepositions", "it"}).text, "gatto, cane casa.");
    const Passage unpunctuated(text, {TextScope::Whole, "Punctuation", "it"});
    EXPECT_EQ(unpunctuated.text, "Il gatto il cane di casa");
    EXPECT_EQ(unpunctuated.inWhole(unpunctuated.tokens[2]).begin, 9);
    EXPECT_TRUE(failsWith("Punctuation", [] {
        parseRecipe("extends = 'default'\n[leave_out]\nword_class = 'Punctation'", "r");
    }));
}

TEST(Remedies, UnevenTrainingAndAuditFindingsGetTheirOwn)
{
    std::vector<Document> documents = flawedDocuments();
    for (int number = 0; number < 30; ++number)
        documents.push_back(genreDocument("blog", "training", "F", QString("stanca oggi %1").arg(number)));
    Study study{std::make_shared<const Corpus>(genreCorpus(documents))};
    const Corpus& corpus = *study.corpus;
    study.runs = runRecipe(corpus, builtInRecipe("ngram-svm"), corpus.tasks, {}, Job());
    const Diagnosis diagnosis(study.corpus, study.runs, findRun(study.runs, "ngram-svm", "cross-news"));
    EXPECT_THAT(namesOf(diagnosis.remedies(Job())),
                testing::IsSupersetOf({"class-weights", "genre-weights", "without-genre", "without-leak"}));
    EXPECT_THAT(namesOf(diagnosis.remedies(Job())), testing::Not(Contains("without-label-flip")));

    const auto trainedOn = [&](const QString& name) {
        return remedied(study, diagnosis, name).back()->task.training();
    };
    EXPECT_THAT(corpus.column("genre").valuesIn(trainedOn("without-genre")), ElementsAre("diary"));
    const Selection training = diagnosis.run().task.training();
    EXPECT_EQ(trainedOn("without-leak"), without(training, filterStudy(study, "audit:leak", Job()).documents));
    EXPECT_LT(trainedOn("without-leak").size(), training.size());
    EXPECT_EQ(recipeOf(*remedied(study, diagnosis, "class-weights")[0]).training["class_weights"], 1.0);
}

TEST(Remedies, DevelopmentScoresComeFirstAndVariantsAreCounted)
{
    Study study = plantedStudy("it", 60);
    const Corpus& corpus = *study.corpus;
    const Runs copy = remedied(study, diagnosisOf(study, "cross-news"), "recentre");
    const QString system = "default re-centred (transductive)";
    EXPECT_TRUE(findRun(copy, system, "cross-news")->isTransductive);
    addRuns(study.runs, study.olderRuns, copy);
    const Runs development = developmentRuns(corpus, study.runs, "default", system, Job());
    ASSERT_EQ(development.size(), 6);
    for (const RunPtr& run : development)
        EXPECT_THAT(corpus.column("set").valuesIn(run->documents), ElementsAre("training"));
    const Sheet sheet = comparisonSheet(corpus, beforeAndAfter(corpus, study.runs, {}, development, "default",
                                                               system, ScoreMeasure::Accuracy, Job()));
    EXPECT_TRUE(sheet.headline.startsWith("In development"));
    EXPECT_EQ(idOf(sheet.blocks[0]), "before-after-development");
    EXPECT_THAT(std::get<Remark>(sheet.blocks[3]).text, mentions("2 variants have been scored"));
}

TEST(Remedies, ImportedScoresAreRecentredOnTheTrainingShares)
{
    // A third of the training documents are of each class, and every answer is F.
    const Staged staged({{"test", "FFMMXX", "FFFFFF", "FMX"}});
    ductus::Run run = *staged.runs[0];
    run.scores = {.9F, .05F, .05F, .8F, .1F, .1F, .6F, .3F, .1F, .5F, .4F, .1F, .6F, .1F, .3F, .5F, .1F, .4F};
    const ductus::Run moved = withScoresRecentred(staged.corpus, run);
    EXPECT_THAT(moved.predicted, ElementsAre(0, 0, 1, 1, 2, 2));
    EXPECT_TRUE(moved.isTransductive);
}

TEST(Reviews, ASampleIsSeededAndItsTagsMakeATable)
{
    Study study = studyOfRandomWords();
    study.runs = {importedRun(study, "bert", [](int) { return true; })};
    const Diagnosis diagnosis(study.corpus, study.runs, study.runs[0]);
    const ErrorSample sample{10, 7};
    const std::vector<int> drawn = reviewLink(diagnosis, sample).ranked();
    EXPECT_THAT(drawn, testing::IsSubsetOf(diagnosis.result().errors()));
    EXPECT_EQ(firstOf(ErrorSample{20, 7}.drawFrom(diagnosis.result()), 10), drawn);
    EXPECT_NE((ErrorSample{10, 8}.drawFrom(diagnosis.result())), drawn);
    EXPECT_THAT(filterStudy(study, "errors:10/7", Job()).documents, testing::UnorderedElementsAreArray(drawn));

    for (const int draw : {0, 1, 2})
        study.annotations.apply({Edit::Tag, "irony", {drawn[draw]}});
    study.annotations.apply({Edit::Tag, "short", {drawn[3]}});
    study.annotations.apply({Edit::Tag, "short", {0}}); // No error, and so not counted.
    const Sheet sheet = reviewSheet(diagnosis, sample, study.annotations);
    EXPECT_THAT(sheet.headline, mentions("4 of 10"));
    const Table table = blockOf<Table>(sheet, "error-categories-test");
    ASSERT_EQ(table.rows.size(), 3);
    EXPECT_EQ(table.rows[0].cells[2].value, 0.75);
    EXPECT_EQ(table.rows[0].cells[3].text, "[0.301, 0.954]"); // SciPy's Wilson interval of 3 in 4.
    EXPECT_THAT(table.rows[0].cells[4].link.documents, ElementsAre(drawn[0]));
    EXPECT_EQ(table.rows[2].cells[1].value, 4);
}

TEST(WrongLabels, SwappedLabelsAreFoundAndRandomOnesAreNot)
{
    std::vector<Document> documents;
    for (int number = 0; number < 120; ++number) {
        const bool isF = number % 2 == 0;
        const bool isSwapped = number == 10 || number == 31;
        const QString text = QString(isF ? "stanca andata" : "stanco andato") +
                             (number == 10 ? " oggi casa" : "") + QString(" n%1").arg(number);
        documents.push_back(genreDocument("blog", "training", isF != isSwapped ? "F" : "M", text));
    }
    const Study study{std::make_shared<const Corpus>(genreCorpus(documents))};
    const Finding finding = findingsOf(*study.corpus, "wrong-label").first();
    EXPECT_THAT(finding.documents, ElementsAre(10, 31));
    EXPECT_THAT(finding.instances[0].detail.text(), mentions("with probability 0.9"));
    // A ranking without the flagged documents must keep these, or it would lose a model's errors.
    EXPECT_THAT(filterStudy(study, "audit:*", Job()).documents, testing::Not(Contains(31)));
    EXPECT_THAT(findingsOf(*studyOfRandomWords().corpus, "wrong-label"), testing::IsEmpty());
}

} // namespace
} // namespace ductus
