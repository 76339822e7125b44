#include "core/formats/readers/pan_profiling_truth.h"

#include "core/base/wording.h"

#include <QRegularExpression>

namespace ductus {
namespace {

/// `columns` hold each column's values, without the ids.
QStringList namesOfTruthColumns(const QList<QStringList>& columns)
{
    const QStringList traits{"extroverted", "stable", "agreeable", "conscientious", "open"};
    QStringList names;
    for (const QStringList& values : columns) {
        // Most values decide, so that one misspelling does not rename the column.
        const auto looksLike = [&](const QString& pattern) {
            const QRegularExpression whole("^(" + pattern + ")$", QRegularExpression::CaseInsensitiveOption);
            return 2 * values.filter(whole).size() > values.size();
        };
        const auto place = names.size();
        QString name;
        if (place == 0 && columns.size() > 1 && looksLike("human|bot"))
            name = "kind";
        else if (looksLike("f|m|female|male|bot"))
            name = "gender";
        else if (looksLike(R"((\d+|xx)-(\d+|xx)|\d0s)"))
            name = "age";
        else if (columns.size() == 2 + traits.size() && place >= 2)
            name = traits[place - 2];
        else if (columns.size() == 2 && names == QStringList{"gender"})
            name = "variety";
        else if (place == 0)
            name = "label";
        names.append(name.isEmpty() || names.contains(name) ? "truth" + QString::number(place + 1) : name);
    }
    return names;
}

} // namespace

bool holdsProfileTruth(const SourceFile& file)
{
    static const QRegularExpression row(R"(^\s*[^\s<:]+ *:::)");
    return file.head.contains(row);
}

std::vector<ProfileTruth> parseProfileTruth(const SourceFile& file, const QString& encoding)
{
    std::vector<ProfileTruth> rows;
    QList<QStringList> columns;
    int number = 0;
    for (const QString& line : file.text(encoding).split('\n')) {
        ++number;
        QStringList fields = line.split(":::");
        for (QString& field : fields)
            field = field.trimmed();
        while (!fields.isEmpty() && fields.last().isEmpty())
            fields.removeLast();
        if (fields.isEmpty())
            continue;
        if (fields.size() < 2 || (!rows.empty() && fields.size() != columns.size() + 1)) {
            throw Error(
                {file.path, number},
                tr("The line %1 is not an id and as many labels as the first line has.").arg(inQuotes(line)),
                tr("Write it as in “ID:::F:::25-34”."));
        }
        rows.push_back({fields.takeFirst(), {}, number});
        columns.resize(fields.size());
        for (int column = 0; column < fields.size(); ++column)
            columns[column].append(fields[column]);
    }
    const QStringList names = namesOfTruthColumns(columns);
    for (int row = 0; row < sizeOf(rows); ++row) {
        for (int column = 0; column < names.size(); ++column) {
            if (!isWithheldTrait(columns[column][row]))
                rows[row].attributes[names[column]] = columns[column][row];
        }
    }
    return rows;
}

bool isWithheldTrait(const QString& value)
{
    return QStringList{"", "?", "xx", "xx-xx"}.contains(value, Qt::CaseInsensitive);
}

} // namespace ductus
