#include "core/analysis/audit/audit.h"
#include "core/analysis/blind/blind_material.h"
#include "core/analysis/words/profile.h"
#include "core/corpus/editing.h"
#include "core/experiment/recipe.h"
#include "core/formats/predictions/pan18_answers.h"
#include "core/report/overview/class_sheet.h"
#include "core/report/results/results_json.h"
#include "core/report/results/scores_sheet.h"
#include "tests/blind/readings.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/support/program.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ductus {
namespace {

class PanProblems : public testing::Test {
protected:
    PanProblems()
    {
        work.write("pan/collection-info.json",
                   R"([{"problem-name": "p1", "language": "it", "encoding": "ISO-8859-1"},
                       {"problem-name": "p2", "language": "sp", "encoding": "UTF-8"}])");
        writeProblem("pan/p1/", "ab", "\xE8");
        writeProblem("pan/p2/", "aaabb???", "ñ");
    }

    /// `truth` has a letter for each unknown text; "?" is an outsider.
    void writeProblem(const QString& folder, const QString& truth, const QByteArray& word) const
    {
        work.write(folder + "problem-info.json", R"({"unknown-folder": "unknown", "candidate-authors":
            [{"author-name": "a"}, {"author-name": "b"}, {"author-name": "c"}]})");
        for (const QString known : {"a/k1", "a/k2", "b/k1", "b/k2", "c/k1", "c/k2"})
            work.write(folder + known + ".txt", word + " by " + known.toUtf8());
        QJsonArray rows;
        for (int index = 0; index < truth.size(); ++index) {
            const QString name = QString("u%1.txt").arg(index);
            work.write(folder + "unknown/" + name, word + " by someone " + name.toUtf8());
            rows.append(QJsonObject{{"unknown-text", name},
                                    {"true-author", truth[index] == '?' ? QString("<UNK>") : truth[index]}});
        }
        work.write(folder + "ground-truth.json", QJsonDocument(QJsonObject{{"ground_truth", rows}}).toJson());
    }

    static RunPtr answering(const Task& task, const std::vector<int>& predicted)
    {
        return std::make_shared<const ductus::Run>(ductus::Run{.system = "toy",
                                                               .task = task,
                                                               .classes = {"a", "b", "c"},
                                                               .documents = task.test(),
                                                               .predicted = predicted});
    }

    TempFolder work;
};

TEST_F(PanProblems, EachProblemIsATaskWithItsOwnLanguageEncodingAndKind)
{
    const CorpusPtr corpus = corpusAt(work.path("pan"));
    EXPECT_THAT(corpus->warnings, testing::IsEmpty());
    EXPECT_EQ(corpus->text(0), "è by a/k1");
    EXPECT_EQ(corpus->task("p1").kind, TaskKind::Closed);
    EXPECT_EQ(corpus->task("p2").kind, TaskKind::Open);
    EXPECT_EQ(corpus->languageOf(corpus->task("p2")), "es");
    const Recipe rich = builtInRecipe("rich-maxent");
    EXPECT_GT(recipeFor(rich, *corpus, corpus->task("p1")).features.size(),
              recipeFor(rich, *corpus, corpus->task("p2")).features.size());
}

TEST_F(PanProblems, NamesakesInTwoProblemsAreTwoPeople)
{
    const CorpusPtr corpus = corpusAt(work.path("pan"));
    EXPECT_THAT(profileLabels(*corpus),
                testing::UnorderedElementsAre("p1/a", "p1/b", "p1/c", "p2/a", "p2/b", "p2/c", "p2/<UNK>"));
    EXPECT_THAT(corpus->groups.attributes, testing::IsEmpty());
    for (const Finding& finding : audit(*corpus, Job()))
        EXPECT_NE(finding.kind, "shared-author");
}

TEST_F(PanProblems, ACandidatesViewHasTheScoresOfItsOwnProblem)
{
    const CorpusPtr corpus = corpusAt(work.path("pan"));
    const Results results = evaluateSystem(
        *corpus,
        {answering(corpus->task("p1"), {0, 0}), answering(corpus->task("p2"), {0, 0, 1, 1, 1, 2, 2, 2})},
        "toy");
    const ClassView view = classViewOf(*corpus, results, "p2/a", Job());
    EXPECT_THAT(classSheet(*corpus, view).headline, mentions("finds 2 of the 3 documents of p2/a"));
    EXPECT_EQ(classViewOf(*corpus, {results[1]}, "a", Job()).documents, view.documents);
}

TEST_F(PanProblems, LabelsAreEditedOnlyInOneProblem)
{
    const auto relabel = [&](const QString& folder) {
        const CorpusPtr corpus = corpusAt(work.path(folder));
        std::vector<Warning> warnings;
        return withEdit(corpus, editToRelabel(*corpus, {0}, "b"), warnings, Job());
    };
    EXPECT_TRUE(failsWith("Open the folder of one problem", [&] { relabel("pan"); }));
    EXPECT_EQ(relabel("pan/p1")->column("author").valueOf(0), "b");
}

TEST_F(PanProblems, BlindReadersChooseAmongTheCandidatesOfOneProblem)
{
    const CorpusPtr corpus = corpusAt(work.path("pan"));
    Study study{corpus, {answering(corpus->task("p1"), {0, 1})}};
    const BlindDesign closed{"p1", 2};
    addReading(study, closed, "Ada", [&](int document) { return corpus->column("author").valueOf(document); });
    const BlindScores scores = scoresOfSample(study, closed);
    EXPECT_EQ(scores.labels, (QStringList{"a", "b", "c"}));
    EXPECT_EQ(systemNamed(scores, "toy").accuracy.value, 1);
    EXPECT_EQ(systemNamed(scores, "Ada").accuracy.value, 1);

    // One text each by a, b and an outsider.
    const BlindSample open = drawBlindSample(*corpus, {"p2", 3});
    EXPECT_EQ(open.documents.size(), 3U);
    EXPECT_THAT(blindMaterial(*corpus, open, Job()).choices.at(0).examples,
                testing::UnorderedElementsAre("ñ by a/k1", "ñ by a/k2"));
}

TEST_F(PanProblems, OneProblemFindsTheCollectionAboveIt)
{
    const CorpusPtr corpus = corpusAt(work.path("pan/p1"));
    EXPECT_EQ(corpus->taskNames(), QStringList{"p1"});
    EXPECT_EQ(corpus->language, "it");
    EXPECT_EQ(corpus->classes().values, (QStringList{"a", "b", "c"}));
}

TEST_F(PanProblems, TheOfficialScoreLeavesOutTheUnknownAuthor)
{
    const CorpusPtr corpus = corpusAt(work.path("pan"));
    const Runs runs{answering(corpus->task("p1"), {0, 1}),
                    answering(corpus->task("p2"), {0, 0, someoneElse, 1, 2, 0, someoneElse, 1})};
    // scikit-learn: f1_score(list("aaabb???"), list("aa?bca?b"), labels=["a", "b"], average="macro")
    constexpr double expected = 0.5833333333333333;
    const QJsonObject json = resultsJson(*corpus, runs);
    EXPECT_DOUBLE_EQ(json["results"][1]["macro"]["f1"].toDouble(), expected);
    EXPECT_DOUBLE_EQ(json["problem_means"][0]["macro_f1"].toDouble(), (1 + expected) / 2);
    EXPECT_THAT(scoresSheet(*corpus, evaluateSystem(*corpus, runs, "toy")).headline,
                mentions("2 problems, is 0.792"));
    EXPECT_TRUE(resultsJson(*corpus, {runs[0]}).value("problem_means")[0]["macro_f1"].isNull());
    EXPECT_EQ(QJsonDocument::fromJson(pan18AnswerFiles(*corpus, runs, {})[1].bytes)[2].toObject(),
              (QJsonObject{{"unknown-text", "u2.txt"}, {"predicted-author", "<UNK>"}}));
}

TEST_F(PanProblems, AProblemWithoutTruthIsAnsweredButNotScored)
{
    QFile::remove(work.path("pan/p1/ground-truth.json"));
    const QJsonObject json = runDuctus(work, {"run", "pan", "--submissions", "out", "--json"}).json();
    EXPECT_TRUE(json["results"][0]["macro"]["f1"].isNull());
    EXPECT_THAT(eachOf(json["warnings"], "message").join(' '), mentions("closed"));
    EXPECT_EQ(work.files("out"), (QStringList{"answers-p1.json", "answers-p2.json"}));
    EXPECT_EQ(eachOf(QJsonDocument::fromJson(work.read("out/answers-p1.json")).array(), "unknown-text"),
              (QStringList{"u0.txt", "u1.txt"}));

    work.write("pan/p1/fandom-info.json", R"([{"true-author": "a", "known-text": "k1", "fandom": "f7"}])");
    const CorpusPtr corpus = corpusAt(work.path("pan"));
    EXPECT_EQ(corpus->task("p1").kind, TaskKind::Open);
    EXPECT_EQ(corpus->column("fandom").valueOf(0), "f7");
}

TEST_F(PanProblems, AnIncompleteProblemIsRefused)
{
    const auto open = [&] { corpusAt(work.path("pan")); };
    QFile::remove(work.path("pan/p2/unknown/u1.txt"));
    EXPECT_TRUE(failsWith("u1.txt", open));
    QDir(work.path("pan/p1/c")).removeRecursively();
    EXPECT_TRUE(failsAt({"problem-info.json", 1}, "no texts", open));
}

TEST_F(PanProblems, ATrueAuthorWhoIsNoCandidateIsAnOutsider)
{
    writeProblem("pan/p1/", "ax", "e");
    const CorpusPtr corpus = corpusAt(work.path("pan"));
    EXPECT_THAT(corpus->warnings, testing::Contains(warnsAt("ground-truth.json", 0, "counts as an outsider")));
    EXPECT_EQ(corpus->tasks.at(0).kind, TaskKind::Open);
}

} // namespace
} // namespace ductus
