#include "core/analysis/blind/blind_material.h"
#include "core/experiment/run_history.h"
#include "core/metrics/kappa.h"
#include "core/report/blind/blind_sheet.h"
#include "core/sharing/sharing.h"
#include "tests/blind/readings.h"
#include "tests/support/corpora.h"
#include "tests/support/editing.h"
#include "tests/support/imported.h"
#include "tests/support/matchers.h"
#include "tests/support/open_tasks.h"
#include "tests/support/papers.h"

namespace ductus {
namespace {

Estimate kappaOfLetters(const QString& first, const QString& second, const std::vector<int>& groups = {})
{
    const auto numbered = [](const QString& letters) {
        std::vector<int> labels;
        for (const QChar letter : letters)
            labels.push_back(letter == '?' ? noAnswer : letter.unicode());
        return labels;
    };
    return cohensKappa(numbered(first), numbered(second), groups);
}

// Values from scikit-learn's cohen_kappa_score; ends from SciPy's Wilson interval, as (end - 0.5) / 0.5.
TEST(Kappa, AgreesWithScikitLearn)
{
    const Estimate kappa =
        kappaOfLetters(repeated({{'a', 25}, {'b', 25}}), repeated({{'a', 20}, {'b', 5}, {'a', 10}, {'b', 15}}));
    EXPECT_NEAR(kappa.value, 0.4, 1e-12);
    EXPECT_NEAR(kappa.low, 0.124993, 1e-6);
    EXPECT_NEAR(kappa.high, 0.617929, 1e-6);
    EXPECT_NEAR(kappaOfLetters("abccbacbaccb?a", "accbbacbbcadb?").value, 0.393939, 1e-6);
}

TEST(Kappa, ClaimsNoCertaintyThatTheCountsLack)
{
    const Estimate same = kappaOfLetters("aaaaabbbbb", "aaaaabbbbb");
    EXPECT_NEAR(same.low, 0.444934, 1e-6);
    EXPECT_LT(kappaOfLetters("aaaaabbbbb", "aaaaabbbbb", {0, 0, 0, 1, 1, 2, 2, 2, 3, 3}).low, same.low);
    EXPECT_EQ(kappaOfLetters("abab", "aaaa").value, 0);
    EXPECT_FALSE(isDefined(kappaOfLetters("abab", "aaaa").low));
    EXPECT_FALSE(isDefined(kappaOfLetters("aa", "aa").value));
    EXPECT_FALSE(isDefined(kappaOfLetters("a?", "?a").value));
}

/// The system "toy" always answers F, which is right for 30 of 40.
class BlindResults : public testing::Test {
protected:
    const Staged staged{{{"test", repeated({{'F', 30}, {'M', 10}}), repeated({{'F', 40}})}}};
    Study study{std::make_shared<const Corpus>(staged.corpus), staged.runs};
    const BlindDesign design{"test", 20};
};

TEST_F(BlindResults, CutEveryModelToTheSampleAndPairItWithTheReader)
{
    addReading(study, design, "Ada", perfectReader(study));
    const BlindScores scores = scoresOfSample(study, design);
    EXPECT_EQ(systemNamed(scores, "toy").accuracy.value, 0.5);
    EXPECT_EQ(systemNamed(scores, "toy").rank, 2);
    ASSERT_EQ(scores.pairs.size(), 1);
    EXPECT_EQ(scores.pairs[0].difference.value, 0.5);
    EXPECT_NEAR(scores.pairs[0].p, 2.0 / 1024, 1e-12); // McNemar, with ten to none.
    EXPECT_EQ(scores.pairs[0].disagreements, scores.byClass[1]);
    EXPECT_EQ(blindSheet(*study.corpus, scores).headline, "Ada (100.0%) is better than toy (50.0%; p = .002).");
    EXPECT_THAT(systemsOf(allRunsOf(study)), testing::ElementsAre("toy"));
    EXPECT_THAT(cautionKindsOf(study, design), testing::IsEmpty());
}

TEST_F(BlindResults, CountCannotTellAsAnErrorButLeaveItOutOfKappa)
{
    addReading(study, design, "Ada", perfectReader(study));
    addReading(study, design, "Bob",
               [&](int document) { return document >= 36 ? "?" : perfectReader(study)(document); });
    const BlindScores scores = scoresOfSample(study, design);
    EXPECT_EQ(systemNamed(scores, "Bob").accuracy.value, 0.8);
    EXPECT_EQ(systemNamed(scores, "Bob").accuracyWhenAnswered.value, 1);
    EXPECT_EQ(scores.pairOf(1, 0)->kappa.value, 1);
    EXPECT_EQ(scores.pairOf(1, 0)->bothAnswered.size(), 16);
    EXPECT_NEAR(scores.pairOf(0, 2)->p, 3 * 2.0 / 1024, 1e-12); // Holm, over three pairs.
    EXPECT_THAT(cautionKindsOf(study, design), testing::ElementsAre("cannot-tell"));
}

TEST_F(BlindResults, AnUnfinishedReadingNeitherCountsNorOpensADocument)
{
    const BlindExperiment experiment = blindExperimentFor(*study.corpus, {}, design);
    BlindReading reading = readingToContinue(*study.corpus, experiment, "Ada");
    std::ranges::fill(reading.answers, 0);
    applyAll(study, {editToStore(experiment.sample), editToStore(experiment.sample, reading)});
    const Sheet sheet = blindSheet(*study.corpus, scoresOfSample(study, design));
    EXPECT_EQ(sheet.summary(),
              "Nobody has finished reading this sample. Unfinished, and not counted: Ada (20 of 20).");
    EXPECT_TRUE(sheet.blocks.empty() && sheet.cautions.empty());
}

TEST_F(BlindResults, SayWhenAReaderCouldKnowTheLabelsOrAReadingWasDiscarded)
{
    const BlindDesign smaller{"test", 10};
    addReading(study, smaller, "Ada", perfectReader(study));
    addReading(study, design, "ADA", perfectReader(study));
    EXPECT_THAT(cautionKindsOf(study, smaller), testing::IsEmpty());
    EXPECT_EQ(scoresOfSample(study, design).systems[0].seen, scoresOfSample(study, smaller).documents);

    addReading(study, smaller, "Bob", perfectReader(study));
    study.annotations.apply(
        editToDiscard(blindExperimentFor(*study.corpus, study.annotations, smaller), "bob"));
    EXPECT_THAT(cautionKindsOf(study, smaller), testing::ElementsAre("discarded-readings"));
    addReading(study, smaller, "Bob", perfectReader(study));
    EXPECT_THAT(cautionKindsOf(study, smaller), testing::ElementsAre("seen-before"));
}

TEST_F(BlindResults, APinFollowsANewReader)
{
    addReading(study, design, "Ada", perfectReader(study));
    const Pin pin = pinAnswer(study, blindQuestion(design), "blind-pairs");
    const Answers before(study);
    const auto rowsIn = [&](const Answers& answers) {
        return std::get<Table>(answerTo(answers, pin, {}, {}, Job()).plain).rows.size();
    };
    EXPECT_EQ(rowsIn(before), 1);
    addReading(study, design, "Bob", perfectReader(study));
    EXPECT_EQ(rowsIn(before.updatedTo(study)), 3);
}

TEST(BlindScoring, AveragesSeedsAndLeavesOutAModelWithGaps)
{
    Study study = studyOfRandomWords();
    const auto isF = [&](int document) { return study.corpus->classes().valueOf(document) == u"F"; };
    const RunPtr right = importedRun(study, "seeded", isF);
    addRuns(study.runs, study.olderRuns,
            {asSeed(right, 1), asSeed(importedRun(study, "seeded", [](int) { return true; }), 2),
             runOn(*importedRun(study, "partial", isF), firstOf(right->documents, 50))});
    addReading(study, {"test"}, "Ada", perfectReader(study));
    const BlindScores scores = scoresOfSample(study, {"test"});
    EXPECT_EQ(systemNamed(scores, "seeded").accuracy.value, 0.75);
    EXPECT_THAT(scores.incomplete, testing::ElementsAre("partial"));
}

TEST(BlindScoring, AGenresTwoTasksShareTheirSample)
{
    const Staged staged({{"in-blog", "FFMM", "FFMM"}, {"cross-blog", "FFMM", "FFFM"}, {"in-news", "FM", "FM"}});
    Study study{std::make_shared<const Corpus>(staged.corpus), staged.runs};
    addReading(study, {"in-blog"}, "Ada", [](int) { return "F"; });
    const Sheet sheet = blindSheet(*study.corpus, scoresOfSample(study, {"cross-blog"}));
    QStringList rows;
    for (const Table::Row& row : std::get<Table>(sheet.blocks.at(2)).rows)
        rows.append(row.cells[0].text + ' ' + row.cells[3].text);
    EXPECT_THAT(rows, testing::ElementsAre("toy, in-genre 1.000", "toy, cross-genre 0.750", "Ada 0.500"));
}

TEST(BlindScoring, RejectingAnOutsiderIsRightForReadersAndModelsAlike)
{
    const TempFolder folder;
    writeOpenMailbox(folder);
    Study study{corpusAt(folder.path("mail"))};
    for (const auto& [name, share] : {std::pair("MailTest+", 0.2), std::pair("Verify1Test+", 0.5)}) {
        const Task& task = study.corpus->task(name);
        const bool verifies = task.kind == TaskKind::Verification;
        study.runs = {std::make_shared<const ductus::Run>(ductus::Run{
            "nobody", task, verifies ? QStringList{"vera", outsiderClass} : QStringList{"anna", "boris"},
            task.test(), std::vector<int>(task.test().size(), verifies ? 1 : someoneElse)})};
        addReading(study, {name, 10}, "Ada", perfectReader(study));
        const BlindScores scores = scoresOfSample(study, {name, 10});
        EXPECT_EQ(systemNamed(scores, "Ada").accuracy.value, 1);
        EXPECT_EQ(evaluate(*study.corpus, systemNamed(scores, "Ada").run).errors(), Selection());
        EXPECT_EQ(systemNamed(scores, "nobody").accuracy.value, share);
    }
}

class BlindLetters : public testing::Test {
protected:
    BlindLetters() { addReading(study, design, "zoltan quimby", perfectReader(study)); }

    double accuracy() const
    {
        return systemNamed(scoresOfSample(study, design), "zoltan quimby").accuracy.value;
    }

    TempFolder folder;
    Study study = afterTraining({corpusAt(writeLetters(folder))});
    const BlindDesign design{"cv", 9};
};

TEST_F(BlindLetters, AnswersFollowRenamingMergingAndUndoing)
{
    study = afterEdit(study, editToRename(*study.corpus, "Abernathy", "Zed"));
    EXPECT_EQ(accuracy(), 1);
    study = afterEdit(study, editToRename(*study.corpus, "Bellweather", "Zed"));
    EXPECT_EQ(accuracy(), 1);
    const BlindSample sample = blindExperimentFor(*study.corpus, study.annotations, design).sample;
    EXPECT_EQ(blindMaterial(*study.corpus, sample, Job()).choices.size(), 2);
    EXPECT_THAT(cautionKindsOf(study, design), testing::Contains("unbalanced-sample"));
    study = afterEdit(study, {CorpusEdit::Undo});
    EXPECT_EQ(accuracy(), 1);
}

TEST_F(BlindLetters, TheSampleOutlastsExclusionsAndNewLabels)
{
    const Selection drawn = scoresOfSample(study, design).documents;
    study = afterEdit(study, editToExclude(*study.corpus, {drawn[0]}));
    study = afterEdit(study, editToRelabel(*study.corpus, {drawn[1]}, "Newcomer"));
    EXPECT_EQ(scoresOfSample(study, design).documents, without(drawn, {drawn[0]}));
    EXPECT_EQ(accuracy(), 7.0 / 8);
    EXPECT_THAT(cautionKindsOf(study, design), testing::IsSupersetOf({"sample-edited", "corrected-labels"}));
}

TEST_F(BlindLetters, ASharedCopyKeepsTheScoresAndNamesNoReader)
{
    study = afterEdit(study, editToRename(*study.corpus, "Abernathy", "Zed"));
    study.annotations.notes[0] = "zoltan quimby hesitated";
    pinAnswer(study, blindQuestion(design), "blind-pairs");
    Pin number = pinAnswer(study, blindQuestion(design), "blind-standings", "zoltan quimby · Accuracy");
    number.name = "numZoltanQuimby";
    applyAll(study, editsToChange(study.annotations, number));
    const Study copy = saveStudyAs(redactedStudy(study, {}, Job()).study, folder.path("copy.ductus"), Job());
    for (const char* name : {"zoltan", "quimby", "bellweather"})
        EXPECT_FALSE(folder.read("copy.ductus").toLower().contains(name)) << name;
    EXPECT_EQ(systemNamed(scoresOfSample(copy, design), "reader1").accuracy.value, 1);
    for (const Exhibit& exhibit : exhibitsOf(copy))
        EXPECT_EQ(exhibit.whyNoAnswer, "");
}

} // namespace
} // namespace ductus
