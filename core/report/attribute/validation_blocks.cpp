#include "core/report/attribute/validation_blocks.h"

#include "core/analysis/attribution/trial_outcomes.h"
#include "core/report/attribute/verdict_wording.h"

namespace ductus {
namespace {

QString trialsSubtitle(const TrialOutcomes& outcomes)
{
    return tr("%1 passages from %2 unrelated texts or works, none seen in training or calibration.")
        .arg(formatCount(outcomes.right.share.whole()), formatCount(outcomes.right.share.groups()));
}

Cell trialShareCell(const QString& caption, const TrialShare& trials)
{
    return phraseCell(trials.value(),
                      tr("%1 of %2").arg(formatCount(trials.share.part()), formatCount(trials.share.whole())),
                      {caption, trials.documents});
}

DotPlot outcomesPlot(const TrialOutcomes& outcomes)
{
    DotPlot plot{.series = {{{}, {Ink::Strong}}, {{}, {Ink::Error}, Marker::Diamond}},
                 .panels = {{.axis = {tr("Passages (%), with 95% intervals"), Axis::Percent, 0, 1}}}};
    const auto add = [&](const QString& label, const QString& whose, const TrialShare& trials, bool isError) {
        if (trials.share.whole() == 0)
            return;
        plot.panels[0].dots.push_back({sizeOf(plot.rows),
                                       isError ? 1 : 0,
                                       trials.share.estimate(),
                                       percentPhrase(trials.value()),
                                       {whose + " · " + label, trials.documents}});
        plot.rows.push_back({label, whose});
    };
    add(tr("Given to their author"), tr("By a candidate"), outcomes.right, false);
    add(tr("Given to another"), tr("By a candidate"), outcomes.wrong, true);
    add(tr("Wrongly called someone else"), tr("By a candidate"), outcomes.rejected, true);
    add(tr("Rightly called someone else"), tr("By an outsider"), outcomes.outsidersRejected, false);
    add(tr("Given to a candidate"), tr("By an outsider"), outcomes.outsidersNamed, true);
    add(tr("Given with 90% or more"), tr("By an outsider"), outcomes.outsidersConfidentlyNamed, true);
    return plot;
}

XyPlot tippettPlot(const LengthValidation& validation)
{
    constexpr int stepsInAPower = 20;
    XyPlot plot{{{tr("Same author"), {Ink::Accent}}, {tr("Another author"), {Ink::Strong}, Marker::Ring}},
                {{.x = {tr("log₁₀ likelihood ratio")}, .y = {tr("Trials above it (%)"), Axis::Percent, 0, 1}}}};
    XyPlot::Panel& panel = plot.panels[0];
    panel.guides.push_back({{0, 0}, {0, 1}});
    const auto [lowest, highest] = std::ranges::minmax(validation.pairs, {}, &SuspectTrial::log10Ratio);
    for (const int series : {0, 1}) {
        XyPlot::Curve curve{series};
        for (int step = int(std::floor(lowest.log10Ratio * stepsInAPower)) - 1;
             step <= std::ceil(highest.log10Ratio * stepsInAPower); ++step) {
            const double value = double(step) / stepsInAPower;
            TrialShare above;
            for (const SuspectTrial& pair : validation.pairs) {
                if (pair.isSameAuthor == (series == 0))
                    above.add(validation.trials[pair.trial], pair.log10Ratio > value);
            }
            if (above.share.whole() == 0)
                continue;
            curve.points.append({value, above.value()});
            if (step % (stepsInAPower / 2) == 0)
                panel.points.push_back(
                    {.x = value,
                     .y = {above.value()},
                     .series = series,
                     .link = {
                         tr("%1 · log₁₀ ratio above %2").arg(plot.series[series].name, formatNumber(value, 1)),
                         above.documents}});
        }
        panel.curves.push_back(curve);
    }
    return plot;
}

} // namespace

QString validationSummary(const LengthValidation& validation)
{
    const TrialOutcomes outcomes(validation);
    const auto share = [](const TrialShare& trials) { return percentPhrase(trials.value()); };
    if (validation.ratios)
        return tr("On known passages of %1, the cost Cllr is %2, where 0 is perfect and 1 tells nothing. A "
                  "ratio of 10 or more came for %3 of the true authors "
                  "and %4 of the others.")
            .arg(countedWords(validation.words), formatNumber(validation.cllr, 2), share(outcomes.right),
                 share(outcomes.outsidersNamed));
    const QString own = tr("Of known passages of %1, the method gave %2 to their author and %3 to another.")
                            .arg(countedWords(validation.words), share(outcomes.right), share(outcomes.wrong));
    if (!validation.authors->knowsOutsiders())
        return own;
    return own + ' ' +
           tr("With their author left out, it still named a candidate for %1.")
               .arg(share(outcomes.outsidersNamed));
}

Figure validationFigure(const AuthorshipCase& authorship, const LengthValidation& validation)
{
    const TrialOutcomes outcomes(validation);
    Figure figure{
        .id = QString(validation.ratios ? "tippett-%1" : "attribution-validation-%1").arg(validation.words),
        .title = tr("How the method did on known texts of %1").arg(countedWords(validation.words)),
        .subtitle = trialsSubtitle(outcomes),
        .footer = caseFooter(authorship)};
    if (validation.pairs.empty()) {
        figure.plot = outcomesPlot(outcomes);
        figure.subtitle += ' ' + tr("Where no row applies, the answer was “cannot tell”.");
    } else {
        figure.plot = tippettPlot(validation);
        figure.subtitle += ' ' + tr("Tippett plot; Cllr %1.").arg(formatNumber(validation.cllr, 2));
    }
    return figure;
}

Table errorRatesTable(const AuthorshipCase& authorship, const std::vector<const LengthValidation*>& validations)
{
    const bool hasSuspect = authorship.suspect() >= 0;
    Table table{.id = "attribution-errors", .title = tr("Errors on held-out known texts")};
    if (hasSuspect) {
        table.headings = {{tr("Words")},
                          {tr("Same author, 10 or more")},
                          {tr("Same author, 1/10 or less")},
                          {tr("Another, 1/10 or less")},
                          {tr("Another, 10 or more")},
                          {"Cllr", tr("0 is perfect; at 1 or more, the ratios tell nothing")}};
        table.note = tr("Trials by their likelihood ratio. Every author takes the suspect's part in turn.");
    } else {
        table.headings = {{tr("Words")},
                          {tr("Given to their author")},
                          {tr("Given to another")},
                          {tr("Another, with 90% or more")},
                          {tr("Outsiders named")},
                          {tr("Outsiders, with 90% or more")}};
        table.note = tr("An outsider is a known author whose texts were all left out of the model.");
    }
    for (const LengthValidation* validation : validations) {
        const TrialOutcomes of(*validation);
        Table::Row row{{countCell(validation->words)}};
        for (const TrialShare& trials :
             hasSuspect ? std::vector{of.right, of.rejected, of.outsidersRejected, of.outsidersNamed}
                        : std::vector{of.right, of.wrong, of.confidentlyWrong, of.outsidersNamed,
                                      of.outsidersConfidentlyNamed})
            row.cells.push_back(trialShareCell(table.headings[row.cells.size()].name, trials));
        if (hasSuspect)
            row.cells.push_back(numberCell(validation->cllr, 2));
        table.rows.push_back(row);
    }
    return table;
}

Table reliabilityTable(const AuthorshipCase& authorship, const LengthValidation& validation)
{
    const double prior = validation.authors->knowsOutsiders() ? authorship.settings().outsiderPrior : 0;
    Table table{
        .id = QString("attribution-reliability-%1").arg(validation.words),
        .title = tr("How often a named author was right, at %1").arg(countedWords(validation.words)),
        .note = prior > 0
                    ? tr("Every passage was tried both as a candidate's and as an outsider's. The last column "
                         "weighs those trials %1 to %2, as the probabilities do.")
                          .arg(formatPercent(1 - prior, 0), formatPercent(prior, 0))
                    : QString(),
        .headings = {{tr("Stated probability")},
                     {tr("Given to their author")},
                     {tr("Given to another")},
                     {tr("Outsiders named")},
                     {tr("Came true"),
                      tr("The share of these answers that is right, if %1 of all texts are by outsiders")
                          .arg(percentPhrase(prior))}}};
    constexpr std::array edges{answeringProbability, 0.75, confidentProbability, 1.0};
    for (int band = 0; band + 1 < sizeOf(edges); ++band) {
        std::array<TrialShare, 3> shares;
        for (int index = 0; index < sizeOf(validation.trials); ++index) {
            const HeldOutTrial& trial = validation.trials[index];
            const AuthorAnswer& answer = validation.answers[index];
            const bool names = answer.kind == AuthorAnswer::Author && answer.probability >= edges[band] &&
                               answer.probability < edges[band + 1];
            if (trial.isOutsider()) {
                shares[2].add(trial, names);
            } else {
                shares[0].add(trial, names && answer.nearest == trial.author);
                shares[1].add(trial, names && answer.nearest != trial.author);
            }
        }
        Table::Row row{{textCell(formatPercent(edges[band], 0) + "–" + percentPhrase(edges[band + 1]))}};
        for (const TrialShare& trials : shares)
            row.cells.push_back(trialShareCell(table.headings[row.cells.size()].name, trials));
        const double right = (1 - prior) * shares[0].value();
        const double wrong = (1 - prior) * shares[1].value() + (prior > 0 ? prior * shares[2].value() : 0);
        const double cameTrue = ratio(right, right + wrong);
        row.cells.push_back(phraseCell(cameTrue, percentPhrase(cameTrue)));
        table.rows.push_back(row);
    }
    return table;
}

std::vector<const LengthValidation*> validationsOf(const AuthorshipCase& authorship,
                                                   const std::vector<int>& texts)
{
    std::vector<const LengthValidation*> used;
    for (const int text : texts) {
        const LengthValidation* validation = authorship.verdicts()[text].validation;
        if (validation != nullptr && std::ranges::count(used, validation) == 0)
            used.push_back(validation);
    }
    std::ranges::sort(used, {}, &LengthValidation::words);
    return used;
}

} // namespace ductus
