#include "core/analysis/errors/separation.h"
#include "core/formats/predictions/predictions.h"
#include "core/formats/predictions/submission_placing.h"
#include "core/formats/predictions/submission_writing.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/support/open_tasks.h"

namespace ductus {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

/// Blog and news test the ids 120 to 129, and diary 120 to 123. Even ids are F.
class Submissions : public testing::Test {
protected:
    Submissions()
    {
        std::vector<Document> documents = genreDocuments();
        std::erase_if(documents, [](const Document& document) {
            return document.attributes["genre"] == "diary" && document.id.toInt() > 123;
        });
        corpus = genreCorpus(documents);
    }

    /// One row for each letter, from the id 120 on.
    static QByteArray answers(const QByteArray& letters)
    {
        QByteArray rows;
        for (int index = 0; index < letters.size(); ++index)
            rows += QByteArray::number(120 + index) + '\t' + letters[index] + '\n';
        return rows;
    }

    Placements placeAll(const QStringList& paths, const PlacingRequest& request = {}) const
    {
        return placeSubmissions(corpus,
                                readSubmissions(
                                    corpus, paths, [](const QString&) { return SubmissionOptions(); }, Job()),
                                request, Job());
    }

    Placement place(const QString& name, const QByteArray& text, const QStringList& tasks = {}) const
    {
        return placeAll({folder.write(name, text)}, {{{{}, tasks}}}).at(0);
    }

    RunPtr diaryRun(const QByteArray& text) const
    {
        const Placement placement = place("T_IN_DI_1", text);
        if (placement.error)
            throw Error(*placement.error);
        return placement.run;
    }

    void useMailbox()
    {
        writeOpenMailbox(folder);
        corpus = *corpusAt(folder.path("mail"));
    }

    TempFolder folder;
    Corpus corpus;
};

TEST_F(Submissions, EveryWayOfSavingGivesTheSameAnswers)
{
    for (
        const QByteArray text : {
            "120\tF\n121\tF\n122\tM\n123\tM",
            "120 F\r\n121  F\r\n122 M\r\n\r\n123 M\r\n",
            "\xEF\xBB\xBFID;Label\n120.0; f \n121.0;f\n122.0;m\n123.0;m\n",
            "My run\n\nprediction,doc_id\n\"male\",123\nmale,122\nfemale,121\nfemale,120\n",
            ",id,gender,predicted\n0,120,M,F\n1,121,M,F\n2,122,F,M\n3,123,F,M\n",
            "id;p_F;P(M)\n120;0,9;0,1\n121;0,6;0,4\n122;0,2;0,8\n123;0,3;0,7\n",
            R"({"id":120,"label":"F"}
               {"id":121,"label":"F"}
               {"id":122,"label":"M"}
               {"id":"123","label":"M"})",
            R"([{"unknown-text":"120.txt","predicted-author":"F"},{"unknown-text":"121.txt","predicted-author":"F"},
                 {"unknown-text":"122.txt","predicted-author":"M"},{"unknown-text":"123.txt","predicted-author":"M"}])",
            R"(<results><text file="120"><author id="F"/></text><text file="121"><author id="F"/></text>
                <text file="122"><author id="M"></author></text><text file="123"><author id="M"/></text></results>)",
        })
        EXPECT_THAT(diaryRun(text)->predicted, ElementsAre(0, 0, 1, 1)) << text.constData();
}

TEST_F(Submissions, AFewIdsDoNotOverruleTheNameUnasked)
{
    std::vector<Document> documents = genreDocuments();
    std::erase_if(documents, [](const Document& document) {
        return document.attributes["genre"] != "news" && document.id.toInt() > 123;
    });
    corpus = genreCorpus(documents);
    EXPECT_EQ(place("T_IN_DI_1", "128\tF\n129\tM").status, Placement::Ambiguous);
    EXPECT_EQ(place("T_IN_DI_1", "128\tF\n129\tM", {"in-news"}).status, Placement::Scored);
}

TEST_F(Submissions, AProbabilityOutOfRangeGetsAWarning)
{
    EXPECT_THAT(parseSubmissions(corpus, "a", "id,p_F,p_M\n120,0.5,0.5\n121,7.5,-2")[0].warnings,
                testing::ElementsAre(warnsAt("a", 3, "cannot be a probability")));
    EXPECT_THAT(parseSubmissions(corpus, "a", "id,logit_F,logit_M\n121,7.5,-2")[0].warnings, IsEmpty());
}

TEST_F(Submissions, NamesGiveTheSystemAndBreakTies)
{
    for (const auto& [name, system, task] :
         std::vector<std::array<QString, 3>>{{"Uni_A_IN_BL_1", "Uni_A_1", "in-blog"},
                                             {"Uni_A_OUT_NE_1.TXT", "Uni_A_1", "cross-news"},
                                             {"uni_cross_ne_2", "uni_2", "cross-news"},
                                             {"a%2Fb/cross-blog.tsv", "a/b", "cross-blog"},
                                             {"bert.in_news.csv", "bert", "in-news"},
                                             {"news-cross-bert.csv", "bert", "cross-news"},
                                             {"team/answers-in-news.json", "team", "in-news"}}) {
        const Placement placement = place(name, answers("FFFFFMMMMM"));
        EXPECT_EQ(placement.system, system);
        EXPECT_EQ(placement.task, task);
        EXPECT_THAT(placement.warnings, IsEmpty());
    }
}

TEST_F(Submissions, AnExactMatchBeatsTheNameAndPartialCoverage)
{
    const Placement placement = place("T_OUT_BL_1", answers("FMFM"));
    EXPECT_EQ(placement.task, "cross-diary");
    EXPECT_THAT(
        placement.warnings,
        ElementsAre(warnsAt("T_OUT_BL_1", 0, "The name says BL (blog), but the ids are those of diary.")));
    EXPECT_EQ(place("T_OUT_BL_1", answers("FMFM"), {"cross-blog"}).status, Placement::Refused);
}

TEST_F(Submissions, ATieThatTheNameCannotBreakIsAskedAbout)
{
    const Placement asked = place("T_IN_DI_1", answers("FFFFFMMMMM"));
    EXPECT_EQ(asked.status, Placement::Ambiguous);
    EXPECT_THAT(asked.candidates, ElementsAre("in-blog", "in-news"));
    EXPECT_EQ(asked.run, nullptr);
    EXPECT_EQ(place("T_IN_DI_1", answers("FFFFFMMMMM"), tasksCalled(corpus, {"news"})).task, "in-news");
    EXPECT_THAT(place("mine.tsv", answers("FMFM")).candidates, ElementsAre("in-diary", "cross-diary"));
}

TEST_F(Submissions, MissingDocumentsAreUnanswered)
{
    const Placement placement = place("T_IN_NE_1", answers("FMFMFM"));
    const Scores scores = evaluate(corpus, placement.run).scores;
    EXPECT_EQ(scores.answered, 6);
    EXPECT_DOUBLE_EQ(scores.accuracy.value, 0.6);
    EXPECT_THAT(placement.warnings, ElementsAre(warnsAt("T_IN_NE_1", 0, "covers 6 of the 10")));
}

TEST_F(Submissions, FaultsAreRefusedAtTheirLine)
{
    for (const auto& [text, line, words] : std::vector<std::tuple<QByteArray, int, QString>>{
             {answers("FMFM") + "999\tF\n", 5, "“999”"},
             {"1\tF\n2\tM\n", 1, "no test document"},
             {answers("FMFM") + "121\tF\n", 5, "repeated"},
             {answers("FMXM"), 3, "“X” is not a class"},
             {"id,label,score\n120,F,high\n", 2, "not a number"},
             {"id,guess\n120,maybe\n", 1, "No column holds the predictions"},
             {"id,label\n", 1, "no predictions"},
             {"<results>\n<text file=\"120\">", 2, "truncated"},
             {"120\tF\n121\t\xE8\n", 2, "name its encoding"},
             {"", 1, "empty"}}) {
        const QByteArray bytes = text;
        EXPECT_TRUE(failsAt({"T_IN_DI_1", line}, words, [&] { diaryRun(bytes); }));
    }
}

TEST_F(Submissions, AStrayIdDoesNotMoveAFileToALargerSet)
{
    EXPECT_TRUE(failsWith("does not fit diary", [&] { diaryRun(answers("FMFMF")); }));
}

TEST_F(Submissions, ARepeatedAnswerCountsOnce)
{
    const Placement placement = place("T_IN_DI_1", answers("FMFM") + "121\tM\n");
    EXPECT_EQ(evaluate(corpus, placement.run).scores.correct, 4);
    EXPECT_THAT(placement.warnings, ElementsAre(warnsAt("T_IN_DI_1", 5, "repeated")));
}

TEST_F(Submissions, EachKindOfScoreGivesTheSameRanking)
{
    // P(F) is .9 and .4 for the F documents, and .6 and .2 for the M: three of four pairs are in order.
    for (const QByteArray text : {"id,label,score\n120,F,.9\n121,F,.6\n122,M,.6\n123,M,.8\n",
                                  "id,label,score\n120,F,.1\n121,F,.4\n122,M,.6\n123,M,.8\n",
                                  "id,label,score\n120,F,4\n121,F,1\n122,M,-1\n123,M,-3\n",
                                  "id,label,score\n120,F,4\n121,F,1\n122,M,1\n123,M,3\n",
                                  "id,label,prob_M\n120,F,.1\n121,F,.4\n122,M,.6\n123,M,.8\n",
                                  "id,M,F\n120,.1,.9\n121,.4,.6\n122,.6,.4\n123,.8,.2\n"})
        EXPECT_DOUBLE_EQ(aucOf(evaluate(corpus, diaryRun(text)), 0).value, 0.75) << text.constData();
    const Placement partly = place("T_IN_DI_1", "id,label,score\n120,F,.9\n121,F,\n122,M,.6\n123,M,.8\n");
    EXPECT_THAT(partly.run->confidences, IsEmpty());
    EXPECT_THAT(partly.warnings, ElementsAre(warnsAt("T_IN_DI_1", 0, "scores are left out")));
}

TEST_F(Submissions, FilesNeverReplaceEachOther)
{
    folder.write("in/T_OUT_DI_1", answers("FMFM"));
    folder.write("in/T_CROSS_DI_1", answers("FFFF"));
    folder.write("in/T_IN_DI_1", answers("FMFM"));
    folder.write("in/T_IN_NE_1", answers("MMMM"));
    const Placements placements = placeAll({folder.path("in"), folder.path("in/T_IN_DI_1")});
    ASSERT_EQ(placements.size(), 4);
    ASSERT_EQ(scoredRuns(placements).size(), 1);
    EXPECT_EQ(placements[1].status, Placement::Scored);
    EXPECT_THAT(placements[0].error->message(), mentions("T_OUT_DI_1"));
    EXPECT_THAT(placements[3].warnings, Contains(warnsAt("T_OUT_DI_1", 0, "identical to")));
}

TEST_F(Submissions, AStoredRunIsReplacedOnlyOnRequest)
{
    const Runs stored{diaryRun(answers("FMFM"))};
    EXPECT_THAT(runsToStore(placeAll({folder.path("T_IN_DI_1")}, {.stored = stored})), IsEmpty());
    const QStringList changed{folder.write("T_IN_DI_1", answers("FFFF"))};
    EXPECT_EQ(placeAll(changed, {.stored = stored})[0].status, Placement::Taken);
    EXPECT_EQ(runsToStore(placeAll(changed, {.stored = stored, .mayReplace = true})).size(), 1);
}

TEST_F(Submissions, WhatDuctusWritesReadsBack)
{
    Random random(3);
    for (const QString kind : {"genres", "keys", "mail"}) {
        if (kind == "keys")
            corpus.tasks = {{.name = "cv", .target = "gender", .folds = {{corpus.all(), corpus.all()}}}};
        if (kind == "mail")
            useMailbox();
        Runs runs;
        for (const QString system : {"a/b & 50%_1", "ünï_2"}) {
            for (const Task& task : corpus.tasks) {
                ductus::Run run{system, task, corpus.classes().valuesIn(task.training()), task.test()};
                if (task.kind == TaskKind::Verification)
                    run.classes.append(outsiderClass);
                const int least = task.kind == TaskKind::Open ? someoneElse : noAnswer;
                while (run.predicted.size() < run.documents.size()) {
                    run.predicted.push_back(least + random.below(sizeOf(run.classes) - least));
                    run.confidences.push_back(float(random.below(64)) / 16);
                }
                run.predicted.back() = 0; // Without its last row, a file of blog could be all of diary.
                runs.push_back(std::make_shared<const ductus::Run>(run));
            }
        }
        writeOutput({folder.path(kind + "-own")}, Purpose::Predictions, predictionFiles(corpus, runs, {}),
                    Job());
        writeOutput({folder.path(kind + "-gxg")}, Purpose::Predictions,
                    submissionFiles(corpus, runs, {}, SubmissionFormat::Gxg), Job());
        writeOutput({folder.path(kind + "-pan")}, Purpose::Predictions,
                    submissionFiles(corpus, runs, {}, SubmissionFormat::Pan11), Job());
        for (const QString format : {"-own", "-gxg", "-pan"}) {
            const Runs read = scoredRuns(placeAll({folder.path(kind + format)}));
            for (const RunPtr& run : runs) {
                SCOPED_TRACE(qPrintable(kind + format + ' ' + run->task.name));
                const RunPtr back = findRun(read, run->system, run->task.name);
                ASSERT_NE(back, nullptr);
                std::vector<int> expected = run->predicted;
                if (format == "-pan" && run->task.kind != TaskKind::Closed)
                    std::ranges::replace(expected, noAnswer,
                                         run->task.kind == TaskKind::Open ? someoneElse : 1);
                EXPECT_EQ(back->predicted, expected);
                EXPECT_EQ(back->classes, run->classes);
                EXPECT_EQ(back->confidences, format == "-own" ? run->confidences : std::vector<float>());
            }
        }
    }
}

TEST_F(Submissions, OutsidersAreSomeoneElse)
{
    useMailbox();
    const Placements placements = placeAll(
        {folder.path("mail/GroundTruthVerify1Test+.xml"), folder.write("shy_Verify1Test+.xml", "<results/>")});
    EXPECT_THAT(placements[0].run->predicted, ElementsAre(0, 0, 0, 1, 1, 1, 1));
    EXPECT_THAT(placements[1].run->predicted, ElementsAre(1, 1, 1, 1, 1, 1, 1));
}

TEST_F(Submissions, PredictionsAreToldFromCorpora)
{
    writeGxgCorpus(folder);
    EXPECT_FALSE(containPredictions({folder.path()}, Job()));
    EXPECT_FALSE(containPredictions({folder.write("corpus.csv", "id,text,label\n1,ciao,F\n")}, Job()));
    EXPECT_TRUE(containPredictions({folder.write("p/T_IN_DI_1", answers("FMFM"))}, Job()));
    EXPECT_TRUE(containPredictions({folder.write("p/mine.csv", "id,label\n1,F\n")}, Job()));
    EXPECT_TRUE(containPredictions({folder.path("p")}, Job()));
}

TEST_F(Submissions, DamagedFilesAreScoredOrRefusedAndNothingElse)
{
    const QByteArrayList seeds{answers("FMFM"), "id;label;score;p_F\n120;F;0,5;1\n121;\"M\";1;0\n",
                               R"({"id":120,"probs":{"F":0.5,"M":0.5}})",
                               R"(<results><text file="120"><author id="F"/></text></results>)"};
    const QByteArray alphabet = "\t\n\",;<>/{}[] 0F";
    Random random(5);
    for (int trial = 0; trial < 400; ++trial) {
        QByteArray text = seeds[trial % seeds.size()];
        text.replace(random.below(sizeOf(text)), random.below(4),
                     alphabet.mid(random.below(sizeOf(alphabet)), 1));
        const Placement placement = place("T_IN_DI_1", text);
        EXPECT_NE(placement.run != nullptr, placement.error.has_value()) << text.constData();
    }
}

} // namespace
} // namespace ductus
