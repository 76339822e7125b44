#include "core/formats/predictions/submission_columns.h"

#include "core/base/wording.h"
#include "core/formats/tables/column_kinds.h"
#include "core/formats/tables/roles.h"

namespace ductus {
namespace {

class ColumnFinder {
public:
    ColumnFinder(const Corpus& corpus, const Records& records, const ClassSpellings& spellings,
                 const std::vector<int>& taken)
        : m_corpus(corpus), m_records(records), m_spellings(spellings),
          m_free(where(indices(sizeOf(records.rows[0].cells)),
                       [&](int column) { return std::ranges::count(taken, column) == 0; }))
    {
    }

    SubmittedColumns find(const SubmissionOptions& options) &&
    {
        const bool findsId = options.idColumn.isEmpty();
        if (!findsId && options.idColumn != noRole)
            m_found.id = take(chosen(options.idColumn, ReadingOption::IdColumn));
        if (!options.answerColumn.isEmpty())
            m_found.answer = take(chosen(options.answerColumn, ReadingOption::AnswerColumn));
        if (m_records.headings.isEmpty())
            findByPlace(findsId);
        else
            findByHeading(findsId);
        m_found.unread = m_free;
        return m_found;
    }

private:
    int chosen(const QString& name, ReadingOption option) const
    {
        const QStringList titles = columnTitles(m_records);
        int column = titles.contains(name) ? int(titles.indexOf(name)) : m_records.column({name});
        if (column < 0)
            column = name.toInt() - 1;
        if (column < 0 || column >= titles.size())
            throw Error({m_records.file, m_records.headerLine},
                        tr("The table has no column %1.").arg(inQuotes(name)), suggest(name, titles), {option});
        return column;
    }

    int take(int column) { return std::erase(m_free, column) > 0 ? column : -1; }

    int takeHeaded(const QStringList& names)
    {
        for (const QString& name : names) {
            if (const int column = take(m_records.column({name})); column >= 0)
                return column;
        }
        return -1;
    }

    template <typename Predicate>
    int takeFirst(const Predicate& suits)
    {
        const auto found = std::ranges::find_if(m_free, suits);
        return found == m_free.end() ? -1 : take(*found);
    }

    int distinctValues(int column) const
    {
        QSet<QString> values;
        for (const TableRow& row : m_records.rows)
            values.insert(row.cells[column]);
        return sizeOf(values);
    }

    bool areFreeColumnsProbabilities() const
    {
        return m_free.size() > 1 && std::ranges::all_of(m_records.rows, [&](const TableRow& row) {
                   double sum = 0;
                   for (const int column : m_free)
                       sum += std::abs(numberIn(row.cells[column]).value_or(undefined));
                   return std::abs(sum - 1) < 0.02;
               });
    }

    bool startsWithScores() const
    {
        return !m_free.empty() && (holdsFractions(m_records, m_free[0]) || areFreeColumnsProbabilities());
    }

    /// An id, an answer and scores, in that order; any of them may be missing.
    void findByPlace(bool findsId)
    {
        const bool startsWithAnswer = m_free.size() == 2 && m_found.answer < 0 &&
                                      holdsAnswers(m_records, m_free[0], m_spellings) &&
                                      holdsFractions(m_records, m_free[1]);
        if (findsId && sizeOf(m_free) > int(m_found.answer < 0) && !startsWithAnswer && !startsWithScores())
            m_found.id = take(m_free[0]);
        if (m_found.answer < 0 && !m_free.empty() && !startsWithScores())
            m_found.answer = take(m_free[0]);
        if (m_found.answer >= 0 && m_free.size() == 1) {
            m_found.score = take(m_free[0]);
            return;
        }
        const auto isNumber = [&](int column) { return numberIn(m_records.rows[0].cells[column]).has_value(); };
        if (!std::ranges::all_of(m_free, isNumber))
            return;
        // One probability alone is that of the second class, as in scikit-learn's predict_proba(X)[:, 1].
        for (int number = 0; number < sizeOf(m_free); ++number)
            m_found.scoredClasses.append(QString::number(m_free.size() == 1 ? 1 : number));
        m_found.classScores = std::exchange(m_free, {});
    }

    void findByHeading(bool findsId)
    {
        const QStringList labelHeadings = QStringList{m_corpus.target} + submitted_headings::label;
        if (findsId)
            m_found.id = takeHeaded(submitted_headings::id);
        if (m_found.answer < 0)
            m_found.answer = takeHeaded(submitted_headings::answer);
        m_found.spans = takeHeaded(submitted_headings::spans);
        if (m_found.spans >= 0)
            m_found.explained =
                takeHeaded(m_found.answer < 0 ? QStringList{"class", "label"} : QStringList{"class"});
        QStringList goldHeadings = submitted_headings::gold;
        goldHeadings.removeOne(m_corpus.target);
        m_found.gold = takeHeaded(goldHeadings);
        m_found.score = takeHeaded(submitted_headings::score);
        m_found.text = takeHeaded(known_headings::text);
        findClassScores();
        const int plain = takeHeaded(labelHeadings);
        if (m_found.answer < 0 && m_found.spans < 0)
            findAnswer(plain);
        else if (m_found.gold < 0)
            m_found.gold = plain;
        if (findsId && m_found.id < 0)
            findId();
        std::erase_if(m_free, [&](int column) {
            return m_records.headings[column].isEmpty() || isRowIndex(m_records, column);
        });
    }

    void findClassScores()
    {
        for (const int column : std::vector(m_free)) {
            const QString written = m_spellings.writtenInHeading(m_records.headings[column]);
            // pandas heads a lone column of answers "0".
            if (written.isEmpty() || (written == u"0" && column + 1 == m_records.headings.size() &&
                                      m_found.classScores.empty() && !holdsFractions(m_records, column)))
                continue;
            m_found.classScores.push_back(take(column));
            m_found.scoredClasses.append(written);
        }
    }

    /// `plain` is headed as a label, which may be the answer or the gold.
    void findAnswer(int plain)
    {
        const std::vector<int> others = where(m_free, [&](int column) {
            const QString& heading = m_records.headings[column];
            return !heading.isEmpty() && !mayHeadIds(heading) && holdsAnswers(m_records, column, m_spellings) &&
                   (plain < 0 ||
                    (distinctValues(column) > 1 && m_corpus.findColumn(attributeNameFor(heading)) == nullptr));
        });
        m_found.answer = plain < 0 && others.size() == 1 ? take(others[0]) : plain;
        if (plain >= 0 || others.size() > 1)
            m_found.otherAnswers = others;
    }

    void findId()
    {
        const auto mayHoldIds = [&](int column) {
            return holdsIds(m_records, column) && !holdsFractions(m_records, column);
        };
        m_found.id = takeFirst([&](int column) {
            const QString& heading = m_records.headings[column];
            return (mayHeadIds(heading) || m_corpus.findColumn(attributeNameFor(heading)) != nullptr) &&
                   (mayHoldIds(column) || (column == 0 && mayHeadIds(heading)));
        });
        if (m_found.id < 0)
            m_found.id =
                takeFirst([&](int column) { return isRowIndex(m_records, column) || mayHoldIds(column); });
    }

    const Corpus& m_corpus;
    const Records& m_records;
    const ClassSpellings& m_spellings;
    std::vector<int> m_free;
    SubmittedColumns m_found;
};

} // namespace

QStringList columnTitles(const Records& records)
{
    QStringList titles = records.headings;
    titles.resize(records.rows[0].cells.size());
    for (int column = 0; column < titles.size(); ++column) {
        if (titles[column].isEmpty())
            titles[column] = QString::number(column + 1);
    }
    return titles;
}

bool holdsAnswers(const Records& records, int column, const ClassSpellings& spellings)
{
    constexpr int sampled = 200;
    const auto rows = std::span(records.rows).first(std::min(sampled, sizeOf(records.rows)));
    const auto answers = std::ranges::count_if(
        rows, [&](const TableRow& row) { return spellings.mayBeClass(row.cells[column].trimmed()); });
    return 10 * answers >= 8 * sizeOf(rows);
}

SubmittedColumns submittedColumns(const Corpus& corpus, const Records& records, const ClassSpellings& spellings,
                                  const SubmissionOptions& options, const std::vector<int>& taken)
{
    return ColumnFinder(corpus, records, spellings, taken).find(options);
}

} // namespace ductus
