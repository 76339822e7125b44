#include "core/report/overview/class_sheet.h"

#include "core/analysis/errors/confusion.h"
#include "core/base/wording.h"
#include "core/report/overview/summary_tiles.h"
#include "core/report/words/word_cells.h"

#include <algorithm>
#include <cmath>

namespace ductus {
namespace {

int labelIn(const Result& result, const ClassView& view)
{
    return int(result.labels.indexOf(view.scoredAs));
}

std::vector<Tile> classTiles(const ClassView& view)
{
    std::vector<Tile> tiles{{tr("Documents"),
                             formatCount(sizeOf(view.documents)),
                             tr("in the whole corpus"),
                             {view.label, view.documents}}};
    if (!view.training.empty())
        tiles.push_back({tr("In training"),
                         formatCount(sizeOf(view.training)),
                         tr("and %1 in test").arg(formatCount(sizeOf(view.test))),
                         {tr("%1 · training").arg(shownClass(view.label)), view.training}});
    if (view.results.size() == 1) {
        const Result& result = view.results[0];
        const int label = labelIn(result, view);
        const ClassScores& scores = result.scores.classes[label];
        tiles.push_back(shareTile(tr("Recall"), scores.recall, trulyLink(result, label)));
        tiles.push_back(shareTile(tr("Precision"), scores.precision, predictedLink(result, label)));
    }
    return tiles;
}

Figure classScoresFigure(const Corpus& corpus, const ClassView& view)
{
    const ResultGrid grid(view.results);
    DotPlot plot{.series = grid.series,
                 .rows = grid.dotRows(view.results, false),
                 .panels = {{.axis = {tr("Recall (%)"), Axis::Percent, 0, 1}},
                            {.axis = {tr("Precision (%)"), Axis::Percent, 0, 1}}}};

    for (int index = 0; index < sizeOf(view.results); ++index) {
        const Result& result = view.results[index];
        const int label = labelIn(result, view);
        const ClassScores& scores = result.scores.classes[label];
        const auto [row, series] = grid.places[index];
        plot.panels[0].dots.push_back(
            {row, series, scores.recall, formatPercent(scores.recall.value, 0), trulyLink(result, label)});
        plot.panels[1].dots.push_back({row, series, scores.precision, formatPercent(scores.precision.value, 0),
                                       predictedLink(result, label)});
    }
    return {"class-scores-" + view.label, tr("Recall and precision of %1").arg(shownClass(view.label)),
            tr("With 95% Wilson intervals."), provenance(corpus, view.results[0].run->system), plot};
}

/// Whom the class is taken for or, with `isTarget`, who is taken for it.
Block confusedTable(const ClassView& view, bool isTarget)
{
    Table table{(isTarget ? "taken-for-" : "mistaken-") + view.label,
                (isTarget ? tr("Who is taken for %1") : tr("Whom %1 is taken for")).arg(shownClass(view.label)),
                {},
                {classHeading(isTarget ? tr("True") : tr("Predicted")), {tr("Documents")}}};
    if (view.results.size() > 1)
        table.headings.push_back({tr("Task")});
    for (const Result& result : view.results) {
        const Confusion confusion = confusionOf(result, indices(sizeOf(result.labels)));
        const int own = labelIn(result, view);
        const QStringList& names = isTarget ? confusion.rows : confusion.columns;
        for (int other = 0; other < names.size(); ++other) {
            const Selection& documents = isTarget ? confusion.at(other, own) : confusion.at(own, other);
            if (other == own || documents.empty())
                continue;
            const QString caption = tr("%1 taken for %2")
                                        .arg(shownClass(isTarget ? names[other] : view.label),
                                             shownClass(isTarget ? view.label : names[other]));
            table.rows.push_back({{textCell(shownClass(names[other])), countCell(sizeOf(documents))},
                                  linkTo(result, caption, documents)});
            if (view.results.size() > 1)
                table.rows.back().cells.push_back(textCell(shownTask(result.task())));
        }
    }
    std::ranges::stable_sort(table.rows, std::greater(),
                             [](const Table::Row& row) { return row.link.documents.size(); });
    if (table.rows.empty())
        return Remark{(isTarget ? tr("Nobody is taken for %1.") : tr("%1 is never taken for another."))
                          .arg(shownClass(view.label))};
    return table;
}

Table habitsTable(const ClassView& view)
{
    Table table{"habits-" + view.label,
                tr("First and last words that differ between training and test"),
                {},
                {{tr("Habit")},
                 {tr("In training")},
                 {tr("Out of")},
                 {tr("In test")},
                 {tr("Out of")},
                 {"p", tr("Fisher’s exact test, corrected for the number of words")}}};
    for (const HabitShift& habit : view.habits) {
        const QString name =
            (habit.isClosing ? tr("ends in %1") : tr("begins with %1")).arg(inQuotes(habit.word));
        const auto link = [&](const QString& side, const Selection& documents) {
            return Link{.caption = side.arg(shownClass(view.label)) + " · " + name,
                        .documents = documents,
                        .marked = {habit.pattern()}};
        };
        table.rows.push_back(
            {{textCell(name), documentsCell(link(tr("%1 · training"), habit.training)),
              documentsCell({tr("%1 · training").arg(shownClass(view.label)), view.training}),
              documentsCell(link(tr("%1 · test"), habit.test)),
              documentsCell({tr("%1 · test").arg(shownClass(view.label)), view.test}), pValueCell(habit.p)},
             link("%1", united(habit.training, habit.test))});
    }
    return table;
}

/// The words that are significant on one side.
void addKeyWords(Sheet& sheet, const Keyness& keyness, int side, const QString& id, const QString& title)
{
    const Keyness::Side& own = keyness.sides[side];
    const Keyness::Side& other = keyness.sides[1 - side];
    Table table{id,
                title,
                tr("Counts are documents. The false discovery rate is 5%."),
                {{tr("Word")}, {own.name.text()}, {other.name.text()}, logRatioHeading()}};
    for (const KeyWord& word : firstOf(own.words, own.significant)) {
        table.rows.push_back(
            {{textCell(word.text), countCell(sizeOf(word.documents[side])),
              documentsCell(phraseLink(word.text, other.name.text(), word.documents[1 - side])),
              numberCell(std::abs(logRatio(word.contrast)), 1)},
             phraseLink(word.text, own.name.text(), word.documents[side])});
    }
    if (!table.rows.empty())
        sheet.blocks.emplace_back(std::move(table));
}

Figure cuesFigure(const Corpus& corpus, const ClassView& view)
{
    const Run& run = *view.explained;
    BarPlot plot{.series = {{{},
                             run.classes.size() > maxDistinctClasses ? Ink{Ink::Accent}
                                                                     : classSeries(corpus, view.label).ink}},
                 .axis = {tr("Adds to the class’s lead")}};
    for (const CueWord& cue : view.cues) {
        const Link link{.caption = tr("training documents with %1").arg(inQuotes(cue.word)),
                        .documents = cue.documents,
                        .system = run.system,
                        .task = run.task.name,
                        .marked = {{cue.word, Pattern::Literal}},
                        .label = view.scoredAs};
        plot.rows.push_back({inQuotes(cue.word.left(40)) + (cue.countsByAbsence ? " ↓" : ""),
                             {{0, cue.value, 0, link}},
                             formatSigned(cue.value, 3)});
    }
    return {"cues-" + view.label, tr("The model’s cues for %1").arg(shownClass(view.label)),
            tr("A word’s mean part of the score in this class’s training documents, less that in the others’. "
               "↓ marks a word that mainly counts against the class where others use it."),
            provenance(corpus, run.system), plot};
}

QString classHeadline(const ClassView& view)
{
    if (view.results.size() != 1)
        return tr("%1 has %2.").arg(shownClass(view.label), countedDocuments(sizeOf(view.documents)));
    const Result& result = view.results[0];
    const ClassScores& scores = result.scores.classes[labelIn(result, view)];
    return tr("%1, the model finds %2 of the %3 of %4.")
        .arg(scopeOf(result.task()), formatCount(scores.correct), countedDocuments(scores.support),
             shownClass(view.label));
}

} // namespace

Sheet classSheet(const Corpus& corpus, const ClassView& view)
{
    Sheet sheet{.headline = classHeadline(view), .tiles = classTiles(view)};
    if (!view.habits.empty()) {
        for (const HabitShift& habit : firstOf(view.habits, 2))
            sheet.subline += habit.clause() + ". ";
        sheet.subline.chop(1);
        sheet.blocks.emplace_back(habitsTable(view));
    } else if (view.wordShifts) {
        sheet.subline = tr("Its first and last words do not clearly differ between training and test.");
    }
    if (view.results.size() > 1)
        sheet.blocks.emplace_back(classScoresFigure(corpus, view));
    if (!view.results.empty())
        sheet.blocks.insert(sheet.blocks.end(), {confusedTable(view, false), confusedTable(view, true)});
    if (!view.cues.empty())
        sheet.blocks.emplace_back(cuesFigure(corpus, view));
    if (view.keyness)
        addKeyWords(sheet, *view.keyness, 0, "key-words-" + view.label,
                    tr("Words typical of %1").arg(shownClass(view.label)));
    if (view.wordShifts) {
        addKeyWords(sheet, *view.wordShifts, 0, "test-words-" + view.label, tr("Words used more in test"));
        addKeyWords(sheet, *view.wordShifts, 1, "training-words-" + view.label,
                    tr("Words used more in training"));
    }
    return withCautions(std::move(sheet), corpus, view.results, true);
}

} // namespace ductus
