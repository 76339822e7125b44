#include "core/formats/readers/table_roles.h"

#include "core/base/wording.h"
#include "core/corpus/set_tasks.h"
#include "core/formats/readers/table_files.h"
#include "core/formats/tables/column_kinds.h"

#include <algorithm>

namespace ductus {
namespace {

QStringList labelCandidates(const CorpusTable& table, const Roles& chosen)
{
    using namespace known_headings;
    const QStringList taken =
        columnsNamed(genre + split + language + QStringList{chosen.genre, chosen.split, "file"}, table.names);
    QStringList candidates;
    for (int column = 0; column < table.names.size(); ++column) {
        if (column != table.text && column != table.id && !taken.contains(table.names[column]) &&
            holdsCategories(table.records, column))
            candidates.append(table.names[column]);
    }
    return candidates;
}

/// What was a class when it was exported stays one, even if it is "unknown".
Roles withEveryLabelKept(Roles chosen, const CorpusTable& table)
{
    const QStringList named = columnsNamed(
        chosen.target.isEmpty() ? known_headings::target : QStringList{chosen.target}, table.names);
    const qsizetype target = table.names.indexOf(named.value(0));
    QSet<QString> labels;
    for (const TableRow& row : table.records.rows)
        labels.insert(row.cells.value(target));
    chosen.keptLabels += labels.values();
    return chosen;
}

/// What a shared task leaves out of its test table is what it asks for.
QStringList withheldColumns(const std::vector<CorpusTable>& tables, QStringList columns)
{
    columns.removeIf([&](const QString& name) {
        return std::ranges::none_of(tables, [&](const CorpusTable& table) {
            return setOfFile(*table.file) == nameOf(SetKind::Test) && !table.records.headings.isEmpty() &&
                   !table.names.contains(name);
        });
    });
    return columns;
}

} // namespace

Roles rolesShownBy(const std::vector<CorpusTable>& tables, Roles chosen, std::vector<Warning>& warnings)
{
    const CorpusTable& main = *std::ranges::max_element(tables, {}, [](const CorpusTable& table) {
        return std::pair(setOfFile(*table.file) == nameOf(SetKind::Training), table.names.size());
    });
    const Place header{main.file->path, main.records.headerLine};
    const bool hasHeader = !main.records.headings.isEmpty();
    for (int column = 0; !hasHeader && chosen.split.isEmpty() && column < main.names.size(); ++column) {
        if (main.names[column] != chosen.target && holdsSetNames(main.records, column))
            chosen.split = main.names[column];
    }
    if (chosen.target.isEmpty())
        chosen.target = main.declaredTarget;
    if (main.isOwnExport)
        return withEveryLabelKept(std::move(chosen), main);
    // These headings are as often a description of the text as what is to be predicted.
    const QStringList weak{"topic", "category", "folder"};
    const QString usual = columnsNamed(known_headings::target, main.names).value(0);
    if (!chosen.target.isEmpty() || (!usual.isEmpty() && !weak.contains(usual)))
        return chosen;
    const QStringList candidates = labelCandidates(main, chosen);
    if (const QStringList withheld = withheldColumns(tables, candidates);
        !withheld.isEmpty() && !withheld.contains(usual)) {
        warnOfRivalColumns(withheld, ReadingOption::Target, header, warnings);
        chosen.target = withheld[0];
    } else if (!usual.isEmpty() && candidates.contains(usual)) {
        QStringList rivals{usual};
        std::ranges::copy_if(candidates, std::back_inserter(rivals),
                             [&](const QString& name) { return !weak.contains(name); });
        warnOfRivalColumns(rivals, ReadingOption::Target, header, warnings);
    } else if (usual.isEmpty() && candidates.size() == 1) {
        chosen.target = candidates[0];
    } else if (!hasHeader && candidates.size() > 1) {
        QStringList numbers;
        for (const QString& name : candidates)
            numbers.append(QString::number(main.names.indexOf(name) + 1));
        throw Error(
            {main.file->path},
            tr("The table has no header, and the columns %1 could each hold the labels.").arg(listed(numbers)),
            {}, {ReadingOption::Target, numbers[0]});
    } else if (usual.isEmpty() && candidates.size() > 1) {
        QStringList titles;
        for (const QString& name : candidates)
            titles.append(main.title(int(main.names.indexOf(name))));
        warnings.push_back({header,
                            tr("The columns %1 could each hold the labels.").arg(listed(titles)),
                            {ReadingOption::Target, titles[0]}});
    }
    return chosen;
}

} // namespace ductus
