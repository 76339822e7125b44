#include "core/analysis/attribution/held_out_trials.h"

#include <set>

namespace ductus {
namespace {

bool isHeldOutOf(int model, const KnownText& text)
{
    return model == text.fold || model == attributionFolds + text.author % attributionFolds;
}

struct TrialPassage {
    const KnownText* text = nullptr;
    const MaskedText* piece = nullptr;
    int first = 0;
};

/// Passages that do not overlap. An author's texts take turns, so that as many as possible have one.
std::vector<TrialPassage> trialPassages(const CaseMaterial& material, int words)
{
    constexpr int passagesInAll = 500;
    constexpr int fewestOfAnAuthor = 4;
    constexpr int mostOfAText = 12;
    const int wanted = std::max(fewestOfAnAuthor, passagesInAll / sizeOf(material.authors));
    std::vector<std::vector<std::pair<int, TrialPassage>>> turnsOfAuthor(material.authors.size());
    for (const KnownText& text : material.known) {
        std::vector<TrialPassage> own;
        for (const MaskedText& piece : text.pieces) {
            for (const int first : spreadWindows(piece.size(), words, piece.size() / words))
                own.push_back({&text, &piece, first});
        }
        Random(defaultSeed, text.document).shuffle(own);
        for (int turn = 0; turn < std::min(mostOfAText, sizeOf(own)); ++turn)
            turnsOfAuthor[text.author].emplace_back(turn, own[turn]);
    }
    std::vector<TrialPassage> passages;
    for (auto& turns : turnsOfAuthor) {
        Random(defaultSeed).shuffle(turns);
        std::ranges::stable_sort(turns, {}, &std::pair<int, TrialPassage>::first);
        for (const auto& [turn, passage] : firstOf(turns, wanted))
            passages.push_back(passage);
    }
    return passages;
}

} // namespace

std::vector<int> testableLengths(const CaseMaterial& material)
{
    constexpr int plentyOfGroups = 30;
    std::vector<std::set<int>> foldsOfAuthor(material.authors.size());
    for (const KnownText& text : material.known)
        foldsOfAuthor[text.author].insert(text.fold);
    const auto reaching = [&](int words) {
        std::set<int> groups;
        std::set<int> authors;
        for (const KnownText& text : material.known) {
            if (foldsOfAuthor[text.author].size() > 1 && text.pieces.front().size() >= words) {
                groups.insert(text.group);
                authors.insert(text.author);
            }
        }
        return std::pair(sizeOf(groups), sizeOf(authors));
    };
    const auto [allGroups, allAuthors] = reaching(trialLengths.front());
    std::vector<int> lengths;
    for (const int words : trialLengths) {
        const auto [groups, authors] = reaching(words);
        if (groups >= std::clamp(allGroups / 2, fewestTrialGroups, plentyOfGroups) &&
            authors >= std::max(2, (allAuthors + 1) / 2))
            lengths.push_back(words);
    }
    return lengths;
}

HeldOutModels::HeldOutModels(const CaseMaterial& material, const CountedSamples& counted, const Job& job)
{
    job.forEach(sizeOf(m_models), [&](int model) {
        job.report(tr("Training without the held-out texts"), model, sizeOf(m_models));
        std::set<int> heldOut;
        for (const KnownText& text : material.known) {
            if (isHeldOutOf(model, text))
                heldOut.insert(text.group);
        }
        const Selection training = where(indices(sizeOf(counted.samples)),
                                         [&](int sample) { return !heldOut.contains(counted.groups[sample]); });
        const auto hasAnotherAuthor = [&](int sample) {
            return counted.authors[sample] != counted.authors[training.front()];
        };
        if (!heldOut.empty() && std::ranges::any_of(training, hasAnotherAuthor))
            m_models[model] = std::make_unique<StyleModel>(counted, training, job);
    });
}

HeldOutTrials HeldOutModels::trials(const CaseMaterial& material, int words, bool masksTopic,
                                    const Job& job) const
{
    const std::vector<TrialPassage> passages = trialPassages(material, words);
    HeldOutTrials all;
    for (int model = 0; model < sizeOf(m_models); ++model) {
        job.report(tr("Validating"), model, sizeOf(m_models));
        if (!m_models[model])
            continue;
        HeldOutTrials trials;
        std::vector<StyleSample> samples;
        for (const auto& [text, piece, first] : passages) {
            if (!isHeldOutOf(model, *text))
                continue;
            trials.push_back(
                {text->document, piece->words[first].inSource, text->author, text->group, text->fold});
            samples.push_back(piece->sample(first, words, masksTopic));
        }
        std::vector<Likeness> likenesses = m_models[model]->compare(samples, job);
        for (int index = 0; index < sizeOf(trials); ++index) {
            trials[index].likeness = std::move(likenesses[index]);
            // An author with one group is an outsider in its fold too, and must not count twice.
            if (model >= attributionFolds || !trials[index].isOutsider())
                all.push_back(std::move(trials[index]));
        }
    }
    return all;
}

} // namespace ductus
