#include "core/paper/format1_pins.h"

#include "core/paper/stored_block.h"
#include "core/questions/answers.h"

#include <QRegularExpression>

namespace ductus {
namespace {

struct IdsOfKind {
    const char* pattern;
    const char* kind;
    const char* view = nullptr;
};

// The first that matches holds. What-ifs, rivals, words and experiments depend on more than was stored.
constexpr std::array<IdsOfKind, 13> idsOfFormat1{{
    {"sets|set-sizes|lengths|class-sizes|tasks", "corpus"},
    {"ranking-intervals-.*", "ranking", "intervals"},
    {"ranking-significance-.*", "ranking", "differences"},
    {"ranking-(agreement|vote)-.*", "ranking", "agreement"},
    {"ranking-.*", "ranking", "standings"},
    {"scores|averages|outsiders|verification", "scores"},
    {"accuracy|skew|in-against-cross|rejection-rates|predicted-shares.*", "compare"},
    {"confusion.*|mistakes-.*|rejection-.*", "confusion"},
    {"classes.*|training-size-.*|reliability-.*", "classes"},
    {"score-densities-.*|curves-.*", "diagnosis", "skew"},
    {"shift-(?!words-).*|share-by-length-.*", "diagnosis", "cause"},
    {"slices-.*", "diagnosis", "slices"},
    {"absorbers-.*|errors-by-.*", "diagnosis", "errors"},
}};

QJsonObject confusionOptionsIn(const QString& note)
{
    const bool isOfColumns = note.contains("of the column");
    const bool isOfCounts = note.contains("Cells: documents") || note.contains("number of documents");
    const QStringList orders{"Ranked by training size", "Ranked by name", "Ranked by recall",
                             "Ranked by errors"};
    const auto order = std::ranges::find_if(orders, [&](const QString& each) { return note.contains(each); });
    return {{"cells", choices::cells[isOfCounts ? 2 : int(isOfColumns)]},
            {"order", choices::classOrders[order == orders.end() ? 0 : order - orders.begin()]}};
}

/// False if the block does not tell all that its kind of question needs.
bool completeQuestion(Question& question, Block block, const QString& note)
{
    QStringList systems;
    for (const auto& [system, task] : linkedRuns(block)) {
        systems.append(system);
        question.tasks.append(task);
    }
    systems.removeDuplicates();
    if (question.kind == u"corpus" || question.kind == u"ranking") {
        question.tasks.clear();
        // A selection may have rested on the predictions of whichever system was chosen.
        return !note.contains("Selection: ") && !note.contains("Every mean leaves out");
    }
    question.system = systems.value(0);
    if (question.kind == u"confusion")
        question.options = confusionOptionsIn(note);
    if (question.kind != u"diagnosis")
        return systems.size() == 1;

    const QString id = idOf(block);
    question.tasks.removeIf([&](const QString& task) { return !id.endsWith('-' + task); });
    forEachLink(block, [&](const Link& link) {
        if (!link.label.isEmpty())
            question.options["label"] = link.label;
    });
    const auto* figure = std::get_if<Figure>(&block);
    if (const auto* ridges = figure != nullptr ? std::get_if<RidgePlot>(&figure->plot) : nullptr;
        ridges != nullptr && ridges->threshold != 0)
        question.options["threshold"] = ridges->threshold;
    return systems.size() == 1 && question.tasks.size() == 1;
}

/// A table was stored as it was sorted. Fewer than three rows are in order by any column.
void keepSorting(Pin& pin, const Table& table)
{
    const std::vector<int> stored = indices(sizeOf(table.rows));
    for (int column = 0; column < sizeOf(table.headings) && stored.size() > 2; ++column) {
        const bool ascends = rowOrder(table, {column, false}) == stored;
        if (ascends != (rowOrder(table, {column, true}) == stored)) {
            pin.edits.sortedBy = keysOfParts(table, Dimension::Columns)[column];
            pin.edits.isDescending = !ascends;
            return;
        }
    }
}

} // namespace

void askAsInFormat1(Pin& pin, const Block& stored)
{
    const auto* table = std::get_if<Table>(&stored);
    pin.isOfFormat1 = true;
    pin.blockId = idOf(stored);
    pin.isTable = table != nullptr;
    const auto ids = std::ranges::find_if(idsOfFormat1, [&](const IdsOfKind& each) {
        return pin.blockId.contains(QRegularExpression(QRegularExpression::anchoredPattern(each.pattern)));
    });
    if (ids == idsOfFormat1.end() || languageOf(stored) != Language::English)
        return;
    Question question{ids->kind};
    if (ids->view != nullptr)
        question.options["view"] = ids->view;
    const QString note = table != nullptr ? table->note : std::get<Figure>(stored).subtitle;
    if (!completeQuestion(question, stored, note))
        return;
    pin.question = question;
    // Asked about its tasks alone, a grid of matrices is the first of its sheet.
    if (pin.blockId == "confusion-" + question.tasks.value(0))
        pin.blockId = "confusion";
    if (table != nullptr) {
        keepSorting(pin, *table);
        pin.edits.maxRows = note.startsWith("The largest ") ? sizeOf(table->rows) : 0;
    }
}

} // namespace ductus
