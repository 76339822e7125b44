#include "core/report/documents/document_columns.h"

#include "core/base/sorting.h"
#include "core/base/wording.h"
#include "core/corpus/search.h"
#include "core/corpus/sort_ranks.h"
#include "core/report/blocks/table_writers.h"
#include "core/text/layout.h"
#include "core/text/ordering.h"
#include "core/text/pattern.h"

#include <QRegularExpression>

namespace ductus {
namespace {

DocumentColumn idColumn(const CorpusPtr& corpus)
{
    return {.name = tr("id"),
            .help = tr("Unique within its set"),
            .text = [corpus](int document) { return corpus->ids[document]; },
            .ranks = [corpus](const Job& job) { return sortRanks(*corpus, job).ids; }};
}

DocumentColumn attributeColumn(const CorpusPtr& corpus, const Column& column)
{
    return {
        column.name,
        {},
        [corpus, &column](int document) { return column.has(document) ? column.valueOf(document) : "–"; },
        [corpus, &column](int document) { return column.has(document) ? column.codes[document] : undefined; }};
}

DocumentColumn numberColumn(const QString& name, const QString& help, int decimals,
                            const std::function<double(int)>& number)
{
    return {name, help, [number, decimals](int document) { return formatNumber(number(document), decimals); },
            number, true};
}

DocumentColumn lengthColumn(const CorpusPtr& corpus)
{
    return numberColumn(tr("words"), tr("Words, numbers and redactions"), 0,
                        [corpus](int document) { return corpus->wordCounts[document]; });
}

DocumentColumn tagsColumn(const Annotations& annotations)
{
    return {.name = tr("tags"),
            .text = [annotations](int document) { return annotations.tagsOf(document).join(", "); },
            .holdsTags = true};
}

DocumentColumn phrased(DocumentColumn column, const QString& phrase)
{
    column.phrase = phrase;
    return column;
}

DocumentColumn textColumn(const CorpusPtr& corpus)
{
    return {.name = tr("text"),
            .text = [corpus](int document) { return excerpt(corpus->text(document)); },
            .ranks = [corpus](const Job& job) { return sortRanks(*corpus, job).texts; }};
}

DocumentColumn predictionColumn(const Runs& runs)
{
    QStringList tasks;
    for (const RunPtr& run : runs)
        tasks.append(run->task.name);
    return {.name = tr("predicted"),
            .help = tr("By %1 in %2").arg(listed(systemsOf(runs)), listed(tasks)),
            .text =
                [runs](int document) {
                    const RunPtr run = runPredicting(runs, document);
                    return run ? run->shownPredictionAt(positionIn(run->documents, document)) : "–";
                },
            .phrase = tr("called %1")};
}

DocumentColumn scoreColumn(const Runs& runs)
{
    const Run& first = *runs[0];
    const QString subject = first.task.kind == TaskKind::Verification ? tr("known author") : tr("best class");
    const QString help = first.isCalibrated ? tr("The calibrated probability of the %1")
                                            : tr("The %1's score: higher is more confident");
    return numberColumn(first.isCalibrated ? tr("probability") : tr("score"), help.arg(subject), 2,
                        [runs](int document) -> double {
                            const RunPtr run = runPredicting(runs, document);
                            if (!run)
                                return undefined;
                            const int position = positionIn(run->documents, document);
                            return run->confidences.empty() ? std::ranges::max(run->scoresAt(position))
                                                            : run->confidences[position];
                        });
}

void addPredictionColumns(DocumentColumns& columns, const Runs& runs)
{
    if (runs.empty())
        return;
    columns.push_back(predictionColumn(runs));
    const auto scoresAsTheFirst = [&](const RunPtr& run) {
        return (run->hasScores() || !run->confidences.empty()) && run->isCalibrated == runs[0]->isCalibrated &&
               (run->task.kind == TaskKind::Verification) == (runs[0]->task.kind == TaskKind::Verification);
    };
    if (std::ranges::all_of(runs, scoresAsTheFirst))
        columns.push_back(scoreColumn(runs));
}

bool hasOneValue(const Column& column, const Selection& documents)
{
    const auto first = std::ranges::find_if(documents, [&](int document) { return column.has(document); });
    return first != documents.end() && std::all_of(first, documents.end(), [&](int document) {
               return !column.has(document) || column.codes[document] == column.codes[*first];
           });
}

} // namespace

DocumentColumns fullColumns(const CorpusPtr& corpus, const Runs& runs, const Annotations& annotations,
                            const Selection& documents)
{
    DocumentColumns columns{idColumn(corpus)};
    QStringList leftOut = corpus->conventions.minorAttributes;
    if (corpus->target != attribute::person)
        leftOut.removeOne(corpus->target);
    for (const Column& column : corpus->columns) {
        const bool saysNothing =
            !runs.empty() && column.name != corpus->target && hasOneValue(column, documents);
        if (column.name != attribute::file && !saysNothing && !leftOut.contains(column.name))
            columns.push_back(attributeColumn(corpus, column));
    }
    addPredictionColumns(columns, runs);
    columns.push_back(lengthColumn(corpus));
    if (!annotations.tags.isEmpty())
        columns.push_back(tagsColumn(annotations));
    columns.push_back(textColumn(corpus));
    return columns;
}

DocumentColumns briefColumns(const CorpusPtr& corpus, const RunPtr& run, const Link& link,
                             const Annotations& annotations)
{
    DocumentColumns columns;
    if (!link.measures.empty()) {
        const auto isWhole = [](double measure) { return measure == std::floor(measure); };
        columns.push_back(
            numberColumn(link.measure, {}, std::ranges::all_of(link.measures, isWhole) ? 0 : 3,
                         [link](int document) { return link.measures[positionIn(link.documents, document)]; }));
    }
    columns.push_back(attributeColumn(corpus, corpus->classes()));
    const bool predicted = run && !intersected(run->documents, link.documents).empty();
    if (const Column& sets = corpus->column(attribute::set);
        !predicted && sets.valuesIn(link.documents).size() > 1)
        columns.push_back(attributeColumn(corpus, sets));
    if (predicted && !link.measures.empty())
        columns.push_back(predictionColumn({run}));
    else if (predicted)
        addPredictionColumns(columns, {run});
    else if (link.measures.empty())
        columns.push_back(lengthColumn(corpus));
    for (DocumentColumn& column : columns) {
        if (column.isNumber)
            column.phrase = column.name + " %1";
    }
    // A long id would leave no room for the rest, and the reader shows it.
    constexpr int longestId = 10;
    if (link.documents.empty() || corpus->ids[link.documents[0]].size() <= longestId)
        columns.push_back(phrased(idColumn(corpus), "#%1"));
    if (!annotations.tags.isEmpty())
        columns.push_back(tagsColumn(annotations));
    columns.push_back(textColumn(corpus));
    return columns;
}

MatchExcerpt matchExcerptOf(const Corpus& corpus, int document, const std::vector<Pattern>& patterns,
                            const Job& job)
{
    constexpr int before = 24;
    constexpr int after = 160;
    static const QRegularExpression spaces(R"(\s+)");
    for (const Pattern& pattern : patterns) {
        const std::vector<Span> matches = matchesIn(corpus, document, pattern, job);
        if (matches.empty())
            continue;
        const QString text = corpus.text(document);
        const Span match = matches[0];
        QString lead = text.left(match.begin).right(4 * before).replace(spaces, " ");
        if (lead.size() > before)
            lead = u'…' + lead.mid(std::max(lead.indexOf(' ', -before), lead.size() - before));
        else if (lead.startsWith(' '))
            lead.remove(0, 1);
        const QString found = text.mid(match.begin, std::min(match.length(), after)).replace(spaces, " ");
        return {lead + found + text.mid(match.end, after).replace(spaces, " "),
                {sizeOf(lead), sizeOf(lead) + sizeOf(found)}};
    }
    return {};
}

QString tabbedRows(const DocumentColumns& columns, const std::vector<int>& documents, const ContactMask& mask,
                   const Job& job)
{
    QStringList lines;
    for (const int document : documents) {
        job.report(tr("Copying"), sizeOf(lines), sizeOf(documents));
        const LanguageScope portableNumbers(Language::English);
        QStringList fields;
        for (const DocumentColumn& column : columns)
            fields.append(spreadsheetField(mask(column.text(document)), '\t'));
        lines.append(fields.join('\t'));
    }
    return lines.join('\n');
}

std::vector<int> sortedBy(const DocumentColumn& column, const std::vector<int>& documents, Qt::SortOrder order,
                          const Job& job)
{
    std::vector<int> ranks;
    if (!column.key && !column.ranks) {
        QStringList texts;
        for (const int document : documents) {
            job.throwIfCancelled();
            texts.append(column.text(document));
        }
        ranks = Column::fromValues({}, texts, job).codes;
    } else if (column.ranks) {
        const std::vector<int> ofAll = column.ranks(job);
        std::ranges::transform(documents, std::back_inserter(ranks),
                               [&](int document) { return ofAll[document]; });
    }

    std::vector<std::pair<double, int>> rows;
    for (const int document : documents) {
        const double key = column.key ? column.key(document) : ranks[rows.size()];
        rows.emplace_back(!isDefined(key)               ? std::numeric_limits<double>::infinity()
                          : order == Qt::AscendingOrder ? key
                                                        : -key,
                          document);
    }
    sortInParts(rows, job, [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<int> sorted(rows.size());
    std::ranges::transform(rows, sorted.begin(), &std::pair<double, int>::second);
    return sorted;
}

} // namespace ductus
