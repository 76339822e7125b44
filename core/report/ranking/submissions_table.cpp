#include "core/report/ranking/submissions_table.h"

#include "core/base/wording.h"
#include "core/experiment/result.h"
#include "core/report/blocks/json.h"
#include "core/text/layout.h"

#include <QDir>
#include <QJsonArray>

namespace ductus {
namespace {

QString checkVerdict(const Placement& placement)
{
    if (placement.status == Placement::Ambiguous) {
        const ReadingOption option = placement.error->hint().option;
        return option == ReadingOption::Task      ? tr("which task?")
               : option == ReadingOption::Rows    ? tr("which documents?")
               : option == ReadingOption::Classes ? tr("which classes?")
                                                  : tr("which column?");
    }
    if (placement.status == Placement::Taken)
        return tr("name taken");
    if (placement.status == Placement::Refused)
        return placement.faults.size() > 1 ? counted(sizeOf(placement.faults), "%n fault", "%n faults")
                                           : tr("refused");
    if (placement.isStored)
        return tr("already in the study");
    if (placement.hasOnlySpans)
        return tr("attributions");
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
        const auto count = [&](int number) { return isPlaced ? countCell(number) : missingCell(); };
        table.rows.push_back(
            {{textCell(placement.path.sliced(shared) +
                       (placement.part.isEmpty() ? "" : " · " + placement.part)),
              textCell(placement.seed
                           ? tr("%1, seed %2").arg(placement.system, QString::number(*placement.seed))
                           : placement.system),
              textCell(isPlaced ? placement.task : "–"), count(placement.covered), count(placement.documents),
              shareCell(placement.run ? evaluate(corpus, placement.run).scores.accuracy.value : undefined),
              textCell(checkVerdict(placement))}});
    }
    return table;
}

QString submissionsHeadline(const Placements& placements)
{
    const auto count = [&](Placement::Status status) {
        return std::ranges::count(placements, status, &Placement::status);
    };
    const bool hasParts =
        std::ranges::any_of(placements, [](const Placement& one) { return !one.part.isEmpty(); });
    const QString all = hasParts
                            ? counted(sizeOf(placements), "%n set of predictions", "%n sets of predictions")
                            : counted(sizeOf(placements), "%n file", "%n files");
    QStringList sentences{
        count(Placement::Scored) == 0
            ? tr("0 of %1 can be scored.").arg(all)
            : tr("%1 of %2 can be scored, as %3.")
                  .arg(formatCount(count(Placement::Scored)), all,
                       counted(systemsOf(scoredRuns(placements)).size(), "%n system", "%n systems"))};
    if (const auto ambiguous = count(Placement::Ambiguous); ambiguous > 0)
        sentences.append(counted(ambiguous, "%n needs a choice.", "%n need a choice."));
    if (const auto refused = count(Placement::Refused) + count(Placement::Taken); refused > 0)
        sentences.append(tr("%1 refused.").arg(counted(refused, "%n is", "%n are")));
    return sentences.join(' ');
}

Table joinedRowsTable(const Corpus& corpus, const Submission& submission, const Placement& placement, int count)
{
    Table table{
        .id = "joined-rows",
        .title = tr("The first rows, joined %1").arg(alignmentPhrase(placement.alignment)),
        .headings = {{tr("Line")}, {tr("Id in the file")}, {tr("Document")}, {tr("Answer")}, {tr("Text")}}};
    for (int index = 0; index < std::min(count, sizeOf(submission.rows)); ++index) {
        const Submission::Row& row = submission.rows[index];
        const int document = placement.joined.empty() ? -1 : placement.joined[index];
        const QString answer = submission.hasLabels || row.classScores.empty()
                                   ? row.label
                                   : submission.scoredClasses.value(std::ranges::max_element(row.classScores) -
                                                                    row.classScores.begin());
        table.rows.push_back(
            {{countCell(row.line), textCell(row.id), textCell(document < 0 ? "–" : corpus.ids[document]),
              textCell(answer), textCell(document < 0 ? QString() : excerpt(corpus.text(document)))}});
    }
    return table;
}

QJsonObject submissionsJson(const Placements& placements)
{
    const QStringList statusNames{"scored", "ambiguous", "taken", "refused"};
    QJsonArray files;
    for (const Placement& placement : placements) {
        const bool isPlaced = !placement.task.isEmpty();
        QJsonArray faults;
        for (const Error& fault : placement.faults)
            faults.append(jsonError(fault));
        files.append(
            QJsonObject{{"file", placement.path},
                        {"status", statusNames[placement.status]},
                        {"system", placement.system},
                        {"task", textOrNull(placement.task)},
                        {"candidates", QJsonArray::fromStringList(placement.candidates)},
                        {"part", textOrNull(placement.part)},
                        {"seed", jsonNumber(placement.seed ? double(*placement.seed) : undefined)},
                        {"joined_by",
                         placement.run ? QJsonValue(alignmentNames()[int(placement.alignment)]) : QJsonValue()},
                        {"errors", faults},
                        {"rows", placement.rows},
                        {"covered", isPlaced ? QJsonValue(placement.covered) : QJsonValue()},
                        {"identical_to", QJsonArray::fromStringList(placement.identicalTo)},
                        {"error", placement.error ? QJsonValue(jsonError(*placement.error)) : QJsonValue()}});
    }
    return {{"submissions", files}};
}

QString describeMissingRuns(const std::vector<MissingRun>& missing)
{
    QMap<QString, QStringList> bySystem;
    for (const MissingRun& gap : missing) {
        QStringList seeds;
        for (const Seed seed : gap.seeds)
            seeds.append(QString::number(seed));
        bySystem[gap.system].append(seeds.isEmpty() ? gap.task
                                                    : tr("%1 (seed %2)").arg(gap.task, seeds.join(", ")));
    }
    QStringList sentences;
    for (const auto& [system, tasks] : bySystem.asKeyValueRange())
        sentences.append(tr("%1 has no predictions for %2.").arg(system, listed(tasks, 20)));
    return sentences.join(' ');
}

QJsonObject missingRunsJson(const std::vector<MissingRun>& missing)
{
    QJsonArray gaps;
    for (const MissingRun& gap : missing) {
        QJsonArray seeds;
        for (const Seed seed : gap.seeds)
            seeds.append(double(seed));
        gaps.append(QJsonObject{{"system", gap.system}, {"task", gap.task}, {"seeds", seeds}});
    }
    return {{"missing", gaps}};
}

} // namespace ductus
