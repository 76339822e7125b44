// The two families that count what the lists in resources/words hold.
#include "core/features/kinds.h"
#include "core/features/phrase_list.h"
#include "core/text/word_lists.h"

#include <absl/container/flat_hash_set.h>

namespace ductus {
namespace {

class FunctionWords : public Extractor {
public:
    explicit FunctionWords(const Options& options)
    {
        for (const WordList& list : wordLists(options["language"].toString(), "class")) {
            for (const QString& word : list.entries)
                m_keys.insert(keyOf(word));
        }
    }

    void extract(const Passage& passage, std::vector<Occurrence>& found) const override
    {
        for (const Token& token : passage.tokens) {
            if (const FeatureKey key = wordKeyOf(passage, token); m_keys.contains(key))
                found.push_back({key, token});
        }
    }

    QString describe(const Passage& passage, const Occurrence& occurrence) const override
    {
        return occurrence.span.in(passage.text).toString().toLower();
    }

    std::optional<Pattern> patternFor(QStringView covered) const override
    {
        return Pattern{covered.toString(), Pattern::Literal};
    }

private:
    absl::flat_hash_set<FeatureKey> m_keys;
};

/// A list's place here is the kind in its keys, so a new one goes last.
const QStringList wordListNames{
    QT_TR_NOOP("pronouns"),     QT_TR_NOOP("modals"), QT_TR_NOOP("discourse-markers"),
    QT_TR_NOOP("contractions"), QT_TR_NOOP("slang"),  QT_TR_NOOP("emoticons")};

class ListedWords : public Extractor {
public:
    explicit ListedWords(const Options& options)
    {
        const auto add = [&](const QString& name, const PhraseList& list) {
            if (options["list"] == "all" || options["list"] == name)
                m_lists.emplace_back(int(wordListNames.indexOf(name)), list);
        };
        for (const WordList& list : wordLists(options["language"].toString(), "list"))
            add(list.name, PhraseList(list.entries));
        add("emoticons", emoticonList());
    }

    void extract(const Passage& passage, std::vector<Occurrence>& found) const override
    {
        for (const auto& [kind, list] : m_lists) {
            for (int first = 0; first < sizeOf(passage.tokens);) {
                const PhraseList::Match match = list.matchAt(passage, first);
                if (match.tokenCount > 0) {
                    const Span span{passage.tokens[first].begin,
                                    passage.tokens[first + match.tokenCount - 1].end};
                    found.push_back({keyOfKind(kind), span});
                    found.push_back({keyOfKind(kind, match.key), span});
                }
                first += std::max(1, match.tokenCount);
            }
        }
    }

    QString describe(const Passage& passage, const Occurrence& occurrence) const override
    {
        const int kind = kindOfKey(occurrence.key);
        if (occurrence.key == keyOfKind(kind))
            return tr("all %1").arg(translated(wordListNames[kind]));
        const QString entry = occurrence.span.in(passage.text).toString().simplified().toLower();
        return translated(wordListNames[kind]) + ": " + QString(entry).replace(u'’', '\'');
    }

private:
    std::vector<std::pair<int, PhraseList>> m_lists;
};

} // namespace

Family functionWordsFamily()
{
    return {.name = "function-words",
            .help = tr("Articles, prepositions, pronouns, conjunctions and auxiliaries"),
            .create = createFromOptions<FunctionWords>,
            .languages = {"en", "it"}};
}

Family wordListsFamily()
{
    return {.name = "word-lists",
            .help = tr("Pronouns, modals, discourse markers, contractions, slang and emoticons"),
            .own = {choiceOption("list", QStringList{"all"} + wordListNames, tr("The list to count"))},
            .create = createFromOptions<ListedWords>,
            .languages = {"en", "it"}};
}

} // namespace ductus
