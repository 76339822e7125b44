#include "core/features/text_weigher.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

using FeatureValues = std::map<QString, double>;

Corpus corpusOfTexts(const QStringList& texts)
{
    std::vector<Document> documents;
    for (const QString& text : texts)
        documents.push_back({QString::number(documents.size()), text});
    return buildCorpus(documents, "gender", Job());
}

std::vector<FamilyChoice> familiesIn(const QString& section)
{
    return parseRecipe("[learner]\nkind = 'svm'\n[[features]]\n" + section, "test.toml").features;
}

/// The named values of `text`, after checking that training and explanation weigh it alike.
FeatureValues weighed(const std::vector<FamilyChoice>& choices, const QStringList& training,
                      const QString& text)
{
    const Corpus corpus = corpusOfTexts(training + QStringList{text});
    const FeatureCounts counts = countFeatures(corpus, corpus.all(), choices, Job());
    CountWeigher counted(counts, indices(sizeOf(training)), Job());
    const SparseMatrix matrix = counted.matrix({sizeOf(training)}, Job());
    const TextWeigher weigher(counted.vocabulary());

    FeatureValues values;
    std::map<int, double> byColumn;
    for (const WeighedText::Piece& piece : weigher.weigh(Passage(text)).pieces) {
        values[piece.occurs ? weigher.describe(Passage(text), piece) : "(absent)"] += piece.share.value;
        byColumn[piece.share.column] += piece.share.value;
    }
    EXPECT_EQ(matrix.entries.size(), byColumn.size());
    for (const Entry& entry : matrix.entries)
        EXPECT_NEAR(entry.value, byColumn[entry.column], 1e-6);
    return values;
}

void expectValues(const FeatureValues& actual, const FeatureValues& expected)
{
    std::vector<testing::Matcher<FeatureValues::value_type>> matchers;
    for (const auto& [name, value] : expected)
        matchers.push_back(testing::Pair(name, testing::DoubleNear(value, 2e-6)));
    EXPECT_THAT(actual, testing::ElementsAreArray(matchers));
}

const QStringList catsAndDogs{"the cat saw the dog", "The dog ran, the end", "a cat ran"};
const QString catsAndZebra = "the cat the cat, the Dog zebra";

TEST(Features, WordNgramsMatchScikitLearn)
{
    // TfidfVectorizer(token_pattern=r"\w+|[^\w\s]", ngram_range=(1, 2), min_df=2, sublinear_tf=True)
    expectValues(weighed({builtInRecipe("ngram-svm").features.at(1)}, catsAndDogs, catsAndZebra),
                 {{"the", 0.68924}, {"cat", 0.556075}, {"dog", 0.328427}, {"the dog", 0.328427}});
}

TEST(Features, CharacterNgramsMatchScikitLearn)
{
    // TfidfVectorizer(analyzer="char", ngram_range=(3, 5), lowercase=False, min_df=2, sublinear_tf=True)
    const double thrice = 0.363057;
    const double twice = 0.292912;
    const double once = 0.172998;
    expectValues(weighed({builtInRecipe("ngram-svm").features.at(0)}, catsAndDogs, catsAndZebra),
                 {{"the", thrice},
                  {"he·", thrice},
                  {"the·", thrice},
                  {"·ca", twice},
                  {"cat", twice},
                  {"·th", twice},
                  {"·cat", twice},
                  {"·the", twice},
                  {"·the·", twice},
                  {"at·", once},
                  {"cat·", once},
                  {"·cat·", once}});
}

TEST(Features, RareWordsWeighMoreAsInScikitLearn)
{
    // TfidfVectorizer(token_pattern=r"\w+", sublinear_tf=True)
    expectValues(weighed(familiesIn("family = 'word-ngrams'\nmax_n = 1\nmin_documents = 1"),
                         {"a a b", "a c", "a b c d"}, "a b b b d z"),
                 {{"a", 0.299216}, {"b", 0.808585}, {"d", 0.506617}});
}

TEST(Features, EachFamilyHasUnitLengthOnItsOwn)
{
    expectValues(weighed(builtInRecipe("ngram-svm").features, {"ABC", "ABC"}, "ABC"), {{"ABC", 1}, {"abc", 1}});
}

TEST(Features, CharactersAreCodePointsAndOnlyInnerSpaceCounts)
{
    const QString text = " a😀\n b\n";
    expectValues(weighed(familiesIn("family = 'char-ngrams'\nmin_n = 2\nmax_n = 2"), {text, text}, text),
                 {{"a😀", 0.5}, {"😀¶", 0.5}, {"¶·", 0.5}, {"·b", 0.5}});
}

TEST(Features, PunctuationAndRedactionsAreWords)
{
    const QString text = "È <NAME/>, I";
    expectValues(weighed(familiesIn("family = 'word-ngrams'\nmax_n = 1"), {text, "i, è <NAME/>"}, text),
                 {{"è", 0.5}, {"<NAME/>", 0.5}, {",", 0.5}, {"i", 0.5}});
}

TEST(Features, EmptyAndUnknownTextsHaveNone)
{
    for (const char* text : {"", " \n", "zzz zzz"})
        expectValues(weighed(builtInRecipe("ngram-svm").features, catsAndDogs, text), {});
}

} // namespace
} // namespace ductus
