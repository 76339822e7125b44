#include "core/formats/predictions/published_scores.h"

#include "core/base/wording.h"
#include "core/formats/tables/records.h"
#include "core/text/decoding.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <array>

namespace ductus {
namespace {

const QStringList publishedSystemHeadings{"system", "run", "team"};

/// The columns of precision, recall and F1.
using AverageColumns = std::array<int, 3>;

AverageColumns averageColumns(const Records& records, const QString& average)
{
    const auto column = [&](const QStringList& measures) {
        QStringList names;
        for (const QString& measure : measures)
            names << average + measure << average + "avg" + measure << measure + average;
        return records.column(names);
    };
    return {column({"precision", "prec", "p"}), column({"recall", "rec", "r"}), column({"f1", "f1score", "f"})};
}

bool hasAnyColumn(const AverageColumns& columns)
{
    return std::ranges::max(columns) >= 0;
}

/// PAN 2011's sheet writes LargeTest+ as "LargeTest\+", and Verify1Test+ as "Verify1".
const Task* publishedTask(const Corpus& corpus, QString name)
{
    name.remove('\\');
    for (const QString& candidate : {name, QString(name + "Test+")}) {
        for (const Qt::CaseSensitivity letterCase : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
            for (const Task& task : corpus.tasks) {
                if (task.name.compare(candidate, letterCase) == 0 &&
                    (candidate == name || task.kind == TaskKind::Verification))
                    return &task;
            }
        }
    }
    return nullptr;
}

/// Reads the scores of one row, and learns how finely they are rounded.
class PublishedRow {
public:
    PublishedRow(const Records& records, const Records::Row& row) : m_records(records), m_row(row) {}

    double share(int column)
    {
        QString text = m_row.cells.value(column).trimmed();
        if (QStringList{"", "-", "–", "—", "na", "n/a", "nan", "null"}.contains(text.toLower()))
            return undefined;
        const bool isPercent = text.endsWith('%');
        text = text.chopped(isPercent ? 1 : 0).trimmed();
        const double value = numberIn(text).value_or(undefined) / (isPercent ? 100 : 1);
        if (!isDefined(value) || value < 0 || value > 1) {
            throw Error({m_records.file, m_row.line},
                        tr("%1 under %2 is not a score from 0 to 1.")
                            .arg(inQuotes(m_row.cells[column]), inQuotes(m_records.headings[column])),
                        tr("Write it as 0.658 or as 65.8%, or leave the cell empty."));
        }
        static const QRegularExpression fraction(R"([.,](\d+))");
        m_decimals = std::max(m_decimals, int(fraction.match(text).capturedLength(1)) + (isPercent ? 2 : 0));
        m_hasScore = true;
        return value;
    }

    Average average(const AverageColumns& columns)
    {
        return {share(columns[0]), share(columns[1]), share(columns[2])};
    }

    bool hasScore() const { return m_hasScore; }

    /// Tables drop final zeros, so the longest number tells; but none is taken to be finer than a printed one.
    double rounding() const { return 0.5 * std::pow(10.0, -std::clamp(m_decimals, 1, 3)); }

private:
    const Records& m_records;
    const Records::Row& m_row;
    int m_decimals = 0;
    bool m_hasScore = false;
};

struct PublishedColumns {
    explicit PublishedColumns(const Records& records)
        : system(records.column(publishedSystemHeadings)), task(records.column({"task", "test set"})),
          accuracy(records.column({"accuracy", "acc"})), macro(averageColumns(records, "macro")),
          micro(averageColumns(records, "micro")), plain(averageColumns(records, {}))
    {
    }

    int system;
    int task;
    int accuracy;
    AverageColumns macro;
    AverageColumns micro;
    AverageColumns plain;
};

PublishedScore publishedScoreIn(const Records& records, const Records::Row& row,
                                const PublishedColumns& columns, const Task& task)
{
    PublishedScore score{row.cells[columns.system].simplified(), task.name,
                         Place{QFileInfo(records.file).fileName(), row.line}};
    if (score.system.endsWith('/')) // PAN 2011 names a run by its folder.
        score.system.chop(1);
    if (score.system.isEmpty())
        throw Error({records.file, row.line}, tr("This row names no system."), tr("Name it in every row."));

    PublishedRow numbers(records, row);
    score.accuracy = numbers.share(columns.accuracy);
    if (task.kind == TaskKind::Verification) {
        score.macro = numbers.average(columns.plain);
        if (!isDefined(score.macro.f1) && hasAnyColumn(columns.macro))
            score.macro = numbers.average(columns.macro);
    } else {
        score.macro = numbers.average(columns.macro);
        score.micro = numbers.average(columns.micro);
        // Both are the right answers out of all test documents.
        score.accuracy = isDefined(score.accuracy) ? score.accuracy : score.micro.recall;
        score.micro.recall = isDefined(score.micro.recall) ? score.micro.recall : score.accuracy;
    }
    score.rounding = numbers.hasScore() ? numbers.rounding() : undefined;
    return score;
}

} // namespace

PublishedScores readPublishedScores(const QString& path, const Corpus& corpus, std::vector<Warning>& warnings,
                                    const QString& encoding)
{
    const Records records =
        parseRecords(path, readTextFile(path, encoding), hasAnyHeading(publishedSystemHeadings));
    const PublishedColumns columns(records);
    const Place header{path, std::max(1, records.headerLine)};
    const QString advice =
        tr("Head the columns system, task and accuracy, or macro precision, macro recall, macro "
           "F1 and the same for micro; for verification, precision, recall and F1.");
    if (columns.system < 0 || (columns.task < 0 && corpus.tasks.size() != 1))
        throw Error(header, tr("No column is headed %1.").arg(inQuotes(columns.system < 0 ? "system" : "task")),
                    advice);

    std::vector<Warning> found = records.warnings;
    PublishedScores scores;
    QMap<std::pair<QString, QString>, int> lines;
    QMap<QString, std::vector<int>> unknownTasks;
    for (const Records::Row& row : records.rows) {
        const QString name = row.cells.value(columns.task).trimmed();
        const Task* task = columns.task < 0 ? corpus.tasks.data() : publishedTask(corpus, name);
        if (task == nullptr) {
            unknownTasks[name].push_back(row.line);
            continue;
        }
        PublishedScore score = publishedScoreIn(records, row, columns, *task);
        if (!isDefined(score.rounding)) {
            found.push_back(
                {{path, row.line}, tr("This row has no score that can be ranked, and is left out.")});
            continue;
        }
        if (const int earlier = std::exchange(lines[{score.system, score.task}], row.line); earlier > 0) {
            throw Error({path, row.line},
                        tr("%1 already has scores on %2, in line %3.")
                            .arg(inQuotes(score.system), score.task, QString::number(earlier)),
                        tr("Give each run its own name."));
        }
        scores.push_back(std::move(score));
    }

    for (const auto& [name, rows] : unknownTasks.asKeyValueRange()) {
        const QString cause = tr("The corpus has no task %1.").arg(inQuotes(name));
        if (scores.empty())
            throw Error({path, rows[0]}, cause, suggest(name, corpus.taskNames()));
        found.push_back({{path, rows[0]},
                         tr("%1 %2 left out. %3")
                             .arg(cause, counted(sizeOf(rows), "%n row is", "%n rows are"),
                                  suggest(name, corpus.taskNames()))});
    }
    if (scores.empty())
        throw Error(header, tr("The table has no score that can be ranked."), advice);
    warnings.insert(warnings.end(), found.begin(), found.end());
    return scores;
}

} // namespace ductus
