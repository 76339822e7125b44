#include "core/analysis/explain/rule_coverage.h"
#include "core/base/wording.h"
#include "core/report/blocks/sheet.h"
#include "core/report/diagnose/diagnosis.h"

namespace ductus {
namespace {

struct CueRow {
    QString word;
    double value = 0;
    Link link;
};

Link cueLink(const Diagnosis& diagnosis, const QString& word, const Selection& documents)
{
    Link link = diagnosis.link(tr("with %1").arg(inQuotes(word)), documents);
    link.marked = {{word, Pattern::Literal}};
    return link;
}

/// The strongest each way. `rows` has the largest first, whatever their sign.
BarPlot cueBars(const Diagnosis& diagnosis, const std::vector<CueRow>& rows, const QString& axisTitle)
{
    constexpr int eachWay = 10;
    BarPlot plot{.series = diagnosis.directionSeries(), .axis = {axisTitle}};
    std::array<int, 2> drawn{};
    for (const CueRow& row : rows) {
        if (const int series = int(row.value < 0); std::abs(row.value) >= 0.0005 && ++drawn[series] <= eachWay)
            plot.rows.push_back(
                {row.word.left(40), {{0, row.value, series, row.link}}, formatSigned(row.value, 3)});
    }
    std::ranges::stable_sort(plot.rows, std::greater(),
                             [](const BarPlot::Row& row) { return row.segments[0].to; });
    return plot;
}

QString leadingCues(const Diagnosis& diagnosis, const std::vector<CueRow>& rows)
{
    constexpr double worthNaming = 0.2; // Of the strongest.
    QStringList towards;
    QStringList away;
    for (const CueRow& row : rows) {
        if (QStringList& side = row.value > 0 ? towards : away;
            side.size() < 3 && std::abs(row.value) >= worthNaming * std::abs(rows[0].value))
            side.append(inQuotes(row.word));
    }
    QStringList clauses;
    if (!towards.isEmpty())
        clauses.append(tr("%1 for %2").arg(listed(towards), shownClass(diagnosis.className())));
    if (!away.isEmpty())
        clauses.append(diagnosis.result().labels.size() == 2
                           ? tr("%1 for %2").arg(listed(away), shownClass(diagnosis.restName()))
                           : tr("%1 against %2").arg(listed(away), shownClass(diagnosis.className())));
    return clauses.join("; ");
}

void addAttributions(Sheet& sheet, const Diagnosis& diagnosis, const Job& job)
{
    const Run& run = diagnosis.run();
    QHash<QString, std::pair<double, Selection>> byWord;
    int explained = 0;
    for (const int document : run.documents) {
        job.throwIfCancelled();
        if (!std::ranges::binary_search(run.attributions, document, {}, &Attribution::document))
            continue;
        const QString text = diagnosis.corpus().text(document);
        const Evidence evidence = *importedEvidence(run, document, text, diagnosis.label());
        if (evidence.label != diagnosis.label() && run.classes.size() != 2)
            continue;
        ++explained;
        for (const auto& [word, value] : contributionsByWord(evidence, text)) {
            if (value == 0)
                continue;
            byWord[word].first += evidence.label == diagnosis.label() ? value : -value;
            byWord[word].second.push_back(document);
        }
    }
    std::vector<CueRow> rows;
    for (const auto& [word, found] : byWord.asKeyValueRange())
        rows.push_back({word, found.first / explained, {.documents = found.second}});
    std::ranges::sort(rows, {}, [](const CueRow& row) { return std::pair(-std::abs(row.value), row.word); });
    if (rows.empty())
        return;
    rows = firstOf(std::move(rows), 200);
    const QString title = tr("%1: the imported attributions by word").arg(taskTitle(run.task));
    const QString note = tr("Each word's attributions for %1, summed and divided by the %2 that have any.")
                             .arg(shownClass(diagnosis.className()), countedDocuments(explained));
    Table table{
        diagnosis.id("attributions"), title, note, {{tr("Word")}, {tr("Mean attribution")}, {tr("Documents")}}};
    for (CueRow& row : rows) {
        row.link = cueLink(diagnosis, row.word, row.link.documents);
        table.rows.push_back(
            {{textCell(row.word), signedCell(row.value, 4), countCell(sizeOf(row.link.documents))}, row.link});
    }
    sheet.headline = tr("The attributions imported with %1 weigh most on %2.")
                         .arg(shownSystem(run.system), leadingCues(diagnosis, rows));
    sheet.blocks.emplace_back(
        Figure{table.id, title, note, diagnosis.footer(), cueBars(diagnosis, rows, tr("Mean attribution"))});
    sheet.blocks.emplace_back(std::move(table));
}

/// The strongest cues are mostly right, so they seldom explain the errors. These add most to those.
QString wronglyGivenSentence(const Diagnosis& diagnosis, const Surrogate& surrogate, const Selection& wrong)
{
    std::vector<int> uses;
    for (const Surrogate::Cue& cue : surrogate.cues)
        uses.push_back(sizeOf(intersected(cue.documents, wrong)));
    const auto added = [&](int cue) { return surrogate.cues[cue].whereUsed * uses[cue]; };
    QStringList words;
    for (const int cue : firstOf(descendingOrder(sizeOf(uses), added), 3)) {
        if (added(cue) > 0 && uses[cue] > 1)
            words.append(tr("%1 (in %2)").arg(inQuotes(surrogate.cues[cue].word), formatCount(uses[cue])));
    }
    return words.isEmpty()
               ? QString()
               : tr("In the %1 wrongly given to %2, most comes from %3.")
                     .arg(countedDocuments(sizeOf(wrong)), shownClass(diagnosis.className()), listed(words));
}

/// Returns the sentence that sums it up.
QString addSurrogate(Sheet& sheet, const Diagnosis& diagnosis, const Surrogate& surrogate)
{
    const Run& run = diagnosis.run();
    if (!surrogate.isFaithful || surrogate.cues.empty())
        return whyWithheld(surrogate, run);
    const QString title = tr("%1: the cue words of a surrogate").arg(taskTitle(run.task));
    const QString note =
        tr("Not the system itself, but a linear model of words that imitates %1. A cue may stand for "
           "something else that comes with it.")
            .arg(surrogateClause(surrogate, run));
    const QString effect = tr("Its weight for %1, times the standard deviation of its value")
                               .arg(shownClass(diagnosis.className()));
    Table table{diagnosis.id("surrogate"),
                title,
                note,
                {{tr("Word")},
                 {tr("Effect"), effect},
                 {tr("Adds"), tr("What it adds, on average, to a document that has it")},
                 {tr("Documents"), tr("Test documents that have it")},
                 {tr("Predicted %1").arg(shownClass(diagnosis.className())),
                  tr("Those of them that the system gave this class")}}};
    const bool hasGold = diagnosis.result().hasGold();
    if (hasGold)
        table.headings.push_back({tr("Wrongly"), tr("Those of them that belong to another class")});
    const Selection predicted = diagnosis.result().predictedAs(diagnosis.label());
    const Selection errors = diagnosis.result().errors();
    std::vector<CueRow> rows;
    for (const Surrogate::Cue& cue : firstOf(surrogate.cues, 200)) {
        const Link link = cueLink(diagnosis, cue.word, cue.documents);
        Link given = link;
        given.caption = tr("%1, predicted %2").arg(link.caption, shownClass(diagnosis.className()));
        given.documents = intersected(cue.documents, predicted);
        rows.push_back({cue.word, cue.effect, link});
        table.rows.push_back({{textCell(cue.word), signedCell(cue.effect, 3), signedCell(cue.whereUsed, 3),
                               countCell(sizeOf(cue.documents)), documentsCell(given)},
                              link});
        given.caption = tr("%1, errors").arg(given.caption);
        given.documents = intersected(given.documents, errors);
        if (hasGold)
            table.rows.back().cells.push_back(documentsCell(given));
    }
    sheet.blocks.emplace_back(
        Figure{table.id, title, note, diagnosis.footer(),
               cueBars(diagnosis, rows,
                       tr("Effect on the surrogate's score for %1").arg(shownClass(diagnosis.className())))});
    sheet.blocks.emplace_back(std::move(table));
    if (hasGold)
        sheet.subline = wronglyGivenSentence(diagnosis, surrogate, intersected(predicted, errors));
    return tr("A surrogate imitates %1. Its strongest cues are %2.")
        .arg(surrogateClause(surrogate, run), leadingCues(diagnosis, rows));
}

} // namespace

Sheet cuesSheet(const Diagnosis& diagnosis, const Job& job)
{
    Sheet sheet;
    addAttributions(sheet, diagnosis, job);
    const QString sentence = addSurrogate(sheet, diagnosis, *diagnosis.surrogate(job));
    sheet.headline = QString(sheet.headline + ' ' + sentence).trimmed();
    if (hasRules(diagnosis.run(), job))
        sheet.blocks.emplace_back(
            Remark{tr("This learner has no weights. The Model view shows its own rules.")});
    else if (!diagnosis.run().models.empty())
        sheet.blocks.emplace_back(
            Remark{tr("This learner has no weights. In any one document, the reader shows the "
                      "model's own evidence, by occlusion.")});
    return sheet;
}

} // namespace ductus
