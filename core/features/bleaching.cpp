// Bleaching (van der Goot and others, 2018) rewrites each space-separated word so that only its form is left.
#include "core/features/key_counts.h"
#include "core/features/kinds.h"
#include "core/features/ngrams.h"
#include "core/features/phrase_list.h"

#include <bitset>

namespace ductus {
namespace {

const QStringList bleachingViews{"frequency", "length", "punctuation", "symbols", "shape", "vowels"};

/// A run of tokens with no space between them.
struct SpacedWord {
    int firstToken;
    int endToken;
    Span span;
};

std::vector<SpacedWord> spacedWordsOf(const Passage& passage)
{
    std::vector<SpacedWord> words;
    words.reserve(passage.tokens.size());
    for (int index = 0; index < sizeOf(passage.tokens); ++index) {
        const Token& token = passage.tokens[index];
        if (words.empty() || words.back().span.end != token.begin)
            words.push_back({index, index, token});
        words.back().endToken = index + 1;
        words.back().span.end = token.end;
    }
    return words;
}

bool isLatinVowel(char32_t code)
{
    constexpr char32_t endOfLatin = 0x1f00;
    static const std::bitset<endOfLatin> vowels = [] {
        std::bitset<endOfLatin> all;
        for (char16_t letter = 'A'; letter < endOfLatin; ++letter) {
            const QChar base = QString(QChar(letter)).normalized(QString::NormalizationForm_D).at(0);
            all[letter] = QStringView(u"aeiouæøœı").contains(base.toLower());
        }
        return all;
    }();
    return code < endOfLatin && vowels[code];
}

NamedBlobs learnFrequencyBins(const FamilyChoice& choice, const Corpus& corpus, const Selection& training,
                              Seed /*seed*/, const Job& job)
{
    const Options& options = choice.options;
    if (options["view"] != "all" && options["view"] != "frequency")
        return {};
    absl::flat_hash_map<FeatureKey, int> frequencies;
    for (const int document : training) {
        job.throwIfCancelled();
        const Passage passage(corpus, document, choice.scope);
        for (const SpacedWord& word : spacedWordsOf(passage))
            ++frequencies[keyOf(word.span.in(passage.text))];
    }
    // Unseen words share bin 0 with rare ones, so that test documents have no bin to themselves.
    KeyCounts bins;
    for (const auto& [word, frequency] : frequencies) {
        for (int rest = frequency; rest >= 10; rest /= 10)
            bins.add(word);
    }
    NamedBlobs blobs;
    bins.save("bins", blobs, job);
    return blobs;
}

class Bleaching : public Extractor {
public:
    explicit Bleaching(const FamilyChoice& choice) : m_range(choice.options), m_bins("bins", choice.learned)
    {
        const auto chosen = int(bleachingViews.indexOf(choice.options["view"].toString()));
        m_views = chosen < 0 ? indices(sizeOf(bleachingViews)) : std::vector{chosen};
    }

    void extract(const Passage& passage, std::vector<Occurrence>& found) const override
    {
        const std::vector<SpacedWord> words = spacedWordsOf(passage);
        std::vector<Occurrence> items(words.size());
        std::u32string form;
        for (const int view : m_views) {
            for (std::size_t index = 0; index < words.size(); ++index) {
                bleach(View(view), passage, words[index], form);
                items[index] = {std::accumulate(form.begin(), form.end(), FeatureKey(0), extendKey),
                                words[index].span};
            }
            const std::size_t first = found.size();
            m_range.extract(items, found);
            setKind(found, first, view);
        }
    }

    QString describe(const Passage& passage, const Occurrence& occurrence) const override
    {
        const int view = kindOfKey(occurrence.key);
        QString name = bleachingViews[view] + ':';
        std::u32string form;
        for (const SpacedWord& word : spacedWordsOf(passage)) {
            if (word.span.begin >= occurrence.span.begin && word.span.end <= occurrence.span.end) {
                bleach(View(view), passage, word, form);
                name += ' ' + QString::fromStdU32String(form);
            }
        }
        return name;
    }

private:
    enum View : std::uint8_t { Frequency, Length, KeptPunctuation, Symbols, Shape, Vowels };

    /// Overwrites `form`, which keeps its memory from word to word.
    void bleach(View view, const Passage& passage, const SpacedWord& word, std::u32string& form) const
    {
        form.clear();
        const QStringView text = word.span.in(passage.text);
        if (view == Frequency) {
            form += char32_t('0' + m_bins.of(keyOf(text)));
        } else if (view == Length) {
            int length = 0;
            for (int offset = 0; offset < text.size(); nextCodePoint(text, offset))
                ++length;
            for (; length > 0; length /= 10)
                form.insert(form.begin(), char32_t('0' + length % 10));
        } else if (view == KeptPunctuation || view == Symbols) {
            bleachTokens(view, passage, word, form);
        } else {
            for (int offset = 0; offset < text.size();) {
                const char32_t code = nextCodePoint(text, offset);
                const char32_t symbol = view == Shape ? shapeOf(code) : soundOf(code);
                const bool isThirdInARow =
                    form.size() >= 2 && form.back() == symbol && form[form.size() - 2] == symbol;
                if (view == Vowels || !isThirdInARow)
                    form += symbol;
            }
        }
    }

    static void bleachTokens(View view, const Passage& passage, const SpacedWord& word, std::u32string& form)
    {
        for (int index = word.firstToken; index < word.endToken; ++index) {
            const Token& token = passage.tokens[index];
            const int emoticonLength = view == Symbols ? emoticonList().matchAt(passage, index).tokenCount : 0;
            if (emoticonLength > 0) {
                form += U'E';
                index += emoticonLength - 1;
            } else if (token.isWord()) {
                if (!form.ends_with(U'W'))
                    form += U'W';
            } else if (view == Symbols) {
                form += token.kind == TokenKind::Emoji ? U'J' : U'P';
            } else {
                for (int offset = token.begin; offset < token.end;)
                    form += nextCodePoint(passage.text, offset);
            }
        }
    }

    static char32_t shapeOf(char32_t code)
    {
        if (QChar::isLetter(code))
            return QChar::isUpper(code) ? U'u' : U'l';
        return QChar::isDigit(code) ? U'd' : U'x';
    }

    static char32_t soundOf(char32_t code)
    {
        if (!QChar::isLetter(code))
            return U'o';
        return isLatinVowel(code) ? U'v' : U'c';
    }

    NgramRange m_range;
    SavedKeyCounts m_bins;
    std::vector<int> m_views;
};

} // namespace

Family bleachingFamily()
{
    return {.name = "bleaching",
            .help = tr("Runs of words reduced to their frequency, length, punctuation, shape or vowels"),
            .own = OptionSpecs{choiceOption("view", QStringList{"all"} + bleachingViews,
                                            tr("What is left of a word"))} +
                   NgramRange::optionSpecs(1, 5),
            .create = [](const FamilyChoice& choice) { return std::make_unique<Bleaching>(choice); },
            .check = NgramRange::check,
            .learn = learnFrequencyBins};
}

} // namespace ductus
