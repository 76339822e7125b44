#include "core/report/ranking/submissions_table.h"

#include "core/base/wording.h"
#include "core/experiment/result.h"
#include "core/report/blocks/json.h"

#include <QDir>
#include <QJsonArray>

namespace ductus {
namespace {

QString checkVerdict(const Placement& placement)
{
    if (placement.status == Placement::Ambiguous)
        return tr("which task?");
    if (placement.status == Placement::Taken)
        return tr("name taken");
    if (placement.status == Placement::Refused)
        return tr("refused");
    if (placement.isStored)
        return tr("already in the study");
    if (!placement.identicalTo.isEmpty())
        return tr("identical to another");
    return placement.warnings.empty() ? tr("fine")
                                      : counted(sizeOf(placement.warnings), "%n warning", "%n warnings");
}

/// The length of the folders that all the paths begin with.
qsizetype sharedFoldersLength(const Placements& placements)
{
    QString shared = placements.empty() ? QString() : placements[0].path;
    for (const Placement& placement : placements) {
        while (!placement.path.startsWith(shared))
            shared.chop(1);
    }
    return shared.lastIndexOf('/', shared.endsWith('/') && placements.size() == 1 ? -2 : -1) + 1;
}

} // namespace

Table submissionsTable(const Corpus& corpus, const Placements& placements)
{
    Table table{.id = "submissions",
                .title = tr("Files"),
                .headings = {{tr("File")},
                             {tr("System"), tr("From the file's name, or its folder's")},
                             {tr("Task"), tr("The ids decide the test set, and the name breaks ties")},
                             {tr("Covered"), tr("Test documents that have a row in the file")},
                             {tr("Of"), tr("Test documents of the task")},
                             {tr("Accuracy"), tr("Correct answers among all test documents")},
                             {tr("Check")}}};
    const qsizetype shared = sharedFoldersLength(placements);
    for (const Placement& placement : placements) {
        const bool isPlaced = !placement.task.isEmpty();
        const auto count = [&](int number) { return isPlaced ? countCell(number) : numberCell(undefined); };
        table.rows.push_back(
            {{textCell(placement.path.sliced(shared)), textCell(placement.system),
              textCell(isPlaced ? placement.task : "–"), count(placement.covered), count(placement.documents),
              numberCell(placement.run ? evaluate(corpus, placement.run).scores.accuracy.value : undefined),
              textCell(checkVerdict(placement))}});
    }
    return table;
}

QString submissionsHeadline(const Placements& placements)
{
    const Runs runs = scoredRuns(placements);
    const auto ambiguous = std::ranges::count(placements, Placement::Ambiguous, &Placement::status);
    const QString files = counted(sizeOf(placements), "%n file", "%n files");
    QStringList sentences{runs.empty() ? tr("0 of %1 can be scored.").arg(files)
                                       : tr("%1 of %2 can be scored, as %3.")
                                             .arg(formatCount(sizeOf(runs)), files,
                                                  counted(systemsOf(runs).size(), "%n system", "%n systems"))};
    if (ambiguous > 0)
        sentences.append(tr("%1 more than one task.").arg(counted(ambiguous, "%n fits", "%n fit")));
    if (const auto refused = sizeOf(placements) - sizeOf(runs) - ambiguous; refused > 0)
        sentences.append(tr("%1 refused.").arg(counted(refused, "%n is", "%n are")));
    return sentences.join(' ');
}

QJsonObject submissionsJson(const Placements& placements)
{
    const QStringList statusNames{"scored", "ambiguous", "taken", "refused"};
    QJsonArray files;
    for (const Placement& placement : placements) {
        const bool isPlaced = !placement.task.isEmpty();
        files.append(
            QJsonObject{{"file", placement.path},
                        {"status", statusNames[placement.status]},
                        {"system", placement.system},
                        {"task", isPlaced ? QJsonValue(placement.task) : QJsonValue()},
                        {"candidates", QJsonArray::fromStringList(placement.candidates)},
                        {"rows", placement.rows},
                        {"covered", isPlaced ? QJsonValue(placement.covered) : QJsonValue()},
                        {"identical_to", QJsonArray::fromStringList(placement.identicalTo)},
                        {"error", placement.error ? QJsonValue(jsonError(*placement.error)) : QJsonValue()}});
    }
    return {{"submissions", files}};
}

} // namespace ductus
