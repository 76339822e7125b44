#include "core/formats/tables/roles.h"

#include "core/base/wording.h"
#include "core/formats/tables/records.h"
#include "core/text/decoding.h"

#include <QRegularExpression>

namespace ductus {

QString attributeNameFor(const QString& heading)
{
    static const QRegularExpression gaps(R"([^\p{L}\p{M}\p{N}]+)");
    static const QStringList ours{"file",      "set",     "id",     "words", "tokens", "task",  "trains",
                                  "predicted", "correct", "system", "tag",   "note",   "audit", "saved"};
    const QString name = normalised(heading).toLower().split(gaps, Qt::SkipEmptyParts).join('_');
    return ours.contains(name) ? "doc_" + name : name;
}

QString columnMeantBy(const QString& name, const QStringList& columns)
{
    const QString wanted = plainHeading(attributeNameFor(name));
    // A table's own `file` or `set` comes before the one that every corpus has.
    for (const QString& column : columns) {
        if (plainHeading(column) == wanted)
            return column;
    }
    for (const QString& column : columns) {
        if (!wanted.isEmpty() && plainHeading(attributeNameFor(column)) == wanted)
            return column;
    }
    return {};
}

QStringList columnsNamed(const QStringList& usual, const QStringList& columns)
{
    QStringList found;
    for (const QString& name : usual)
        found.append(columnMeantBy(name, columns));
    found.removeAll(QString());
    found.removeDuplicates();
    return found;
}

void warnOfRivalColumns(const QStringList& candidates, const QString& flag, const Place& place,
                        std::vector<Warning>& warnings)
{
    if (candidates.size() < 2)
        return;
    QStringList quoted;
    std::ranges::transform(candidates, std::back_inserter(quoted), inQuotes);
    warnings.push_back({place, tr("The columns %1 could each be the %2, and %3 was chosen. To choose another, "
                                  "use --%2 or the import options.")
                                   .arg(listed(quoted), flag, quoted[0])});
}

Roles rolesAmong(const QStringList& columns, const Roles& chosen, const Place& place,
                 std::vector<Warning>& warnings)
{
    struct Part {
        QString Roles::*role;
        QString flag;
        QStringList usual;
    };
    const std::vector<Part> parts{{&Roles::text, "text", known_headings::text},
                                  {&Roles::target, "target", known_headings::target},
                                  {&Roles::genre, "genre", known_headings::genre},
                                  {&Roles::split, "split", known_headings::split}};
    Roles roles;
    QStringList free = columns;
    for (const Part& part : parts) {
        const QString& name = chosen.*part.role;
        const QString column = columnMeantBy(name, columns);
        if (name.isEmpty() || name == noRole)
            continue;
        if (column.isEmpty())
            throw Error(place,
                        tr("There is no column or attribute %1 for --%2.").arg(inQuotes(name), part.flag),
                        suggest(name, columns));
        if (!free.removeOne(column))
            throw Error(place, tr("%1 cannot play two parts.").arg(inQuotes(name)),
                        tr("Give --target, --genre and --split a column each."));
        roles.*part.role = column;
    }
    for (const Part& part : parts) {
        if (!(chosen.*part.role).isEmpty())
            continue;
        const QStringList candidates = columnsNamed(part.usual, free);
        warnOfRivalColumns(candidates, part.flag, place, warnings);
        roles.*part.role = candidates.value(0);
        free.removeOne(candidates.value(0));
    }
    return roles;
}

} // namespace ductus
