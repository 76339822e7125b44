#include "core/corpus/verification_problems.h"
#include "core/experiment/runner.h"
#include "tests/support/program.h"
#include "tests/support/source_fixture.h"

namespace ductus {
namespace {

class VerificationProblems : public SourceFixture {
protected:
    /// Each author favours five of thirty words.
    static QByteArray textBy(int author, Seed seed)
    {
        Random random(seed, author);
        QByteArray text;
        for (int word = 0; word < 200; ++word) {
            const int number = random.below(2) == 0 ? 5 * author + random.below(5) : random.below(30);
            text += QByteArray(2 + number % 3, char('a' + number % 10)) + char('k' + number / 10) + ' ';
        }
        return text;
    }

    static QByteArray unknownOf(int problem)
    {
        return textBy(problem < 3 ? problem : problem - 3, 10 + problem);
    }

    /// The first three are by their known authors.
    void writeProblems(const QString& under = {}) const
    {
        for (int problem = 0; problem < 6; ++problem) {
            const QString name = under + "EN00" + QString::number(problem + 1);
            folder.write(name + "/known01.txt", textBy(problem, 1));
            folder.write(name + "/known02.txt", textBy(problem, 2));
            folder.write(name + "/unknown.txt", unknownOf(problem));
        }
        folder.write(under + "truth.txt", truth);
    }

    void writePairs() const
    {
        QByteArray pairs;
        QByteArray same;
        for (int problem = 0; problem < 6; ++problem) {
            const QByteArray id = R"({"id": "EN00)" + QByteArray::number(problem + 1) + "\", ";
            pairs += id + R"("fandoms": ["Oz", "Narnia"], "pair": [")" + textBy(problem, 1) + "\", \"" +
                     unknownOf(problem) + "\"]}\n";
            same.prepend(id + "\"same\": " + (problem < 3 ? "true" : "false") + "}\n");
        }
        folder.write("pairs.jsonl", pairs);
        folder.write("truth.jsonl", same);
    }

    std::vector<float> confidences() const
    {
        const CorpusPtr corpus = read();
        return runRecipe(*corpus, builtInRecipe("default"), corpus->tasks, {}, Job())[0]->confidences;
    }

    QJsonValue scoresOfFile(const QString& path) const
    {
        return QJsonValue(
            runDuctus(work, {"score", folder.path(), path, "--json"}).json())["results"][0]["verification"];
    }

    const QByteArray truth = "\xEF\xBB\xBF"
                             "EN001 Y\r\n\nEN002 Y\nEN003 Y\nEN004 N\nEN005 N\nEN006 N\n";
    TempFolder work;
};

TEST_F(VerificationProblems, ACollectionIsOneTask)
{
    writeProblems();
    const CorpusPtr corpus = read();
    ASSERT_THAT(corpus->taskNames(), testing::ElementsAre("problems"));
    const std::vector<VerificationProblem> problems = problemsOf(*corpus, corpus->tasks[0]);
    ASSERT_EQ(problems.size(), 6U);
    EXPECT_EQ(corpus->ids[problems[3].unknown], "EN004");
    EXPECT_EQ(corpus->ids[problems[3].known.at(1)], "EN004/known02.txt");
    EXPECT_EQ(corpus->classes().valueOf(problems[2].unknown), knownAuthorClass);
    EXPECT_EQ(corpus->classes().valueOf(problems[3].unknown), outsiderClass);
    EXPECT_EQ(corpus->language, "en");
    EXPECT_THAT(corpus->warnings, testing::IsEmpty());
}

TEST_F(VerificationProblems, CollectionsKeepTheirProblemsApart)
{
    writeProblems("2014/essays/");
    writeProblems("2015/");
    const CorpusPtr corpus = read();
    ASSERT_THAT(corpus->taskNames(), testing::ElementsAre("essays", "2015"));
    EXPECT_EQ(problemsOf(*corpus, corpus->tasks[1])[0].known.size(), 2U);
}

TEST_F(VerificationProblems, TheTruthMayHaveMoreProblemsButNotFewer)
{
    writeProblems();
    folder.write("truth.txt", truth + "GR001 Y\n");
    EXPECT_THAT(read()->warnings, testing::ElementsAre(warnsAt("truth.txt", 0, "GR001")));
    folder.write("truth.txt", truth.chopped(8));
    EXPECT_TRUE(failsWith("no answer to the problem “EN006”", [&] { read(); }));
    folder.write("truth.txt", truth + "EN006 Y\n");
    EXPECT_TRUE(failsAt({"truth.txt", 8}, "both yes and no", [&] { read(); }));
    folder.write("truth.txt", truth + "EN007 perhaps\n");
    EXPECT_TRUE(failsAt({"truth.txt", 8}, "neither yes nor no", [&] { read(); }));
}

TEST_F(VerificationProblems, FoldersOfAuthorsAreNoProblems)
{
    for (const char* name : {"ann/known01.txt", "ann/known02.txt", "bob/known01.txt", "bob/known02.txt"})
        folder.write(name, QByteArray("A text in ") + name);
    EXPECT_EQ(read()->format, "texts");
}

TEST_F(VerificationProblems, PairsAreProblemsWithOneKnownText)
{
    writePairs();
    for (const CorpusPtr& corpus : {read(), corpusAt(folder.path("pairs.jsonl"))}) {
        const VerificationProblem last = problemsOf(*corpus, corpus->task("problems")).back();
        EXPECT_EQ(corpus->text(last.unknown), QString(unknownOf(5)));
        EXPECT_EQ(corpus->classes().valueOf(last.unknown), outsiderClass);
        EXPECT_EQ(corpus->column("fandom").valueOf(last.known.at(0)), "Oz");
    }
    folder.write("pairs.jsonl", folder.read("pairs.jsonl") + R"({"id": "EN007", "pair": ["alone"]})");
    EXPECT_TRUE(failsAt({"pairs.jsonl", 7}, "two texts", [&] { read(); }));
}

TEST_F(VerificationProblems, AnAnswerRestsOnNoTruthAndOnNoOtherUnknownText)
{
    writeProblems();
    const std::vector<float> before = confidences();
    EXPECT_GT(std::min({before[0], before[1], before[2]}), std::max({before[3], before[4], before[5]}));
    QFile::remove(folder.path("truth.txt"));
    folder.write("EN006/unknown.txt", "");
    const std::vector<float> after = confidences();
    EXPECT_EQ(firstOf(after, 5), firstOf(before, 5));
    EXPECT_EQ(after[5], undecidedScore) << "An empty text has no answer.";
}

// The AUC, Brier and F1 are scikit-learn's.
TEST_F(VerificationProblems, AnswersGetTheOfficialScores)
{
    writeProblems();
    const QJsonValue scores =
        scoresOfFile(work.write("answers.txt", "EN001 0.9\nEN002 0.5\nEN003 0.3\nEN004 0.6\nEN005 0.1\n"));
    const double cAt1 = (2 + 2 * 2 / 6.0) / 6;
    EXPECT_NEAR(scores["auc"].toDouble(), 0.611111, 1e-6);
    EXPECT_NEAR(scores["c_at_1"].toDouble(), cAt1, 1e-9);
    EXPECT_NEAR(scores["auc_times_c_at_1"].toDouble(), 0.611111 * cAt1, 1e-6);
    EXPECT_NEAR(scores["f1"].toDouble(), 0.5, 1e-9);
    EXPECT_NEAR(scores["f05u"].toDouble(), 1.25 / (1.25 + 0.25 * (1 + 2) + 1), 1e-9);
    EXPECT_NEAR(scores["brier"].toDouble(), 0.771667, 1e-6);
    EXPECT_NEAR(scoresOfFile(work.write("2013.txt", "EN001 Y\nEN002 -\nEN003 N\nEN004 Y\nEN005 N\n"))["c_at_1"]
                    .toDouble(),
                cAt1, 1e-9);
    const Finished refused =
        runDuctus(work, {"score", folder.path(), work.write("bad.txt", "EN001 0.9\nEN002 73\n")});
    EXPECT_THAT(refused.err, mentions("bad.txt:2: The answer “73” is not a score"));
}

TEST_F(VerificationProblems, SystemsRankByTheOfficialScore)
{
    writeProblems();
    // The second has the better F1, and the first the better AUC.
    const QString first =
        work.write("sharp.txt", "EN001 0.9\nEN002 0.9\nEN003 0.4\nEN004 0.1\nEN005 0.1\nEN006 0.1\n");
    const QString second =
        work.write("blunt.txt", "EN001 0.6\nEN002 0.6\nEN003 0.6\nEN004 0.9\nEN005 0.1\nEN006 0.1\n");
    EXPECT_THAT(runDuctus(work, {"score", folder.path(), first, second}).out,
                mentions("sharp is first with an official score of 0.833"));
}

TEST_F(VerificationProblems, WhatARunWritesScoresTheSameWhenReadBack)
{
    writePairs();
    const QJsonValue run = runDuctus(work, {"run", folder.path(), "--predictions", "p", "--submissions", "s",
                                            "--study", "s.ductus", "--json"})
                               .json();
    const QJsonValue scores = run["results"][0]["verification"];
    EXPECT_EQ(scores["auc"].toDouble(), 1);
    EXPECT_TRUE(work.read("p/problems.tsv").startsWith("id\tpredicted\tscore\nEN001\t"));
    EXPECT_EQ(scoresOfFile("p/problems.tsv"), scores);
    EXPECT_EQ(scoresOfFile("s/answers.jsonl"), scores);
    EXPECT_THAT(runDuctus(work, {"run", "s.ductus"}).out, mentions("the mean of five measures"));
}

} // namespace
} // namespace ductus
