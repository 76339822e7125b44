#include "core/corpus/search.h"
#include "core/corpus/word_index.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

Corpus searchable(const QStringList& texts)
{
    std::vector<Document> documents;
    for (const QString& text : texts)
        documents.push_back({QString::number(documents.size()), text});
    return buildCorpus(documents, "gender", Job());
}

/// Each hit as DOCUMENT:BEGIN-END.
QString hitList(const std::vector<Hit>& hits)
{
    QStringList places;
    for (const Hit& hit : hits)
        places.append(QString("%1:%2-%3").arg(hit.document).arg(hit.span.begin).arg(hit.span.end));
    return places.join(' ');
}

TEST(WordIndex, NumbersFormsAndWords)
{
    const Corpus corpus = searchable({"La la, <NAME/>", "", "😀 la"});
    const WordIndex& index = wordIndex(corpus, Job());
    EXPECT_EQ(index.forms, QStringList({"La", "la", ",", "<NAME/>", "😀"}));
    EXPECT_EQ(index.words, QStringList({"la", ",", "<NAME/>", "😀"}));
    EXPECT_EQ(index.wordOfForm, std::vector({0, 0, 1, 2, 3}));
    EXPECT_EQ(where(indices(4), [&](int word) { return index.isWord(word); }), Selection({0, 2}));
    EXPECT_TRUE(index.tokensOf(1).empty());
    EXPECT_EQ(index.spanOf(index.tokensOf(2)[1]), (Span{3, 5}));
}

TEST(Search, FindsPhrasesWithinTheChosenDocumentsAndNeverAcrossThem)
{
    const Corpus corpus = searchable({"La casa e la  casa", "ecco la", "casa mia", "la casa"});
    for (const Pattern& pattern : {Pattern{"la cas*"}, Pattern{R"(la\s+casa)", Pattern::Regex}}) {
        const std::vector<Hit> hits = search(corpus, corpus.all(), pattern, Job());
        EXPECT_EQ(hitList(hits), "0:0-7 0:10-18 3:0-7");
        EXPECT_EQ(documentsOf(hits), Selection({0, 3}));
        EXPECT_EQ(hitList(search(corpus, {1, 3}, pattern, Job())), "3:0-7");
    }
}

TEST(Search, KeepsTheCorpusOrderWhenWorkIsShared)
{
    QStringList texts;
    for (int document = 0; document < 3000; ++document)
        texts.append(QString("w%1 %2").arg(document).arg(document % 1000 == 7 ? "ago" : "paglia"));
    const Corpus corpus = searchable(texts);
    for (const Pattern::Kind kind : {Pattern::Words, Pattern::Regex})
        EXPECT_EQ(hitList(search(corpus, corpus.all(), {"ago", kind}, Job(4))), "7:3-6 1007:6-9 2007:6-9");
}

TEST(Search, ReportsABadRegexEvenWithNoDocumentsAndStopsARunaway)
{
    const Corpus corpus = searchable({QString(80, 'a') + '!'});
    EXPECT_TRUE(failsWith("is not valid", [&] { search(corpus, {}, {"[a", Pattern::Regex}, Job()); }));
    EXPECT_TRUE(failsWith("takes too long", [&] { search(corpus, {0}, {"(a+)+$", Pattern::Regex}, Job()); }));
}

} // namespace
} // namespace ductus
