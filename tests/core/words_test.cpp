#include "core/base/wording.h"
#include "core/formats/readers/format.h"
#include "core/paper/stored_block.h"
#include "core/report/words/concordance_sheet.h"
#include "core/report/words/words_sheets.h"
#include "core/study/compared_selections.h"
#include "tests/support/corpora.h"
#include "tests/support/diagnoses.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

/// Each entry is "CLASS|text".
Corpus wordsCorpus(const QStringList& entries)
{
    std::vector<Document> documents;
    for (const QString& entry : entries) {
        documents.push_back({QString::number(documents.size()),
                             entry.section('|', 1),
                             {{"author", entry.section('|', 0, 0)}, {"set", "all"}, {"file", "a"}}});
    }
    return buildCorpus(documents, "author", Job());
}

SearchResult wordsSearch(const Corpus& corpus, const Pattern& pattern)
{
    return searchIn(corpus, corpus.all(), pattern, Job());
}

QStringList wordsRows(const Table& table)
{
    QStringList rows;
    for (const Table::Row& row : table.rows) {
        QStringList cells;
        for (const Cell& cell : row.cells)
            cells.append(cell.text);
        rows.append(cells.join('|'));
    }
    return rows;
}

// From scipy.stats.power_divergence with lambda_=0, and chi2.sf.
TEST(KeynessMeasures, AgreeWithSciPy)
{
    EXPECT_NEAR(logLikelihood({30, 10, 1000, 2000}), 29.0392279127, 1e-9);
    EXPECT_NEAR(logLikelihoodP(29.0392279127), 7.0927397607e-08, 1e-15);
    EXPECT_NEAR(logLikelihood({12, 0, 500, 1500}), 33.2710646669, 1e-9);
    EXPECT_NEAR(logRatio({30, 10, 1000, 2000}), std::log2(6), 1e-12);
    EXPECT_NEAR(logRatio({12, 0, 500, 1500}), std::log2(72), 1e-12);
    EXPECT_FALSE(isDefined(logLikelihood({1, 0, 10, 0})));
    EXPECT_FALSE(isDefined(logRatio({1, 0, 10, 0})));
}

TEST(Concordance, ALineIsOneLineOfWholeCharacters)
{
    const ConcordanceLine line = concordanceLine("😀a\n\nhit\tb😀", {5, 8}, 3);
    EXPECT_EQ(line.left + '[' + line.match + ']' + line.right, "a [hit] b");
}

TEST(Concordance, SortsByTheNearestTokensIgnoringCase)
{
    const Corpus corpus = wordsCorpus({"a|a alfa xb è", "a|z Beta xa f", "a|xc D", "a|a beta XA e"});
    const auto order = [&](const Pattern& pattern, LineOrder by) {
        QString documents;
        for (const Hit& hit : sortedHits(corpus, wordsSearch(corpus, pattern).hits, by, Job()))
            documents += QString::number(hit.document);
        return documents;
    };
    EXPECT_EQ(order({"x?"}, LineOrder::Corpus), "0123");
    EXPECT_EQ(order({"x?"}, LineOrder::Left), "0312");
    EXPECT_EQ(order({"x?"}, LineOrder::Match), "3102");
    EXPECT_EQ(order({"x?"}, LineOrder::Right), "2301");
    EXPECT_EQ(order({"x", Pattern::Regex}, LineOrder::Right), "3102");
}

TEST(Concordance, HidesAContactWhereverTheLineCutsIt)
{
    const Corpus corpus = wordsCorpus({"a|see jo.bloggs@example.com or 713-555-0142 now"});
    const auto line = [&](const QString& word, int context, bool masked = true) {
        const ConcordanceLine made =
            concordanceLines(corpus, wordsSearch(corpus, {word}).hits, context, masked, Job()).at(0);
        return made.left + '[' + made.match + ']' + made.right;
    };
    EXPECT_EQ(line("or", 6), "<EMAIL/> [or] <PHONE/>");
    EXPECT_EQ(line("bloggs", 4), "see [<EMAIL/>] or ");
    EXPECT_EQ(line("or 713", 1), " [or <PHONE/>] ");
    EXPECT_EQ(line("or", 6, false), "e.com [or] 713-5");
}

TEST(HitsSheet, GivesEachClassItsCountRateAndDocuments)
{
    const Corpus corpus = wordsCorpus({"F|x x a b", "F|c d e f", "M|x a b c d", "|x"});
    const Sheet sheet = hitsSheet(corpus, wordsSearch(corpus, {"x"}));
    EXPECT_EQ(sheet.headline, "“x” has 4 hits in 3 of 4 documents.");
    const auto table = blockOf<Table>(sheet, "hits");
    EXPECT_EQ(wordsRows(table), QStringList{"all|4|3|2,857.1|1|10,000.0|2|2,500.0|1|2,000.0"});
    EXPECT_EQ(table.rows[0].cells[8].link.documents, Selection{2});
    EXPECT_EQ(table.rows[0].cells[8].link.marked.at(0).text, "x");
}

TEST(HitsSheet, ManyClassesGetRowsWithMostHitsFirst)
{
    const Corpus corpus = wordsCorpus({"a|x y", "b|y", "c|x x", "d|y", "e|y", "f|y", "g|y"});
    const auto table = blockOf<Table>(hitsSheet(corpus, wordsSearch(corpus, {"x"})), "hits-by-class");
    EXPECT_EQ(wordsRows(table), QStringList({"c|2|1|10,000.0", "a|1|1|5,000.0"}));
    EXPECT_THAT(table.note, mentions("5 rows"));
}

TEST(FrequencyList, PhrasesCrossApostrophesButNotPunctuationOrDocuments)
{
    const Corpus corpus = wordsCorpus({"a|L'altro cane. Il cane", "a|l’altro, il cane il cane"});
    const FrequencyList list = frequencyList(corpus, corpus.all(), 2, 3, Job());
    EXPECT_EQ(list.size, 7);
    EXPECT_EQ(list.distinct, 4);
    const auto table = blockOf<Table>(frequencySheet(list, "all"), "frequency");
    EXPECT_EQ(wordsRows(table), QStringList({"1|il cane|3|4,285.7|2|100.0", "2|l'altro|2|2,857.1|2|100.0",
                                             "3|altro cane|1|1,428.6|1|50.0"}));
    for (const Table::Row& row : table.rows)
        EXPECT_EQ(documentsOf(wordsSearch(corpus, row.link.marked.at(0)).hits), row.link.documents);
    EXPECT_TRUE(frequencyList(corpus, corpus.all(), 5, 3, Job()).entries.empty());
}

TEST(FrequencyList, CountsALargeCorpusInSharesWithoutLoss)
{
    const Corpus corpus = wordsCorpus(QStringList(1001, "a|" + QString("a b c d ").repeated(1000)));
    const FrequencyList list = frequencyList(corpus, corpus.all(), 2, 10, Job());
    EXPECT_EQ(list.size, 1001 * 3999);
    ASSERT_EQ(list.entries.size(), 4U);
    EXPECT_EQ(list.entries[0].text, "a b");
    EXPECT_EQ(list.entries[3].count, 1001 * 999);
}

TEST(Collocates, CountEachNearWordOnceAndOnItsSide)
{
    const Corpus corpus =
        wordsCorpus({"a|hot tea hot tea", "a|tea, a b c hot hot", "a|hot d e f g h i j k l m n"});
    const std::vector<Collocate> found = collocatesOf(corpus, wordsSearch(corpus, {"tea"}), 10, Job());
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].text, "hot");
    EXPECT_EQ(std::pair(found[0].left, found[0].right), std::pair(1, 2));
    EXPECT_EQ(found[0].contrast.second, 2);
    EXPECT_EQ(std::pair(found[0].contrast.firstSize, found[0].contrast.secondSize), std::pair(6.0, 13.0));
    EXPECT_EQ(found[0].documents, Selection({0, 1}));
}

TEST(KeyWords, RemoveTheOverlapAndAdjustForEveryTest)
{
    const Corpus corpus = wordsCorpus({"F|x x x x x x c c c c c c", "M|c c c c c c p q r s t u"});
    const Keyness keyness = keynessOf(corpus, {"one", {0}}, {"both", {0, 1}}, 1, 10, Job());
    EXPECT_EQ(keyness.sides[1].documents, Selection{1});
    EXPECT_EQ(keyness.tested, 2);
    EXPECT_TRUE(keyness.sides[1].words.empty());
    // G² = 12 ln 2, whose p of .003926 is the smaller of two.
    EXPECT_NEAR(keyness.sides[0].words.at(0).p, 2 * 0.0039259171, 1e-9);
    const Sheet sheet = keynessSheet(corpus, keyness);
    EXPECT_EQ(sheet.headline, "Most typical of one: “x”.");
    EXPECT_EQ(wordsRows(blockOf<Table>(sheet, "key-words")), QStringList{"x|6|1|5,000.0|0|0.0|8.3|+3.58|.008"});
    const XyPlot::Point point = std::get<XyPlot>(blockOf<Figure>(sheet, "keyness").plot).panels[0].points.at(0);
    EXPECT_EQ(point.label, "x");
    EXPECT_EQ(point.link.documents, Selection{0});
    EXPECT_TRUE(failsWith("narrow the first", [&] {
        keynessOf(corpus, {"both", {0, 1}}, {"one", {0}}, 1, 10, Job());
    }));
}

TEST(KeyWords, EveryPresetSelectsTwoDisjointSides)
{
    const Study study = trainedStudy(genreCorpus());
    const std::vector<KeynessPreset> presets = keynessPresets(study, "default");
    // F against M overall and in three genres, six runs, and three genres against the rest.
    ASSERT_EQ(presets.size(), 13U);
    for (const KeynessPreset& preset : firstOf(presets, 10)) {
        const Selection second = referenceSelection(study, preset.second, Job()).documents;
        EXPECT_FALSE(second.empty());
        EXPECT_TRUE(intersected(filteredSelection(study, preset.first, Job()).documents, second).empty());
    }
    EXPECT_THROW(referenceSelection(study, "genre:none", Job()), SecondFilterError);
}

TEST(Profile, FindsOpeningsAndClosingsOutsideQuotedText)
{
    Corpus corpus = wordsCorpus({"ann|Hi all,\nnews\nBest, Ann\n> Yours\n> Bob", "ann|Hi all,\nmore\nBest, Ann",
                                 "ann|Once\nonly", "bob|Hi all,\nso\nBob", "bob|a b c d e call 713-555-0142",
                                 "bob|f g h i j call 713-555-0142", "|Hi all,"});
    corpus.conventions = conventionsOf("pan11");
    const Sheet sheet = profileSheet(profileOf(corpus, corpus.all(), "ann", 1, 10, Job()));
    EXPECT_EQ(wordsRows(blockOf<Table>(sheet, "openings")), QStringList{"Hi all,|2|66.7|1|33.3|0.3"});
    EXPECT_EQ(wordsRows(blockOf<Table>(sheet, "closings")), QStringList{"Best, Ann|2|66.7|0|0.0|2.8"});
    const Sheet masked = withSheetMasked(profileSheet(profileOf(corpus, corpus.all(), "bob", 1, 10, Job())),
                                         ContactMask(corpus));
    EXPECT_EQ(blockOf<Table>(masked, "closings").rows.at(0).cells[0].text, "<PHONE/>");
    EXPECT_TRUE(
        failsWith("Did you mean “ann”", [&] { profileOf(corpus, corpus.all(), "anne", 1, 10, Job()); }));
}

TEST(WordTools, StopWhenCancelled)
{
    const Corpus corpus = wordsCorpus({"a|x y", "b|x z"});
    const SearchResult searched = wordsSearch(corpus, {"x"});
    Job job;
    job.cancel();
    EXPECT_THROW(sortedHits(corpus, searched.hits, LineOrder::Left, job), Cancelled);
    EXPECT_THROW(collocatesOf(corpus, searched, 5, job), Cancelled);
    EXPECT_THROW(frequencyList(corpus, corpus.all(), 1, 5, job), Cancelled);
    EXPECT_THROW(profileOf(corpus, corpus.all(), "a", 1, 5, job), Cancelled);
}

} // namespace
} // namespace ductus
