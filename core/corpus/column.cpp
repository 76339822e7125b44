#include "core/corpus/column.h"

#include "core/base/numbers.h"
#include "core/text/ordering.h"

#include <QHash>

namespace ductus {

Column Column::fromValues(const QString& name, const QStringList& perDocument)
{
    QStringList distinct = perDocument;
    distinct.removeDuplicates();
    distinct.removeAll(QString());

    Column column{name, naturallySorted(distinct), {}};
    QHash<QString, int> codeOf;
    for (int code = 0; code < column.values.size(); ++code)
        codeOf.insert(column.values[code], code);
    column.codes.reserve(perDocument.size());
    for (const QString& value : perDocument)
        column.codes.push_back(codeOf.value(value, missing));
    return column;
}

std::vector<Selection> Column::split(const Selection& documents) const
{
    std::vector<Selection> groups(values.size());
    for (const int document : documents) {
        if (has(document))
            groups[codes[document]].push_back(document);
    }
    return groups;
}

QStringList Column::valuesIn(const Selection& documents) const
{
    const std::vector<Selection> groups = split(documents);
    QStringList present;
    for (int code = 0; code < sizeOf(groups); ++code) {
        if (!groups[code].empty())
            present.append(values[code]);
    }
    return present;
}

} // namespace ductus
