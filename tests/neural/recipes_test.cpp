#include "core/analysis/explain/evidence.h"
#include "core/experiment/memory_plan.h"
#include "core/report/documents/evidence_wording.h"
#include "core/report/results/learning_sheet.h"
#include "core/study/study.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

using testing::Not;

Recipe bilstmWith(const QString& changes)
{
    return parseRecipe("extends = 'bilstm'\n" + changes, "mine.toml");
}

/// Each F text has "gatto" somewhere before "cane", and the M text after it has the same words with those two
/// swapped.
Corpus wordOrderCorpus()
{
    Random random(5);
    std::vector<Document> documents;
    for (int pair = 0; pair < 200; ++pair) {
        QStringList words;
        for (int word = 0; word < 10; ++word)
            words.append(QStringList{"uno", "due", "tre", "sole", "luna", "mare"}[random.below(6)]);
        const int first = 1 + random.below(5);
        const int second = first + 2 + random.below(2);
        words[first] = "gatto";
        words[second] = "cane";
        for (const QString gender : {"F", "M"}) {
            documents.push_back({QString::number(documents.size()),
                                 words.join(' '),
                                 {{"genre", "blog"},
                                  {"gender", gender},
                                  {"file", "a"},
                                  {"set", pair < 150 ? "training" : "test"}}});
            words.swapItemsAt(first, second);
        }
    }
    return genreCorpus(documents);
}

double accuracyOn(const Corpus& corpus, const Recipe& recipe)
{
    return evaluate(corpus, runRecipe(corpus, recipe, {corpus.task("in-blog")}, {}, Job())[0])
        .scores.accuracy.value;
}

TEST(BilstmRecipes, LearnAWordOrderThatABagOfTheSameFeaturesCannot)
{
    const Corpus corpus = wordOrderCorpus();
    EXPECT_GT(accuracyOn(corpus, builtInRecipe("bilstm")), 0.95);
    EXPECT_NEAR(accuracyOn(corpus, bilstmWith("[learner]\nkind = 'svm'")), 0.5, 0.02);
}

TEST(BilstmRecipes, AreTheSameAtAnyThreadCountAndWhetherOrNotTasksShareANetwork)
{
    const Corpus corpus = genreCorpus();
    const Recipe recipe = bilstmWith("[learner]\nkind = 'bilstm-multitask'\nepochs = 3\nwindow_tokens = 4");
    const std::vector<Task> tasks{corpus.task("in-blog"), corpus.task("in-news"), corpus.task("cross-news")};
    std::atomic<int> vectorSets = 0;
    const Job counting(4, [&](const QString& stage, int done, int /*total*/) {
        vectorSets += int(stage == u"Training word vectors" && done == 0);
    });
    const Runs together = runRecipe(corpus, recipe, tasks, {}, counting);
    EXPECT_EQ(vectorSets, 2);
    Results results;
    for (int task = 0; task < sizeOf(tasks); ++task) {
        EXPECT_EQ(runRecipe(corpus, recipe, {tasks[task]}, {}, Job(1))[0]->scores, together[task]->scores);
        results.push_back(evaluate(corpus, together[task]));
    }
    const Sheet sheet = learningSheet(corpus, results);
    ASSERT_EQ(sizeOf(sheet.blocks), 2);
    EXPECT_THAT(std::get<Figure>(sheet.blocks[0]).subtitle, mentions("same for in-blog and in-news"));
}

TEST(BilstmRecipes, MultiTaskLearningSaysWhereItHasOnlyOneTask)
{
    const auto warningsOn = [](const Corpus& corpus, const QString& recipe) {
        std::vector<Warning> warnings;
        chooseTrials(corpus, {builtInRecipe(recipe)}, corpus.tasks, warnings);
        QString all;
        for (const Warning& warning : warnings)
            all += warning.message;
        return all;
    };
    for (const char* recipe : {"bilstm-multitask", "multi-task"}) {
        EXPECT_THAT(warningsOn(wordOrderCorpus(), recipe), mentions("is a single-task model"));
        EXPECT_THAT(warningsOn(genreCorpus(), recipe), Not(mentions("single-task")));
    }
    EXPECT_THAT(warningsOn(wordOrderCorpus(), "bilstm"), Not(mentions("single-task")));
}

TEST(BilstmRecipes, AStudyKeepsTheModelAndItsCurve)
{
    const auto corpus = std::make_shared<const Corpus>(genreCorpus());
    const Recipe recipe = bilstmWith("[learner]\nkind = 'bilstm-multitask'\nepochs = 3\nfolds = 2");
    const Study study{corpus, runRecipe(*corpus, recipe, {corpus->task("in-diary")}, {}, Job())};
    const TempFolder folder;
    saveStudyAs(study, folder.path("a.ductus"), Job());
    const Study reopened = openSource(folder.path("a.ductus"), {}, Job());
    const ductus::Run& run = *reopened.runs.at(0);
    const Scorer& scorer = run.models.at(0).scorer(Job());
    for (int position = 0; position < sizeOf(run.documents); ++position)
        EXPECT_EQ(scorer.scores(Passage(corpus->text(run.documents[position])))[0], run.scoresAt(position)[0]);

    ASSERT_EQ(jsonLearningCurves(run).size(), 2);
    EXPECT_EQ(jsonLearningCurves(run), jsonLearningCurves(*study.runs[0]));
    const Sheet sheet = learningSheet(*corpus, {evaluate(*corpus, reopened.runs[0])});
    const auto& kept = std::get<XyPlot>(std::get<Figure>(sheet.blocks.at(0)).plot).panels.at(1).points;
    EXPECT_EQ(united(kept.at(0).link.documents, kept.at(1).link.documents), run.task.training());
}

TEST(BilstmRecipes, EvidenceIsWhatTheScoreLosesWithoutEachToken)
{
    const Corpus corpus = wordOrderCorpus();
    const RunPtr run =
        runRecipe(corpus, bilstmWith("[learner]\nmax_tokens = 128"), {corpus.task("in-blog")}, {}, Job())[0];
    const Scorer& scorer = run->models[0].scorer(Job());
    const QStringList words{"uno", "due", "gatto", "tre", "cane", "mare", "sole"};
    const Evidence evidence = evidenceFor(scorer, Passage(words.join(' ')), 0, Job());
    for (int word = 1; word < words.size(); ++word) {
        QStringList rest = words;
        rest.removeAt(word);
        EXPECT_NEAR(evidence.contributions[word],
                    evidence.scores[0] - scorer.scores(Passage(rest.join(' ')))[0], 1e-4);
    }

    const Evidence ofLongText = evidenceFor(scorer, Passage(QString("uno gatto ").repeated(500)), 0, Job());
    EXPECT_NE(ofLongText.contributions[501], 0);
    EXPECT_EQ(ofLongText.contributions[64], 0);
    EXPECT_THAT(accountOf(ofLongText, run->classes), mentions("only 128 of this text's 1,000 tokens"));
    EXPECT_TRUE(evidenceFor(scorer, Passage(" "), 0, Job()).contributions.empty());
}

TEST(BilstmRecipes, ReadEveryKindOfFamilyAndTakeTheTrainingOptions)
{
    const Corpus corpus = genreCorpus();
    const Recipe recipe = bilstmWith("[[features]]\nfamily = 'layout'\n[[features]]\nfamily = 'char-ngrams'\n"
                                     "[learner]\nepochs = 2\n"
                                     "[training]\nself_training = 0.5\ncentre_genres = true\ncalibrate = true");
    const RunPtr run = runRecipe(corpus, recipe, {corpus.task("cross-blog")}, {}, Job())[0];
    const Scorer& scorer = run->models[0].scorer(Job());
    EXPECT_EQ(scorer.scores(scorer.passage(corpus, run->documents[0]))[0], run->scores[0]);
    EXPECT_TRUE(std::ranges::includes(run->task.training(), run->curves.at(0).at(0).heldOut));
    EXPECT_THAT(
        whyCannotRun(corpus, Trial{bilstmWith("[training]\ndamp_reversals = true"), corpus.task("cross-blog")}),
        mentions("damp_reversals"));
}

TEST(BilstmRecipes, TheMemoryEstimateCountsEachTokenThatIsRead)
{
    std::vector<Document> documents = genreDocuments();
    for (Document& document : documents)
        document.text = QString("uno due tre sole ").repeated(500) + document.id;
    const Corpus corpus = genreCorpus(documents);
    const auto peak = [&](const QString& tokens) {
        return memoryFor(corpus, {{bilstmWith("[learner]\nmax_tokens = " + tokens), corpus.task("in-blog")}},
                         {}, Job())
            .peak(1);
    };
    // 20 texts have 1,000 tokens more, each with 32 dimensions and a few features of 8 bytes.
    EXPECT_THAT(peak("1100") - peak("100"),
                testing::AllOf(testing::Gt(20'000 * 33 * 8), testing::Lt(20'000 * 45 * 8)));
}

} // namespace
} // namespace ductus
