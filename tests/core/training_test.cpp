#include "core/corpus/grouping.h"
#include "core/corpus/task_design.h"
#include "core/experiment/recipe_lookup.h"
#include "core/experiment/result.h"
#include "core/experiment/runner.h"
#include "core/metrics/calibration.h"
#include "tests/support/corpora.h"
#include "tests/support/diagnoses.h"
#include "tests/support/matchers.h"

#include <cmath>

namespace ductus {
namespace {

Recipe wordsTrainedWith(const QString& training)
{
    return parseRecipe("[[features]]\nfamily = 'word-ngrams'\n[learner]\nkind = 'svm'\n[training]\n" + training,
                       "words.toml");
}

RunPtr runOfWords(const Corpus& corpus, const Task& task, const QString& training = {})
{
    return runRecipe(corpus, wordsTrainedWith(training), {task}, {}, Job()).at(0);
}

/// Ten messages by each of the authors a to f in each of the sets train, valid and test. An author uses three
/// words of their own and one that all share.
Corpus mailOfSixAuthors()
{
    std::vector<Document> documents;
    Random random(3);
    for (const QString set : {"train", "valid", "test"}) {
        for (const QChar author : QString("abcdef")) {
            for (int message = 0; message < 10; ++message) {
                QStringList words{"the"};
                for (int word = 0; word < 6; ++word)
                    words.append(QString(2 + random.below(3), author));
                documents.push_back({QString::number(documents.size()),
                                     words.join(' '),
                                     {{"file", set}, {"set", set}, {"author", author}}});
            }
        }
    }
    return buildCorpus(documents, "author", Job());
}

Selection messagesBy(const Corpus& corpus, const QString& set, const QString& authors)
{
    return where(corpus.all(), [&](int document) {
        return corpus.column("set").valueOf(document) == set &&
               authors.contains(corpus.classes().valueOf(document));
    });
}

TEST(Thresholds, TheBestOneIsHalfwayBelowTheLastAnswerWorthGiving)
{
    // Of 3 sought, the top 1, 2, 3, 4 and 5 answers give an F1 of 2/4, 4/5, 4/6, 4/7 and 6/8.
    EXPECT_DOUBLE_EQ(bestThreshold({{0.1, true}, {0.9, true}, {0.5, false}, {0.7, true}, {0.3, false}}, 3),
                     0.6);
    EXPECT_FALSE(isDefined(bestThreshold({{0.5, false}}, 3)));
}

TEST(Thresholds, TheTemperatureMakesConfidenceMatchAccuracy)
{
    const std::vector<float> scores{1, -1};
    std::vector<ScoredExample> examples(8000, {scores, 0});
    examples.insert(examples.end(), 2000, {scores, 1});
    EXPECT_NEAR(probabilityOf(scores, 0, likeliestTemperature(examples)), 0.8, 0.002);
    EXPECT_NEAR(probabilityOf(scores, 0, 2), 1 / (1 + std::exp(-1)), 1e-6);
}

TEST(Thresholds, TheLogisticCurveIsPlatts)
{
    // From scikit-learn's sigmoid calibration.
    const LogisticCurve curve = likeliestCurve(
        {{0.1, false}, {0.3, false}, {0.5, true}, {0.9, false}, {1.2, true}, {2, true}, {2.5, true}});
    EXPECT_NEAR(curve.slope, 1.2201, 1e-3);
    EXPECT_NEAR(curve.intercept, -0.9602, 1e-3);
    EXPECT_EQ(marginOf(std::vector<float>{1, -2, 4, 2.5}), 1.5);
}

Task openTaskOn(const Corpus& corpus, const QString& known, const QString& tested)
{
    return {.name = "open",
            .target = "author",
            .kind = TaskKind::Open,
            .folds = {{messagesBy(corpus, "train", known), messagesBy(corpus, "test", tested)}}};
}

RunPtr runOnMargin(const Corpus& corpus, const Task& task, const QString& learner, double share)
{
    const QString toml =
        "[[features]]\nfamily = 'word-ngrams'\n[learner]\nkind = '%1'\n[training]\nreject_outsiders = %2";
    return runRecipe(corpus, parseRecipe(toml.arg(learner).arg(share), "margin.toml"), {task}, {}, Job()).at(0);
}

TEST(OpenTasks, TheMarginRejectsOutsidersByAThresholdFromTrainingAlone)
{
    const Corpus corpus = mailOfSixAuthors();
    for (const QString learner : {"svm", "blend"}) {
        const RunPtr run = runOnMargin(corpus, openTaskOn(corpus, "abcd", "af"), learner, 1);
        EXPECT_TRUE(run->isCalibrated);
        EXPECT_EQ(firstOf(run->predicted, 10), std::vector<int>(10, 0));
        EXPECT_EQ(runOnMargin(corpus, openTaskOn(corpus, "abcd", "bc"), learner, 1)->threshold, run->threshold);
        EXPECT_LT(runOnMargin(corpus, openTaskOn(corpus, "abcd", "af"), learner, 0.2)->threshold,
                  run->threshold);
        const auto byMargin =
            descendingOrder(20, [&](int position) { return marginOf(run->scoresAt(position)); });
        EXPECT_TRUE(std::ranges::is_sorted(byMargin, std::greater(),
                                           [&](int position) { return run->confidences[position]; }));
        if (learner == "blend") {
            EXPECT_EQ(std::ranges::count(run->predicted, someoneElse), 10);
        }
    }
}

TEST(OpenTasks, TwoCandidatesLeaveNoMarginToSimulateOutsidersWith)
{
    const Corpus corpus = mailOfSixAuthors();
    EXPECT_EQ(runOnMargin(corpus, openTaskOn(corpus, "ab", "a"), "blend", 0.7)->predicted,
              std::vector<int>(10, 0));
}

TEST(OpenTasks, OutsidersAreRejectedWithOrWithoutAValidationSet)
{
    const Corpus corpus = mailOfSixAuthors();
    Task task{.name = "open",
              .target = "author",
              .kind = TaskKind::Open,
              .folds = {{messagesBy(corpus, "train", "abcd"), messagesBy(corpus, "test", "af")}}};
    for (const Selection& validation : {Selection(), messagesBy(corpus, "valid", "abcde")}) {
        task.validation = validation;
        const RunPtr run = runOfWords(corpus, task);
        std::vector<int> expected(10, 0);
        expected.insert(expected.end(), 10, someoneElse);
        EXPECT_EQ(run->predicted, expected);
    }
}

TEST(OpenTasks, TheThresholdOwesNothingToTheTestSet)
{
    const Corpus corpus = mailOfSixAuthors();
    const auto thresholdWhenTesting = [&](const QString& authors) {
        return runOfWords(corpus, {.name = "open",
                                   .target = "author",
                                   .kind = TaskKind::Open,
                                   .folds = {{messagesBy(corpus, "train", "abcd"),
                                              messagesBy(corpus, "test", authors)}},
                                   .validation = messagesBy(corpus, "valid", "abe")})
            ->threshold;
    };
    EXPECT_EQ(thresholdWhenTesting("abc"), thresholdWhenTesting("ef"));
}

TEST(OpenTasks, VerificationTellsTheKnownAuthorFromTheBackground)
{
    const Corpus corpus = mailOfSixAuthors();
    const RunPtr run =
        runOfWords(corpus, {.name = "verify",
                            .target = "author",
                            .kind = TaskKind::Verification,
                            .folds = {{messagesBy(corpus, "train", "c"), messagesBy(corpus, "test", "acf")}},
                            .validation = messagesBy(corpus, "valid", "ce"),
                            .background = messagesBy(corpus, "train", "abd")});
    EXPECT_THAT(run->classes, testing::ElementsAre("c", outsiderClass));
    for (int position = 0; position < 30; ++position)
        EXPECT_EQ(run->rejects(position), position / 10 != 1) << position;
}

TEST(OpenTasks, TheBackgroundsFeaturesAreCountedAsSomeoneElses)
{
    Corpus corpus = mailOfSixAuthors();
    corpus.tasks = {{.name = "verify",
                     .target = "author",
                     .kind = TaskKind::Verification,
                     .folds = {{messagesBy(corpus, "train", "c"), messagesBy(corpus, "test", "ac")}},
                     .background = messagesBy(corpus, "train", "ab")}};
    const Sheet sheet = modelSheet(diagnosisOf(trainedStudy(corpus), "verify", outsiderClass), Job());
    const std::vector<Cell> strongest = blockOf<Table>(sheet, "features-verify").rows.at(0).cells;
    EXPECT_EQ(strongest[0].text, outsiderClass);
    EXPECT_GT(strongest[4].value, 0);
    EXPECT_EQ(strongest[4].value, strongest[3].value);
}

TEST(TrainingOptions, AFamilyThatCouldKeepNoFeatureIsRefusedBeforeTraining)
{
    const Corpus corpus = genreCorpus();
    Recipe recipe = wordsTrainedWith({});
    recipe.features[0].options["min_documents"] = 21;
    EXPECT_THAT(whyCannotRun(corpus, Trial{recipe, corpus.task("in-blog")}), mentions("min_documents"));
    EXPECT_EQ(whyCannotRun(corpus, Trial{recipe, corpus.task("cross-blog")}), "");
}

TEST(TrainingOptions, ARecipeCanBeTakenBackFromItsRuns)
{
    const Corpus corpus = genreCorpus();
    const Runs runs{runOfWords(corpus, corpus.task("in-blog"), "class_weights = 1"), trainAll(corpus)[0]};
    EXPECT_EQ(recipeNames(runs), builtInRecipeNames() << "words");
    EXPECT_EQ(findRecipe("words", runs).training["class_weights"].toDouble(), 1);
    EXPECT_TRUE(findRecipe("default", runs).followsTask);
}

TEST(TrainingOptions, ClassWeightsUndoAnImbalance)
{
    std::vector<Document> documents = genreDocuments();
    for (Document& document : documents)
        document.text.clear();
    const Corpus corpus = genreCorpus(documents);
    Task task = corpus.task("cross-blog");
    task.folds[0].training = where(task.training(), [&](int document) {
        return corpus.classes().valueOf(document) == "F" || corpus.column("genre").valueOf(document) == "news";
    });
    // With only a bias, 20 F and 10 M minimise b²/2 + 20(1 - b)² + 10(1 + b)², so b = 20/61.
    EXPECT_NEAR(runOfWords(corpus, task)->scores[0], 20.0 / 61, 0.05);
    EXPECT_NEAR(runOfWords(corpus, task, "class_weights = 1")->scores[0], 0, 0.05);
}

TEST(TrainingOptions, OnlyTransductiveOnesLookAtOtherTestDocumentsAndTheyAreLabelled)
{
    const Corpus corpus = genreCorpus();
    const Task& whole = corpus.task("cross-blog");
    Task part = whole;
    part.folds[0].test.resize(5);
    for (const auto& [option, looks] : {std::pair{"recentre = true", true},
                                        {"self_training = 0.5", true},
                                        {"calibrate = true", false},
                                        {"genre_weights = 1", false}}) {
        const RunPtr run = runOfWords(corpus, whole, option);
        EXPECT_EQ(run->confidences[0] != runOfWords(corpus, part, option)->confidences[0], looks) << option;
        EXPECT_EQ(run->system.contains("transductive"), looks) << option;
    }
}

TEST(TrainingOptions, CalibratedConfidencesAreProbabilities)
{
    const Corpus corpus = genreCorpus();
    const RunPtr run = runOfWords(corpus, corpus.task("cross-blog"), "calibrate = true");
    EXPECT_TRUE(run->isCalibrated);
    EXPECT_THAT(run->confidences, testing::Each(testing::AllOf(testing::Ge(0.5), testing::Le(1))));
}

TEST(TrainingOptions, AChoiceOfGenresIsAllThatIsTrainedOn)
{
    const Corpus corpus = genreCorpus();
    const auto genresBehind = [&](const QString& task, const QString& option) {
        return corpus.column("genre").valuesIn(runOfWords(corpus, corpus.task(task), option)->task.training());
    };
    EXPECT_THAT(genresBehind("cross-blog", "genres = ['news']"), testing::ElementsAre("news"));
    EXPECT_THAT(genresBehind("in-blog", "genres = ['blog', 'news']"), testing::ElementsAre("blog", "news"));
    EXPECT_THAT(genresBehind("in-blog", {}), testing::ElementsAre("blog"));
    EXPECT_THAT(genresBehind("in-blog", "other_genres = 0.1"), testing::SizeIs(3));
}

TEST(Folds, KeepAnAuthorsDocumentsTogetherUnlessAuthorsAreTheClasses)
{
    std::vector<Document> documents = genreDocuments();
    for (int index = 0; index < sizeOf(documents); ++index)
        documents[index].attributes["author"] = QString::number(index % 14);
    const auto authorsOnBothSides = [&](const QString& name) {
        Corpus corpus = buildCorpus(documents, name, Job());
        groupDocuments(corpus, {}, Job());
        const Column& authors = corpus.column("author");
        const Column& target = corpus.classes();
        int count = 0;
        for (const Fold& fold : crossValidationFolds(corpus, target, corpus.all())) {
            for (const QString& author : authors.valuesIn(fold.test))
                count += authors.valuesIn(fold.training).count(author);
        }
        return count;
    };
    EXPECT_EQ(authorsOnBothSides("gender"), 0);
    EXPECT_EQ(authorsOnBothSides("author"), 14 * 5);
}

TEST(Folds, DevelopmentTasksTouchNoTestDocument)
{
    const Corpus corpus = developmentCorpus(genreCorpus());
    ASSERT_EQ(corpus.tasks.size(), 6U);
    for (const Task& task : corpus.tasks) {
        EXPECT_THAT(corpus.column("set").valuesIn(united(task.training(), task.test())),
                    testing::Not(testing::Contains("test")));
        EXPECT_THAT(corpus.column("genre").valuesIn(task.test()), testing::ElementsAre(task.genre));
    }
}

} // namespace
} // namespace ductus
