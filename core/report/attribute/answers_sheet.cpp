#include "core/report/attribute/answers_sheet.h"

#include "core/report/attribute/validation_blocks.h"
#include "core/report/attribute/verdict_wording.h"

namespace ductus {
namespace {

Link answerLink(const AuthorshipCase& authorship, int text)
{
    Link link = questionedLink(authorship, text);
    link.detail = authorship.questioned()[text].key;
    return link;
}

QString answerRemark(const AuthorAnswer& answer)
{
    switch (answer.obstacle) {
    case AuthorAnswer::TooShort:
        return tr("too short");
    case AuthorAnswer::TooFewKnownTexts:
        return tr("too few known texts");
    case AuthorAnswer::TooFewReferenceAuthors:
        return tr("too few reference authors");
    case AuthorAnswer::Uninformative:
        return tr("the method tells nothing");
    case AuthorAnswer::UnlikeKnownTexts:
        return tr("unlike the known texts");
    case AuthorAnswer::Undecided:
        return tr("undecided");
    default:
        return answer.probability < confidentProbability ? tr("weak evidence") : QString();
    }
}

/// Each text's probability of its likeliest candidate, or its ratio.
Figure answersFigure(const AuthorshipCase& authorship, const std::vector<int>& texts)
{
    const bool hasSuspect = authorship.suspect() >= 0;
    DotPlot plot{.panels = {{.axis = hasSuspect ? Axis{tr("log₁₀ likelihood ratio")}
                                                : Axis{tr("Probability (%)"), Axis::Percent, 0, 1},
                             .referenceName = hasSuspect ? tr("no evidence") : tr("needed for an answer")}}};
    DotPlot::Panel& panel = plot.panels[0];
    std::vector<int> authors;
    for (const int text : texts) {
        const AuthorAnswer& answer = authorship.verdicts()[text].answer;
        if (std::ranges::count(authors, answer.nearest) == 0) {
            authors.push_back(answer.nearest);
            plot.series.push_back(authorSeries(authorship, answer.nearest));
        }
        const double value = hasSuspect ? answer.log10Ratio : answer.probabilities[answer.nearest];
        panel.dots.push_back({sizeOf(plot.rows),
                              int(std::ranges::find(authors, answer.nearest) - authors.begin()),
                              {value},
                              hasSuspect ? formatSigned(value, 1) : chancePhrase(value),
                              answerLink(authorship, text)});
        panel.references.push_back(hasSuspect ? 0 : answeringProbability);
        plot.rows.push_back({authorship.questioned()[text].name});
    }
    return {.id = "attribution-chances",
            .title = hasSuspect ? tr("The evidence for %1 in each text").arg(authorship.settings().suspect)
                                : tr("The likeliest candidate for each text"),
            .footer = caseFooter(authorship),
            .plot = plot};
}

} // namespace

QString answersSentence(const AuthorshipCase& authorship, const std::vector<int>& texts)
{
    QMap<QString, int> named;
    std::array<int, 3> byKind{};
    for (const int text : texts) {
        const AuthorAnswer& answer = authorship.verdicts()[text].answer;
        ++byKind[answer.kind];
        if (answer.kind == AuthorAnswer::Author)
            ++named[answerTitle(authorship, answer)];
    }
    const QStringList names = named.keys();
    QStringList parts;
    const auto add = [&](const QString& answer, int count) {
        if (count > 0)
            parts.append(tr("%1 for %2").arg(answer, formatCount(count)));
    };
    constexpr int mostNames = 3;
    int rest = byKind[AuthorAnswer::Author];
    for (const int index :
         firstOf(descendingOrder(sizeOf(names), [&](int name) { return named[names[name]]; }), mostNames)) {
        add(names[index], named[names[index]]);
        rest -= named[names[index]];
    }
    add(tr("other candidates"), rest);
    add(tr("someone else"), byKind[AuthorAnswer::SomeoneElse]);
    QStringList sentences;
    if (!parts.isEmpty())
        sentences.append(tr("Of %1 questioned texts, the style points to %2.")
                             .arg(formatCount(sizeOf(texts)), listed(parts)));
    if (const int open = byKind[AuthorAnswer::CannotTell]; open > 0)
        sentences.append(counted(open, "For %n text, it cannot tell.", "For %n texts, it cannot tell."));
    return sentences.join(' ');
}

Table answersTable(const AuthorshipCase& authorship, const std::vector<int>& texts)
{
    const bool hasSuspect = authorship.suspect() >= 0;
    Table table{.id = "attribution-answers",
                .title = tr("Answers"),
                .headings = {{tr("Text")},
                             {tr("Words"), tr("What masking leaves")},
                             {tr("Answer")},
                             {hasSuspect ? tr("log₁₀ likelihood ratio") : tr("Probability")},
                             {tr("Methods"), tr("How many of the three find that author nearest")},
                             {tr("Remark")}}};
    for (const int text : texts) {
        const TextVerdict& verdict = authorship.verdicts()[text];
        const AuthorAnswer& answer = verdict.answer;
        const bool isAnswered = answer.kind != AuthorAnswer::CannotTell;
        const Cell strength = hasSuspect   ? signedCell(answer.log10Ratio, 2)
                              : isAnswered ? phraseCell(answer.probability, chancePhrase(answer.probability))
                                           : missingCell();
        table.rows.push_back(
            {{textCell(authorship.questioned()[text].name),
              countCell(authorship.material().questioned[text].size()),
              textCell(answerTitle(authorship, answer)), strength,
              numberCell(answer.kind == AuthorAnswer::Author ? agreeingMethods(verdict) : undefined, 0),
              textCell(verdict.isMixed ? tr("its parts differ") : answerRemark(answer))},
             answerLink(authorship, text)});
        if (verdict.validation != nullptr && !hasSuspect)
            table.note = assumptionSentence(authorship, *verdict.validation);
    }
    return table;
}

Sheet answersSheet(const AuthorshipCase& authorship)
{
    constexpr int mostDrawn = 30;
    const std::vector<int> texts = indices(sizeOf(authorship.questioned()));
    const std::vector<const LengthValidation*> validations = validationsOf(authorship, texts);
    Sheet sheet{.headline = answersSentence(authorship, texts), .title = tr("Answers")};
    if (validations.empty()) {
        sheet.subline = verdictSentence(authorship, 0);
    } else {
        const LengthValidation& commonest =
            *std::ranges::max(validations, {}, [&](const LengthValidation* each) {
                return std::ranges::count(authorship.verdicts(), each, &TextVerdict::validation);
            });
        sheet.subline = validationSummary(commonest);
        const std::vector<int> measured =
            where(texts, [&](int text) { return isDefined(authorship.verdicts()[text].answer.probability); });
        if (!measured.empty() && sizeOf(measured) <= mostDrawn)
            sheet.blocks.emplace_back(answersFigure(authorship, measured));
        sheet.blocks.emplace_back(validationFigure(authorship, commonest));
    }
    sheet.blocks.insert(sheet.blocks.size() == 2 ? sheet.blocks.end() : sheet.blocks.begin(),
                        answersTable(authorship, texts));
    if (!validations.empty())
        sheet.blocks.emplace_back(errorRatesTable(authorship, validations));
    for (const Link& caution : caseCautions(authorship, -1))
        addCaution(sheet, caution);
    return sheet;
}

} // namespace ductus
