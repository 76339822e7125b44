#include "core/analysis/attribution/style_model.h"

#include "core/corpus/building.h"
#include "core/learn/delta.h"

namespace ductus {
namespace {

FamilyChoice featuresOf(StyleMethod method)
{
    FamilyChoice choice =
        FamilyChoice::withDefaults(familyNamed(method == ByCharacters ? "char-ngrams" : "word-ngrams"));
    choice.options["min_n"] = method == ByCharacters ? 4 : 1;
    choice.options["max_n"] = std::array{1, 3, 4}[method];
    choice.options["max_features"] = styleFeatureCounts[method];
    choice.options["weighting"] = method == ByWordRates ? "count" : "relative";
    return choice;
}

const QString& readBy(StyleMethod method, const StyleSample& sample)
{
    return method == ByPhrasing ? sample.skeleton : sample.text;
}

} // namespace

int Likeness::nearestBy(StyleMethod method) const
{
    return authors[std::ranges::max_element(scores, {}, [&](const auto& each) { return each[method]; }) -
                   scores.begin()];
}

CountedSamples::CountedSamples(const CaseMaterial& material, bool masksTopic, const Job& job)
{
    constexpr int sampleWords = 1200;
    for (const KnownText& text : material.known) {
        for (const MaskedText& piece : text.pieces) {
            const int count = std::max(1, (piece.size() + sampleWords / 2) / sampleWords);
            const int length = piece.size() / count;
            for (int index = 0; index < count; ++index) {
                samples.push_back(piece.sample(index * length, length, masksTopic));
                authors.push_back(text.author);
                groups.push_back(text.group);
            }
        }
    }
    for (const StyleMethod method : styleMethods) {
        std::vector<Document> documents;
        for (const StyleSample& sample : samples)
            documents.push_back({.text = readBy(method, sample)});
        const Corpus corpus = buildCorpus(documents, attribute::author, job);
        counts.push_back(countFeatures(corpus, corpus.all(), {featuresOf(method)}, job).front());
    }
}

StyleModel::StyleModel(const CountedSamples& counted, const Selection& training, const Job& job)
{
    for (const int sample : training)
        m_authors.push_back(counted.authors[sample]);
    std::ranges::sort(m_authors);
    m_authors.erase(std::ranges::unique(m_authors).begin(), m_authors.end());

    TrainingSet set{.classCount = sizeOf(m_authors)};
    std::vector<int> lengths;
    std::vector<float> wordsOfAuthor(m_authors.size());
    for (const int sample : training) {
        set.labels.push_back(positionIn(m_authors, counted.authors[sample]));
        set.groups.push_back(counted.groups[sample]);
        lengths.push_back(counted.samples[sample].words);
        wordsOfAuthor[set.labels.back()] += float(lengths.back());
    }
    // Every author with enough text counts the same, and within an author every word.
    constexpr float enoughWords = 5000;
    for (int row = 0; row < sizeOf(training); ++row)
        set.weights.push_back(float(lengths[row]) / std::max(enoughWords, wordsOfAuthor[set.labels[row]]));

    for (const StyleMethod method : styleMethods) {
        CountWeigher weigher({counted.counts[method]}, training, job);
        set.rows = weigher.matrix(training, job);
        m_vocabularies[method] = std::move(weigher).takeVocabulary();
        m_weighers.emplace_back(m_vocabularies[method]);
        if (method == ByWordRates)
            m_rates = std::make_unique<WordRates>(set, lengths);
        else
            m_deltas[method] = learnerNamed(method == ByPhrasing ? "burrows-delta" : "cosine-delta")
                                   .fit(set, {}, defaultSeed, job);
    }
}

std::vector<Likeness> StyleModel::compare(const std::vector<StyleSample>& samples, const Job& job) const
{
    if (samples.empty())
        return {};
    std::vector<Likeness> all(samples.size(), {m_authors});
    std::vector<std::vector<Entry>> counts(samples.size());
    job.forEach(sizeOf(samples), [&](int index) {
        Likeness& likeness = all[index];
        likeness.scores.resize(m_authors.size());
        const Passage text(samples[index].text);
        const Passage skeleton(samples[index].skeleton);
        counts[index] = wordWeigher().row(text);
        likeness.surprise = m_rates->surprise(counts[index], sizeOf(text.tokens));
        for (const StyleMethod method : {ByPhrasing, ByCharacters}) {
            const std::vector<double> deltas =
                dynamic_cast<const DeltaClassifier&>(*m_deltas[method])
                    .deltasOf(m_weighers[method].row(method == ByPhrasing ? skeleton : text));
            for (int place = 0; place < sizeOf(deltas); ++place)
                likeness.scores[place][method] = -deltas[place];
        }
    });
    const std::vector<std::vector<double>> ratios = m_rates->scores(counts, samples.front().words, job);
    for (int index = 0; index < sizeOf(all); ++index) {
        for (int place = 0; place < sizeOf(m_authors); ++place)
            all[index].scores[place][ByWordRates] = ratios[index][place];
    }
    return all;
}

QStringList StyleModel::wordsIn(const std::vector<StyleSample>& samples, const Job& job) const
{
    QStringList words(m_vocabularies[ByWordRates].columnCount());
    qsizetype unnamed = words.size();
    for (auto sample = samples.begin(); sample != samples.end() && unnamed > 0; ++sample) {
        job.throwIfCancelled();
        const Passage passage(sample->text);
        for (const WeighedText::Piece& piece : wordWeigher().weigh(passage).pieces) {
            if (QString& word = words[piece.share.column]; word.isEmpty()) {
                word = wordWeigher().describe(passage, piece);
                --unnamed;
            }
        }
    }
    return words;
}

} // namespace ductus
