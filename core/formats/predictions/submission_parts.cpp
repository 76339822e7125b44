#include "core/formats/predictions/submission_parts.h"

#include "core/base/wording.h"
#include "core/corpus/set_tasks.h"
#include "core/formats/predictions/submission_columns.h"
#include "core/formats/tables/roles.h"

#include <QRegularExpression>

namespace ductus {
namespace {

/// A column that says which tasks a row is for.
struct TaskColumn {
    QStringList headings;
    bool (*names)(const Corpus& corpus, const Task& task, const QString& value);
};

bool namesTask(const Corpus& /*corpus*/, const Task& task, const QString& value)
{
    return QStringList{task.name, task.genre}.contains(value, Qt::CaseInsensitive) && !value.isEmpty();
}

bool namesSetting(const Corpus& /*corpus*/, const Task& task, const QString& value)
{
    const QStringList words = task.setting == Setting::InGenre ? QStringList{"in", "ingenre"}
                                                               : QStringList{"cross", "crossgenre", "out"};
    return !task.genre.isEmpty() && words.contains(plainHeading(value));
}

bool namesTestedSet(const Corpus& corpus, const Task& task, const QString& value)
{
    const QStringList sets = corpus.column(attribute::set).valuesIn(task.test());
    const SetKind kind = kindOfSet(value);
    return namesTask(corpus, task, value) ||
           (sets.size() == 1 && (sets[0] == value || (kind != SetKind::Other && kind == kindOfSet(sets[0]))));
}

class TableDivider {
public:
    TableDivider(const Corpus& corpus, const Records& records) : m_corpus(corpus), m_records(records)
    {
        for (const TaskColumn& kind :
             {TaskColumn{{"task", "problem"}, namesTask},
              TaskColumn{{"genre", corpus.reading.genre}, namesTask}, TaskColumn{{"setting"}, namesSetting},
              TaskColumn{known_headings::split, namesTestedSet}})
            addTaskColumn(kind);
        m_system = columnHeaded({"system", "model"});
        m_seed = columnHeaded({"seed", "random state"});
        for (const int column : {m_system, m_seed}) {
            if (column >= 0)
                m_columns.push_back(column);
        }
    }

    const std::vector<int>& columns() const { return m_columns; }

    QStringList valuesIn(const TableRow& row) const
    {
        QStringList values;
        for (const int column : m_columns)
            values.append(row.cells[column].trimmed());
        return values;
    }

    /// Nothing if no task tests the row.
    std::optional<Submission::Part> partOf(const TableRow& row) const
    {
        QStringList values = valuesIn(row);
        Submission::Part part{.tasks = m_tasksByValue.empty() ? QStringList() : m_corpus.taskNames()};
        for (int index = 0; index < sizeOf(m_tasksByValue); ++index) {
            const QStringList named = m_tasksByValue[index].value(values[index]);
            part.tasks.removeIf([&](const QString& task) { return !named.contains(task); });
            if (part.tasks.isEmpty())
                return {};
        }
        if (m_system >= 0)
            part.system = row.cells[m_system].simplified();
        if (m_seed >= 0) {
            bool isNumber = false;
            part.seed = idIn(values.back()).toUInt(&isNumber);
            if (!isNumber)
                throw Error({m_records.file, row.line},
                            tr("The seed %1 is not a whole number.").arg(inQuotes(values.back())));
            values.back() = tr("seed %1").arg(*part.seed);
        }
        part.title = values.join(", ");
        return part;
    }

private:
    int columnHeaded(QStringList headings) const
    {
        headings.removeAll(QString());
        const int column = m_records.column(headings);
        return column >= 0 && plainHeading(m_records.headings[column]) == plainHeading(m_corpus.target)
                   ? -1
                   : column;
    }

    /// A column none of whose values names a task is about something else.
    void addTaskColumn(const TaskColumn& kind)
    {
        constexpr int mostValues = 1000;
        const int column = columnHeaded(kind.headings);
        QHash<QString, QStringList> tasksByValue;
        bool namesAny = false;
        for (int row = 0; column >= 0 && row < sizeOf(m_records.rows) && tasksByValue.size() < mostValues;
             ++row) {
            const QString value = m_records.rows[row].cells[column].trimmed();
            if (tasksByValue.contains(value))
                continue;
            QStringList& tasks = tasksByValue[value];
            for (const Task& task : m_corpus.tasks) {
                if (kind.names(m_corpus, task, value))
                    tasks.append(task.name);
            }
            namesAny = namesAny || !tasks.isEmpty();
        }
        if (namesAny) {
            m_columns.push_back(column);
            m_tasksByValue.push_back(tasksByValue);
        }
    }

    const Corpus& m_corpus;
    const Records& m_records;
    std::vector<int> m_columns;
    std::vector<QHash<QString, QStringList>> m_tasksByValue; ///< For the first of `m_columns`.
    int m_system = -1;
    int m_seed = -1;
};

/// Columns such as pred_seed1 and pred_seed2 each make a part.
void divideBySeedColumns(TableParts& divided, const ClassSpellings& spellings)
{
    const Records& records = divided.parts[0].records;
    std::vector<std::pair<int, Seed>> seeds;
    for (int column = 0; column < records.headings.size(); ++column) {
        QString heading = records.headings[column];
        if (const auto seed = takeSeedFrom(heading); seed && holdsAnswers(records, column, spellings))
            seeds.emplace_back(column, *seed);
    }
    if (seeds.size() < 2)
        return;
    for (const TablePart& whole : std::exchange(divided.parts, {})) {
        for (const auto& [column, seed] : seeds) {
            TablePart& own = divided.parts.emplace_back(whole);
            own.answerColumn = whole.records.headings[column];
            own.part.seed = seed;
            own.part.title += (own.part.title.isEmpty() ? "" : ", ") + tr("seed %1").arg(seed);
        }
    }
    for (const auto& [column, seed] : seeds)
        divided.columns.push_back(column);
}

} // namespace

std::optional<Seed> takeSeedFrom(QString& name)
{
    static const QRegularExpression seed(R"((?:^|[\s_.-]+)seed[\s_=-]?(\d{1,9})(?![\p{L}\d]))",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression leading(R"(^[\s_.-]+)");
    const QRegularExpressionMatch match = seed.match(name);
    if (!match.hasMatch())
        return {};
    const Seed number = match.captured(1).toUInt();
    name = QString(name).remove(match.capturedStart(), match.capturedLength()).remove(leading);
    return number;
}

TableParts partsOfTable(const Corpus& corpus, Records records, const ClassSpellings& spellings)
{
    constexpr int mostParts = 2000;
    const TableDivider divider(corpus, records);
    TableParts divided{.columns = divider.columns()};
    const Records blank{.file = records.file, .headings = records.headings, .headerLine = records.headerLine};
    QHash<QStringList, int> partOfValues;
    QStringList untested;
    int skipped = 0;
    for (TableRow& row : records.rows) {
        const QStringList values = divider.valuesIn(row);
        if (!partOfValues.contains(values)) {
            const std::optional<Submission::Part> part = divider.partOf(row);
            partOfValues[values] = part ? sizeOf(divided.parts) : -1;
            if (part)
                divided.parts.push_back({*part, blank});
            else
                untested.append(inQuotes(values.join(", ")));
        }
        if (divided.parts.size() > mostParts)
            throw Error({records.file, row.line},
                        tr("The file holds more than the limit of %1 runs.").arg(formatCount(mostParts)));
        if (const int part = partOfValues[values]; part >= 0)
            divided.parts[part].records.rows.push_back(std::move(row));
        else
            ++skipped;
    }
    if (divided.parts.empty())
        throw Error({records.file}, tr("No task tests the documents of %1.").arg(listed(untested)),
                    suggest({}, corpus.taskNames()));
    if (skipped > 0)
        records.warnings.push_back(
            {{records.file},
             tr("%1 skipped, as no task tests the documents of %2.")
                 .arg(counted(skipped, "%n row was", "%n rows were"), listed(untested))});
    divided.parts[0].records.warnings = records.warnings;
    divideBySeedColumns(divided, spellings);
    return divided;
}

} // namespace ductus
