#include "core/corpus/column.h"

#include "core/base/numbers.h"
#include "core/text/ordering.h"

#include <QHash>

namespace ductus {

Column Column::fromValues(const QString& name, const QStringList& perDocument, const Job& job)
{
    Column column{name, {}, {}};
    column.codes.reserve(perDocument.size());
    QStringList distinct;
    QHash<QStringView, int> numberOf{{QStringView(), missing}};
    for (const QString& value : perDocument) {
        job.throwIfCancelled();
        const int number = numberOf.value(value, sizeOf(distinct));
        if (number == distinct.size()) {
            numberOf.insert(value, number);
            distinct.append(value);
        }
        column.codes.push_back(number);
    }

    std::vector<int> codeOf(distinct.size());
    column.values.reserve(distinct.size());
    for (const int number : naturalOrder(distinct, job)) {
        codeOf[number] = sizeOf(column.values);
        column.values.append(std::move(distinct[number]));
    }
    for (int& code : column.codes)
        code = code == missing ? missing : codeOf[code];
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
