#include "core/formats/tables/roles.h"

#include "core/base/wording.h"
#include "core/formats/tables/records.h"
#include "core/text/decoding.h"

#include <QRegularExpression>

namespace ductus {
namespace {

QString nameOfPart(ReadingOption part)
{
    return part == ReadingOption::Text     ? tr("text")
           : part == ReadingOption::Target ? tr("target", "part of a column")
           : part == ReadingOption::Genre  ? tr("genre", "part of a column")
                                           : tr("split", "part of a column");
}

} // namespace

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

void warnOfRivalColumns(const QStringList& candidates, ReadingOption part, const Place& place,
                        std::vector<Warning>& warnings)
{
    if (candidates.size() < 2)
        return;
    QStringList quoted;
    std::ranges::transform(candidates, std::back_inserter(quoted), inQuotes);
    warnings.push_back({place,
                        tr("The columns %1 could each be the %2, and %3 was chosen.")
                            .arg(listed(quoted), nameOfPart(part), quoted[0]),
                        {part, candidates[1]}});
}

Roles rolesAmong(const QStringList& columns, const Roles& chosen, const Place& place,
                 std::vector<Warning>& warnings)
{
    struct Part {
        QString Roles::*role;
        ReadingOption option;
        QStringList usual;
    };
    const std::vector<Part> parts{{&Roles::text, ReadingOption::Text, known_headings::text},
                                  {&Roles::target, ReadingOption::Target, known_headings::target},
                                  {&Roles::genre, ReadingOption::Genre, known_headings::genre},
                                  {&Roles::split, ReadingOption::Split, known_headings::split}};
    Roles roles;
    QStringList free = columns;
    for (const Part& part : parts) {
        const QString& name = chosen.*part.role;
        const QString column = columnMeantBy(name, columns);
        if (name.isEmpty() || name == noRole)
            continue;
        if (column.isEmpty())
            throw Error(place,
                        tr("There is no column or attribute %1 to be the %2.")
                            .arg(inQuotes(name), nameOfPart(part.option)),
                        suggest(name, columns), {part.option});
        if (!free.removeOne(column))
            throw Error(place, tr("%1 cannot play two parts.").arg(inQuotes(name)),
                        tr("Give the target, the genre and the split a column each."), {part.option});
        roles.*part.role = column;
    }
    for (const Part& part : parts) {
        if (!(chosen.*part.role).isEmpty())
            continue;
        const QStringList candidates = columnsNamed(part.usual, free);
        warnOfRivalColumns(candidates, part.option, place, warnings);
        roles.*part.role = candidates.value(0);
        free.removeOne(candidates.value(0));
    }
    return roles;
}

} // namespace ductus
