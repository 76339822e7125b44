#include "core/analysis/errors/separation.h"
#include "core/experiment/run_history.h"
#include "core/formats/predictions/predictions.h"
#include "core/formats/predictions/submission_placing.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/support/office_files.h"

namespace ductus {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// A corpus without ids, whose four test documents are ann's, ann's, bob's and ann's.
class OwnPredictions : public testing::Test {
protected:
    OwnPredictions()
    {
        folder.write("corpus/train.csv",
                     "text,label\nred tea,ann\nloud beer,bob\nhot tea,ann\ncold beer,bob\n");
        folder.write("corpus/test.csv",
                     "text,label\nmy tea,ann\n😀 green tea,ann\nmore beer,bob\nold river,ann\n");
        corpus = corpusAt(folder.path("corpus"));
    }

    Placements placeFiles(const QStringList& paths, const PlacingRequest& request = {}) const
    {
        const auto optionsOf = [this](const QString&) { return options; };
        return placeSubmissions(*corpus, readSubmissions(*corpus, paths, optionsOf, Job()), request, Job());
    }

    Placement placed(const QByteArray& text) const
    {
        return placeFiles({folder.write("mine.csv", text)}).at(0);
    }

    /// The answers by their initials, or else the error.
    QString answersIn(const QByteArray& text) const { return initialsOf(placed(text)); }

    static QString initialsOf(const Placement& placement)
    {
        QString initials = placement.error ? placement.error->message() : QString();
        for (int position = 0; placement.run && position < sizeOf(placement.run->documents); ++position)
            initials += placement.run->predictionAt(position)[0];
        return initials;
    }

    void useGenres() { corpus = std::make_shared<const Corpus>(genreCorpus()); }

    TempFolder folder;
    CorpusPtr corpus;
    SubmissionOptions options;
};

TEST_F(OwnPredictions, AClassWithALineBreakIsWrittenInQuotationMarks)
{
    folder.write("lines/train.csv", "text,label\nred tea,\"ann\nlee\"\nloud beer,bob\nhot tea,\"ann\nlee\"\n");
    folder.write("lines/test.csv", "text,label\nmy tea,\"ann\nlee\"\nmore beer,bob\n");
    corpus = corpusAt(folder.path("lines"));
    const Placement placement = placed("id,predicted\n1,bob\n2,\"ann\nlee\"\n");
    ASSERT_NE(placement.run, nullptr);
    const QByteArray written = predictionsTsv(*corpus, *placement.run, {});
    EXPECT_EQ(written, "id\tpredicted\tscore\n1\tbob\t\n2\t\"ann\nlee\"\t\n");
    EXPECT_EQ(answersIn(written), "ba");
}

TEST_F(OwnPredictions, ListsOfScoresMustBeEquallyLong)
{
    options.classes = QStringList{"ann", "bob"};
    EXPECT_THAT(answersIn("{\"probs\":[0.9,0.1]}\n{\"probs\":[0.2,0.1,0.7]}\n{\"probs\":[0.8,0.2]}\n"
                          "{\"probs\":[0.7,0.3]}\n"),
                mentions("has 3 numbers here, but 2 on line 1"));
}

TEST_F(OwnPredictions, EveryWayOfNamingTheRowsJoinsThemAlike)
{
    for (const QByteArray text : {
             "bob\nann\nbob\nbob\n",
             "prediction\r\nbob\r\nann\r\nbob\r\nbob",
             "0\nbob\nann\nbob\nbob\n",
             R"(["bob", "ann", "bob", "bob"])",
             "__label__bob 0.9\n__label__ann 0.8\n__label__bob 0.7\n__label__bob 0.6\n",
             "index\tprediction\n0\tbob\n1\tann\n2\tbob\n3\tbob\n",
             ",0\n3,bob\n2,bob\n1,ann\n0,bob\n",
             "id,prediction\n1,bob\n2,ann\n3,bob\n4,bob\n",
             "row,guess\n4,bob\n3,bob\n2,ann\n1,bob\n",
             "ann,bob\n0.1,0.9\n0.6,0.4\n0.2,0.8\n0.3,0.7\n",
             "text,label,preds\nold river,ann,bob\nmy tea,ann,bob\nmore beer,bob,bob\n😀 green tea,ann,ann\n",
             "y_true,bert\nann,bob\nann,ann\nbob,bob\nann,bob\n",
         })
        EXPECT_EQ(answersIn(text), "babb") << text.constData();
}

TEST_F(OwnPredictions, NumbersThatFitFromZeroAndFromOneAreAskedAbout)
{
    // From 0 these are all right, and from 1 only one is. That must not decide.
    const QByteArray text = "id,prediction\n1,ann\n2,bob\n3,ann\n";
    const Placement asked = placed(text);
    EXPECT_EQ(asked.status, Placement::Ambiguous);
    EXPECT_EQ(asked.error->hint().option, ReadingOption::Rows);
    EXPECT_THAT(asked.error->message(), testing::AllOf(mentions("from 0"), mentions("from 1")));
    options.alignment = Alignment::FromZero;
    EXPECT_EQ(answersIn(text), "Naba");
    options.alignment = Alignment::FromOne;
    EXPECT_EQ(answersIn(text), "abaN");
}

TEST_F(OwnPredictions, AResetIndexOfSomeDocumentsIsAskedAbout)
{
    EXPECT_EQ(placed(",prediction\n0,bob\n1,ann\n").status, Placement::Ambiguous);
}

TEST_F(OwnPredictions, TheIndexOfPandasNamesTheRowsOfTheCorpus)
{
    const QByteArray text = ",prediction\n4,bob\n1,ann\n";
    for (const QByteArray table : {
             "text,label,split\na,ann,train\nb,ann,test\nc,bob,train\nd,ann,train\ne,bob,test\n",
             ",text,label,split\n9,a,ann,train\n1,b,ann,test\n4,e,bob,test\n0,c,bob,train\n",
             ",id,text,label,split\n9,w,a,ann,train\n1,x,b,ann,test\n4,y,e,bob,test\n0,z,c,bob,train\n",
         }) {
        corpus = corpusAt(folder.write("one.csv", table));
        EXPECT_EQ(answersIn(text), "ab") << table.constData();
    }
}

TEST_F(OwnPredictions, ClassNumbersNeedTheirOrder)
{
    for (const QByteArray text : {
             "0\n1\n0\n0\n",
             "1\n2\n1\n1\n",
             "0.000000000000000000e+00\n1.000000000000000000e+00\n0.0e+00\n0.0e+00\n",
             "id,label,score\n1,LABEL_0,0.9\n2,LABEL_1,0.6\n3,LABEL_0,0.8\n4,LABEL_0,0.7\n",
             "0.9\t0.1\n0.4\t0.6\n0.8\t0.2\n0.7\t0.3\n",
             "2.5 -1\n-1 0.5\n3 0\n1 -1\n",
             "0.1\n0.6\n0.2\n0.3\n",
             ",0,1\n0,0.9,0.1\n1,0.4,0.6\n2,0.8,0.2\n3,0.7,0.3\n",
             "0,1\n0.9,0.1\n0.4,0.6\n0.8,0.2\n0.7,0.3\n",
             "[[0.9, 0.1], [0.4, 0.6], [1, 0], [0.7, 0.3]]",
             "{\"probs\":[0.9,0.1]}\n{\"probs\":[0.4,0.6]}\n{\"probs\":[0.8,0.2]}\n{\"probs\":[0.7,0.3]}\n",
         }) {
        SCOPED_TRACE(text.constData());
        options.classes.clear();
        const Placement asked = placed(text);
        ASSERT_EQ(asked.status, Placement::Ambiguous) << initialsOf(asked).toStdString();
        EXPECT_EQ(asked.error->hint().option, ReadingOption::Classes);
        options.classes = QStringList{"bob", "ann"};
        EXPECT_EQ(answersIn(text), "babb");
    }
    // P(ann) is .1, .6 and .3 for her documents, and .2 for bob's.
    EXPECT_DOUBLE_EQ(aucOf(evaluate(*corpus, placed("0.9 0.1\n0.4 0.6\n0.8 0.2\n0.7 0.3\n").run), 0).value,
                     2.0 / 3);
}

TEST_F(OwnPredictions, LabelsAndColumnsCanBeMapped)
{
    options = {.labels = {{"her", "ann"}, {"him", "bob"}}, .idColumn = "2", .answerColumn = "second"};
    EXPECT_EQ(answersIn("id,place,first,second\n7,1,her,him\n8,2,her,her\n9,3,her,him\n6,4,her,him\n"), "babb");
}

TEST_F(OwnPredictions, GoldIsNeverScoredAsTheAnswer)
{
    const QByteArray text = "id,label,bert\n1,ann,bob\n2,ann,ann\n3,bob,bob\n4,ann,bob\n";
    const Placement asked = placed(text);
    ASSERT_EQ(asked.status, Placement::Ambiguous);
    options.answerColumn = asked.error->hint().example;
    EXPECT_EQ(answersIn(text), "babb");
}

TEST_F(OwnPredictions, GoldThatDisagreesShowsRowsInAnotherOrder)
{
    EXPECT_THAT(answersIn("gold,pred\nbob,bob\nann,ann\nann,ann\nann,ann\n"),
                mentions("differs from the corpus's in 2 of 4"));
}

TEST_F(OwnPredictions, AllFaultsAreToldAtOnce)
{
    useGenres();
    const Placement refused = placeFiles({folder.write(
        "T_IN_DI_1", "id,label,score\n120,F,high\n121,X,1\n122,F,1\n122,M,1\n,F,1\n999,F,1\n123,Y,1\n")})[0];
    std::vector<int> lines;
    for (const Error& fault : refused.faults)
        lines.push_back(fault.place().line);
    EXPECT_THAT(lines, testing::UnorderedElementsAre(2, 3, 5, 6, 7, 8));
}

TEST_F(OwnPredictions, AColumnTellsTasksApart)
{
    useGenres();
    const auto tableBy = [](const QByteArray& headings, const QByteArrayList& values) {
        QByteArray text = "id,prediction," + headings + '\n';
        for (int id = 120; id < 130; ++id)
            text += QByteArray::number(id) + ",F," + values[0] + '\n' + QByteArray::number(id) + ",M," +
                    values[1] + '\n';
        return text;
    };
    for (const QByteArray& text :
         {tableBy("task", {"cross-blog", "cross-news"}), tableBy("setting,genre", {"cross,Blog", "cross,news"}),
          tableBy("genre,split", {"blog,test", "news,test"}) + "100,F,blog,train\n"}) {
        const Runs runs = scoredRuns(
            placeFiles({folder.write(text.contains("split") ? "bert_cross.csv" : "bert.csv", text)}));
        ASSERT_EQ(runs.size(), 2) << text.constData();
        EXPECT_THAT(findRun(runs, "bert", "cross-blog")->predicted, testing::Each(0));
        EXPECT_THAT(findRun(runs, "bert", "cross-news")->predicted, testing::Each(1));
    }
    const Placements unsaid = placeFiles({folder.write("bert.csv", tableBy("genre", {"blog", "news"}))});
    EXPECT_THAT(unsaid[1].candidates, ElementsAre("in-news", "cross-news"));
    EXPECT_EQ(unsaid[1].error->hint().example, "in-*");
}

TEST_F(OwnPredictions, IdsAloneTellWholeTestSetsApart)
{
    corpus = corpusAt(folder.write("one.csv", "id,text,label,split\na,p,ann,train\nb,q,bob,train\nc,r,ann,dev\n"
                                              "d,s,bob,dev\ne,t,ann,test\n"));
    const Placements parts = placeFiles({folder.write("mine.csv", "id,pred\ne,bob\nc,ann\nd,ann\n")});
    ASSERT_EQ(parts.size(), 2);
    EXPECT_THAT((QStringList{initialsOf(parts[0]), initialsOf(parts[1])}),
                testing::UnorderedElementsAre("aa", "b"));
}

TEST_F(OwnPredictions, WorkbooksAndArchivesAreRead)
{
    const QByteArray workbook = xlsxOf({"tweet no|label", "1|bob", "2|ann", "3|bob", "4|bob"});
    const Placements placements = placeFiles({folder.write(
        "all.zip",
        zipOf(
            {{"a/one.xlsx", workbook}, {"two.txt", "bob\nann\nbob\nbob\n"}, {"README", "x"}, {"zero", ""}}))});
    ASSERT_EQ(placements.size(), 3);
    EXPECT_THAT(systemsOf(scoredRuns(placements)), ElementsAre("one", "two"));
    EXPECT_EQ(initialsOf(placements[0]), "babb");
    EXPECT_THAT(initialsOf(placements[2]), mentions("empty"));
}

TEST_F(OwnPredictions, SeedsAreOneSystemHoweverTheyAreTold)
{
    const QByteArray first = "bob\nann\nbob\nbob\n";
    const QByteArray second = "ann\nann\nann\nann\n";
    const std::vector<QStringList> ways{
        {folder.write("a/bert_seed7.txt", first), folder.write("a/bert-seed-42.txt", second)},
        {folder.write("bert/seed7/predictions.txt", first),
         folder.write("bert/seed42/predictions.txt", second)},
        {folder.write("b/bert.csv", "seed,pred\n7,bob\n7,ann\n7,bob\n7,bob\n42,ann\n42,ann\n42,ann\n42,ann\n")},
        {folder.write(
            "c/bert.csv",
            "id,label,seed_7,seed_42\n1,ann,bob,ann\n2,ann,ann,ann\n3,bob,bob,ann\n4,ann,bob,ann\n")}};
    for (const QStringList& paths : ways) {
        const RunHistory history(scoredRuns(placeFiles(paths)));
        ASSERT_THAT(systemsOf(history.current), ElementsAre("bert")) << paths[0].toStdString();
        const Runs seeds = seedsOf(history.current[0], history.older);
        ASSERT_EQ(seeds.size(), 2);
        EXPECT_EQ(history.current[0]->seed, 7);
        EXPECT_THAT(seeds[0]->predicted, ElementsAre(1, 0, 1, 1));
        EXPECT_EQ(seeds[1]->seed, 42);
    }

    const QStringList unnamed{folder.write("d/x.txt", first), folder.write("d/y.txt", second)};
    PlacingRequest request{.choices = {{"bert"}, {"bert"}}};
    EXPECT_EQ(placeFiles(unnamed, request)[0].error->hint().option, ReadingOption::Seeds);
    request.areSeeds = true;
    const RunHistory stored(scoredRuns(placeFiles(unnamed, request)));
    EXPECT_EQ(seedsOf(stored.current[0], stored.older).size(), 2);

    // A further seed joins them, and another file for a seed that is there does not.
    const PlacingRequest later{.stored = stored.current, .older = stored.older};
    EXPECT_EQ(runsToStore(placeFiles({folder.write("bert_seed3.txt", first)}, later)).size(), 1);
    EXPECT_EQ(placeFiles({folder.write("bert_seed2.txt", first)}, later)[0].status, Placement::Taken);
    EXPECT_THAT(runsToStore(placeFiles({folder.write("bert_seed2.txt", second)}, later)), IsEmpty());
}

TEST_F(OwnPredictions, SpansCountCharactersAsPythonDoes)
{
    const int document = corpus->tasks[0].test()[1];
    const QString answers = folder.write("bert.txt", "bob\nann\nbob\nbob\n");
    // The emoji is one character to Python and two to Qt. The second span is misplaced, and names its text.
    const QString spans = folder.write("bert.attributions.jsonl", R"({"id": 1, "spans": []}
{"id": 2, "class": "bob", "spans": [[2, 7, -0.5], {"start": 9, "end": 12, "weight": 2, "text": "tea"}]}
{"id": 3}
{"id": 4})");
    const Runs together = scoredRuns(placeFiles({answers, spans}));
    ASSERT_EQ(together.size(), 1);
    EXPECT_THAT(together[0]->attributions,
                ElementsAre(Attribution{document, 1, 3, 8, -0.5}, Attribution{document, 1, 9, 12, 2}));
    const Runs later = runsToStore(placeFiles({spans}, {.stored = scoredRuns(placeFiles({answers}))}));
    EXPECT_EQ(later.at(0)->attributions, together[0]->attributions);

    EXPECT_THAT(initialsOf(placeFiles({spans})[0]), mentions("no imported predictions"));
    EXPECT_THAT(answersIn("{\"id\":4,\"pred\":\"ann\",\"spans\":[[0,99,1]]}\n{\"id\":1,\"pred\":\"ann\"}"),
                mentions("not in the text"));
    EXPECT_THAT(answersIn("{\"id\":4,\"pred\":\"ann\",\"spans\":[[3,1]]}\n{\"id\":1,\"pred\":\"ann\"}"),
                mentions("cannot be read"));
}

} // namespace
} // namespace ductus
