#include "core/base/wording.h"
#include "core/report/ranking/ranking_blocks.h"

#include <QHash>

namespace ductus {
namespace {

using PairCell = std::function<MatrixPlot::Cell(int row, int column)>;

/// The lower triangle of systems against systems, cut into bands of columns that fit a narrow page.
std::vector<Figure> pairFigures(const Figure& pattern, const PairedSystems& paired, const PairCell& cellOf,
                                const Job& job)
{
    constexpr int maxColumns = 12;
    const int count = paired.size();
    const int bands = (count - 1 + maxColumns - 1) / maxColumns;
    QStringList names;
    for (int system = 0; system < count; ++system)
        names.append(shownSystem(paired.standing(system).system));
    const bool namesFit = count <= 6 && std::ranges::max(names, {}, &QString::size).size() <= 16;
    const auto numbered = [](int system) { return QString('#' + formatCount(system + 1)); };
    std::vector<Figure> figures(bands, pattern);
    job.forEach(bands, [&](int band) {
        const int first = band * (count - 1) / bands;
        const int end = (band + 1) * (count - 1) / bands;
        MatrixPlot plot{.panels = {MatrixPlot::Panel()}};
        for (int column = first; column < end; ++column)
            plot.columns.append(namesFit ? names[column] : numbered(column));
        // A numbered column is headed on the diagonal, in the row that names it.
        for (int row = first + int(namesFit); row < count; ++row) {
            const QString& system = names[row];
            plot.rows.append(namesFit ? system : system + ' ' + numbered(row));
            for (int column = first; column < end; ++column) {
                const QString heading = column == row && !namesFit ? numbered(row) : QString();
                plot.panels[0].cells.push_back(column < row ? cellOf(row, column)
                                                            : MatrixPlot::Cell{0, heading});
            }
        }
        if (!namesFit)
            plot.columnTitle = paired.board().tested == ScoreMeasure::Accuracy
                                   ? tr("Systems, numbered by accuracy")
                                   : tr("Systems, numbered from the best");
        Figure& figure = figures[band];
        figure.plot = std::move(plot);
        if (bands > 1) {
            figure.id += '-' + QString::number(band + 1);
            figure.title += ' ' + tr("(%1 of %2)").arg(formatCount(band + 1), formatCount(bands));
        }
    });
    return figures;
}

Link pairLink(const PairedSystems& paired, int row, int column, const QString& pattern, Selection documents)
{
    const QString& system = paired.standing(row).system;
    return boardLink(paired.board(),
                     pattern.arg(shownSystem(paired.standing(column).system), shownSystem(system)),
                     std::move(documents), system);
}

/// The mean over the parts of the share of each one's commonest class.
double commonestClassAccuracy(const Standing& standing)
{
    double sum = 0;
    for (const Result& result : standing.results) {
        int most = 0;
        for (int label = 0; label < result.labels.size(); ++label)
            most = std::max(most, label == result.outsider ? 0 : result.scores.classes[label].support);
        sum += ratio(most, result.scores.documents);
    }
    return sum / sizeOf(standing.results);
}

} // namespace

QString groupName(int group)
{
    constexpr int letters = 26;
    QString name;
    for (int rest = group; rest >= 0; rest = rest / letters - 1)
        name.prepend(QChar('A' + rest % letters));
    return name;
}

QString groupsOf(const PairedSystems& paired, int system)
{
    QStringList names;
    for (int group = 0; group < sizeOf(paired.groups()); ++group) {
        if (paired.groups()[group].contains(system))
            names.append(groupName(group));
    }
    return names.size() > 1 ? names.first() + "–" + names.last() : names.value(0);
}

Figure intervalsFigure(const Corpus& corpus, const PairedSystems& paired)
{
    const Leaderboard& board = paired.board();
    const bool verifies = board.rule == Leaderboard::Verification;
    const QStringList means{tr("Mean accuracy"), tr("Mean macro F1"), tr("Mean skew")};
    const QString measure = verifies         ? tr("F1")
                            : board.isMean() ? means[int(board.tested)]
                                             : measureTitle(board.tested);
    QHash<const Standing*, Estimate> estimates;
    for (const Standing& one : board.standings) {
        const int number = paired.numberOf(one);
        if (verifies) // Its interval is that of one seed.
            estimates[&one] = number < 0 || one.spread.seeds > 1 ? Estimate{one.values.back()}
                                                                 : one.results[0].scores.classes[0].f1;
        else
            estimates[&one] = board.tested == ScoreMeasure::Accuracy ? one.accuracy
                              : number < 0                           ? Estimate{one.score}
                                                                     : paired.estimate(number);
    }
    const auto estimateOf = [&](const Standing& one) { return estimates[&one]; };
    std::vector<const Standing*> shown;
    for (const Standing& standing : board.standings) {
        if (standing.isComplete() && isDefined(estimateOf(standing).value))
            shown.push_back(&standing);
    }
    std::ranges::stable_sort(shown, {}, [&](const Standing* one) {
        return (board.tested == ScoreMeasure::Skew ? 1 : -1) * estimateOf(*one).value;
    });

    const bool hasGroups = paired.size() > 1;
    DotPlot plot{.series = {Series(), Series{{}, {Ink::Soft}, Marker::Ring}},
                 .noteTitles = {board.isMean() ? tr("Mean") : measure}};
    if (hasSeeds(board) && !verifies)
        plot.noteTitles.append(tr("SD"));
    if (hasGroups)
        plot.noteTitles.append(tr("Group"));
    DotPlot::Panel panel{.axis = {tr("%1, with 95% interval").arg(measure), Axis::Share}};
    for (const Standing* standing : shown) {
        const int number = paired.numberOf(*standing);
        const Link link =
            number < 0 ? Link() : boardLink(board, standing->system, board.documents, standing->system);
        panel.dots.push_back({sizeOf(plot.rows), int(standing->isPublished), estimateOf(*standing), {}, link});
        QStringList notes{formatNumber(estimateOf(*standing).value, 3)};
        std::vector<Exact> exact{{{estimateOf(*standing).value}}};
        if (hasSeeds(board) && !verifies) {
            const double spread = number < 0 ? undefined : seedMean(standing->seeds, board.tested).sd;
            notes.append(formatNumber(spread, 3));
            exact.push_back({{spread}});
        }
        if (hasGroups)
            notes.append(number < 0 ? "–" : groupsOf(paired, number));
        plot.rows.push_back({standingName(*standing),
                             {},
                             notes,
                             standing->rank == 1,
                             link,
                             exact,
                             displayNames().systems.colours.value(standing->system)});
    }
    if (!verifies && paired.size() > 0 && board.tested == ScoreMeasure::Accuracy) {
        panel.referenceName = tr("commonest class");
        panel.references.assign(shown.size(), commonestClassAccuracy(paired.standing(0)));
    }
    plot.panels = {std::move(panel)};
    const QString groups = verifies
                               ? tr("Systems that share a letter cannot be told apart by their right answers.")
                               : tr("Systems that share a letter cannot be told apart.");
    const bool hasRange = std::ranges::any_of(plot.rows, [](const DotPlot::Row& row) {
        return row.notes.value(row.notes.size() - 1).indexOf(u'–') > 0;
    });
    return {"ranking-intervals-" + board.name, measure + " · " + boardTitle(board),
            !hasGroups ? QString()
            : hasRange ? groups + ' ' + tr("A–C stands for A, B and C.")
                       : groups,
            provenance(corpus), std::move(plot)};
}

std::vector<Figure> significanceFigures(const Corpus& corpus, const PairedSystems& paired, const Job& job)
{
    const Leaderboard& board = paired.board();
    const Figure pattern{
        "ranking-significance-" + board.name, tr("Which systems differ · %1").arg(boardTitle(board)),
        tr("%1: the p of a paired test, with Holm's correction over all pairs. Dark: the column's "
           "system is better than the row's, at the 5% level.")
            .arg(measureTitle(board.tested)),
        provenance(corpus)};
    const QString caption = tr("just one of %1 and %2 is right");
    const auto cellOf = [&](int row, int column) {
        const double p = paired.p(row, column);
        return MatrixPlot::Cell{paired.differ(row, column) ? 0.8 : 0.1,
                                p >= 0.9995 ? "1" : formatPValue(p),
                                {},
                                pairLink(paired, row, column, caption, paired.discordant(row, column))};
    };
    return pairFigures(pattern, paired, cellOf, job);
}

std::vector<Figure> agreementFigures(const Corpus& corpus, const PairedSystems& paired, const Job& job)
{
    const Leaderboard& board = paired.board();
    const Figure pattern{"ranking-agreement-" + board.name, tr("Agreement · %1").arg(boardTitle(board)),
                         tr("The percentage of %1 to which two systems give the same answer, right or wrong.")
                             .arg(countedDocuments(sizeOf(board.documents))),
                         provenance(corpus)};
    const QString caption = tr("%1 and %2 disagree");
    const auto cellOf = [&](int row, int column) {
        Selection documents = paired.disagreements(row, column);
        const double share = 1 - ratio(sizeOf(documents), sizeOf(board.documents));
        const QString text = share >= 0.995 && !documents.empty() ? ">99" : formatPercent(share, 0);
        return MatrixPlot::Cell{
            share * share, text, {}, pairLink(paired, row, column, caption, std::move(documents))};
    };
    return pairFigures(pattern, paired, cellOf, job);
}

} // namespace ductus
