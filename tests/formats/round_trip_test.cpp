#include "core/base/random.h"
#include "core/corpus/task_design.h"
#include "core/formats/readers/format.h"
#include "core/formats/readers/read_corpus.h"
#include "core/formats/tables/records.h"
#include "core/report/export/document_export.h"
#include "core/text/decoding.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/support/program.h"

namespace ductus {
namespace {

constexpr int roundTripSeeds = 25;

/// Text of all that the formats give a meaning to, short of their own closing tags.
QString awkwardText(Random& random)
{
    static const QStringList pieces{
        "word", "perché",  "😀",     " ",    "\t", "\n",   "\n\n",    ",",
        ";",    "\"",      "'",      "<",    ">",  "&",    "&amp;",   "<b>",
        "</",   "<NAME/>", "=1",     "@me",  "\\", "{}",   "</text>", "<!--",
        "]]>",  "id",      "\u00A0", "12.0", "?",  "日本", "-",       "<author id=\"x\"/>"};
    QString text;
    for (int count = random.below(12); count > 0; --count)
        text += pieces[random.below(sizeOf(pieces))];
    return text;
}

Corpus awkwardCorpus(Seed seed)
{
    Random random(seed);
    std::vector<Document> documents = genreDocuments();
    for (Document& document : documents)
        document.text = awkwardText(random);
    return genreCorpus(documents);
}

/// Each task's name and kind, then the id, label and text of each document that it trains on and tests.
QStringList tasksSpelledOut(const Corpus& corpus)
{
    QStringList lines;
    for (const Task& task : corpus.tasks) {
        lines.append(task.name + ' ' + nameOf(task.kind));
        for (const Selection& documents : {task.training(), task.test(), task.validation}) {
            QStringList spelled;
            for (const int document : documents)
                spelled.append(corpus.ids[document] + '|' + corpus.classes().valueOf(document) + '|' +
                               corpus.text(document));
            spelled.sort();
            lines += spelled + QStringList{"--"};
        }
    }
    return lines;
}

class ExportRoundTrip : public testing::Test {
protected:
    QStringList write(const Corpus& corpus, DocumentExport::Format format, bool masked = false)
    {
        path = work.path("out" + QString::number(++m_count));
        return exportDocuments(corpus, {}, corpus.all(), {{path}, format, masked}, Job());
    }

    TempFolder work;
    QString path;

private:
    int m_count = 0;
};

TEST_F(ExportRoundTrip, GxgKeepsDocumentsLabelsAndTasks)
{
    for (Seed seed = 0; seed < roundTripSeeds; ++seed) {
        const Corpus corpus = awkwardCorpus(seed);
        EXPECT_THAT(write(corpus, DocumentExport::Gxg), testing::IsEmpty()) << seed;
        const CorpusPtr copy = corpusAt(path);
        EXPECT_EQ(tasksSpelledOut(*copy), tasksSpelledOut(corpus)) << seed;
        EXPECT_THAT(copy->warnings, testing::IsEmpty()) << seed;
    }
    EXPECT_FALSE(work.read("out1/Test/GxG_diary.txt").contains("gender=\"F\""));
}

TEST_F(ExportRoundTrip, Pan11KeepsDocumentsLabelsAndTasks)
{
    for (Seed seed = 0; seed < roundTripSeeds; ++seed) {
        Random random(seed);
        const QStringList authors{"x1", "Ann O'Lee", "é \"the\" <b>", "outsider"};
        std::vector<Document> documents;
        for (const QString set : {"BigTrain", "BigValid", "BigTest", "BigTest+"}) {
            for (int index = 0; index < 4; ++index)
                documents.push_back(
                    {"m" + QString::number(index),
                     awkwardText(random),
                     {{"author", authors[index % (set.endsWith('+') ? 4 : 3)]}, {"set", set}, {"file", set}}});
        }
        Corpus corpus = buildCorpus(documents, "author", Job());
        corpus.conventions = conventionsOf("pan11");
        const Selection training{0, 1, 2, 3};
        const Selection validation{4, 5, 6, 7};
        corpus.tasks = {{.name = "BigTest", .folds = {{training, {8, 9, 10, 11}}}, .validation = validation},
                        {.name = "BigValid", .folds = {{training, validation}}},
                        {.name = "BigTest+", .kind = TaskKind::Open, .folds = {{training, {12, 13, 14, 15}}}}};
        EXPECT_THAT(write(corpus, DocumentExport::Pan11), testing::IsEmpty()) << seed;
        EXPECT_EQ(tasksSpelledOut(*corpusAt(path)), tasksSpelledOut(corpus)) << seed;
    }
}

TEST_F(ExportRoundTrip, Pan11KeepsBothAnOpenTestSetAndAnOpenDevelopmentSet)
{
    std::vector<Document> documents;
    for (const QString set : {"train", "test", "dev"}) {
        for (const QString author : {"ann", set == u"train" ? "bob" : "outsider"})
            documents.push_back(
                {set + '-' + author, "text", {{"author", author}, {"set", set}, {"file", set}}});
    }
    Corpus corpus = buildCorpus(documents, "author", Job());
    corpus.tasks = {{.name = "test", .kind = TaskKind::Open, .folds = {{{0, 1}, {2, 3}}}},
                    {.name = "dev", .kind = TaskKind::Open, .folds = {{{0, 1}, {4, 5}}}}};
    write(corpus, DocumentExport::Pan11);
    const CorpusPtr copy = corpusAt(path);
    EXPECT_EQ(copy->size(), 6);
    EXPECT_EQ(copy->taskNames(), (QStringList{"Test+", "dev+"}));
}

TEST_F(ExportRoundTrip, CsvAndJsonLinesKeepEveryCell)
{
    for (Seed seed = 0; seed < roundTripSeeds; ++seed) {
        const Corpus corpus = awkwardCorpus(seed);
        for (const auto format : {DocumentExport::Csv, DocumentExport::JsonLines}) {
            write(corpus, format);
            const Records records = parseRecords(path, readTextFile(path), hasAnyHeading({"text"}));
            ASSERT_EQ(sizeOf(records.rows), corpus.size()) << seed;
            for (const int document : corpus.all()) {
                const PackedStrings& cells = records.rows[document].cells;
                QString text = corpus.text(document);
                if (format == DocumentExport::Csv &&
                    text.trimmed().contains(QRegularExpression(R"(^['\s]*[=+@-])")))
                    text.prepend('\''); // Keeps a spreadsheet from running it.
                ASSERT_EQ(cells[records.column({"text"})], text) << seed;
                ASSERT_EQ(cells[records.column({"id"})], corpus.ids[document]) << seed;
                for (const Column& column : corpus.columns)
                    ASSERT_EQ(cells[records.column({column.name})], column.valueOf(document)) << seed;
            }
        }
    }
}

TEST_F(ExportRoundTrip, WhatAFormatCannotHoldIsRefusedAndNothingIsLeft)
{
    std::vector<Document> documents = genreDocuments();
    documents[3].text = "one\n</DOC>\ntwo </body>";
    const Corpus corpus = genreCorpus(documents);
    EXPECT_TRUE(failsWith(corpus.key(3), [&] { write(corpus, DocumentExport::Gxg); }));
    EXPECT_TRUE(failsWith("</body>", [&] { write(corpus, DocumentExport::Pan11); }));
    documents[3].text = "fine";
    documents[3].attributes["gender"] = "f";
    EXPECT_TRUE(
        failsWith("would be read back as", [&] { write(genreCorpus(documents), DocumentExport::Gxg); }));
    EXPECT_THAT(work.files(), testing::IsEmpty());
}

TEST_F(ExportRoundTrip, TasksThatAFormatCannotHoldAreReported)
{
    const QString notes = write(genreCorpus(), DocumentExport::Pan11).join(' ');
    EXPECT_THAT(notes, mentions("cross-diary"));
    EXPECT_EQ(corpusAt(path)->taskNames(), (QStringList{"in-blog", "in-diary", "in-news"}));
}

TEST_F(ExportRoundTrip, MaskingKeepsAuthorsApart)
{
    std::vector<Document> documents;
    for (const QString address : {"a@example.org", "b@example.org"})
        documents.push_back(
            {address, "write to " + address, {{"author", address}, {"set", "all"}, {"file", "f"}}});
    const Corpus corpus = buildCorpus(documents, "author", Job());
    for (const auto format : {DocumentExport::Gxg, DocumentExport::Pan11}) {
        write(corpus, format, true);
        const CorpusPtr copy = corpusAt(path);
        EXPECT_EQ(copy->classes().values, (QStringList{"masked-1", "masked-2"}));
        EXPECT_EQ(copy->ids, (QStringList{"masked-id-1", "masked-id-2"}));
        EXPECT_EQ(copy->text(1), "write to <EMAIL/>");
    }
    write(corpus, DocumentExport::Csv, true);
    EXPECT_THAT(readTextFile(path), mentions(",masked-2,"));
}

TEST_F(ExportRoundTrip, TheCommandWritesASelection)
{
    writeGxgCorpus(work);
    const TempFolder out;
    EXPECT_EQ(runDuctus(out, {"export", work.path(), "--format", "gxg", "--out", "g", "--where", "genre:diary"})
                  .status,
              0);
    EXPECT_EQ(out.files("g"),
              (QStringList{"Gold/test_diary.gold", "Test/GxG_diary.txt", "Training/GxG_diary.txt"}));
}

} // namespace
} // namespace ductus
