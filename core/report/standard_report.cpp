#include "core/report/standard_report.h"

#include "core/report/classes_sheet.h"
#include "core/report/compare_sheet.h"
#include "core/report/confusion_sheet.h"
#include "core/report/overview_sheet.h"
#include "core/report/scores_sheet.h"

namespace ductus {
namespace {

void prefixIds(Sheet& sheet, const QString& prefix)
{
    for (Block& block : sheet.blocks) {
        if (auto* figure = std::get_if<Figure>(&block))
            figure->id.prepend(prefix);
        else if (auto* table = std::get_if<Table>(&block))
            table->id.prepend(prefix);
    }
}

} // namespace

std::vector<Sheet> standardReport(const Corpus& corpus, const Runs& runs)
{
    std::vector<Sheet> sheets{overviewSheet(corpus)};
    const QStringList systems = systemsOf(runs);
    for (const QString& system : systems) {
        const Results results = evaluateSystem(corpus, runs, system);
        for (Sheet sheet : {scoresSheet(corpus, results), confusionSheet(corpus, results, {}),
                            classesSheet(corpus, results), compareSheet(corpus, results)}) {
            prefixIds(sheet, systems.size() > 1 ? system + '-' : QString());
            sheets.push_back(std::move(sheet));
        }
    }
    return sheets;
}

} // namespace ductus
