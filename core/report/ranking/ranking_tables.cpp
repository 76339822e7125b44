#include "core/base/wording.h"
#include "core/report/ranking/ranking_blocks.h"

namespace ductus {
namespace {

Table::Heading rankedSystemHeading()
{
    return {.name = tr("System"), .isNeverCut = true};
}

std::vector<Table::Heading> measureHeadings(const Leaderboard& board)
{
    if (board.rule == Leaderboard::Attribution) {
        return {{tr("Macro P"), board.sumsRanks()
                                    ? tr("Mean precision over the authors in the gold that were ever predicted")
                                    : tr("Mean precision over the authors in the gold")},
                {tr("Macro R"), tr("Mean recall over the authors in the gold")},
                {tr("Macro F1"), tr("Mean F1 over the authors in the gold")},
                {tr("Micro P"), tr("Correct out of those answered")},
                {tr("Micro R"), tr("Correct out of all test documents, which is the accuracy")},
                {tr("Micro F1"), tr("Harmonic mean of micro precision and recall")}};
    }
    if (board.rule == Leaderboard::Verification) {
        return {{tr("Precision"), tr("The author's out of those given to the author")},
                {tr("Recall"), tr("Found out of the author's documents")},
                {tr("F1"), tr("Harmonic mean of precision and recall")}};
    }
    if (board.rule == Leaderboard::VerificationProblems)
        return {{tr("AUC")},
                {tr("c@1")},
                {tr("Official"), tr("AUC × c@1 or, for pairs, the mean of five measures")}};
    if (board.rule == Leaderboard::Accuracy) {
        return firstOf<Table::Heading>(
            {{tr("Accuracy"), tr("Correct out of all test documents")},
             {tr("Macro F1"), tr("Mean F1 over the classes in the gold")},
             {tr("Skew"), tr("The largest excess of a class's predicted share over its true share")}},
            sizeOf(board.measures()));
    }
    std::vector<Table::Heading> genres;
    std::ranges::transform(board.parts, std::back_inserter(genres), [&](const Leaderboard::Part& part) {
        return Table::Heading{
            board.rule == Leaderboard::ProblemMean ? displayNames().tasks.nameOf(part.task)
                                                   : shownGenre(part.genre),
            tr("%1 on %2").arg(measureTitle(board.meanOf()), countedDocuments(sizeOf(part.documents)))};
    });
    return genres;
}

/// Marks the highest values of a column, or with a `sign` of -1 the lowest, among the first `rows`.
void markBestInColumn(Table& table, int column, int rows, double sign = 1)
{
    double best = undefined;
    for (int row = 0; row < rows; ++row) {
        if (const double value = table.rows[row].cells[column].value; isDefined(value))
            best = std::fmax(best, sign * asPrinted(value));
    }
    for (int row = 0; row < rows && rows > 1; ++row) {
        Cell& cell = table.rows[row].cells[column];
        cell.isBest = isDefined(cell.value) && sign * asPrinted(cell.value) == best;
    }
}

QStringList ruleNotes(const Leaderboard& board)
{
    QStringList notes;
    if (board.isMean()) {
        notes.append((board.rule == Leaderboard::GenreMean
                          ? tr("%1, ranked by its unweighted mean over the genres.")
                          : tr("%1, ranked by its mean over the problems."))
                         .arg(measureTitle(board.meanOf())));
        if (!board.omittedGenres.isEmpty())
            notes.append(tr("Every mean leaves out %1, so it is not the official score.")
                             .arg(listed(shownGenres(board.omittedGenres))));
        return notes;
    }
    const QStringList orders{
        tr("%1, ranked by accuracy."), tr("%1, ranked by macro F1."),
        tr("%1, ranked by micro F1."), tr("%1, ranked by the sum of the ranks in brackets."),
        tr("%1, ranked by skew."),     tr("%1, ranked by the official score.")};
    notes.append(orders[board.order].arg(countedDocuments(sizeOf(board.documents))));
    const auto own = std::ranges::find_if(
        board.standings, [](const Standing& one) { return !one.isPublished && one.isComplete(); });
    if (own == board.standings.end() || board.rule == Leaderboard::VerificationProblems)
        return notes;
    const Scores& scores = own->results[0].scores;
    if (board.rule == Leaderboard::Verification) {
        const int positives = scores.classes[0].support;
        notes.append((positives < 30
                          ? tr("The author wrote only %1 of them, so one answer can change the order.")
                          : tr("The author wrote %1 of them."))
                         .arg(formatCount(positives)));
    } else {
        notes.append(tr("Macro means cover %1.").arg(counted(scores.macroClasses, "%n class", "%n classes")));
        if (own->results[0].task().kind == TaskKind::Open)
            notes.append(tr("Answering “someone else” earns nothing."));
    }
    return notes;
}

QString standingsNote(const Leaderboard& board)
{
    QStringList notes = ruleNotes(board);
    const auto any = [&](const auto& holds) { return std::ranges::any_of(board.standings, holds); };
    if (any(std::not_fn(&Standing::isComplete)))
        notes.append(board.rule == Leaderboard::GenreMean
                         ? tr("Incomplete: lacks a genre, so it has no mean or rank.")
                         : tr("Incomplete: lacks a score, so it has no rank."));
    if (board.order == Leaderboard::BySkew)
        notes.append(tr(
            "Skew is the largest excess of a class's predicted share over its true share; lower is better."));
    if (any(&Standing::isTransductive))
        notes.append(tr("Transductive: saw the unlabelled test documents."));
    if (any(&Standing::isPublished))
        notes.append(tr("Quoted: as published, with no documents behind it."));
    if (any([](const Standing& one) { return !one.doubt.isEmpty(); }))
        notes.append(tr("(!) Its F1 cannot follow from its precision and recall."));
    return notes.join(' ');
}

QString standingsLegend(const Leaderboard& board)
{
    QStringList sentences{tr("Ties share a rank, and the best values are in bold.")};
    if (board.rule == Leaderboard::Attribution)
        sentences.append(tr("P and R are precision and recall; macro scores average over authors, and micro "
                            "scores pool the documents."));
    if (board.rule == Leaderboard::Attribution && board.sumsRanks())
        sentences.append(tr("Macro precision leaves out authors who were never predicted."));
    if (hasSeeds(board))
        sentences.append(tr("SD is the standard deviation between seeds."));
    return sentences.join(' ');
}

/// The genres' columns begin at `first`.
void orderGenreColumns(Table& table, const Leaderboard& board, int first)
{
    QStringList genres;
    for (const Leaderboard::Part& part : board.parts)
        genres.append(part.genre);
    const std::vector<int> places = displayNames().genres.placesOf(genres);
    const auto reorder = [&](auto& columns) {
        auto before = columns;
        for (int index = 0; index < sizeOf(places); ++index)
            columns[first + index] = std::move(before[first + places[index]]);
    };
    reorder(table.headings);
    for (Table::Row& row : table.rows)
        reorder(row.cells);
}

Table::Row standingRow(const Leaderboard& board, const Standing& standing)
{
    const auto ranked = [&](int value) { return numberCell(standing.isComplete() ? value : undefined, 0); };
    Table::Row row{
        {ranked(standing.rank), textCell(standingName(standing) + (standing.doubt.isEmpty() ? "" : " (!)"))}};
    if (!standing.isPublished)
        row.link = boardLink(board, standing.system, board.documents, standing.system);
    if (board.sumsRanks())
        row.cells.push_back(ranked(standing.rankSum));
    if (board.isMean())
        row.cells.push_back(shareCell(standing.score));
    for (int measure = 0; measure < sizeOf(standing.values); ++measure) {
        Cell& cell = row.cells.emplace_back(shareCell(standing.values[measure]));
        if (!standing.ranks.empty())
            cell = withNumbers(cell, [&]() -> QString {
                return shareCell(cell.value).text + " (" + formatCount(standing.ranks[measure]) + ')';
            });
        if (board.isMean() && !standing.isPublished && standing.results[measure].run)
            cell.link = linkTo(standing.results[measure], standing.system, board.parts[measure].documents);
    }
    if (hasSeeds(board)) {
        row.cells.push_back(numberCell(standing.spread.seeds > 0 ? standing.spread.seeds : undefined, 0));
        row.cells.push_back(shareCell(standing.spread.sd));
    }
    return row;
}

} // namespace

QString boardTitle(const Leaderboard& board)
{
    if (board.rule == Leaderboard::ProblemMean)
        return tr("All problems");
    return board.rule == Leaderboard::GenreMean ? settingTitle(board.setting) : taskTitle({.name = board.name});
}

bool hasSeeds(const Leaderboard& board)
{
    return std::ranges::any_of(board.standings, [](const Standing& one) { return one.spread.seeds > 1; });
}

QString standingName(const Standing& standing)
{
    if (standing.isPublished)
        return (standing.isComplete() ? tr("%1 (quoted)") : tr("%1 (quoted, incomplete)"))
            .arg(shownSystem(standing.system));
    return standing.isComplete() ? shownSystem(standing.system)
                                 : tr("%1 (incomplete)").arg(shownSystem(standing.system));
}

Link boardLink(const Leaderboard& board, const QString& what, Selection documents, const QString& system)
{
    const bool showsRun = board.parts.size() == 1 && !system.isEmpty();
    return {board.name + " · " + what, std::move(documents), showsRun ? system : QString(),
            showsRun ? board.parts[0].task : QString()};
}

Table standingsTable(const Leaderboard& board)
{
    Table table{"ranking-" + board.name,
                tr("Ranking · %1").arg(boardTitle(board)),
                standingsNote(board),
                {{tr("Rank"), tr("Systems that tie share the best rank")}, rankedSystemHeading()}};
    if (board.sumsRanks())
        table.headings.push_back({tr("Sum"), tr("The sum of the ranks on each measure; the lowest wins")});
    if (board.isMean())
        table.headings.push_back({tr("Mean"), board.rule == Leaderboard::GenreMean
                                                  ? tr("The unweighted mean over the genres")
                                                  : tr("The mean over the problems")});
    std::ranges::copy(measureHeadings(board), std::back_inserter(table.headings));
    const int scoreColumns = sizeOf(table.headings);
    if (hasSeeds(board))
        table.headings.insert(
            table.headings.end(),
            {{tr("Seeds")},
             {tr("SD"), tr("%1: the standard deviation between seeds").arg(measureTitle(board.meanOf()))}});
    for (const Standing& standing : board.standings)
        table.rows.push_back(standingRow(board, standing));

    // A genre's best may be an incomplete system's, but a rank in brackets is among the complete ones.
    const int rows = board.sumsRanks() ? int(std::ranges::count_if(board.standings, &Standing::isComplete))
                                       : sizeOf(table.rows);
    for (int column = 2; column < scoreColumns; ++column) {
        const bool isSkew =
            board.order == Leaderboard::BySkew && (board.isMean() || column + 1 == scoreColumns);
        markBestInColumn(table, column, rows, isSkew || (board.sumsRanks() && column == 2) ? -1 : 1);
    }
    if (board.rule == Leaderboard::GenreMean)
        orderGenreColumns(table, board, 3);
    table.legend = standingsLegend(board);
    return table;
}

Table dropsTable(const GenreDrops& drops)
{
    Table table{"ranking-drop",
                tr("Drop from in-genre to cross-genre"),
                tr("Mean accuracy over %1, for the systems that are complete in both settings.")
                    .arg(listed(shownGenres(drops.genres))),
                {rankedSystemHeading(),
                 {settingTitle(Setting::InGenre), tr("Accuracy when trained on the same genre")},
                 {settingTitle(Setting::CrossGenre), tr("Accuracy when trained on all other genres")},
                 {tr("Drop"), tr("In-genre minus cross-genre")},
                 {tr("p"), tr("Paired test of the drop, with Holm's correction over the systems")}}};
    table.legend = tr("The drop is in-genre minus cross-genre, and p comes from a paired test with Holm’s "
                      "correction over the systems.");
    for (const GenreDrop& drop : drops.systems) {
        const QString& system = drop.standing->system;
        const auto link = [&](const QString& what, const Selection& documents) {
            return drop.standing->isPublished ? Link() : Link{system + " · " + what, documents};
        };
        table.rows.push_back(
            {{textCell(standingName(*drop.standing)), shareCell(drop.inGenre), shareCell(drop.crossGenre),
              shareCell(drop.drop(), link(tr("right in-genre, wrong cross-genre"), drop.lost)),
              pValueCell(drop.p)},
             link(tr("all test documents"), drop.documents)});
    }
    for (int column = 1; column <= 3; ++column)
        markBestInColumn(table, column, sizeOf(table.rows), column == 3 ? -1 : 1);
    return table;
}

Table doubtsTable(const Ranking& ranking)
{
    Table table{"ranking-doubts",
                tr("Quoted F1 scores that cannot be right"),
                tr("Rounding is allowed for. They are ranked as published."),
                {rankedSystemHeading(), {tr("Task")}, {.name = tr("Why"), .isNeverCut = true}}};
    for (const Leaderboard& board : ranking.boards) {
        for (const Standing& standing : board.standings) {
            if (!standing.doubt.isEmpty())
                table.rows.push_back({{textCell(shownSystem(standing.system)), textCell(boardTitle(board)),
                                       textCell(standing.doubt.text())}});
        }
    }
    return table;
}

Table jointTable(const PairedSystems& paired)
{
    const Leaderboard& board = paired.board();
    const bool byGenre = board.rule == Leaderboard::GenreMean;
    Table table{
        "ranking-vote-" + board.name,
        tr("Majority vote and oracle · %1").arg(boardTitle(board)),
        tr("Accuracy of %1 systems together. The oracle is right wherever any system is: a ceiling, not a "
           "system. A tied vote goes to the system whose name comes first.")
            .arg(formatCount(paired.size())),
        {{.name = tr("Answer"), .isNeverCut = true},
         {board.isMean() ? tr("Mean") : tr("Accuracy"),
          byGenre          ? tr("The unweighted mean accuracy over the genres")
          : board.isMean() ? tr("The mean accuracy over the problems")
                           : tr("Correct out of all test documents")},
         {tr("Wrong"), tr("Documents that it gets wrong")}}};
    for (int part = 0; byGenre && part < sizeOf(board.parts); ++part)
        table.headings.push_back(
            {shownGenre(board.parts[part].genre), tr("Correct out of all test documents")});
    const int mostAccurate = std::ranges::max(
        indices(paired.size()), {}, [&](int system) { return paired.standing(system).accuracy.value; });
    const QString& best = paired.standing(mostAccurate).system;
    const auto add = [&](const QString& name, const PairedSystems::Joint& joint) {
        Selection right;
        for (const Selection& part : joint.right)
            right = united(right, part);
        Table::Row row{
            {textCell(name), shareCell(joint.accuracy),
             documentsCell(boardLink(board, tr("%1: wrong").arg(name), without(board.documents, right), best))},
            boardLink(board, tr("%1: right").arg(name), right, best)};
        for (int part = 0; byGenre && part < sizeOf(board.parts); ++part) {
            const Leaderboard::Part& tested = board.parts[part];
            row.cells.push_back(shareCell(
                ratio(sizeOf(joint.right[part]), sizeOf(tested.documents)),
                {tested.task + " · " + tr("%1: right").arg(name), joint.right[part], best, tested.task}));
        }
        table.rows.push_back(std::move(row));
    };

    add(tr("Oracle"), paired.rightInAtLeast(1));
    if (paired.size() > 2)
        add(tr("Majority vote"), paired.majorityVote());
    add(tr("Most accurate system"), paired.single(mostAccurate));
    add(tr("Every system right"), paired.rightInAtLeast(paired.size()));
    table.note += ' ' + tr("The most accurate is %1.").arg(shownSystem(best));
    return table;
}

} // namespace ductus
