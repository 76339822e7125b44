#include "core/analysis/words/phrases.h"
#include "core/corpus/search.h"
#include "core/features/family.h"
#include "core/text/sentences.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

TEST(Unicode, EachListedWordHasAsManyHitsAsItsCount)
{
    const QString text = "İstanbul istanbul İSTANBUL ΟΔΟΣ οδος Straße STRASSE ciao ciao\u200E \u2066ciao\u2069 "
                         "cia\u00ADo ciao\uFE0F";
    const Corpus corpus =
        buildCorpus({{"1", text, {{"file", "a"}, {"set", "all"}, {"label", "a"}}}}, "label", Job());
    QMap<QString, int> counts;
    for (const auto& entry : frequencyList(corpus, corpus.all(), 1, 20, Job()).entries) {
        counts[entry.text] = int(entry.count);
        EXPECT_EQ(sizeOf(matchesIn(text, {entry.text}, Job())), entry.count) << qPrintable(entry.text);
    }
    EXPECT_EQ(counts,
              (QMap<QString, int>{{"ciao", 5}, {"istanbul", 3}, {"οδος", 2}, {"straße", 1}, {"strasse", 1}}));
    EXPECT_EQ(matchesIn(text, {"ci*o"}, Job()).size(), 5U);
    EXPECT_EQ(matchesIn(text, {.text = "ciao", .matchCase = true}, Job()).size(), 5U);
}

TEST(Unicode, InvisibleCharactersDoNotMakeAWordAnotherFeature)
{
    const auto keyOfFirst = [](const QString& text, const TextScope& scope = TextScope::Whole) {
        const Passage passage(text, scope);
        return wordKeyOf(passage, passage.tokens.at(0));
    };
    EXPECT_EQ(keyOfFirst("Cia\u00ADo\u200E"), keyOfFirst("ciao"));
    EXPECT_NE(keyOfFirst("cia\u00ADo", TextScope::OfFormat1), keyOfFirst("ciao"));
    EXPECT_NE(keyOfFirst("\u2764\uFE0F"), keyOfFirst("\u2764"));
}

TEST(Unicode, SentencesEndInEveryScript)
{
    const auto count = [](const QString& text, TextRules rules = TextRules::Current) {
        return sentencesOf(text, tokenise(text), rules).size();
    };
    EXPECT_EQ(count("我喜欢北京。你呢?他不喜欢!"), 3U);
    EXPECT_EQ(count("हिन्दी भाषा है। यह दूसरा वाक्य है।"), 2U);
    EXPECT_EQ(count("هل أنت هنا؟ نعم"), 2U);
    EXPECT_EQ(count("See example.com for 3.5 more. Then stop"), 2U);
    EXPECT_EQ(count("私は学生です。彼は先生です。", TextRules::OfFormat1), 1U);
}

} // namespace
} // namespace ductus
