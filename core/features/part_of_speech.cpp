#include "core/base/wording.h"
#include "core/features/layer_extractor.h"
#include "core/features/tagging.h"
#include "core/text/tagger.h"

namespace ductus {
namespace {

std::vector<LayerView> partOfSpeechViews()
{
    return {viewOfField("classes", WordField::Tag), viewOfField("morphology", WordField::FineTag)};
}

/// Reads the tagger's layer where there is one, and else tags the text.
class PartOfSpeech : public LayerExtractor {
public:
    explicit PartOfSpeech(const Options& options)
        : LayerExtractor(options, partOfSpeechViews()), m_language(options["language"].toString())
    {
    }

    void prepare(const Corpus& corpus, const Selection& documents, const TextScope& /*scope*/,
                 const Job& job) const override
    {
        tagDocuments(corpus, documents, m_language, job);
    }

private:
    LayeredText wordsOf(const Passage& passage) const override
    {
        if (passage.corpus == nullptr)
            return taggedText(passage.text, m_language);
        const LayerPtr layer = findLayer(*passage.corpus, taggerLayerName(m_language));
        return wordsKeptBy(passage, layer && layer->covers(passage.document)
                                        ? layer->wordsOf(passage.document, Job(1))
                                        : taggedText(passage.corpus->text(passage.document), m_language));
    }

    QString m_language;
};

void requireTagger(Options& options, const Corpus& corpus, const Selection& documents)
{
    const QString language = options["language"].toString();
    if (!untaggedDocuments(corpus, documents, language).empty())
        const Tagger installed(language);
}

} // namespace

Family partOfSpeechFamily()
{
    return {.name = taggerFamilyName,
            .help = tr("Runs of parts of speech, with and without morphology, by Apertium's taggers"),
            .own = OptionSpecs{viewOption(partOfSpeechViews(),
                                          tr("Word classes alone, or with gender, number, tense and person"))} +
                   NgramRange::optionSpecs(1, 3),
            .create = createFromOptions<PartOfSpeech>,
            .languages = taggerLanguages,
            .check = NgramRange::check,
            .settle = requireTagger};
}

} // namespace ductus
