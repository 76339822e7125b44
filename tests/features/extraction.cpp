#include "tests/features/extraction.h"

#include "core/corpus/building.h"
#include "core/text/tagger.h"
#include "core/text/wordnet.h"
#include "tests/support/matchers.h"

namespace ductus {

Recipe recipeOfFamily(const QString& family, const QString& options)
{
    return parseRecipe("[learner]\nkind = 'svm'\n[[features]]\nfamily = '" + family + "'\n" + options,
                       "test.toml");
}

Corpus corpusWithTexts(const QStringList& texts)
{
    std::vector<Document> documents(texts.size());
    for (int index = 0; index < texts.size(); ++index)
        documents[index] = {QString::number(index), texts[index]};
    return buildCorpus(documents, "gender", Job());
}

std::unique_ptr<Extractor> extractorOf(const QString& family, const QString& options,
                                       const QStringList& training)
{
    FamilyChoice choice = recipeOfFamily(family, options).features.at(0);
    if (choice.family->learn) {
        const Corpus corpus = corpusWithTexts(training + QStringList{"not for training"});
        choice.learned = choice.family->learn(choice, corpus, indices(sizeOf(training)), defaultSeed, Job());
    }
    return choice.extractor();
}

Amounts amountsIn(const QString& text, const QString& family, const QString& options,
                  const QStringList& training)
{
    const std::unique_ptr<Extractor> extractor = extractorOf(family, options, training);
    const Passage passage(text);
    std::vector<Occurrence> found;
    extractor->extract(passage, found);
    Amounts amounts;
    for (const Occurrence& occurrence : found)
        amounts[extractor->describe(passage, occurrence)] += occurrence.amount;
    return amounts;
}

QStringList coveredIn(const QString& text, const QString& name, const QString& family, const QString& options)
{
    const std::unique_ptr<Extractor> extractor = extractorOf(family, options, {});
    std::vector<Occurrence> found;
    extractor->extract(Passage(text), found);
    QStringList covered;
    for (const Occurrence& occurrence : found) {
        if (extractor->describe(Passage(text), occurrence) == name)
            covered.append(occurrence.span.in(text).toString());
    }
    return covered;
}

void expectAmounts(const Amounts& actual, const Amounts& expected)
{
    std::vector<testing::Matcher<Amounts::value_type>> matchers;
    for (const auto& [name, value] : expected)
        matchers.push_back(testing::Pair(name, testing::DoubleNear(value, 2e-5 * (1 + std::abs(value)))));
    EXPECT_THAT(actual, testing::ElementsAreArray(matchers));
}

QString whyCannotTag()
{
    try {
        const Tagger italian("it");
        const Tagger english("en");
        return {};
    } catch (const Error& error) {
        return error.message();
    }
}

bool hasWordNet()
{
    try {
        return !WordNet::requireInstalled().isEmpty();
    } catch (const Error&) {
        return false;
    }
}

} // namespace ductus
