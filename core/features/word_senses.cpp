#include "core/features/kinds.h"
#include "core/text/web_markup.h"
#include "core/text/word_lists.h"
#include "core/text/wordnet.h"

#include <absl/container/flat_hash_set.h>

#include <bit>

namespace ductus {
namespace {

class WordSenses : public Extractor {
public:
    explicit WordSenses(const Options& options)
        : m_wordNet(WordNet::installed()), m_polysemy(options["view"] != "specificity"),
          m_specificity(options["view"] != "polysemy")
    {
        for (const WordList& list : wordLists("en", "class")) {
            for (const QString& word : list.entries)
                m_functionWords.insert(keyOf(word));
        }
    }

    void extract(const Passage& passage, std::vector<Occurrence>& found) const override
    {
        const std::vector<Markup> markup = markupOf(passage.text, passage.tokens);
        for (int index = 0; index < sizeOf(passage.tokens); ++index) {
            const Token& token = passage.tokens[index];
            // WordNet would take "in" for an inch, and the "won" of "won't" for a victory.
            if (token.kind != TokenKind::Word || markup[index] != Markup::None ||
                m_functionWords.contains(wordKeyOf(passage, token)) || isNegated(passage, index))
                continue;
            const WordNet::Senses senses =
                m_wordNet.sensesOf(comparableToken(token.in(passage.text), true).toStdString());
            if (m_polysemy)
                found.push_back({featureKey(Polysemy, bandOf(senses.count)), token});
            if (m_specificity && senses.count > 0 && senses.part <= WordNet::Verb)
                found.push_back(
                    {featureKey(senses.part == WordNet::Noun ? NounDepth : VerbDepth, senses.depth), token});
        }
    }

    QString describe(const Passage& /*passage*/, const Occurrence& occurrence) const override
    {
        const int kind = kindOfKey(occurrence.key);
        const auto number = int(occurrence.key & mostNumber);
        if (kind != Polysemy)
            return (kind == NounDepth ? tr("noun at depth %1") : tr("verb at depth %1")).arg(number);
        if (number == 0)
            return tr("word that WordNet lacks");
        if (number <= 2)
            return counted(number, "word with %n sense", "word with %n senses");
        const int fewest = (1 << (number - 2)) + 1;
        return number == lastBand ? tr("word with %1 or more senses").arg(fewest)
                                  : tr("word with %1–%2 senses").arg(fewest).arg(2 * (fewest - 1));
    }

private:
    enum Kind : std::uint8_t { Polysemy, NounDepth, VerbDepth };
    static constexpr int lastBand = 7;
    static constexpr int mostNumber = 31;

    /// A band or a depth is kept in the lowest bits.
    static FeatureKey featureKey(Kind kind, int number)
    {
        return (keyOfKind(kind) & ~FeatureKey(mostNumber)) | FeatureKey(std::min(number, mostNumber));
    }

    /// None, 1, 2, 3–4, 5–8, 9–16, 17–32, and more.
    static int bandOf(int senses)
    {
        return senses == 0 ? 0 : std::min(lastBand, 1 + int(std::bit_width(unsigned(senses - 1))));
    }

    static bool isNegated(const Passage& passage, int index)
    {
        const int end = passage.tokens[index].end;
        return index + 2 < sizeOf(passage.tokens) && passage.tokens[index + 2].end == end + 2 &&
               (passage.text[end] == '\'' || passage.text[end] == u'’') &&
               passage.text[end + 1].toLower() == 't';
    }

    const WordNet& m_wordNet;
    bool m_polysemy;
    bool m_specificity;
    absl::flat_hash_set<FeatureKey> m_functionWords;
};

} // namespace

Family wordSensesFamily()
{
    return {.name = "word-senses",
            .help = tr("How many senses the content words have and how specific they are, by WordNet"),
            .own = {choiceOption("view", {"all", "polysemy", "specificity"},
                                 tr("Numbers of senses, depths among the hypernyms, or both")),
                    optionalOption()},
            .create = createFromOptions<WordSenses>,
            .languages = {"en"},
            .settle = [](Options&, const Corpus&, const Selection&) { WordNet::requireInstalled(); }};
}

} // namespace ductus
