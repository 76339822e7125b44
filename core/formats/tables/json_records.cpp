#include "core/formats/tables/json_records.h"

#include "core/base/numbers.h"
#include "core/base/wording.h"
#include "core/formats/tables/json_members.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <optional>

namespace ductus {
namespace {

class JsonRecordsBuilder {
public:
    explicit JsonRecordsBuilder(const QString& file)
        : m_records{.file = file, .headerLine = 1, .syntax = "json"}
    {
    }

    /// A record that is not whole gives only its keys.
    void add(JsonRecord&& record)
    {
        QStringList cells;
        cells.reserve(sizeOf(record.members));
        for (JsonMember& member : record.members) {
            const int column = columnOf(member.key, record.line);
            cells.resize(std::max(sizeOf(cells), column + 1));
            cells[column] = std::move(member.value);
            if (member.isList)
                m_records.listColumns.insert(column);
        }
        if (record.isWhole && !std::ranges::all_of(cells, &QString::isEmpty))
            m_records.rows.push_back({record.line, cells});
        // Keys that differ from record to record would otherwise take all memory.
        limitTableCells(m_records.file, qint64(m_records.rows.size()) * m_records.headings.size());
    }

    void noteMended(int line)
    {
        if (line > 0 && m_records.warnings.empty())
            m_records.warnings.push_back({{m_records.file, line},
                                          tr("Half of a character, as a cut emoji leaves, was read as U+FFFD "
                                             "here and wherever else it occurs.")});
    }

    Records finish() &&
    {
        for (TableRow& row : m_records.rows)
            row.cells.resize(m_records.headings.size());
        return std::move(m_records);
    }

private:
    int columnOf(const QString& key, int line)
    {
        if (!m_columns.contains(key)) {
            if (m_columns.size() == maxTableColumns)
                throw Error(
                    {m_records.file, line},
                    tr("The records have more than the limit of %1 keys.").arg(formatCount(maxTableColumns)));
            m_columns[key] = sizeOf(m_records.headings);
            m_records.headings.append(key);
        }
        return m_columns[key];
    }

    Records m_records;
    QHash<QString, int> m_columns;
};

/// Whether an object fills the first line and more follows. Such lines can be parsed in parallel.
bool startsAsJsonLines(QStringView text)
{
    text = text.trimmed();
    const qsizetype end = text.indexOf(u'\n');
    return text.startsWith(u'{') && end > 0 && text.first(end).trimmed().endsWith(u'}');
}

/// Adds the records of `piece`, and moves `line` from its first line to the next piece's.
void addJsonLines(JsonRecordsBuilder& builder, const QString& file, QStringView piece, int& line,
                  const Job& job)
{
    struct Parsed {
        std::vector<JsonRecord> records;
        int mendedLine = 0;
        std::optional<Error> failure; ///< Kept, so that the first in the file is the one that is told.
    };
    const QList<QStringView> texts = piece.split(u'\n');
    std::vector<Parsed> parsed(texts.size());
    job.forEachRange(sizeOf(texts), 32, [&](int begin, int end) {
        for (int index = begin; index < end; ++index) {
            Parsed& own = parsed[index];
            const auto keep = [&](JsonRecord&& record) { own.records.push_back(std::move(record)); };
            try {
                own.mendedLine = parseJson({file, line + index}, texts[index].trimmed(), {false, keep}, job);
            } catch (const Error& error) {
                own.failure = error;
                return;
            }
        }
    });
    for (Parsed& own : parsed) {
        if (own.failure)
            throw Error(*own.failure);
        builder.noteMended(own.mendedLine);
        for (JsonRecord& record : own.records)
            builder.add(std::move(record));
    }
    line += sizeOf(texts) - 1;
}

} // namespace

bool looksLikeJsonRecords(QStringView text)
{
    static const QRegularExpression opening(R"(^\s*(\[\s*)?\{\s*")");
    return text.left(4096).contains(u'{') && opening.match(text.left(4096).toString()).hasMatch();
}

Records sampleJsonRecords(const QString& head)
{
    JsonRecordsBuilder builder({});
    try {
        parseJson({}, head,
                  {!startsAsJsonLines(head), [&](JsonRecord&& record) { builder.add(std::move(record)); }},
                  Job(1));
    } catch (const Error&) {
        return std::move(builder).finish(); // A head usually ends within a record.
    }
    return std::move(builder).finish();
}

Records parseJsonRecords(const QString& file, const TextInPieces& text, const Job& job)
{
    JsonRecordsBuilder builder(file);
    QString whole;
    bool hasLines = false;
    int line = 1;
    text([&](const QString& given) {
        const QString piece = QString(given).replace('\r', '\n');
        hasLines = hasLines || (whole.isEmpty() && startsAsJsonLines(piece));
        if (hasLines)
            addJsonLines(builder, file, piece, line, job);
        else
            whole += piece;
        return true;
    });
    const int lines = int(whole.count('\n')) + 1;
    const auto add = [&, count = 0](JsonRecord&& record) mutable {
        if (++count % 4096 == 0)
            job.report(tr("Parsing"), record.line - 1, lines);
        builder.add(std::move(record));
    };
    builder.noteMended(parseJson({file, 1}, whole, {true, add}, job));
    return std::move(builder).finish();
}

} // namespace ductus
