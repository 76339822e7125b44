#include "core/report/experiments/grid_sheet.h"

#include "core/base/registry.h"
#include "core/metrics/ranks.h"
#include "core/metrics/significance.h"

namespace ductus {
namespace {

Results resultsOfGrid(const Grid& grid)
{
    Results all;
    for (const Grid::Entry& entry : grid.entries)
        all.insert(all.end(), entry.results.begin(), entry.results.end());
    return all;
}

QString gridMeasureName(const Grid::Group& group)
{
    return QStringList{tr("accuracy"), tr("micro F1"), tr("AUC")}[int(group.kind())];
}

/// The predictions of several tasks as one run, to be listed beside their documents.
RunPtr joinedPredictions(const Results& results, const QString& name)
{
    if (results.size() == 1)
        return results[0].run;
    Run joined{.system = results[0].run->system, .task = {.name = name, .target = results[0].task().target}};
    QMap<int, QString> answers;
    for (const Result& result : results) {
        for (int position = 0; position < sizeOf(result.run->documents); ++position) {
            // A document that two tasks share shows the answer that is wrong.
            if (const int document = result.run->documents[position];
                !answers.contains(document) || !result.isCorrect(position))
                answers[document] = result.run->shownPredictionAt(position);
        }
    }
    for (const auto& [document, answer] : answers.asKeyValueRange()) {
        if (!joined.classes.contains(answer))
            joined.classes.append(answer);
        joined.documents.push_back(document);
        joined.predicted.push_back(int(joined.classes.indexOf(answer)));
    }
    return std::make_shared<const Run>(std::move(joined));
}

class GridReport {
public:
    GridReport(const Corpus& corpus, const Grid& grid, const std::vector<GridScore>& scores)
        : m_corpus(corpus), m_grid(grid), m_scores(scores), m_id(grid.isAblation() ? "ablation"
                                                                 : grid.isSweep()  ? "sweep"
                                                                                   : "grid")
    {
        for (int index = 0; index < sizeOf(grid.entries); ++index) {
            const Grid::Entry& entry = grid.entries[index];
            Selection errors;
            for (const Result& result : entry.results)
                errors = united(errors, result.errors());
            const bool ran = entry.whyNot.isEmpty();
            m_errors.push_back(
                {.caption = captionOf(index, ran ? tr("errors") : entry.whyNot),
                 .documents = errors,
                 .detail = QString::number(index),
                 .run = ran ? joinedPredictions(entry.results, groupOf(index).title()) : nullptr});
        }
    }

    Sheet sheet() const
    {
        Sheet sheet{headline(), {Remark{caution()}, m_grid.isSweep() ? sweepFigure() : heatMap()}};
        QStringList reasons;
        for (const Grid::Entry& entry : m_grid.entries)
            reasons.append(entry.whyNot);
        reasons.removeDuplicates();
        reasons.removeAll(QString());
        if (!reasons.isEmpty())
            sheet.blocks.emplace_back(
                Remark{tr("A dash marks what could not be run:") + '\n' + reasons.join('\n')});
        for (int group = 0; group < sizeOf(m_grid.groups); ++group)
            sheet.blocks.emplace_back(groupTable(group));
        if (std::ranges::any_of(m_grid.entries,
                                [](const Grid::Entry& entry) { return !entry.results.empty(); }))
            sheet.blocks.emplace_back(tasksTable());
        return sheet;
    }

private:
    const Grid::Group& groupOf(int entry) const { return m_grid.groups[m_grid.entries[entry].group]; }

    std::vector<int> membersOf(int group) const
    {
        return where(indices(sizeOf(m_scores)),
                     [&](int entry) { return m_grid.entries[entry].group == group; });
    }

    QString captionOf(int entry, const QString& what) const
    {
        return groupOf(entry).title() + " · " + m_grid.entries[entry].recipe.system() + " · " + what;
    }

    Link linkOf(int entry, const QString& what, const Selection& documents) const
    {
        return {.caption = captionOf(entry, what),
                .documents = documents,
                .detail = m_errors[entry].detail,
                .run = m_errors[entry].run};
    }

    QString rowName(int entry) const
    {
        const QString& family = m_grid.entries[entry].family;
        return !m_grid.isAblation() ? family
               : family.isEmpty()   ? tr("all families")
                                    : tr("without %1").arg(family);
    }

    QString entryName(int entry) const
    {
        if (m_grid.isSweep())
            return m_grid.sweptOption.section('.', -1) + " = " + m_grid.entries[entry].value;
        return m_grid.isAblation() ? rowName(entry) : m_grid.entries[entry].recipe.name;
    }

    QString caution() const
    {
        return m_grid.usesTestSets
                   ? tr("These scores use test sets. Whatever is chosen by them will look better than it is: "
                        "choose by development scores, and score the test sets once.")
                   : tr("No test set is scored here, so these are the scores to choose by.");
    }

    /// The best pairing, or the family whose loss costs most; empty if nothing ran.
    QString findingIn(int group) const
    {
        const std::vector<int> members = membersOf(group);
        const int reference = m_scores[members[0]].reference;
        const QString name = m_grid.groups[group].title();
        if (reference >= 0 && !m_grid.isAblation())
            return tr("%2: %1 scores highest (%3).")
                .arg(entryName(reference), name, formatNumber(m_scores[reference].score.value, 3));
        const std::vector<int> compared =
            where(members, [&](int entry) { return isDefined(m_scores[entry].p); });
        if (compared.empty())
            return {};
        const int worst =
            std::ranges::min(compared, {}, [&](int entry) { return m_scores[entry].difference.value; });
        const GridScore& score = m_scores[worst];
        if (score.difference.value >= 0)
            return tr("%1: leaving a family out never lowers the score.").arg(name);
        return (score.p < significanceLevel
                    ? tr("%2: leaving out %1 costs most (%3 points, %4).")
                    : tr("%2: the largest loss, without %1, is within chance (%3 points, %4)."))
            .arg(m_grid.entries[worst].family, name, formatSigned(100 * score.difference.value, 1),
                 pValueClause(score.p));
    }

    QString headline() const
    {
        QStringList findings;
        for (int group = 0; group < sizeOf(m_grid.groups); ++group)
            findings.append(findingIn(group));
        findings.removeAll(QString());
        return findings.isEmpty() ? tr("There is nothing to compare.") : findings.join(' ');
    }

    /// Shades run from the group's lowest score to its highest, and the other way in an ablation.
    MatrixPlot::Cell heatCell(int entry) const
    {
        double low = undefined;
        double high = undefined;
        for (const int other : membersOf(m_grid.entries[entry].group)) {
            low = std::fmin(low, m_scores[other].score.value);
            high = std::fmax(high, m_scores[other].score.value);
        }
        const GridScore& score = m_scores[entry];
        const double shade = m_grid.isAblation()
                                 ? ratio(-score.difference.value, high - low)
                                 : std::lerp(0.15, 1.0, ratio(score.score.value - low, high - low));
        const bool showsChange = m_grid.isAblation() && isDefined(score.difference.value);
        return {isDefined(score.score.value) ? std::fmax(0, shade) : 0, formatPercent(score.score.value),
                showsChange
                    ? formatSigned(100 * score.difference.value, 1) + (score.p < significanceLevel ? "*" : "")
                    : QString(),
                m_errors[entry]};
    }

    Figure heatMap() const
    {
        const bool ablation = m_grid.isAblation();
        MatrixPlot plot{.isDense = true};
        QStringList measures;
        const auto columnName = [&](int entry) {
            return ablation ? groupOf(entry).title() : m_grid.entries[entry].learner();
        };
        for (int entry = 0; entry < sizeOf(m_scores); ++entry) {
            plot.rows.append(rowName(entry));
            plot.columns.append(columnName(entry));
            const Grid::Group& group = groupOf(entry);
            measures.append(group.tasks.size() == 1 ? tr("%1: %2.").arg(group.title(), gridMeasureName(group))
                                                    : tr("%1: mean %2 of %3 tasks.")
                                                          .arg(group.title(), gridMeasureName(group),
                                                               formatCount(sizeOf(group.tasks))));
        }
        for (QStringList* names : {&plot.rows, &plot.columns, &measures})
            names->removeDuplicates();
        if (!ablation)
            plot.gridColumns = namesOf(m_grid.groups);
        for (int panel = 0; panel < plot.gridColumns.size(); ++panel)
            plot.panels.push_back(
                {0, panel, std::vector<MatrixPlot::Cell>(plot.rows.size() * plot.columns.size())});
        for (int entry = 0; entry < sizeOf(m_scores); ++entry) {
            const auto place = plot.rows.indexOf(rowName(entry)) * plot.columns.size() +
                               plot.columns.indexOf(columnName(entry));
            plot.panels[ablation ? 0 : m_grid.entries[entry].group].cells[place] = heatCell(entry);
        }
        const QString title = ablation ? tr("%1 without each of its families").arg(m_grid.ablated)
                                       : tr("Each family with each learner");
        return {m_id, (m_grid.usesTestSets ? tr("%1, on test sets") : tr("%1, development scores")).arg(title),
                measures.join(' ') + ' ' +
                    (ablation ? tr("In %, with the change in points below; a stronger shade is a larger loss; "
                                   "* p < .05.")
                              : tr("In %; a stronger shade is higher within each panel.")),
                provenance(m_corpus, m_grid.ablated), plot};
    }

    Figure sweepFigure() const
    {
        DotPlot plot{.panels = {{.axis = {tr("Score (%)"), Axis::Percent}}}};
        QStringList measures;
        for (int group = 0; group < sizeOf(m_grid.groups); ++group) {
            const Grid::Group& tasks = m_grid.groups[group];
            plot.series.push_back({m_grid.groups.size() > 1 ? tasks.title() : QString(),
                                   {group % 2 == 0 ? Ink::Strong : Ink::Accent},
                                   Marker(group % int(Marker::Ring))});
            measures.append(tr("%1: %2.").arg(tasks.title(), gridMeasureName(tasks)));
            for (int row = 0; const int entry : membersOf(group)) {
                if (group == 0)
                    plot.rows.push_back({m_grid.entries[entry].value});
                std::vector<Estimate> own;
                std::ranges::transform(m_grid.entries[entry].results, std::back_inserter(own), leadingScore);
                if (const Estimate score = own.empty() ? Estimate() : meanOfEstimates(own, false);
                    isDefined(score.value))
                    plot.panels[0].dots.push_back(
                        {row, group, score, formatPercent(score.value), m_errors[entry]});
                ++row;
            }
        }
        const QString title = tr("%1 at each value of %2").arg(m_grid.swept, m_grid.sweptOption);
        return {m_id, (m_grid.usesTestSets ? tr("%1, on test sets") : tr("%1, development scores")).arg(title),
                measures.join(' ') + ' ' +
                    tr("Means over the tasks, with 95% intervals where the measure has one."),
                provenance(m_corpus, m_grid.swept), plot};
    }

    Table groupTable(int group) const
    {
        const Grid::Group& tasks = m_grid.groups[group];
        const QString reference = m_grid.isAblation() ? tr("the whole recipe") : tr("the highest score");
        Table table{m_id + '-' + tasks.name.toLower(),
                    tr("%1: %2").arg(tasks.title(), gridMeasureName(tasks)),
                    tr("Δ and p are against %1. p: McNemar test of the errors, Holm-corrected.").arg(reference),
                    {{tr("Recipe")},
                     {tr("Score"), tr("The mean over %1").arg(listed(namesOf(tasks.tasks)))},
                     {"Δ", tr("The score minus that of %1").arg(reference)},
                     {tr("95% interval"), tr("Of Δ, by paired bootstrap within each task; only for accuracy")},
                     {"p", tr("McNemar test of Fixed against Broken, Holm-corrected")},
                     {tr("Errors")},
                     {tr("Fixed"), tr("Right here, and wrong with %1").arg(reference)},
                     {tr("Broken"), tr("Wrong here, and right with %1").arg(reference)}}};
        const Cell none = missingCell();
        for (const int entry : membersOf(group)) {
            const GridScore& score = m_scores[entry];
            const bool compared = isDefined(score.p);
            table.rows.push_back(
                {{textCell(entryName(entry)), shareCell(score.score.value), changeCell(score.difference.value),
                  intervalCell(score.difference), pValueCell(score.p),
                  m_errors[entry].run ? documentsCell(m_errors[entry]) : none,
                  compared
                      ? documentsCell(linkOf(entry, tr("right, but wrong with %1").arg(reference), score.fixed))
                      : none,
                  compared ? documentsCell(
                                 linkOf(entry, tr("wrong, but right with %1").arg(reference), score.broken))
                           : none},
                 m_errors[entry]});
        }
        return table;
    }

    Table tasksTable() const
    {
        Table table{m_id + "-tasks",
                    tr("Each task"),
                    {},
                    {{tr("Recipe")},
                     {tr("Task")},
                     {tr("Measure")},
                     {tr("Score"), tr("The row’s measure, on this task alone")},
                     {tr("95% interval"), tr("Wilson’s for accuracy; DeLong’s or Newcombe’s for AUC")},
                     {tr("Errors")}}};
        for (int entry = 0; entry < sizeOf(m_scores); ++entry) {
            for (const Result& result : m_grid.entries[entry].results) {
                const Estimate score = leadingScore(result);
                Link errors = linkOf(entry, tr("errors in %1").arg(shownTask(result.task())), result.errors());
                errors.run = result.run;
                table.rows.push_back({{textCell(entryName(entry)), textCell(shownTask(result.task())),
                                       textCell(gridMeasureName(groupOf(entry))), shareCell(score.value),
                                       intervalCell(score), countCell(sizeOf(errors.documents))},
                                      errors});
            }
        }
        return table;
    }

    const Corpus& m_corpus;
    const Grid& m_grid;
    const std::vector<GridScore>& m_scores;
    QString m_id;
    std::vector<Link> m_errors; ///< One for each entry.
};

} // namespace

Sheet gridSheet(const Corpus& corpus, const Grid& grid, const std::vector<GridScore>& scores)
{
    return withCautions(GridReport(corpus, grid, scores).sheet(), corpus, resultsOfGrid(grid), true);
}

} // namespace ductus
