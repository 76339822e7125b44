#include "core/report/attribute/verdict_wording.h"

namespace ductus {
namespace {

QString whyCannotTell(const AuthorshipCase& authorship, int text)
{
    const AuthorAnswer& answer = authorship.verdicts()[text].answer;
    switch (answer.obstacle) {
    case AuthorAnswer::TooShort:
        return tr("It is too short: masking leaves %1, and the method needs %2.")
            .arg(countedWords(authorship.material().questioned[text].size()),
                 formatCount(trialLengths.front()));
    case AuthorAnswer::TooFewKnownTexts:
        return tr("There are too few known texts to test the method on. It needs %1 unrelated ones of %2 or "
                  "more, by at least two authors who each have several.")
            .arg(formatCount(fewestTrialGroups), countedWords(trialLengths.front()));
    case AuthorAnswer::TooFewReferenceAuthors:
        return tr("A likelihood ratio needs %1 reference authors, not %2. Add authors, or ask which candidate "
                  "wrote it.")
            .arg(formatCount(fewestReferenceAuthors), formatCount(authorship.authors().size() - 1));
    case AuthorAnswer::Uninformative:
        return tr("On known texts of this length, the method told nothing.");
    case AuthorAnswer::UnlikeKnownTexts:
        return tr("It is unlike the known texts: by another hand, or of another kind.");
    default:
        break;
    }
    if (isDefined(answer.log10Ratio))
        return tr("The likelihood ratio is %1, and an answer needs 10 or more, or 1/10 or less.")
            .arg(formatNumber(std::pow(10, answer.log10Ratio), 2));
    const double nearest = answer.probabilities[answer.nearest];
    const double outsider = answer.probabilities.back();
    return tr("%1 has %2, the other candidates %3, and someone else %4.")
        .arg(authorship.authors()[answer.nearest], chancePhrase(nearest), chancePhrase(1 - nearest - outsider),
             chancePhrase(outsider));
}

void addMaterialCautions(const AuthorshipCase& authorship, std::vector<Link>& cautions)
{
    constexpr int ampleReference = 20;
    const auto count = authorship.authors().size();
    if (!authorship.settings().masking.identity)
        cautions.push_back(
            {.caption =
                 tr("Greetings, signatures, quotations and names are not masked, and anyone can copy them."),
             .detail = "unmasked"});
    if (authorship.suspect() < 0 && count == 2)
        cautions.push_back(
            {.caption = tr("With two candidates, “someone else” cannot be tested and keeps its chance from "
                           "beforehand. An outsider would be taken for the nearer of the two."),
             .detail = "closed-set"});
    if (authorship.suspect() >= 0 && count > fewestReferenceAuthors && count <= ampleReference)
        cautions.push_back(
            {.caption = tr("The reference population has only %1 authors.").arg(formatCount(count - 1)),
             .detail = "few-reference-authors"});
    if (const Selection& related = authorship.material().related; !related.empty())
        cautions.push_back(
            {.caption = tr(
                 "Known texts that are copies of a questioned one, or in its work or thread, were left out."),
             .documents = related,
             .detail = "related-texts"});
}

void addSharedWordingCautions(const AuthorshipCase& authorship, int text, std::vector<Link>& cautions)
{
    for (const bool isLeftOut : {true, false}) {
        Link caution{.detail = "shared-wording"};
        QStringList names;
        for (const SharedWording& shared : authorship.material().shared) {
            if (shared.isLeftOut != isLeftOut || (text >= 0 && shared.questioned != text))
                continue;
            caution.documents = united(caution.documents, {shared.document});
            names.append(shortNameOf(authorship.corpus(), shared.document));
        }
        names.removeDuplicates();
        caution.caption =
            (isLeftOut ? tr("Much of the questioned wording occurs in known texts, which were left out: %1.")
                       : tr("Much of the questioned wording occurs in %1. Its author has no other text, so a "
                            "match shows the copy and not a style."))
                .arg(listed(names, 3));
        if (!names.isEmpty())
            cautions.push_back(caution);
    }
}

} // namespace

QString answerTitle(const AuthorshipCase& authorship, const AuthorAnswer& answer)
{
    if (answer.kind == AuthorAnswer::Author)
        return authorship.authors()[answer.nearest];
    return answer.kind == AuthorAnswer::SomeoneElse ? tr("Someone else") : tr("Cannot tell");
}

QString verdictSentence(const AuthorshipCase& authorship, int text)
{
    const AuthorAnswer& answer = authorship.verdicts()[text].answer;
    const QString& name = authorship.questioned()[text].name;
    const QString& suspect = authorship.settings().suspect;
    if (answer.kind == AuthorAnswer::CannotTell)
        return (suspect.isEmpty() ? tr("Cannot tell who wrote %1.").arg(name)
                                  : tr("Cannot tell whether %1 wrote %2.").arg(suspect, name)) +
               ' ' + whyCannotTell(authorship, text);
    const bool names = answer.kind == AuthorAnswer::Author;
    if (!suspect.isEmpty())
        return (names ? tr("The style of %1 is %2 times as likely if %3 wrote it as if someone of the "
                           "reference population did.")
                      : tr("The style of %1 is %2 times as likely if someone of the reference population wrote "
                           "it as if %3 did."))
            .arg(name, timesPhrase(answer.log10Ratio), suspect);
    if (!names)
        return tr("%1 is more likely by someone else than by any candidate (%2).")
            .arg(name, chancePhrase(answer.probability));
    return (answer.probability >= confidentProbability
                ? tr("%1 is the likeliest author of %2 (%3).")
                : tr("%1 is the likeliest author of %2 (%3), but the evidence is weak."))
        .arg(answerTitle(authorship, answer), name, chancePhrase(answer.probability));
}

int agreeingMethods(const TextVerdict& verdict)
{
    return int(std::ranges::count(styleMethods, verdict.answer.nearest,
                                  [&](StyleMethod method) { return verdict.likeness.nearestBy(method); }));
}

QString agreementSentence(const AuthorshipCase& authorship, int text)
{
    const TextVerdict& verdict = authorship.verdicts()[text];
    if (verdict.validation == nullptr || verdict.answer.obstacle == AuthorAnswer::UnlikeKnownTexts)
        return {};
    const std::array sentences{tr("None of the three methods finds %1 nearest."),
                               tr("Only one of the three methods finds %1 nearest."),
                               tr("Two of the three methods find %1 nearest."),
                               tr("All three methods find %1 nearest.")};
    return sentences.at(agreeingMethods(verdict)).arg(authorship.authors()[verdict.answer.nearest]);
}

QString assumptionSentence(const AuthorshipCase& authorship, const LengthValidation& validation)
{
    if (validation.ratios)
        return tr("The ratio is not the probability that %1 wrote the text. The number of unrelated trials "
                  "keeps it between 1/%2 and %3.")
            .arg(authorship.settings().suspect, formatCount(validation.ratios->sameAuthorGroups()),
                 formatCount(validation.ratios->otherAuthorGroups()));

    return tr("The probabilities assume that beforehand someone else had a chance of %1, and the candidates "
              "equal shares of the rest.")
        .arg(percentPhrase(authorship.settings().outsiderPrior));
}

QString styleMethodTitle(StyleMethod method)
{
    return std::array{tr("Word rates"), tr("Phrasing"), tr("Character sequences")}[method];
}

QString chancePhrase(double probability)
{
    if (probability < 0.01 || probability > 0.99)
        return probability < 0.01 ? "< 1%" : "> 99%";
    // Rounded down, so that nothing short of a threshold is shown as reaching it.
    return formatPercent(std::floor(probability * 100 + 1e-9) / 100, 0) + '%';
}

QString timesPhrase(double log10Ratio)
{
    const double unit = std::pow(10, std::floor(std::abs(log10Ratio)) - 1);
    return formatNumber(std::floor(std::pow(10, std::abs(log10Ratio)) / unit + 1e-6) * unit, unit < 1 ? 1 : 0);
}

QString countedWords(qint64 count)
{
    return counted(count, "%n word", "%n words");
}

std::vector<Link> caseCautions(const AuthorshipCase& authorship, int text)
{
    std::vector<Link> cautions;
    addMaterialCautions(authorship, cautions);
    addSharedWordingCautions(authorship, text, cautions);
    if (text < 0)
        return cautions;
    const AuthorAnswer& answer = authorship.verdicts()[text].answer;
    if (authorship.verdicts()[text].isMixed)
        cautions.push_back({.caption = tr("Parts of the text get different answers, so it may not be by one "
                                          "hand. Read the attribution along the text."),
                            .detail = "mixed"});
    const bool isNamed = answer.kind == AuthorAnswer::Author || isDefined(answer.log10Ratio);
    if (isNamed && authorship.material().groupsOf(answer.nearest) == 1)
        cautions.push_back({.caption = tr("All that is known of %1 is one text or work, so the method could "
                                          "not be tested on that author.")
                                           .arg(authorship.authors()[answer.nearest]),
                            .documents = authorship.material().documentsOf(answer.nearest),
                            .detail = "single-work"});
    if (answer.kind == AuthorAnswer::Author && agreeingMethods(authorship.verdicts()[text]) < 2)
        cautions.push_back(
            {.caption = tr("Most methods find another author nearer."), .detail = "disagreement"});
    return cautions;
}

Link questionedLink(const AuthorshipCase& authorship, int text, int offset)
{
    const QuestionedText& questioned = authorship.questioned()[text];
    if (questioned.document < 0)
        return {};
    return {.caption = tr("Questioned: %1").arg(questioned.name),
            .documents = {questioned.document},
            .focus = offset};
}

Link knownTextsLink(const AuthorshipCase& authorship, int author)
{
    return {tr("Known texts by %1").arg(authorship.authors()[author]),
            authorship.material().documentsOf(author)};
}

Series authorSeries(const AuthorshipCase& authorship, int author)
{
    if (author < 0)
        return {tr("Someone else"), {Ink::Soft}, Marker::Ring};
    return classSeries(authorship.corpus(), authorship.authors()[author]);
}

QString caseFooter(const AuthorshipCase& authorship)
{
    QStringList sentences{provenance(authorship.corpus())};
    if (authorship.settings().masking.identity)
        sentences.append(tr("Greetings, signatures, quotations and names are masked."));
    if (authorship.settings().masking.topic)
        sentences.append(tr("The topic is masked."));
    return sentences.join(' ');
}

} // namespace ductus
