#include "core/formats/tables/json_records.h"

#include "core/base/numbers.h"
#include "core/base/wording.h"
#include "core/text/decoding.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace ductus {
namespace {

/// A record's values by their keys; nested ones as "outer.inner".
using JsonMembers = std::vector<std::pair<QString, QString>>;

void addJsonMembers(JsonMembers& members, const QJsonObject& object, const QString& prefix)
{
    members.reserve(object.size());
    for (auto member = object.begin(); member != object.end(); ++member) {
        QString key = normalised(member.key().trimmed()).prepend(prefix);
        const QJsonValue value = member.value();
        if (value.isObject())
            addJsonMembers(members, value.toObject(), key + '.');
        else if (value.isArray())
            members.emplace_back(
                std::move(key),
                QString::fromUtf8(QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact)));
        else
            members.emplace_back(
                std::move(key), normalised(value.isString() ? value.toString() : value.toVariant().toString()));
    }
}

JsonMembers membersOfRecord(const QJsonValue& value, const Place& place)
{
    if (!value.isObject())
        throw Error(place, tr("A record here is not a JSON object."));
    JsonMembers members;
    addJsonMembers(members, value.toObject(), {});
    return members;
}

class JsonRecordsBuilder {
public:
    JsonRecordsBuilder(const QString& file, int maxColumns)
        : m_records{.file = file, .headerLine = 1}, m_maxColumns(maxColumns)
    {
    }

    void add(JsonMembers&& members, int line)
    {
        Records::Row row{line};
        row.cells.reserve(sizeOf(members));
        for (auto& [key, value] : members) {
            const int column = columnOf(key, line);
            row.cells.resize(std::max(sizeOf(row.cells), column + 1));
            row.cells[column] = std::move(value);
        }
        if (!std::ranges::all_of(row.cells, &QString::isEmpty))
            m_records.rows.push_back(std::move(row));
    }

    Records finish() &&
    {
        // Keys that differ from record to record would otherwise take all memory.
        constexpr qint64 maxCells = 100'000'000;
        if (qint64(m_records.rows.size()) * m_records.headings.size() > maxCells)
            throw Error({m_records.file},
                        tr("The table has more than the limit of %1 cells.").arg(formatCount(maxCells)));
        for (Records::Row& row : m_records.rows)
            row.cells.resize(m_records.headings.size());
        return std::move(m_records);
    }

private:
    int columnOf(const QString& key, int line)
    {
        if (!m_columns.contains(key)) {
            if (m_columns.size() == m_maxColumns)
                throw Error(
                    {m_records.file, line},
                    tr("The records have more than the limit of %1 keys.").arg(formatCount(m_maxColumns)));
            m_columns[key] = sizeOf(m_records.headings);
            m_records.headings.append(key);
        }
        return m_columns[key];
    }

    Records m_records;
    int m_maxColumns;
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

/// Adds the records of `piece`, and moves `line` from its first line to the next piece's.
void addJsonLines(JsonRecordsBuilder& builder, const QString& file, QStringView piece, int& line,
                  const Job& job)
{
    struct Parsed {
        JsonMembers members;
        std::exception_ptr failure; ///< Kept, so that the first in the file is the one that is told.
    };
    const QList<QStringView> texts = piece.split(u'\n');
    std::vector<Parsed> parsed(texts.size());
    job.forEachRange(sizeOf(texts), 32, [&](int begin, int end) {
        for (int index = begin; index < end; ++index) {
            const Place place{file, line + index};
            try {
                if (!texts[index].trimmed().isEmpty())
                    parsed[index].members = membersOfRecord(jsonStartingAt(place, texts[index]), place);
            } catch (const Error&) {
                parsed[index].failure = std::current_exception();
                return;
            }
        }
    });
    for (int index = 0; index < sizeOf(parsed); ++index) {
        if (parsed[index].failure)
            std::rethrow_exception(parsed[index].failure);
        builder.add(std::move(parsed[index].members), line + index);
    }
    line += sizeOf(texts) - 1;
}

/// Where the first comma between an array's elements lies that is `least` characters past `from`, which is
/// itself between elements; the text's end if there is none.
qsizetype nextCutInJsonArray(QStringView text, qsizetype from, qsizetype least)
{
    int depth = 0;
    bool isInString = false;
    for (qsizetype at = from; at < text.size(); ++at) {
        const char16_t letter = text[at].unicode();
        if (letter == '"')
            isInString = !isInString;
        else if (isInString)
            at += letter == '\\' ? 1 : 0;
        else if (letter == '[' || letter == '{')
            ++depth;
        else if (letter == ']' || letter == '}')
            --depth;
        else if (letter == ',' && depth == 0 && at - from >= least)
            return at;
    }
    return text.size();
}

/// Parses an array as shorter ones of `least` characters or more, so that it can be cancelled.
JsonRecordsBuilder withJsonArray(JsonRecordsBuilder builder, const Place& place, QStringView text,
                                 qsizetype least, const Job& job)
{
    const qsizetype opening = text.indexOf(u'[');
    for (qsizetype begin = 0, end = 0; end < text.size(); begin = end + 1) {
        job.report(tr("Parsing"), int(begin / least), int(text.size() / least) + 1);
        end = nextCutInJsonArray(text, std::max(begin, opening + 1), least);
        QString part(begin > 0 ? "[" : "");
        part.append(text.sliced(begin, end - begin)).append(end < text.size() ? "]" : "");
        const QJsonArray records = jsonStartingAt(place, part).toArray();
        if (records.isEmpty() && part.size() < text.size())
            throw Error(place, tr("A comma in the array has no record beside it."));
        for (const QJsonValue record : records) {
            job.throwIfCancelled();
            builder.add(membersOfRecord(record, {place.file}), 0);
        }
    }
    return builder;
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

Records parseJsonRecords(const QString& file, const TextInPieces& text, int maxColumns, const Job& job)
{
    JsonRecordsBuilder builder(file, maxColumns);
    QString array;
    bool hasLines = false;
    int line = 1;
    text([&](const QString& piece) {
        const QStringView content = QStringView(piece).trimmed();
        if (!hasLines && (!array.isEmpty() || content.startsWith('['))) {
            array += piece;
        } else {
            hasLines = hasLines || !content.isEmpty();
            addJsonLines(builder, file, piece, line, job);
        }
        return true;
    });
    if (array.isEmpty())
        return std::move(builder).finish();
    try {
        constexpr qsizetype partLength = 1 << 20;
        return withJsonArray(builder, {file, line}, array, partLength, job).finish();
    } catch (const Error&) { // Only the whole tells which fault comes first, and on which line.
        return withJsonArray(builder, {file, line}, array, array.size(), job).finish();
    }
}

} // namespace ductus
