#include "core/report/attribute/case_prose.h"

namespace ductus {

QStringList questionParagraphs(const AuthorshipCase& authorship)
{
    const CaseSettings& settings = authorship.settings();
    QStringList others = authorship.authors();
    others.removeOne(settings.suspect);
    return {settings.suspect.isEmpty()
                ? tr("Is the style of each questioned text that of one of the candidates, or of someone else? "
                     "The candidates are %1.")
                      .arg(listed(others, 12))
                : tr("How much more likely is the style of each questioned text if %1 wrote it than if someone "
                     "of the reference population did? That population is represented by %2.")
                      .arg(settings.suspect, listed(others, 12)),
            settings.known
                ? tr("The examiner chose the known texts with the filter: %1").arg(settings.knownFilter)
            : authorship.corpus().revisions
                ? tr("The known texts are those that the corpus provides for training, after the edits that "
                     "are listed under Material.")
                : tr("The known texts are those that the corpus provides for training.")};
}

QStringList methodParagraphs(const AuthorshipCase& authorship)
{
    const MaskChoice& masking = authorship.settings().masking;
    QStringList paragraphs{
        masking.identity
            ? tr("Before any comparison, these were taken out of known and questioned texts alike, since "
                 "anyone can copy them: greetings, signatures, lines that recur in several known texts, quoted "
                 "mail, passages in quotation marks, names and addresses. Rules find them, and miss some. Line "
                 "breaks and spacing were ignored.")
            : tr("The examiner chose not to mask greetings, signatures, quotations and names."),
        masking.topic
            ? tr("The topic was masked: every word but the function words, such as “the” and “of”, was "
                 "replaced by a placeholder.")
            : tr("The topic was not masked, so what a text is about can sway two of the three methods."),
        tr("Three methods compare a text with each author. “Word rates” asks how likely the counts of the %1 "
           "commonest words and marks are from that author, with a negative binomial model. “Phrasing” is "
           "Burrows's Delta on the %2 commonest runs of up to three function words and marks. “Character "
           "sequences” is Cosine Delta on the %3 commonest runs of four characters. These settings are the "
           "same for every case.")
            .arg(formatCount(styleFeatureCounts[ByWordRates]), formatCount(styleFeatureCounts[ByPhrasing]),
                 formatCount(styleFeatureCounts[ByCharacters])),
        tr("Logistic regression combines the three scores. Its weights come from trials on known texts of the "
           "nearest tested length that is not above the questioned text's. A longer text is read in windows of "
           "that length, and their scores are averaged.")};
    paragraphs.append(authorship.suspect() >= 0
                          ? tr("The result is a likelihood ratio, for which the suspect's lead in word rates "
                               "over the nearest reference author is a fourth score. It is limited to the "
                               "number of unrelated texts in the trials, since no more could have been tested. "
                               "Between 1/10 and 10, the answer is “cannot tell”.")
                          : tr("The result is a probability for each answer. One that is below 60% is reported "
                               "as “cannot tell”, and one below 90% as weak. No candidate gets more than the "
                               "share of confident answers that came true in the trials."));
    paragraphs.append(tr(
        "No answer is given for a text whose words or phrasing are stranger than those of 99% of the trials."));
    return paragraphs;
}

QStringList validationParagraphs(const AuthorshipCase& authorship)
{
    QStringList paragraphs{
        tr("Passages of the known texts were treated as if they were questioned. Each was judged by a model "
           "that had seen nothing of its work, thread or copies, and by weights that were fitted without it. "
           "Passages of one text or work count as one in the intervals.")};
    if (authorship.authors().size() > 2)
        paragraphs.append(tr("Each passage was judged again by a model that had seen nothing by its author. "
                             "That shows what happens when the true author is an outsider, though to a model "
                             "with fewer authors than the case has."));
    if (authorship.suspect() >= 0)
        paragraphs.append(tr("Every author took the suspect's part in turn, so the figures describe the method "
                             "on this population, and not on the suspect alone. In the Tippett plot, the "
                             "further apart the two curves lie, the better."));
    return paragraphs;
}

QStringList limitParagraphs(const AuthorshipCase& authorship)
{
    const qsizetype count = authorship.authors().size();
    return {
        tr("This is a comparison of styles. It cannot establish who wrote a text, and must be weighed with the "
           "other evidence."),
        authorship.suspect() >= 0
            ? tr("The ratio holds against this reference population only. If other people could have written "
                 "the text, or people who write more like the suspect, it would be different. It says how the "
                 "style should shift the odds, and not what the odds are.")
            : tr("The probabilities depend on who the candidates are, and on the chance assumed for someone "
                 "else, which is a setting and not a finding. They take no account of opportunity or motive."),
        tr("All that the method knows of how people differ comes from the %1 authors here. An outsider who "
           "writes much like one of them can be taken for that one.")
            .arg(formatCount(count)),
        tr("The error rates hold for texts like the known ones. A difference of genre, subject, reader, "
           "language or date can hide an author's style or mimic another's, and was not tested."),
        tr("Disguise, imitation, joint writing, editing, translation and text written by a machine were not "
           "tested. Spelling and punctuation may be an editor's or a typist's."),
        tr("The authors of the known texts are taken as labelled. The hashes show that a text is the one that "
           "was examined, and nothing about where it came from."),
        tr("This report shows one choice of known texts and masking. It does not record other choices that the "
           "examiner may have tried. Among many questioned texts, some wrong answers are to be expected.")};
}

} // namespace ductus
