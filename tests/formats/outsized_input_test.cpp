// Input that is unusual in one dimension: many columns, files, marks, classes or lines to sort.
#include "core/analysis/words/concordance.h"
#include "core/base/packed_strings.h"
#include "core/base/random.h"
#include "core/base/registry.h"
#include "core/corpus/size_limits.h"
#include "core/formats/readers/recognition.h"
#include "core/formats/source/file_start.h"
#include "core/paper/block_edits.h"
#include "core/paper/figure_data.h"
#include "core/paper/stored_block.h"
#include "core/report/blocks/table_writers.h"
#include "core/report/results/confusion_sheet.h"
#include "core/text/ordering.h"
#include "tests/support/source_fixture.h"

#include <QFile>
#include <QScopeGuard>

namespace ductus {
namespace {

using testing::ElementsAre;

using OutsizedInput = SourceFixture;

TEST(PackedStrings, GivesBackWhatItWasGiven)
{
    const QStringList strings{"12", "", QString(33, 'x'), QString("a") + QChar() + 'b', "😀", QString(32, 'y')};
    PackedStrings packed(strings);
    EXPECT_EQ(packed.toList(), strings);
    EXPECT_EQ(packed.value(-1) + packed.value(6), "");

    packed.replace(0, "one");
    packed.replace(2, "three");
    packed.remove(3, 2);
    packed.resize(5);
    EXPECT_THAT(packed.toList(), ElementsAre("one", "", "three", QString(32, 'y'), ""));
}

TEST(PackedStrings, ItsStringsOutliveItAndChangeAlone)
{
    QStringList strings = PackedStrings(QStringList{"ab", "cd", "ef"}).toList();
    strings[0] += "123456";
    strings[2].prepend("789");
    EXPECT_THAT(strings, ElementsAre("ab123456", "cd", "789ef"));
    EXPECT_EQ(strings[1].utf16()[2], 0);
    // It is now the block's only owner.
    EXPECT_EQ(strings[1].prepend('<').append(QString(20, '>')), "<cd" + QString(20, '>'));
}

TEST_F(OutsizedInput, PlainColumnsOfSeveralTablesAreJoinedByName)
{
    folder.write("test.csv", "z,text,label,a\n10,t,x,0.5\n");
    folder.write("train.csv", "m,text,Z,label,lang\nk,u, 9 ,x,it\n,v,10,y,it\n");
    const CorpusPtr corpus = read();
    EXPECT_THAT(namesOf(corpus->columns), ElementsAre("set", "label", "a", "lang", "m", "z", "file"));
    EXPECT_THAT(valuesOf(*corpus, "z"), ElementsAre("10", "9", "10"));
    EXPECT_THAT(corpus->column("z").values, ElementsAre("9", "10"));
    EXPECT_THAT(valuesOf(*corpus, "a"), ElementsAre("0.5", "", ""));
    EXPECT_THAT(valuesOf(*corpus, "m"), ElementsAre("", "k", ""));
    EXPECT_EQ(corpus->language, "it");
    EXPECT_THAT(read({.roles = {.target = "Z"}})->classes().values, ElementsAre("9", "10"));
}

TEST_F(OutsizedInput, AMisspeltRoleIsToldThePlainColumnThatWasMeant)
{
    folder.write("train.csv", lines("{t},{a},{b}", 4).prepend("text,label,channel\n"));
    EXPECT_TRUE(failsWith("“channel”", [&] { read({.roles = {.genre = "chanel"}}); }));
}

TEST_F(OutsizedInput, ASmallFileIsReadOnceAndALargeOneWhole)
{
    const QByteArray head = "From: ann@example.com\nSubject: s\n\n";
    const QByteArray small = head + QByteArray(FileStart::longest - head.size() - 1, 'a');
    const QByteArray large = small + "bc";
    const QString smallPath = folder.write("1.", small);
    folder.write("2.", large);
    const Job job;
    const SourceListing listing = listSource(folder.path(), {}, job);
    EXPECT_THAT(textsOf(*read()), ElementsAre(small.mid(head.size()), large.mid(head.size())));

    ASSERT_TRUE(QFile::remove(smallPath));
    EXPECT_EQ(listing.files()[0].takeBytes(), small);
    EXPECT_EQ(listing.files()[1].takeBytes(), large);
    EXPECT_TRUE(failsWith("cannot be read", [&] { listing.files()[0].bytes(); }));
}

TEST_F(OutsizedInput, FilesAreNotKeptWhenMemoryIsShort)
{
    folder.write("1.", "From: ann@example.com\nSubject: s\n\nHello");
    qputenv("DUCTUS_MEMORY_MB", "1");
    const auto restore = qScopeGuard([] { qunsetenv("DUCTUS_MEMORY_MB"); });
    const Job job;
    EXPECT_FALSE(listSource(folder.path(), {}, job).files()[0].keptBytes);
}

TEST(CombiningMarks, LongRunsAreNormalisedAsShortOnesAre)
{
    // Classes 230, 220, 202 and 216; two marks that decompose; two of class 0; and a letter.
    const std::u32string codes = U"\u0301\u0323\u0327\U0001D165\u0344\u0F73\u034F\u093Ee";
    Random random(defaultSeed);
    for (int round = 0; round < 60; ++round) {
        std::u32string text = U"\u1EC7";
        while (text.size() < 300)
            text += codes[random.below(random.below(20) == 0 ? sizeOf(codes) : 6)];
        // Qt's normaliser is independent of ICU's.
        const QString typed = QString::fromStdU32String(text);
        ASSERT_EQ(normalised(typed), typed.normalized(QString::NormalizationForm_C)) << round;
    }
    EXPECT_EQ(normalised('x' + QString("\u0301\u0323").repeated(100'000)),
              'x' + QString(100'000, u'\u0323') + QString(100'000, u'\u0301'));
}

TEST_F(OutsizedInput, TooManyMarksInARowAreRefusedByLine)
{
    const auto readRow = [&](const QByteArray& form, int count, const QByteArray& mark = "\u0301") {
        return readFile("data.csv",
                        "id,text,label\n1,one,a\n" + QByteArray(form).replace("~", mark.repeated(count)));
    };
    EXPECT_EQ(readRow("2,x~ x~,b\n", maxMarksInARow)->text(1).size(), 2 * maxMarksInARow + 3);
    EXPECT_EQ(readRow("2,x~,b\n", maxMarksInARow, "\U0001D165")->size(), 2);
    for (const QByteArray form : {"2,x~,b\n", "2,two,x~\n", "x~,two,b\n"})
        EXPECT_TRUE(
            failsAt({"data.csv", 3}, "1,000 combining marks", [&] { readRow(form, maxMarksInARow + 1); }));
}

TEST(ManyClasses, EmptyPlacesOfTheFullMatrixShareACellAndKeepTheirData)
{
    // Z is never tested, so its row has no shares.
    const Staged staged({{"test", "AABCDEFGHIJKLMN", "ABBCDEFGHIJKLMN", "ABCDEFGHIJKLMNZ"}});
    const Result& result = staged.results[0];
    const Confusion confusion = confusionOf(result, orderedLabels(result, ClassOrder::TrainingSize));
    for (const CellMeasure measure : {CellMeasure::RowShare, CellMeasure::ColumnShare, CellMeasure::Count}) {
        const Figure shared =
            std::get<Figure>(confusionSheet(staged.corpus, staged.results, {measure}).blocks[0]);
        EXPECT_EQ(std::get<MatrixPlot>(shared.plot).panels[0].cells.size(),
                  measure == CellMeasure::Count ? 16U : 17U);
        Figure full = shared;
        std::get<MatrixPlot>(full.plot).panels = {{0, 0, confusionCells(result, confusion, measure)}};
        const auto csvOf = [](const Block& block) { return dataFileOf(std::get<Figure>(block), Job()); };
        EXPECT_EQ(csvOf(shared), delimitedText(dataOf(full)).toUtf8());
        EXPECT_EQ(csvOf(blockFromJson(blockJson(shared))), csvOf(full));

        BlockEdits edits;
        edits.of(Dimension::Rows) = {.order = {"Z", "C"}, .hidden = {"A"}};
        edits.of(Dimension::Columns).hidden = {"D"};
        EXPECT_NE(csvOf(edited(shared, shared, edits)), csvOf(shared));
        EXPECT_EQ(csvOf(edited(shared, shared, edits)), csvOf(edited(full, full, edits)));
    }
}

TEST(NaturalOrder, ComparesBeyondACommonStart)
{
    EXPECT_THAT(naturalOrder(
                    QStringList{"the same start 10", "the same start 9", "", "the", "the same start 9"}, Job()),
                ElementsAre(2, 3, 1, 4, 0));
}

TEST(ManyLines, AreSortedAsTheirTextsWouldBe)
{
    // Enough lines for several parts, some far apart, in words of one letter so that plain order is right.
    Random random(defaultSeed);
    std::vector<Document> documents(40);
    for (int index = 0; Document & document : documents) {
        document.id = QString::number(index++);
        for (int word = 0; word < 2000; ++word)
            document.text += QChar('a' + random.below(word / 400 == 1 ? 3 : 4)) + QString(' ');
        document.text.replace('d', "x");
    }
    const Corpus corpus = buildCorpus(documents, "label", Job());
    for (const QString pattern : {"x", "*"}) {
        const std::vector<Hit> hits = search(corpus, corpus.all(), {pattern}, Job());
        for (const LineOrder order : {LineOrder::Left, LineOrder::Match, LineOrder::Right}) {
            std::vector<std::pair<QByteArray, int>> expected;
            for (const Hit& hit : hits) {
                const QString& text = documents[hit.document].text;
                QByteArray key;
                for (int step = order == LineOrder::Match ? 0 : 1; key.size() < 4; ++step) {
                    const int offset = hit.span.begin + (order == LineOrder::Left ? -2 : 2) * step;
                    key += offset >= 0 && offset < text.size() ? text[offset].toLatin1() : '~';
                }
                expected.emplace_back(key, sizeOf(expected));
            }
            std::ranges::sort(expected);
            const auto isExpected = [&](const Hit& hit, const std::pair<QByteArray, int>& line) {
                return hit.document == hits[line.second].document && hit.span == hits[line.second].span;
            };
            EXPECT_TRUE(std::ranges::equal(sortedHits(corpus, hits, order, Job(3)), expected, isExpected));
        }
    }
}

} // namespace
} // namespace ductus
