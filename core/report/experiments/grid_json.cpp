#include "core/report/experiments/grid_sheet.h"
#include "core/report/results/results_json.h"

namespace ductus {

QJsonObject gridJson(const Corpus& corpus, const Grid& grid, const std::vector<GridScore>& scores)
{
    const QStringList measures{"accuracy", "micro_f1", "auc"};
    const auto orNull = [](const QString& text) { return text.isEmpty() ? QJsonValue() : QJsonValue(text); };
    QJsonArray cells;
    Runs runs;
    for (int index = 0; index < sizeOf(grid.entries); ++index) {
        const Grid::Entry& entry = grid.entries[index];
        const Grid::Group& group = grid.groups[entry.group];
        const GridScore& score = scores[index];
        QJsonArray tasks;
        for (const Task& task : group.tasks)
            tasks.append(task.name);
        for (const Result& result : entry.results)
            runs.push_back(result.run);
        cells.append(QJsonObject{
            {"system", entry.recipe.system()},
            {grid.isAblation() ? "without" : "family", orNull(entry.family)},
            {"value", orNull(entry.value)},
            {"learner", entry.learner()},
            {"group", group.name},
            {"tasks", tasks},
            {"measure", measures[int(group.kind())]},
            {"score", jsonNumber(score.score.value)},
            {"score_interval", jsonInterval(score.score)},
            {"against", orNull(isDefined(score.p) ? grid.entries[score.reference].recipe.system() : QString())},
            {"difference", jsonNumber(score.difference.value)},
            {"interval", jsonInterval(score.difference)},
            {"p", jsonNumber(score.p)},
            {"reason", orNull(entry.whyNot)}});
    }
    QJsonObject json = resultsJson(corpus, runs);
    json["grid"] = cells;
    json["ablated"] = orNull(grid.ablated);
    json["swept"] = orNull(grid.swept);
    json["swept_option"] = orNull(grid.sweptOption);
    json["uses_test_sets"] = grid.usesTestSets;
    return json;
}

} // namespace ductus
