#include "core/formats/predictions/submission_fit.h"

#include "core/corpus/contact_mask.h"
#include "core/formats/predictions/submission_name.h"
#include "core/formats/tables/records.h"
#include "core/formats/tables/roles.h"

namespace ductus {
namespace {

void addPosition(QHash<QString, int>& positions, const QString& name, int position)
{
    positions.insert(name, positions.contains(name) ? -1 : position);
}

template <typename PositionOf>
std::vector<int> positionsOfRows(const Submission& submission, const PositionOf& positionOf)
{
    std::vector<int> positions;
    positions.reserve(submission.rows.size());
    for (const Submission::Row& row : submission.rows)
        positions.push_back(positionOf(row));
    return positions;
}

int rowNumberOf(const Submission::Row& row)
{
    bool isNumber = false;
    const int number = looseSpelling(row.id).toInt(&isNumber);
    return isNumber ? number : -1;
}

/// Whether the ids only count the file's own rows, as pandas's do after reset_index().
bool countsOwnRows(const Submission& submission)
{
    for (int row = 0; row < sizeOf(submission.rows); ++row) {
        if (rowNumberOf(submission.rows[row]) != row)
            return false;
    }
    return true;
}

/// Where a corpus gives no ids, Ductus counts its documents from 1.
bool hasOwnIds(const Corpus& corpus, const Selection& documents)
{
    const std::vector<ReadingLog::Table>& tables = corpus.reading.tables;
    if (!tables.empty())
        return std::ranges::any_of(tables, [](const ReadingLog::Table& table) { return !table.id.isEmpty(); });
    return !corpus.conventions.hasFreeAttributes ||
           !std::ranges::all_of(documents, [&](int document) { return corpus.ids[document].toInt() > 0; });
}

} // namespace

QString looseSpelling(QString text)
{
    if (text.endsWith(".0") || text.endsWith(",0"))
        text = idIn(text);
    if (text.endsWith(".txt"))
        text.chop(4);
    if (text.contains('&'))
        text.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&");
    if (text.contains("//"))
        text.replace("//", "/");
    qsizetype zeros = 0;
    while (zeros + 1 < text.size() && text[zeros] == '0' && text[zeros + 1].isDigit())
        ++zeros;
    return zeros == 0 ? text : text.sliced(zeros);
}

TestSetIndex::TestSetIndex(const Corpus& corpus) : m_corpus(corpus)
{
    const Column& files = corpus.column(attribute::file);
    std::vector<int> rowsInFile(files.values.size() + 1);
    for (const int file : files.codes)
        m_fileRows.push_back(rowsInFile[file + 1]++);
    const ContactMask mask(corpus);
    for (const Task& task : corpus.tasks) {
        Selection documents = task.test();
        if (const auto same = std::ranges::find(m_sets, documents, &TestSet::documents); same != m_sets.end()) {
            same->tasks.append(task.name);
            continue;
        }
        TestSet set{{task.name}, std::move(documents)};
        set.hasOwnIds = hasOwnIds(corpus, set.documents);
        for (int position = 0; position < sizeOf(set.documents); ++position) {
            const int document = set.documents[position];
            addPosition(set.exact, corpus.ids[document], position);
            addPosition(set.exact, corpus.key(document), position);
            if (const QString key = corpus.key(document), masked = mask.id(key, document); masked != key)
                addPosition(set.exact, masked, position);
            addPosition(set.loose, looseSpelling(corpus.ids[document]), position);
        }
        m_sets.push_back(std::move(set));
    }
}

std::vector<int> TestSetIndex::positionsByIds(const TestSet& set, const Submission& submission)
{
    return positionsOfRows(submission, [&](const Submission::Row& row) {
        const auto exact = set.exact.constFind(row.id);
        return exact != set.exact.constEnd() ? *exact : set.loose.value(looseSpelling(row.id), -1);
    });
}

std::vector<int> TestSetIndex::positionsByIndex(const TestSet& set, const Submission& submission) const
{
    // A column that the corpus has too, under the same heading, is the surest.
    const Column* column = m_corpus.findColumn(attributeNameFor(submission.idColumn));
    if (column == nullptr && m_corpus.rowNames.isEmpty())
        column = m_corpus.findColumn("index");
    if (column == nullptr && m_corpus.rowNames.isEmpty()) // An index with no ids beside it has become the ids.
        return submission.alignment ? positionsByIds(set, submission) : std::vector<int>();
    Positions positions;
    for (int position = 0; position < sizeOf(set.documents); ++position) {
        const int document = set.documents[position];
        addPosition(positions,
                    looseSpelling(column != nullptr ? column->valueOf(document) : m_corpus.rowNames[document]),
                    position);
    }
    return positionsOfRows(
        submission, [&](const Submission::Row& row) { return positions.value(looseSpelling(row.id), -1); });
}

std::vector<int> TestSetIndex::positionsByFileRows(const TestSet& set, const Submission& submission) const
{
    QHash<int, int> positions;
    for (int position = 0; position < sizeOf(set.documents); ++position) {
        const int row = m_fileRows[set.documents[position]];
        positions.insert(row, positions.contains(row) ? -1 : position);
    }
    return positionsOfRows(submission,
                           [&](const Submission::Row& row) { return positions.value(rowNumberOf(row), -1); });
}

std::vector<int> TestSetIndex::positionsByTexts(const TestSet& set, const Submission& submission) const
{
    const auto& byText = set.byText.get([&] {
        QHash<QString, std::vector<int>> positions;
        for (int position = 0; position < sizeOf(set.documents); ++position)
            positions[m_corpus.text(set.documents[position]).simplified()].push_back(position);
        return positions;
    });
    // Copies of a text take its rows in turn.
    QHash<QString, int> taken;
    return positionsOfRows(submission, [&](const Submission::Row& row) {
        const auto found = byText.constFind(row.text.simplified());
        return found == byText.constEnd() ? -1 : (*found)[std::min(taken[found.key()]++, sizeOf(*found) - 1)];
    });
}

SubmissionFit TestSetIndex::fitBy(Alignment alignment, const TestSet& set, const Submission& submission) const
{
    const int size = sizeOf(set.documents);
    SubmissionFit fit{.tasks = set.tasks,
                      .documents = size,
                      .alignment = alignment,
                      .isByOwnIds = alignment == Alignment::Ids && set.hasOwnIds};
    if (alignment == Alignment::Ids) {
        fit.positions = positionsByIds(set, submission);
    } else if (alignment == Alignment::Index) {
        fit.positions = positionsByIndex(set, submission);
    } else if (alignment == Alignment::FileRows) {
        fit.positions = positionsByFileRows(set, submission);
    } else if (alignment == Alignment::Texts) {
        fit.positions = positionsByTexts(set, submission);
    } else if (alignment == Alignment::InOrder) {
        fit.positions = indices(sizeOf(submission.rows) == size ? size : 0);
    } else {
        fit.positions = positionsOfRows(submission, [&](const Submission::Row& row) {
            const int position = rowNumberOf(row) - int(alignment == Alignment::FromOne);
            return position >= 0 && position < size ? position : -1;
        });
    }
    fit.positions.resize(submission.rows.size(), -1);
    std::vector<bool> isCovered(size);
    for (const int position : fit.positions) {
        if (position < 0)
            ++fit.unknown;
        else
            isCovered[position] = true;
    }
    fit.covered = int(std::count(isCovered.begin(), isCovered.end(), true));
    if (fit.covered == 0)
        fit.positions = std::vector<int>();
    return fit;
}

SubmissionFit TestSetIndex::likeliestFit(const TestSet& set, const Submission& submission) const
{
    if (submission.alignment)
        return fitBy(*submission.alignment, set, submission);
    SubmissionFit plain = fitBy(submission.hasIds ? Alignment::Ids : Alignment::InOrder, set, submission);
    if (plain.isByOwnIds && plain.fits() && !submission.hasIndexAsId)
        return plain;
    if (submission.hasTexts) {
        if (SubmissionFit byText = fitBy(Alignment::Texts, set, submission); byText.fits())
            return byText;
    }
    if (!submission.hasIds)
        return plain;

    std::vector<SubmissionFit> fits;
    for (const Alignment alignment :
         {Alignment::Index, Alignment::Ids, Alignment::FromZero, Alignment::FromOne, Alignment::FileRows}) {
        // Against a corpus that has ids, numbers count as rows only if they cover the whole set.
        const bool mayBePartial =
            !set.hasOwnIds || alignment == Alignment::Index || alignment == Alignment::Ids;
        if (!mayBePartial && submission.rows.size() < set.documents.size())
            continue;
        SubmissionFit fit = alignment == Alignment::Ids ? plain : fitBy(alignment, set, submission);
        if ((mayBePartial ? fit.fits() : fit.isExact()) &&
            std::ranges::find(fits, fit.positions, &SubmissionFit::positions) == fits.end())
            fits.push_back(std::move(fit));
    }
    if (std::ranges::any_of(fits, &SubmissionFit::isExact))
        std::erase_if(fits, std::not_fn(&SubmissionFit::isExact));
    if (fits.empty()) {
        // In a file of several parts, pandas's index runs on from one to the next.
        const bool mayBeInOrder = submission.hasIndexAsId && !submission.part.title.isEmpty() &&
                                  submission.rows.size() == set.documents.size();
        if (!mayBeInOrder)
            return plain;
        fits.push_back(fitBy(Alignment::InOrder, set, submission));
    }
    SubmissionFit& first = fits[0];
    const bool isIndex = first.alignment == Alignment::Index && (submission.hasIndexAsId || !first.isExact());
    if ((fits.size() > 1 && !isIndex) || (!first.isExact() && countsOwnRows(submission)))
        std::ranges::transform(fits, std::back_inserter(first.possible), &SubmissionFit::alignment);
    // The ids that Ductus counts off mean nothing to the user.
    if (!set.hasOwnIds && !first.possible.empty() &&
        plain.positions == fitBy(Alignment::FromOne, set, submission).positions)
        std::ranges::replace(first.possible, Alignment::Ids, Alignment::FromOne);
    return first;
}

std::vector<SubmissionFit> TestSetIndex::fitsOf(const Submission& submission) const
{
    const QStringList& allowed = submission.part.tasks;
    std::vector<SubmissionFit> fits;
    for (const TestSet& set : m_sets) {
        QStringList tasks = set.tasks;
        tasks.removeIf([&](const QString& task) { return !allowed.isEmpty() && !allowed.contains(task); });
        if (!tasks.isEmpty())
            fits.emplace_back(likeliestFit(set, submission)).tasks = tasks;
    }
    return fits;
}

std::vector<Submission> TestSetIndex::dividedByIds(Submission submission) const
{
    const auto isShorter = [&](const TestSet& set) { return set.documents.size() < submission.rows.size(); };
    const auto isAsLong = [&](const TestSet& set) { return set.documents.size() == submission.rows.size(); };
    if (!submission.hasIds || !submission.part.tasks.isEmpty() || std::ranges::any_of(m_sets, isAsLong) ||
        std::ranges::count_if(m_sets, isShorter) < 2)
        return {std::move(submission)};
    std::vector<Submission> parts;
    std::vector<int> claims(submission.rows.size());
    for (const TestSet& set : m_sets) {
        for (const Alignment alignment : {Alignment::Index, Alignment::Ids, Alignment::FileRows}) {
            // Numbers that Ductus gave the rows are one off from those that pandas gives them.
            if (alignment != Alignment::Index && (alignment == Alignment::FileRows) != submission.hasIndexAsId)
                continue;
            const SubmissionFit fit = fitBy(alignment, set, submission);
            if (fit.covered < fit.documents || (!fit.isByOwnIds && !submission.hasIndexAsId))
                continue;
            Submission& part = parts.emplace_back(submission);
            part.part.title +=
                (part.part.title.isEmpty() ? "" : ", ") + testSetTitle(m_corpus.task(set.tasks[0]));
            part.part.tasks = set.tasks;
            part.rows.clear();
            for (int row = 0; row < sizeOf(claims); ++row) {
                claims[row] += int(fit.positions[row] >= 0);
                if (fit.positions[row] >= 0)
                    part.rows.push_back(submission.rows[row]);
            }
            break;
        }
    }
    if (parts.size() < 2 || std::ranges::count(claims, 1) < sizeOf(claims))
        return {std::move(submission)};
    return parts;
}

} // namespace ductus
