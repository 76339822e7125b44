#include "core/features/tagging.h"

#include "core/base/wording.h"
#include "core/features/family.h"
#include "core/text/tagger.h"

#include <absl/container/flat_hash_map.h>

#include <mutex>

namespace ductus {
namespace {

class TagCache {
public:
    static TagCache& shared()
    {
        static TagCache cache;
        return cache;
    }

    std::optional<LayeredText> find(const QString& text, const QString& language)
    {
        const FeatureKey key = keyOf(text, keyOf(language));
        const std::scoped_lock lock(m_mutex);
        const auto found = m_texts.find(key);
        return found == m_texts.end() ? std::nullopt : std::optional(found->second);
    }

    void add(const QString& text, const QString& language, LayeredText words)
    {
        const FeatureKey key = keyOf(text, keyOf(language));
        const std::scoped_lock lock(m_mutex);
        m_texts[key] = std::move(words);
    }

private:
    std::mutex m_mutex;
    absl::flat_hash_map<FeatureKey, LayeredText> m_texts;
};

} // namespace

QString taggerLayerName(const QString& language)
{
    return "apertium-" + language;
}

Selection untaggedDocuments(const Corpus& corpus, const Selection& documents, const QString& language)
{
    const LayerPtr layer = findLayer(corpus, taggerLayerName(language));
    return layer ? without(documents, layer->documents) : documents;
}

void tagDocuments(const Corpus& corpus, const Selection& documents, const QString& language, const Job& job)
{
    const Selection untagged = untaggedDocuments(corpus, documents, language);
    job.forEachRange(sizeOf(untagged), 128, [&](int begin, int end) {
        QStringList texts;
        for (int position = begin; position < end; ++position) {
            if (const QString text = corpus.text(untagged[position]); !TagCache::shared().find(text, language))
                texts.append(text);
        }
        if (texts.isEmpty())
            return;
        job.report(tr("Tagging parts of speech"), begin, sizeOf(untagged));
        std::vector<LayeredText> tagged = Tagger(language).tag(texts, job);
        for (int index = 0; index < sizeOf(texts); ++index)
            TagCache::shared().add(texts[index], language, std::move(tagged[index]));
    });
}

LayeredText taggedText(const QString& text, const QString& language)
{
    if (std::optional<LayeredText> known = TagCache::shared().find(text, language))
        return std::move(*known);
    LayeredText words = Tagger(language).tag({text}, Job(1))[0];
    TagCache::shared().add(text, language, words);
    return words;
}

LayerPtr extendedTaggerLayer(const Corpus& corpus, const Selection& documents, const QString& language,
                             const Job& job)
{
    LayerBuilder builder;
    bool hasGrown = false;
    for (const int document : untaggedDocuments(corpus, documents, language)) {
        job.throwIfCancelled();
        if (std::optional<LayeredText> words = TagCache::shared().find(corpus.text(document), language)) {
            builder.add(document, std::move(*words));
            hasGrown = true;
        }
    }
    if (!hasGrown)
        return {};
    if (const LayerPtr earlier = findLayer(corpus, taggerLayerName(language)))
        builder.addAll(*earlier, job);
    return std::move(builder).finish(taggerLayerName(language), taggerOrigin);
}

LayerPtr tagCorpus(const Corpus& corpus, const Selection& documents, const QString& chosen, const Job& job)
{
    const QString language =
        plainLanguageCode(chosen.isEmpty() ? corpus.languageOf({.folds = {{documents, documents}}}) : chosen);
    if (!taggerLanguages.contains(language))
        throw Error(language.isEmpty()
                        ? tr("The corpus’s language is not known.")
                        : tr("Apertium tags English and Italian here, not %1.").arg(inQuotes(language)),
                    tr("Name the language, or add a layer from a CoNLL-U file."));
    tagDocuments(corpus, documents, language, job);
    LayerPtr layer = extendedTaggerLayer(corpus, documents, language, job);
    if (!layer)
        throw Error(tr("These documents are tagged already."));
    return layer;
}

} // namespace ductus
