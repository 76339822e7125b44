#include "core/analysis/attribution/authorship_case.h"

#include "core/corpus/task_design.h"

#include <map>

namespace ductus {
namespace {

Likeness meanLikeness(const std::vector<Likeness>& windows)
{
    Likeness mean{windows.front().authors};
    mean.scores.resize(mean.authors.size());
    for (const Likeness& window : windows) {
        mean.surprise += window.surprise / sizeOf(windows);
        for (int place = 0; place < sizeOf(mean.scores); ++place) {
            for (const StyleMethod method : styleMethods)
                mean.scores[place][method] += window.scores[place][method] / sizeOf(windows);
        }
    }
    return mean;
}

} // namespace

AuthorshipCase::AuthorshipCase(CorpusPtr corpus, std::vector<QuestionedText> questioned, CaseSettings settings,
                               const Job& job)
    : m_corpus(std::move(corpus)), m_settings(std::move(settings)), m_questioned(std::move(questioned)),
      m_material(gatherMaterial(*m_corpus, knownDocuments(), m_questioned, m_settings.masking.identity, job)),
      m_suspect(int(authors().indexOf(m_settings.suspect)))
{
    const bool hasSuspect = !m_settings.suspect.isEmpty();
    if (!hasSuspect && authors().size() < 2)
        throw Error(tr("Attribution needs known texts by at least two authors."),
                    tr("Label more documents, or choose more candidates."));
    if (hasSuspect && m_suspect < 0)
        throw Error(tr("No known text by %1 is left to compare with.").arg(inQuotes(m_settings.suspect)),
                    tr("Add texts that are unrelated to the questioned ones, and are not just quotations."));

    if (hasSuspect && authors().size() - 1 < fewestReferenceAuthors)
        m_obstacle = AuthorAnswer::TooFewReferenceAuthors;
    else if (m_lengths = testableLengths(m_material); m_lengths.empty())
        m_obstacle = AuthorAnswer::TooFewKnownTexts;
    const auto isLongEnough = [&](const MaskedText& text) { return lengthWithin(text.size()) > 0; };
    if (std::ranges::any_of(m_material.questioned, isLongEnough)) {
        const CountedSamples counted(m_material, m_settings.masking.topic, job);
        m_model = std::make_unique<StyleModel>(counted, indices(sizeOf(counted.samples)), job);
        m_words = m_model->wordsIn(counted.samples, job);
        m_heldOut = std::make_unique<HeldOutModels>(m_material, counted, job);
    }
    for (int text = 0; text < sizeOf(m_questioned); ++text) {
        job.report(tr("Comparing"), text, sizeOf(m_questioned));
        m_verdicts.push_back(verdictFor(text, job));
    }
}

Selection AuthorshipCase::knownDocuments() const
{
    const Selection usual = usualKnownDocuments(*m_corpus);
    const Selection known = m_settings.known ? labelled(*m_corpus, *m_settings.known) : usual;
    if (m_settings.suspect.isEmpty())
        return known;
    const Column& column = authorColumn(*m_corpus);
    const qsizetype code = column.values.indexOf(m_settings.suspect);
    if (code < 0)
        throw Error(tr("The corpus has no author %1.").arg(inQuotes(m_settings.suspect)),
                    suggest(m_settings.suspect, column.values));
    const Selection all = column.split(m_corpus->all())[code];
    const Selection trained = intersected(all, usual);
    return united(known, trained.empty() ? all : trained);
}

int AuthorshipCase::lengthWithin(int words) const
{
    const auto longer = std::ranges::upper_bound(m_lengths, words);
    return longer == m_lengths.begin() ? 0 : *std::prev(longer);
}

const LengthValidation& AuthorshipCase::validationAt(int length, const Job& job) const
{
    return m_validations.at(std::ranges::find(trialLengths, length) - trialLengths.begin()).get(job, [&] {
        return LengthValidation(length, m_heldOut->trials(m_material, length, m_settings.masking.topic, job),
                                m_suspect >= 0, m_settings.outsiderPrior, job);
    });
}

std::vector<Likeness> AuthorshipCase::compareWindows(int text, const std::vector<int>& starts, int length,
                                                     const Job& job) const
{
    std::vector<StyleSample> samples;
    for (const int first : starts)
        samples.push_back(m_material.questioned[text].sample(first, length, m_settings.masking.topic));
    return m_model->compare(samples, job);
}

AuthorAnswer AuthorshipCase::answerFor(const Likeness& likeness, const LengthValidation& validation) const
{
    return m_suspect >= 0 ? validation.didSuspectWrite(likeness, m_suspect) : validation.whoWrote(likeness);
}

TextVerdict AuthorshipCase::verdictFor(int text, const Job& job) const
{
    constexpr int mostWindows = 100;
    const int words = m_material.questioned[text].size();
    const int length = lengthWithin(words);
    if (length == 0)
        return {{.obstacle = m_obstacle == AuthorAnswer::None ? AuthorAnswer::TooShort : m_obstacle}};
    // Scores grow with length, so a longer text is read in windows of the validated one. Their mean varies less
    // than a single window does, which errs towards doubt.
    const int windows = std::min(mostWindows, (words + length - 1) / length);
    const LengthValidation& validation = validationAt(length, job);
    const std::vector<Likeness> parts =
        compareWindows(text, spreadWindows(words, length, windows), length, job);
    std::map<int, int> votes;
    for (const Likeness& part : parts) {
        const AuthorAnswer answer = answerFor(part, validation);
        if (answer.kind == AuthorAnswer::Author || (answer.kind == AuthorAnswer::SomeoneElse && m_suspect >= 0))
            ++votes[answer.kind == AuthorAnswer::Author ? answer.nearest : -1];
    }
    const auto hasAFifth = [&](const auto& vote) { return 5 * vote.second >= windows; };
    const Likeness likeness = meanLikeness(parts);
    return {answerFor(likeness, validation), &validation, likeness,
            std::ranges::count_if(votes, hasAFifth) > 1};
}

} // namespace ductus
