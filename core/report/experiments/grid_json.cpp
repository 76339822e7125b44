#include "core/report/blocks/json.h"
#include "core/report/experiments/grid_sheet.h"
#include "core/report/results/results_json.h"

namespace ductus {

QJsonObject gridJson(const Corpus& corpus, const Grid& grid, const std::vector<GridScore>& scores)
{
    const QStringList measures{"accuracy", "micro_f1", "auc"};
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
            {grid.isAblation() ? "without" : "family", textOrNull(entry.family)},
            {"value", textOrNull(entry.value)},
            {"learner", entry.learner()},
            {"group", group.name},
            {"tasks", tasks},
            {"measure", measures[int(group.kind())]},
            {"score", jsonNumber(score.score.value)},
            {"score_interval", jsonInterval(score.score)},
            {"against",
             textOrNull(isDefined(score.p) ? grid.entries[score.reference].recipe.system() : QString())},
            {"difference", jsonNumber(score.difference.value)},
            {"interval", jsonInterval(score.difference)},
            {"p", jsonNumber(score.p)},
            {"reason", textOrNull(entry.whyNot)}});
    }
    QJsonObject json = resultsJson(corpus, runs);
    json["grid"] = cells;
    json["ablated"] = textOrNull(grid.ablated);
    json["swept"] = textOrNull(grid.swept);
    json["swept_option"] = textOrNull(grid.sweptOption);
    json["uses_test_sets"] = grid.usesTestSets;
    return json;
}

} // namespace ductus
