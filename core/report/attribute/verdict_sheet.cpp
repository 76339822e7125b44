#include "core/report/attribute/verdict_sheet.h"

#include "core/analysis/attribution/trial_outcomes.h"
#include "core/analysis/attribution/word_evidence.h"
#include "core/report/attribute/validation_blocks.h"
#include "core/report/attribute/verdict_wording.h"

namespace ductus {
namespace {

/// Known passages in rows by who wrote them, and the questioned text, by their score for one author.
StripPlot placingPlot(const AuthorshipCase& authorship, int text)
{
    constexpr int mostMarks = 120;
    const TextVerdict& verdict = authorship.verdicts()[text];
    const LengthValidation& validation = *verdict.validation;
    const int author = verdict.answer.nearest;
    const QString& name = authorship.authors()[author];
    const bool hasSuspect = authorship.suspect() >= 0;
    StripPlot plot{
        .series = {authorSeries(authorship, author),
                   {{}, {Ink::Soft}},
                   {{}, {Ink::Soft}, Marker::Ring},
                   {{}, {Ink::Strong}, Marker::Diamond}},
        .rows = {{name}, {tr("Other candidates")}, {hasSuspect ? tr("Reference authors") : tr("Outsiders")}},
        .axis = {tr("Likeness to %1").arg(name)},
        .threshold = validation.score(verdict.likeness, author),
        .thresholdName = authorship.questioned()[text].name};
    plot.series[0].name.clear();
    for (const HeldOutTrial& trial : validation.trials) {
        const int row = trial.author == author ? 0 : trial.isOutsider() ? 2 : 1;
        if (trial.likeness.placeOf(author) < 0 || (hasSuspect && row == 1))
            continue;
        plot.rows[row].marks.push_back(
            {validation.score(trial.likeness, author),
             row,
             {.caption = tr("Known passage by %1").arg(authorship.authors()[trial.author]),
              .documents = {trial.document},
              .focus = trial.offset}});
    }
    std::erase_if(plot.rows, [](const StripPlot::Row& row) { return row.marks.empty(); });
    plot.rows.insert(plot.rows.begin(),
                     {tr("Questioned"), {{plot.threshold, 3, questionedLink(authorship, text)}}});
    plot.axis.low = plot.axis.high = plot.threshold;
    for (StripPlot::Row& row : plot.rows) {
        std::ranges::stable_sort(row.marks, {}, &StripPlot::Mark::value);
        plot.axis.low = std::min(plot.axis.low, row.marks.front().value);
        plot.axis.high = std::max(plot.axis.high, row.marks.back().value);
        // Even steps through their order keep the shape of a crowd, and both its ends.
        const std::vector<StripPlot::Mark> all = std::exchange(row.marks, {});
        for (const int index : spreadWindows(sizeOf(all), 1, std::min(mostMarks, sizeOf(all))))
            row.marks.push_back(all[index]);
    }
    plot.axis.low = std::floor(plot.axis.low - 0.3);
    plot.axis.high = std::ceil(plot.axis.high + 0.3);
    return plot;
}

Figure placingFigure(const AuthorshipCase& authorship, int text)
{
    const QString& name = authorship.questioned()[text].name;
    return {.id = "attribution-" + name,
            .title = tr("Where %1 lies among the known texts").arg(name),
            .subtitle = tr("Each mark is a held-out passage of %1, up to 120 in a row. The scale is a score, "
                           "not a probability.")
                            .arg(countedWords(authorship.verdicts()[text].validation->words)),
            .footer = caseFooter(authorship),
            .plot = placingPlot(authorship, text)};
}

Table probabilitiesTable(const AuthorshipCase& authorship, int text)
{
    constexpr int mostCandidates = 5;
    const TextVerdict& verdict = authorship.verdicts()[text];
    const std::vector<double>& chances = verdict.answer.probabilities;
    Table table{.id = "probabilities-" + authorship.questioned()[text].name,
                .title = tr("Probabilities"),
                .note =
                    assumptionSentence(authorship, *verdict.validation) + ' ' + tr("They are rounded down."),
                .headings = {{tr("Author")}, {tr("Probability")}}};
    const auto add = [&](const QString& who, double chance, const Link& link) {
        table.rows.push_back({{textCell(who), phraseCell(chance, chancePhrase(chance))}, link});
    };
    const std::vector<int> order = authorsByScore(verdict);
    Link others{tr("Other candidates")};
    double rest = 0;
    for (int rank = 0; rank < sizeOf(order); ++rank) {
        const Link link = knownTextsLink(authorship, order[rank]);
        if (rank < mostCandidates || sizeOf(order) == mostCandidates + 1) {
            add(authorship.authors()[order[rank]], chances[order[rank]], link);
        } else {
            rest += chances[order[rank]];
            others.documents = united(others.documents, link.documents);
        }
    }
    if (!others.documents.empty())
        add(others.caption, rest, others);
    add(tr("Someone else"), chances.back(), {});
    return table;
}

Table methodsTable(const AuthorshipCase& authorship, int text)
{
    const TextVerdict& verdict = authorship.verdicts()[text];
    const TrialOutcomes outcomes(*verdict.validation);
    Table table{
        .id = "methods-" + authorship.questioned()[text].name,
        .title = tr("Each method alone"),
        .note = tr(
            "Each names the nearest author, however far. They read the same text, so they can err together."),
        .headings = {
            {tr("Method")},
            {tr("Nearest author")},
            {tr("Right", "correct"), tr("How often it found the true author of a held-out passage nearest")},
            {tr("Used"), tr("Whether validation gave it any weight in the answer")}}};
    for (const StyleMethod method : styleMethods) {
        const int nearest = verdict.likeness.nearestBy(method);
        const TrialShare& right = outcomes.byMethod[method];
        const Cell share = phraseCell(right.value(), percentPhrase(right.value()),
                                      {tr("Right by %1").arg(styleMethodTitle(method)), right.documents});
        table.rows.push_back({{textCell(styleMethodTitle(method)),
                               textCell(authorship.authors()[nearest], knownTextsLink(authorship, nearest)),
                               share, textCell(verdict.validation->uses(method) ? tr("yes") : tr("no"))}});
    }
    return table;
}

} // namespace

std::vector<Block> verdictBlocks(const AuthorshipCase& authorship, int text)
{
    const TextVerdict& verdict = authorship.verdicts()[text];
    const AuthorAnswer::Obstacle obstacle = verdict.answer.obstacle;
    // A score outside what was validated would only mislead.
    if (obstacle != AuthorAnswer::None && obstacle != AuthorAnswer::Undecided)
        return {};
    std::vector<Block> blocks{placingFigure(authorship, text)};
    if (!verdict.answer.probabilities.empty())
        blocks.emplace_back(probabilitiesTable(authorship, text));
    blocks.emplace_back(methodsTable(authorship, text));
    if (verdict.answer.probabilities.empty())
        blocks.emplace_back(Remark{assumptionSentence(authorship, *verdict.validation)});
    return blocks;
}

Sheet verdictSheet(const AuthorshipCase& authorship, int text)
{
    Sheet sheet{.headline = verdictSentence(authorship, text),
                .blocks = verdictBlocks(authorship, text),
                .title = authorship.questioned()[text].name};
    if (const LengthValidation* validation = authorship.verdicts()[text].validation) {
        sheet.subline =
            QString(agreementSentence(authorship, text) + ' ' + validationSummary(*validation)).trimmed();
        sheet.blocks.insert(sheet.blocks.begin() + (sheet.blocks.empty() ? 0 : 1),
                            validationFigure(authorship, *validation));
        sheet.blocks.emplace_back(validation->ratios ? errorRatesTable(authorship, {validation})
                                                     : reliabilityTable(authorship, *validation));
    }
    for (const Link& caution : caseCautions(authorship, text))
        addCaution(sheet, caution);
    return sheet;
}

} // namespace ductus
