#include "core/analysis/audit/audit.h"
#include "core/analysis/errors/transfer.h"
#include "core/analysis/summary/corpus_parts.h"
#include "core/corpus/size_limits.h"
#include "core/corpus/task_design.h"
#include "core/formats/readers/read_corpus.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/support/program.h"

namespace ductus {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

class TableCorpus : public testing::Test {
protected:
    CorpusPtr table(const QByteArray& bytes, const Roles& roles = {}) const
    {
        return readCorpus(folder.write("data.csv", bytes), {.roles = roles}, Job());
    }

    /// genreDocuments() under the given names for its genre and set.
    static QByteArray genreRows(const QByteArray& genre, const QByteArray& set)
    {
        QString rows = "gender," + genre + ',' + set + ",text\n";
        for (const Document& each : genreDocuments())
            rows += QStringList{each.attributes["gender"], each.attributes["genre"], each.attributes["set"],
                                '"' + each.text + "\"\n"}
                        .join(',');
        return rows.toUtf8();
    }

    TempFolder folder;
};

TEST_F(TableCorpus, IsTheSameHoweverItWasSaved)
{
    const CorpusPtr clean = table("id,text,label\n1,\"città, bella\",a\n2,due,b\n3,tre,a\n");
    EXPECT_THAT(textsOf(*clean), ElementsAre("città, bella", "due", "tre"));
    EXPECT_THAT(valuesOf(*clean, "label"), ElementsAre("a", "b", "a"));
    EXPECT_THAT(clean->taskNames(), ElementsAre("cv"));
    EXPECT_THAT(clean->warnings, IsEmpty());
    const QString wide = QChar(QChar::ByteOrderMark) +
                         QString("id\ttext\tlabel\r\n1\tcittà, bella\ta\r\n2\tdue\tb\r\n3\ttre\ta");
    for (const QByteArray& saved :
         {QByteArray("Label; ID ;TEXT\r a ;1.0;citta\xCC\x80, bella\r;;\rb;2,0;due\ra;3.0;tre"),
          QByteArray("Corpus,gender,2020\n\nid,text,label\n1,\"città, bella\",a\n2,due,b\n3,tre,a\n"),
          QByteArray(reinterpret_cast<const char*>(wide.utf16()), wide.size() * 2),
          QByteArray(
              "{\"id\":1,\"text\":\"città, bella\",\"label\":\"a\"}\n"
              "{\"label\":\"b\",\"id\":\"2\",\"text\":\"due\"}\n{\"id\":3,\"text\":\"tre\",\"label\":\"a\"}")})
        EXPECT_EQ(table(saved)->hash, clean->hash) << saved.toStdString();
}

TEST_F(TableCorpus, TasksFollowFromTheGenreAndTheSplit)
{
    const QStringList byGenre{"in-blog", "in-diary", "in-news", "cross-blog", "cross-diary", "cross-news"};
    EXPECT_THAT(table(genreRows("site", "part"))->taskNames(), ElementsAre("cv"));
    EXPECT_THAT(table(genreRows("site", "split"))->taskNames(), ElementsAre("test"));
    EXPECT_THAT(table(genreRows("genre", "split"), {.genre = "none", .split = "none"})->taskNames(),
                ElementsAre("cv"));
    const CorpusPtr chosen = table(genreRows("site", "part"), {.genre = "Site", .split = "part"});
    EXPECT_EQ(chosen->taskNames(), byGenre);
    EXPECT_EQ(chosen->task("in-blog").training().size(), 20U);
    EXPECT_EQ(chosen->task("cross-blog").training().size(), 40U);
    EXPECT_EQ(chosen->task("cross-blog").test().size(), 10U);
}

TEST_F(TableCorpus, GenresWithNoSplitAreNeverTestedOnWhatWasTrainedOn)
{
    const CorpusPtr corpus = table(genreRows("genre", "part"));
    EXPECT_EQ(corpus->task("in-news").folds.size(), 5U);
    EXPECT_EQ(corpus->task("in-news").test().size(), 30U);
    EXPECT_EQ(corpus->task("in-news").test(), corpus->task("cross-news").test());
    std::vector<Task> tasks = corpus->tasks;
    for (const auto& cell : transferOf(*corpus, builtInRecipe("ngram-svm"), defaultSeed, Job()).cells)
        tasks.push_back(cell.result.task());
    EXPECT_EQ(tasks.size(), 6U + 9U);
    for (const Task& task : tasks) {
        for (const Fold& fold : task.folds)
            EXPECT_THAT(intersected(fold.training, fold.test), IsEmpty()) << task.name.toStdString();
    }
}

TEST_F(TableCorpus, DocumentsWithNoGenreAreStillCounted)
{
    const CorpusPtr corpus = table("text,label,genre\na,x,g\nb,y,g\nc,x,h\nd,y,h\ne,x,\n");
    EXPECT_THAT(corpus->warnings, ElementsAre(warnsAt("data.csv", 6, "no genre")));
    EXPECT_THAT(partsOf(*corpus).back().documents, ElementsAre(4));
}

TEST_F(TableCorpus, FilesGiveTheSplitAndGoldLabelsTheTestSet)
{
    folder.write("train.csv", "text,label\na,x\nb,y\nc,x\n");
    folder.write("dev.tsv", "text\tlabel\nd\tx\n");
    folder.write("test.csv", "text\n\"e, f\"\ng\n");
    folder.write("submission.csv", "id,label\n1,x\n2,x\n");
    const CorpusPtr bare = corpusAt(folder.path());
    EXPECT_THAT(bare->taskNames(), ElementsAre("test", "validation"));
    EXPECT_THAT(textsOf(*bare), ElementsAre("d", "e, f", "g", "a", "b", "c"));
    EXPECT_THAT(bare->task("test").test(), ElementsAre(1, 2));
    EXPECT_THAT(bare->task("test").validation, ElementsAre(0));
    EXPECT_THAT(developmentCorpus(*bare).taskNames(), ElementsAre("validation"));
    EXPECT_THAT(bare->warnings, Contains(warnsAt("submission.csv", 1, "Not read")));

    folder.write("test_gold.csv", "Label;ID\nx;2\ny;1\n");
    EXPECT_THAT(valuesOf(*corpusAt(folder.path()), "label"), ElementsAre("x", "y", "x", "x", "y", "x"));
}

TEST_F(TableCorpus, AGenresTaskIsDevelopedOnItsValidationDocuments)
{
    const CorpusPtr corpus =
        table("text,label,genre,split\na,x,g,train\nb,y,g,Train\nc,x,g,DEV\nd,y,g,test\ne,x,h,train\n");
    EXPECT_THAT(corpus->task("in-g").test(), ElementsAre(3));
    EXPECT_THAT(developmentCorpus(*corpus).task("in-g").test(), ElementsAre(2));
}

TEST_F(TableCorpus, NewAuthorsMakeATaskOpenAndRowsWithNoLabelArePredicted)
{
    const QByteArray rows = ",split\na,ann,train\nb,bob,train\nc,ann,test\nd,cy,test\n";
    EXPECT_EQ(table("text,author" + rows)->task("test").kind, TaskKind::Open);
    EXPECT_EQ(table("text,label" + rows)->task("test").kind, TaskKind::Closed);
    EXPECT_THAT(table("text,author\na,ann\nb,bob\nc,?\nd,\ne,ann\n")->task("unlabelled").test(),
                ElementsAre(2, 3));
}

TEST_F(TableCorpus, AmbiguityIsNamedWithTheChoiceMade)
{
    const CorpusPtr spelled = table("text,gender\na,F\nb,f\nc,female\nd,M\ne,F\nf,NA\n");
    EXPECT_THAT(valuesOf(*spelled, "gender"), ElementsAre("F", "F", "F", "M", "F", ""));
    EXPECT_THAT(spelled->warnings, Contains(warnsAt("data.csv", 3, "letter case")));
    EXPECT_THAT(spelled->warnings, Contains(warnsAt("data.csv", 4, "“female” was read as “F”")));
    EXPECT_THAT(spelled->warnings, Contains(warnsAt("data.csv", 7, "no label")));
    EXPECT_THAT(table("text,label\na,pos\nb,positive\nc,pos\n")->warnings,
                ElementsAre(warnsAt("data.csv", 3, "kept as two classes")));
    EXPECT_THAT(
        table("body,text,gender,label\na,b,F,x\nc,d,M,y\n")->warnings,
        ElementsAre(warnsAt("data.csv", 1, "“text” was chosen"), warnsAt("data.csv", 0, "“label” was chosen")));
}

TEST_F(TableCorpus, OneLanguageInAColumnIsTheCorpuss)
{
    EXPECT_EQ(table("text,lang\na,it\nb,Italian\n")->language, "it");
    EXPECT_EQ(table("text,Language\na,en-GB\nb,en-GB\n")->language, "en");
    EXPECT_EQ(table("text,lang\na,it\nb,en\n")->language, "");
}

TEST_F(TableCorpus, WhatCannotBeReadSaysWhy)
{
    EXPECT_TRUE(failsWith("labels but no documents", [&] { table("id,predicted,score\n1,F,0.5\n"); }));
    EXPECT_TRUE(failsWith("Frase and Sesso", [&] { table("Frase;Sesso\nciao;F\n"); }));
    EXPECT_EQ(table("Frase;Sesso\nciao;F\n", {"frase", "sesso"})->target, "sesso");
    EXPECT_EQ(table("Testo;Etichetta\nciao;F\n")->target, "etichetta");
    EXPECT_TRUE(failsWith("label", [&] { table("text,label\na,x\n", {.target = "lable"}); }));
    EXPECT_TRUE(
        failsWith("two parts", [&] { table("text,label\na,x\n", {.target = "label", .genre = "label"}); }));
    EXPECT_TRUE(failsWith("gives no split", [&] { table("text,fold\na,1\n", {.split = "fold"}); }));

    EXPECT_TRUE(failsAt({"data.csv", 1}, "no rows", [&] { table("id,text\n"); }));
    EXPECT_TRUE(failsAt({"data.csv", 2}, "name its encoding", [&] { table("id,text\n1,citt\xE0\n"); }));
}

TEST_F(TableCorpus, ATargetWithAClassForEachDocumentGivesNoTask)
{
    const CorpusPtr corpus = table("id,text\n1,a\n2,b\n3,c\n", {.target = "id"});
    EXPECT_THAT(corpus->tasks, IsEmpty());
    EXPECT_THAT(corpus->warnings,
                ElementsAre(warnsAt("data.csv", 0, "as many classes as there are documents")));
}

TEST_F(TableCorpus, IsRefusedPastALimit)
{
    QByteArray rows = "text,label,site\n";
    for (int row = 0; row <= maxCorpusClasses; ++row)
        rows += "a," + QByteArray::number(row) + ",x\n";
    EXPECT_TRUE(failsWith("limit of 50,000", [&] { table(rows); }));
    EXPECT_TRUE(failsWith("limit of 100 genres", [&] {
        table(rows.left(rows.indexOf("a,200,")), {.target = "site", .genre = "label"});
    }));
    EXPECT_TRUE(failsAt({"long", 7}, "limit of 50,000,000", [&] {
        buildCorpus({{"1", QString(maxDocumentCharacters + 1, 'a'), {}, {"long", 7}}}, "label", Job());
    }));
}

TEST_F(TableCorpus, AnyAttributeOfAnotherFormatCanBeTheTarget)
{
    writeGxgCorpus(folder);
    folder.write("stray.csv", "text,label\na,x\n");
    const CorpusPtr usual = corpusAt(folder.path());
    EXPECT_THAT(usual->warnings, ElementsAre(warnsAt("stray.csv", 1, "Not read")));
    EXPECT_EQ(readCorpus(folder.path(), {.roles = {.target = "gender"}}, Job())->hash, usual->hash);

    const CorpusPtr byGenre = readCorpus(folder.path(), {.roles = {.target = "genre"}}, Job());
    EXPECT_THAT(byGenre->classes().values, ElementsAre("blog", "diary", "news"));
    EXPECT_THAT(byGenre->taskNames(), ElementsAre("test"));
    EXPECT_NE(byGenre->hash, usual->hash);

    const Finished swapped =
        runDuctus(folder, {"inspect", ".", "--target", "genre", "--genre", "gender", "--json"});
    EXPECT_THAT(eachOf(swapped.json()["tasks"], "name"), ElementsAre("in-F", "in-M", "cross-F", "cross-M"));
}

} // namespace
} // namespace ductus
