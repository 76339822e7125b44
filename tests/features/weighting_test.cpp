#include "core/features/text_weigher.h"
#include "tests/features/extraction.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

/// The values that training gives to the words of `text`, by their names.
Amounts wordValues(const QString& options, const QString& text = "a b b b z")
{
    const Corpus corpus = corpusWithTexts({"a a b", "a c", "a b c d", text});
    const Recipe recipe = recipeOfFamily("word-ngrams", "max_n = 1\n" + options);
    const CountWeigher weigher(countFeatures(corpus, corpus.all(), recipe.features, Job()), {0, 1, 2}, Job());
    const SparseMatrix matrix = weigher.matrix({3}, Job());
    const std::vector<Entry> explained = TextWeigher(weigher.vocabulary()).row(Passage(text));
    EXPECT_TRUE(std::ranges::equal(matrix.entries, explained, {}, &Entry::value, &Entry::value));
    Amounts values;
    for (const Entry& entry : matrix.entries) {
        for (const QString word : {"a", "b", "c", "d"}) {
            if (weigher.vocabulary().blocks[0].keys[entry.column] == extendKey(0, keyOf(word)))
                values[word] = entry.value;
        }
    }
    return values;
}

TEST(Weighting, ByTfIdfHasTheLengthOfTheWeight)
{
    const double b = (1 + std::log(3)) * (1 + std::log(4.0 / 3));
    expectAmounts(wordValues("weight = 2"), {{"a", 2 / std::hypot(1, b)}, {"b", 2 * b / std::hypot(1, b)}});
}

TEST(Weighting, MaxScaledDividesByEachFeaturesLargestValueInTraining)
{
    // From scikit-learn: TfidfVectorizer, MaxAbsScaler and normalize.
    expectAmounts(wordValues("weighting = 'max-scaled'"), {{"a", 0.2768868}, {"b", 0.9609025}});
    expectAmounts(wordValues("weighting = 'max-scaled'\nweight = 2"), {{"a", 0.5537736}, {"b", 1.9218051}});
    expectAmounts(wordValues("weighting = 'max-scaled'", "z"), {});
}

TEST(Weighting, ByCountPresenceAndShare)
{
    expectAmounts(wordValues("weighting = 'count'"), {{"a", 1}, {"b", 3}});
    expectAmounts(wordValues("weighting = 'count'\nweight = 0.5"), {{"a", 0.5}, {"b", 1.5}});
    expectAmounts(wordValues("weighting = 'presence'"), {{"a", 1}, {"b", 1}});
    expectAmounts(wordValues("weighting = 'relative'"), {{"a", 0.2}, {"b", 0.6}});
}

TEST(Weighting, ByZScoreFillsEveryColumnAndIsCapped)
{
    // In training, a has shares 2/3, 1/2 and 1/4, and b has 1/3, 0 and 1/4.
    const auto a = [](double share) { return (share - 0.4722222) / 0.1712337 / std::sqrt(2); };
    const auto b = [](double share) { return (share - 0.1944444) / 0.1416394 / std::sqrt(2); };
    const QString options = "weighting = 'z-score'\nmax_features = 2";
    expectAmounts(wordValues(options), {{"a", a(0.2)}, {"b", b(0.6)}});
    expectAmounts(wordValues(options, ""), {{"a", a(0)}, {"b", b(0)}});
    expectAmounts(wordValues(options, "b"), {{"a", a(0)}, {"b", 5 / std::sqrt(2)}});
    EXPECT_TRUE(failsWith("max_features", [] { wordValues("weighting = 'z-score'"); }));
}

TEST(Weighting, KeepsTheFeaturesThatAreFrequentInTraining)
{
    const QString text = "a b c d d d d d";
    expectAmounts(wordValues("weighting = 'presence'", text), {{"a", 1}, {"b", 1}, {"c", 1}});
    expectAmounts(wordValues("weighting = 'presence'\nmin_documents = 3", text), {{"a", 1}});
    expectAmounts(wordValues("weighting = 'presence'\nmin_documents = 1\nmax_features = 2", text),
                  {{"a", 1}, {"b", 1}});
}

} // namespace
} // namespace ductus
