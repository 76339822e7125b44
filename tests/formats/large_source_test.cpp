// Sources that are read in several pieces, cancelled, or too large for memory.
#include "core/analysis/audit/audit.h"
#include "core/formats/readers/read_corpus.h"
#include "core/text/ordering.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

#include <QScopeGuard>

namespace ductus {
namespace {

constexpr int largeSourceRows = 2500;

/// Mostly of characters that take several bytes, so that pieces end inside them.
QString largeSourceText(int row)
{
    return QString("€€€€€€€€€é ").repeated(33) + "],{" + QString::number(row);
}

/// About 2.5 MB, with `form` for each row: %1 is its id, %2 its label and %3 its text.
QString largeSourceOf(const QString& form)
{
    QString rows;
    for (int row = 0; row < largeSourceRows; ++row)
        rows += form.arg(QString::number(row), row % 2 == 0 ? "F" : "M", largeSourceText(row));
    return rows;
}

const QString largeSourceObject = R"({"id": %1, "label": "%2", "text": "%3\n\"end"})";

TEST(LargeSource, EveryFormGivesTheSameTextsAcrossPieces)
{
    const QString csv = "id,label,text\r\n" + largeSourceOf("%1,%2,\"%3\r\n\"\"end\"\r\n");
    const QMap<QString, QByteArray> forms{
        {"a.csv", csv.normalized(QString::NormalizationForm_D).toUtf8()},
        {"b.csv", "\xFF\xFE" + QByteArray(reinterpret_cast<const char*>(csv.utf16()), 2 * csv.size())},
        {"a.tsv", "id\tlabel\ttext\n" + largeSourceOf("%1\t%2\t\"%3\n\"\"end\"\n").toUtf8()},
        {"a.jsonl", largeSourceOf(largeSourceObject + '\n').toUtf8()},
        {"a.json", '[' + largeSourceOf(largeSourceObject + ",\n").toUtf8().chopped(2) + ']'},
        {"b.json", '[' + largeSourceOf(largeSourceObject + ',').toUtf8().chopped(1) + ']'}};
    QStringList expected;
    for (int row = 0; row < largeSourceRows; ++row)
        expected.append(largeSourceText(row) + "\n\"end");
    const TempFolder folder;
    for (const auto& [name, bytes] : forms.asKeyValueRange())
        EXPECT_TRUE(textsOf(*corpusAt(folder.write(name, bytes))) == expected) << name.toStdString();
}

TEST(LargeSource, TheFirstFaultIsToldWithItsLineButBadBytesComeFirst)
{
    const TempFolder folder;
    const QByteArray rows = largeSourceOf(largeSourceObject + '\n').toUtf8();
    const auto fails = [&](const QByteArray& bytes, int line, const QString& words) {
        return failsAt({"a.json", line}, words, [&] { corpusAt(folder.write("a.json", bytes)); });
    };
    EXPECT_TRUE(fails(rows + QByteArray("{]\n").repeated(500), largeSourceRows + 1, "not valid JSON"));
    EXPECT_TRUE(fails(rows + "{]\n" + rows + "\xFF\n", 2 * largeSourceRows + 2, "not valid UTF-8"));
    EXPECT_TRUE(fails('[' + largeSourceOf(largeSourceObject + ",\n").toUtf8() + ']', largeSourceRows + 1,
                      "not valid JSON"));
}

TEST(LargeSource, ReadingCanBeCancelledAtEachStage)
{
    const TempFolder folder;
    const QString path = folder.write("a.jsonl", largeSourceOf(largeSourceObject + '\n').toUtf8());
    QStringList stages;
    readCorpus(path, {}, Job(1, [&](const QString& stage, int done, int total) {
                   EXPECT_LT(done, total) << stage.toStdString();
                   stages.append(stage);
               }));
    stages.removeDuplicates();
    EXPECT_THAT(stages, testing::IsSupersetOf({"Reading", "Sorting attributes", "Counting words"}));
    for (const QString& last : stages) {
        Job job(1, [&](const QString& stage, int, int) {
            if (stage == last)
                job.cancel();
        });
        EXPECT_THROW(readCorpus(path, {}, job), Cancelled) << last.toStdString();
    }
}

TEST(LargeSource, WhatWouldNotFitInMemoryIsRefused)
{
    const TempFolder folder;
    const QString path = folder.write("a.csv", "text,label\none,F\ntwo,M\n");
    const CorpusPtr corpus = corpusAt(path);
    qputenv("DUCTUS_MEMORY_MB", "1");
    const auto restore = qScopeGuard([] { qunsetenv("DUCTUS_MEMORY_MB"); });
    EXPECT_TRUE(failsWith("fewer rows", [&] { corpusAt(path); }));
    EXPECT_TRUE(failsWith("The audit needs", [&] { audit(*corpus, Job()); }));
}

TEST(LargeSource, ManyValuesAreInNaturalOrderOnSeveralThreads)
{
    constexpr int count = 70'001;
    QStringList values;
    std::vector<int> codes;
    for (int index = 0; index < count; ++index) {
        codes.push_back(index * 7919 % count);
        values.append('a' + QString::number(codes.back()));
    }
    EXPECT_TRUE(Column::fromValues("a", values, Job(3)).codes == codes);
    Job cancelled;
    cancelled.cancel();
    EXPECT_THROW(naturalOrder(values, cancelled), Cancelled);
}

} // namespace
} // namespace ductus
