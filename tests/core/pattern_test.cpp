#include "core/text/pattern.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

QString foundIn(const QString& text, const Pattern& pattern)
{
    QStringList found;
    for (const Span& span : matchesIn(text, pattern, Job()))
        found.append(span.in(text).toString());
    return found.join('|');
}

TEST(Patterns, MatchWholeTokensInARow)
{
    EXPECT_EQ(foundIn("Casa, casale, la casa", {"casa"}), "Casa|casa");
    EXPECT_EQ(foundIn("la\n casa, la, casa", {"la casa"}), "la\n casa");
    EXPECT_EQ(foundIn("no no no", {"no no"}), "no no");
    EXPECT_EQ(foundIn("l’altro e l'altro", {"l'altro"}), "l’altro|l'altro");
    EXPECT_EQ(foundIn("name <NAME/>", {"<NAME/>"}), "<NAME/>");
}

TEST(Patterns, HaveWildcardsUnlessLiteral)
{
    EXPECT_EQ(foundIn("andata andati andat riandata", {"andat*"}), "andata|andati|andat");
    EXPECT_EQ(foundIn("andata andat andatura", {"andat?"}), "andata");
    EXPECT_EQ(foundIn("a / b, a x b, a b", {"a * b"}), "a / b|a x b");
    EXPECT_EQ(foundIn("chi? io", {"?"}), "?");
    EXPECT_EQ(foundIn("chi? chip", {"chi?", Pattern::Literal}), "chi?");
}

TEST(Patterns, HeedCaseAndAccentsAsAsked)
{
    const QString text = "Però pero però";
    for (const Pattern::Kind kind : {Pattern::Words, Pattern::Regex}) {
        EXPECT_EQ(foundIn(text, {"pero\u0300", kind}), "Però|però");
        EXPECT_EQ(foundIn(text, {.text = "però", .kind = kind, .matchCase = true}), "però");
        EXPECT_EQ(foundIn(text, {.text = "però", .kind = kind, .matchAccents = false}), "Però|pero|però");
    }
}

TEST(Patterns, RegexesSeeLinesAndSkipEmptyMatches)
{
    EXPECT_EQ(foundIn("😀 uno\ndue tre", {R"(\w+$)", Pattern::Regex}), "uno|tre");
    EXPECT_EQ(foundIn("baab", {"a*", Pattern::Regex}), "aa");
}

TEST(Patterns, EmptyInvalidAndRunawayOnesAreErrors)
{
    EXPECT_TRUE(failsWith("nothing to search for", [] { foundIn("a", {" "}); }));
    EXPECT_TRUE(failsWith("nothing to search for", [] { foundIn("a", {"", Pattern::Regex}); }));
    EXPECT_TRUE(failsWith("mismatched paren", [] { foundIn("a", {"(a", Pattern::Regex}); }));
    EXPECT_TRUE(failsWith("takes too long", [] {
        foundIn(QString(80, 'a') + '!', {"(a+)+$", Pattern::Regex});
    }));
}

} // namespace
} // namespace ductus
