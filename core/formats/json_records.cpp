#include "core/formats/json_records.h"

#include "core/base/numbers.h"
#include "core/base/wording.h"
#include "core/text/decoding.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace ductus {
namespace {

class JsonRecordsBuilder {
public:
    JsonRecordsBuilder(const QString& file, int mostColumns)
        : m_records{.file = file, .headerLine = 1}, m_mostColumns(mostColumns)
    {
    }

    void add(const QJsonValue& value, int line)
    {
        if (!value.isObject())
            throw Error({m_records.file, line}, tr("A record here is not a JSON object."));
        Records::Row row{line};
        addMembers(row, value.toObject(), {});
        if (!std::ranges::all_of(row.cells, &QString::isEmpty))
            m_records.rows.push_back(std::move(row));
    }

    Records finish() &&
    {
        // Keys that differ from record to record would otherwise take all memory.
        constexpr qint64 mostCells = 100'000'000;
        if (qint64(m_records.rows.size()) * m_records.headings.size() > mostCells)
            throw Error({m_records.file},
                        tr("The table has more than the limit of %1 cells.").arg(formatCount(mostCells)));
        for (Records::Row& row : m_records.rows)
            row.cells.resize(m_records.headings.size());
        return std::move(m_records);
    }

private:
    void addMembers(Records::Row& row, const QJsonObject& object, const QString& prefix)
    {
        for (auto member = object.begin(); member != object.end(); ++member) {
            const QString key = prefix + normalised(member.key().trimmed());
            const QJsonValue value = member.value();
            if (value.isObject()) {
                addMembers(row, value.toObject(), key + '.');
                continue;
            }
            const int column = columnOf(key, row.line);
            row.cells.resize(std::max(sizeOf(row.cells), column + 1));
            row.cells[column] =
                value.isArray()
                    ? QString::fromUtf8(QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact))
                    : normalised(value.toVariant().toString());
        }
    }

    int columnOf(const QString& key, int line)
    {
        if (!m_columns.contains(key)) {
            if (m_columns.size() == m_mostColumns)
                throw Error(
                    {m_records.file, line},
                    tr("The records have more than the limit of %1 keys.").arg(formatCount(m_mostColumns)));
            m_columns[key] = sizeOf(m_records.headings);
            m_records.headings.append(key);
        }
        return m_columns[key];
    }

    Records m_records;
    int m_mostColumns;
    QHash<QString, int> m_columns;
};

QJsonValue jsonStartingAt(const Place& place, QStringView text)
{
    const QByteArray bytes = text.toUtf8();
    QJsonParseError failure;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &failure);
    if (failure.error != QJsonParseError::NoError) {
        throw Error({place.file, place.line + int(bytes.left(failure.offset).count('\n'))},
                    tr("This is not valid JSON: %1.").arg(failure.errorString()),
                    tr("Write one object on each line, or one array of objects."));
    }
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

} // namespace

bool looksLikeJsonRecords(QStringView text)
{
    static const QRegularExpression opening(R"(^\s*(\[\s*)?\{\s*")");
    return opening.match(text.left(4096).toString()).hasMatch();
}

QStringList jsonKeysIn(const QString& head)
{
    static const QRegularExpression key(R"re([{,]\s*"([^"\\]{1,100})"\s*:)re");
    QStringList keys;
    for (const QRegularExpressionMatch& match : key.globalMatch(head))
        keys.append(match.captured(1).trimmed());
    keys.removeDuplicates();
    return keys;
}

Records parseJsonRecords(const QString& file, const QString& text, int mostColumns)
{
    JsonRecordsBuilder builder(file, mostColumns);
    if (QStringView(text).trimmed().startsWith('[')) {
        const QJsonArray records = jsonStartingAt({file, 1}, text).toArray();
        for (const QJsonValue record : records)
            builder.add(record, 0);
        return std::move(builder).finish();
    }
    int line = 0;
    for (const QStringView piece : QStringView(text).tokenize(u'\n')) {
        ++line;
        if (!piece.trimmed().isEmpty())
            builder.add(jsonStartingAt({file, line}, piece), line);
    }
    return std::move(builder).finish();
}

} // namespace ductus
