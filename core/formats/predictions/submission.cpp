#include "core/formats/predictions/submission.h"

#include "core/base/wording.h"
#include "core/formats/decoders/markup.h"
#include "core/formats/predictions/answer_lines.h"
#include "core/formats/tables/records.h"

#include <QRegularExpression>

namespace ductus {
namespace {

// Headings, in order of preference.
const QStringList submittedIdHeadings{"id",  "doc id", "document id", "text id", "unknown-text",
                                      "key", "doc",    "document",    "file",    "file name"};
const QStringList predictionHeadings{"predicted",        "prediction",       "predictions", "pred",
                                     "predicted label",  "predicted author", "pred label",  "predicted class",
                                     "predicted gender", "y pred",           "answer",      "predizione",
                                     "previsione"};
const QStringList plainLabelHeadings{"label", "class", "gender", "author"};
const QStringList confidenceHeadings{"score", "confidence", "probability", "prob", "proba", "conf", "p"};

bool isSubmissionHeader(const QStringList& cells)
{
    static const HeaderTest namesId = hasAnyHeading(submittedIdHeadings);
    static const HeaderTest namesLabel = hasAnyHeading(predictionHeadings + plainLabelHeadings);
    static const QRegularExpression digit(R"(\d)");
    // A class may be called "author" or "document", but then its row has an id, and ids have digits.
    const bool mayBeData = cells.value(0).contains(digit);
    return (namesId(cells) && namesLabel(cells)) || (!mayBeData && (namesId(cells) || namesLabel(cells)));
}

bool startsLikeMarkup(QStringView text)
{
    return text.trimmed().startsWith('<');
}

Submission parseResultXml(const QString& file, const QString& text)
{
    Submission submission{.file = file, .omitsRejections = true};
    MarkupScanner scanner(file, text);
    QStringList open;
    while (const std::optional<Tag> tag = scanner.nextTag()) {
        const bool isInText = open.contains("text");
        if (tag->name == "/author" && isInText)
            continue;
        if (!open.isEmpty() && tag->name == '/' + open.back()) {
            open.removeLast();
        } else if (tag->name == "author" && isInText && submission.rows.back().label.isEmpty() &&
                   tag->attributes.contains("id")) {
            submission.rows.back().label = tag->attributes["id"];
        } else if (tag->name == "text" && !isInText && !tag->attributes.value("file").isEmpty()) {
            submission.rows.push_back({tag->place.line, tag->attributes["file"]});
            if (!tag->closesItself)
                open.append(tag->name);
        } else if (open.isEmpty() && (tag->name == "results" || tag->name == "testing")) {
            if (!tag->closesItself)
                open.append(tag->name);
        } else {
            throw Error(tag->place, tr("The tag <%1> is out of place in PAN 2011 results.").arg(tag->name),
                        tr("Write each answer as <text file=\"a1.xml\"><author id=\"A\"/></text>."));
        }
    }
    if (!open.isEmpty())
        throw Error(scanner.here(), tr("The file ends before </%1>: it is truncated.").arg(open.back()),
                    tr("Get a whole copy."));
    return submission;
}

/// The class whose scores stand under a heading such as "F", "p_F", "P(F)", "probs.F" or "F score".
QString classHeaded(const QString& heading, const QStringList& classes)
{
    static const QString measure = "(?:probabilit(?:y|ies)|probas?|probs?|scores?|logits?|conf(?:idence)?|p)";
    static const QRegularExpression form(
        QString(R"(^(?|%1[\s_.:-]+(.+)|%1\s*\((.+)\)|(.+)[\s_.-]%1)$)").arg(measure),
        QRegularExpression::CaseInsensitiveOption);
    const QString inner = form.match(heading).captured(1);
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const QString& name : {heading, inner}) {
            const auto found = std::ranges::find_if(
                classes, [&](const QString& label) { return label.compare(name, sensitivity) == 0; });
            if (found != classes.end())
                return *found;
        }
    }
    return {};
}

struct SubmittedColumns {
    int id = 0;
    int label = 1;
    int score = -1;
    std::vector<int> classes;
};

SubmittedColumns unheadedColumns(const Records& records)
{
    const int width = sizeOf(records.rows[0].cells);
    if (width > 3) {
        throw Error(
            {records.file, records.rows[0].line},
            tr("The table has %1 columns and no header that says which is which.").arg(formatCount(width)),
            tr("Head them “id”, “predicted” and “score”, or by class, as in “p_F”."));
    }
    return {.score = width == 3 ? 2 : -1};
}

SubmittedColumns headedColumns(const Corpus& corpus, const Records& records, Submission& submission)
{
    const Place place{records.file, records.headerLine};
    SubmittedColumns columns{
        records.column(submittedIdHeadings),
        records.column(predictionHeadings + QStringList{corpus.target} + plainLabelHeadings),
        records.column(confidenceHeadings)};
    // pandas writes its index first, with no heading.
    if (columns.id < 0 && columns.label != 0 &&
        (records.headings[0].isEmpty() || mayHeadIds(records.headings[0])))
        columns.id = 0;
    std::vector<int> others;
    for (int column = 0; column < records.headings.size(); ++column) {
        if (column == columns.id || column == columns.label || column == columns.score ||
            records.headings[column].isEmpty())
            continue;
        const QString label = classHeaded(records.headings[column], corpus.classes().values);
        if (submission.scoredClasses.contains(label))
            throw Error(place, tr("Two columns hold scores for %1.").arg(inQuotes(label)), tr("Remove one."));
        (label.isEmpty() ? others : columns.classes).push_back(column);
        if (!label.isEmpty())
            submission.scoredClasses.append(label);
    }
    const QString found = tr("The columns are %1.").arg(listed(records.headings));
    if (columns.id < 0)
        throw Error(place, tr("No column holds the documents' ids.") + ' ' + found,
                    tr("Head that column “id”."));
    if (columns.label < 0 && columns.classes.size() < 2)
        throw Error(place, tr("No column holds the predictions.") + ' ' + found,
                    tr("Head that column “predicted”."));

    QStringList unread;
    for (const int column : others)
        unread.append(inQuotes(records.headings[column]));
    if (!unread.isEmpty()) {
        const QString source =
            columns.label < 0 ? tr("the best scores") : inQuotes(records.headings[columns.label]);
        submission.warnings.push_back(
            {place, tr("The predictions were taken from %1. Not read: %2.").arg(source, listed(unread))});
    }
    return columns;
}

double submittedScore(const QString& cell, const Place& place)
{
    static const QStringList missing{"", "na", "nan", "null", "none"};
    constexpr double largest = 1e30; // Scores are stored as floats.
    if (const std::optional<double> number = numberIn(cell); number && std::abs(*number) < largest)
        return *number;
    if (missing.contains(cell.trimmed(), Qt::CaseInsensitive))
        return undefined;
    throw Error(place, tr("The score %1 is not a number that can be used.").arg(inQuotes(cell)),
                tr("Write it as in 0.75, or leave it empty."));
}

Submission::Row submittedRow(const Records::Row& record, const SubmittedColumns& columns, const QString& file)
{
    const Place place{file, record.line};
    Submission::Row row{record.line, record.cells[columns.id].trimmed(),
                        record.cells.value(columns.label).trimmed()};
    if (row.id.isEmpty())
        throw Error(place, tr("This row has no id."), tr("Add the id, or remove the row."));
    if (columns.score >= 0)
        row.score = submittedScore(record.cells[columns.score], place);
    for (const int column : columns.classes)
        row.classScores.push_back(float(submittedScore(record.cells[column], place)));
    if (!std::ranges::all_of(row.classScores, isDefined)) {
        if (columns.label < 0 && std::ranges::any_of(row.classScores, isDefined))
            throw Error(place, tr("This row has scores for only some classes, and no label."),
                        tr("Give every class a score, or add a column “predicted”."));
        row.classScores.clear();
    }
    return row;
}

void warnOfImpossibleProbabilities(Submission& submission, const Records& records, SubmittedColumns columns)
{
    static const QRegularExpression probability(R"((^|[\W_])(p|prob[a-z]*)($|[\W_]))",
                                                QRegularExpression::CaseInsensitiveOption);
    columns.classes.push_back(columns.score);
    std::erase_if(columns.classes,
                  [&](int column) { return !records.headings.value(column).contains(probability); });
    for (const Records::Row& row : records.rows) {
        for (const int column : columns.classes) {
            if (const double value = numberIn(row.cells[column]).value_or(0); value < 0 || value > 1) {
                submission.warnings.push_back(
                    {{records.file, row.line},
                     tr("%1 under %2 cannot be a probability. The numbers were read as plain scores.")
                         .arg(row.cells[column].trimmed(), inQuotes(records.headings[column]))});
                return;
            }
        }
    }
}

/// "12 F", as GxG teams also wrote it, with tabs for the spaces.
QString withTabsForSpaces(QString text)
{
    static const QRegularExpression delimiter("[\t,;{]");
    static const QRegularExpression gap(R"((?<=\S) +(?=\S))");
    return text.contains(delimiter) ? text : text.replace(gap, "\t");
}

} // namespace

Submission parseSubmission(const Corpus& corpus, const QString& file, const QString& text)
{
    if (QStringView(text).trimmed().isEmpty())
        throw Error({file, 1}, tr("The file is empty."), tr("Restore or remove it."));
    if (startsLikeMarkup(text))
        return parseResultXml(file, text);

    if (std::optional<Submission> lines = parseAnswerLines(corpus, file, text))
        return std::move(*lines);
    const HeaderTest namesTarget = hasAnyHeading({corpus.target});
    const Records records = parseRecords(file, withTabsForSpaces(text), [&](const QStringList& cells) {
        return isSubmissionHeader(cells) ||
               (namesTarget(cells) && (cells[0].isEmpty() || mayHeadIds(cells[0])));
    });
    if (records.rows.empty())
        throw Error({file, records.headerLine}, tr("The file holds no predictions."));
    Submission submission{.file = file, .warnings = records.warnings};
    const SubmittedColumns columns =
        records.headings.isEmpty() ? unheadedColumns(records) : headedColumns(corpus, records, submission);
    submission.hasLabels = columns.label >= 0;
    for (const Records::Row& record : records.rows) {
        Submission::Row& row = submission.rows.emplace_back(submittedRow(record, columns, file));
        row.label = classOfAnswer(corpus, row.label);
    }
    warnOfImpossibleProbabilities(submission, records, columns);
    return submission;
}

bool startsLikeSubmission(const QString& head)
{
    if (startsLikeMarkup(head))
        return !head.contains("<body", Qt::CaseInsensitive) &&
               (head.contains("<results", Qt::CaseInsensitive) ||
                head.contains("<text file", Qt::CaseInsensitive));
    if (const QStringList headings = headingsIn(head, isSubmissionHeader); !headings.isEmpty()) {
        if (hasAnyHeading(predictionHeadings)(headings))
            return true;
        // A corpus has ids and labels too, but its texts make its lines long, or head a column.
        constexpr int longestMeanCell = 25;
        return hasAnyHeading(submittedIdHeadings)(headings) &&
               !hasAnyHeading({"text", "body", "content", "message", "tweet", "sentence"})(headings) &&
               head.size() < longestMeanCell * headings.size() * (head.count('\n') + 1);
    }
    static const QRegularExpression idAndLabel(
        R"(^ *[^\s,;]*\d[^\s,;]*[\t,; ]+[^\s,;]+([\t,; ]+[-+\d.,eE"]+)?[\t,; ]*$)");
    const QStringList lines = head.split('\n', Qt::SkipEmptyParts);
    return 2 * lines.filter(idAndLabel).size() > lines.size();
}

} // namespace ductus
