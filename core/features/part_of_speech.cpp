#include "core/features/kinds.h"
#include "core/features/ngrams.h"
#include "core/text/tagger.h"

#include <absl/container/flat_hash_map.h>

#include <mutex>

namespace ductus {
namespace {

/// The texts tagged since the program started, so that later recipes and explanations need not wait again.
class TagCache {
public:
    static TagCache& shared()
    {
        static TagCache cache;
        return cache;
    }

    std::shared_ptr<const TaggedText> find(FeatureKey text)
    {
        const std::scoped_lock lock(m_mutex);
        const auto found = m_texts.find(text);
        return found == m_texts.end() ? nullptr : found->second;
    }

    std::shared_ptr<const TaggedText> add(FeatureKey text, TaggedText words)
    {
        const std::scoped_lock lock(m_mutex);
        return m_texts[text] = std::make_shared<const TaggedText>(std::move(words));
    }

private:
    std::mutex m_mutex;
    absl::flat_hash_map<FeatureKey, std::shared_ptr<const TaggedText>> m_texts;
};

const QStringList tagViews{"classes", "morphology"};

class PartOfSpeech : public Extractor {
public:
    explicit PartOfSpeech(const Options& options)
        : m_range(options), m_tagger(options["language"].toString()),
          m_language(keyOf(options["language"].toString()))
    {
        const auto chosen = int(tagViews.indexOf(options["view"].toString()));
        m_views = chosen < 0 ? indices(sizeOf(tagViews)) : std::vector{chosen};
    }

    void prepare(const Corpus& corpus, const Selection& documents, const TextScope& scope,
                 const Job& job) const override
    {
        job.forEachRange(sizeOf(documents), 128, [&](int begin, int end) {
            QStringList texts;
            for (int position = begin; position < end; ++position) {
                if (const QString text = textInScope(corpus.text(documents[position]), scope);
                    !TagCache::shared().find(keyOf(text, m_language)))
                    texts.append(text);
            }
            if (texts.isEmpty())
                return;
            job.report(tr("Tagging parts of speech"), begin, sizeOf(documents));
            std::vector<TaggedText> tagged = m_tagger.tag(texts, job);
            for (int index = 0; index < sizeOf(texts); ++index)
                TagCache::shared().add(keyOf(texts[index], m_language), std::move(tagged[index]));
        });
    }

    void extract(const Passage& passage, std::vector<Occurrence>& found) const override
    {
        const std::shared_ptr<const TaggedText> words = tagsOf(passage);
        std::vector<Occurrence> items;
        QString shown;
        for (const int view : m_views) {
            items.clear();
            for (const TaggedWord& word : *words) {
                show(word, view, shown);
                items.push_back({keyOf(shown), word.span});
            }
            const std::size_t first = found.size();
            m_range.extract(items, found);
            setKind(found, first, view);
        }
    }

    QString describe(const Passage& passage, const Occurrence& occurrence) const override
    {
        const int view = kindOfKey(occurrence.key);
        const std::shared_ptr<const TaggedText> words = tagsOf(passage);
        QString name = tagViews[view] + ':';
        QString shown;
        for (const TaggedWord& word : *words) {
            if (word.span.begin >= occurrence.span.begin && word.span.end <= occurrence.span.end) {
                show(word, view, shown);
                name += ' ' + shown;
            }
        }
        return name;
    }

private:
    /// Overwrites `shown` with the tags that a view keeps: the classes of "pr+det.def.m.sg" are "pr+det".
    static void show(const TaggedWord& word, int view, QString& shown)
    {
        shown.resize(0);
        bool inMorphology = false;
        for (const QChar character : *word.tags) {
            inMorphology = character == '.' || (inMorphology && character != '+');
            if (view > 0 || !inMorphology)
                shown += character;
        }
    }

    std::shared_ptr<const TaggedText> tagsOf(const Passage& passage) const
    {
        const FeatureKey key = keyOf(passage.text, m_language);
        const std::shared_ptr<const TaggedText> known = TagCache::shared().find(key);
        return known ? known : TagCache::shared().add(key, m_tagger.tag({passage.text}, Job(1))[0]);
    }

    NgramRange m_range;
    Tagger m_tagger;
    FeatureKey m_language;
    std::vector<int> m_views;
};

} // namespace

Family partOfSpeechFamily()
{
    return {.name = "part-of-speech",
            .help = tr("Runs of parts of speech, with and without morphology, by Apertium's taggers"),
            .own =
                OptionSpecs{choiceOption("view", QStringList{"all"} + tagViews,
                                         tr("Word classes alone, or with gender, number, tense and person"))} +
                NgramRange::optionSpecs(1, 3),
            .create = createFromOptions<PartOfSpeech>,
            .languages = {"en", "it"},
            .check = NgramRange::check};
}

} // namespace ductus
