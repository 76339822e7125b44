#include "core/formats/predictions/submission.h"

#include "core/base/wording.h"
#include "core/formats/decoders/markup.h"
#include "core/formats/predictions/problem_answers.h"
#include "core/formats/predictions/submission_columns.h"
#include "core/formats/predictions/submission_parts.h"
#include "core/formats/predictions/submission_spans.h"
#include "core/formats/tables/column_kinds.h"

#include <QRegularExpression>

namespace ductus {
namespace {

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
    const auto cell = [&](int column) { return record.cells.value(column).trimmed(); };
    Submission::Row row{.line = record.line,
                        .id = cell(columns.id),
                        .label = cell(columns.answer),
                        .gold = cell(columns.gold),
                        .text = cell(columns.text),
                        .explained = cell(columns.explained)};
    if (columns.id >= 0 && row.id.isEmpty())
        throw Error(place, tr("This row has no id."), tr("Add the id, or remove the row."));
    if (columns.score >= 0)
        row.score = submittedScore(cell(columns.score), place);
    if (columns.spans >= 0)
        row.spans = parseWeightedSpans(cell(columns.spans), place);
    for (const int column : columns.classScores)
        row.classScores.push_back(float(submittedScore(cell(column), place)));
    if (!std::ranges::all_of(row.classScores, isDefined)) {
        if (columns.answer < 0 && std::ranges::any_of(row.classScores, isDefined))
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
    columns.classScores.push_back(columns.score);
    std::erase_if(columns.classScores,
                  [&](int column) { return !records.headings.value(column).contains(probability); });
    for (const Records::Row& row : records.rows) {
        for (const int column : columns.classScores) {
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

/// Puts the corpus's classes in the place of what the file wrote for them.
void respellClasses(Submission& submission, ClassSpellings spellings)
{
    QHash<QString, QString> classOf;
    for (const Submission::Row& row : submission.rows) {
        if (!row.label.isEmpty() && !classOf.contains(row.label)) {
            classOf[row.label] = {};
            submission.writtenClasses.append(row.label);
        }
    }
    submission.writtenClasses += submission.scoredClasses;
    submission.writtenClasses.removeDuplicates();
    spellings.noteNumbering(submission.writtenClasses);
    classOf.clear();
    const auto respell = [&](QString& written) {
        if (!classOf.contains(written))
            classOf[written] = spellings.classOf(written);
        written = classOf[written];
    };
    for (Submission::Row& row : submission.rows) {
        for (QString* written : {&row.label, &row.gold, &row.explained}) {
            if (!written->isEmpty())
                respell(*written);
        }
    }
    std::ranges::for_each(submission.scoredClasses, respell);
}

/// Of two classes, one's score alone decides: above one half if it is a probability, and else above 0.
void addOtherClassScore(Submission& submission, const QStringList& classes)
{
    const bool areProbabilities = std::ranges::all_of(submission.rows, [](const Submission::Row& row) {
        return row.classScores.empty() || (row.classScores[0] >= 0 && row.classScores[0] <= 1);
    });
    submission.scoredClasses.prepend(classes[int(classes[0] == submission.scoredClasses[0])]);
    for (Submission::Row& row : submission.rows) {
        if (!row.classScores.empty())
            row.classScores = {float(areProbabilities) - row.classScores[0], row.classScores[0]};
    }
}

void checkClassScores(Submission& submission, const Corpus& corpus, const Place& header)
{
    const QStringList& classes = corpus.classes().values;
    QStringList unknown;
    for (QString& name : submission.scoredClasses) {
        const auto isIt = [&](const QString& label) { return label.compare(name, Qt::CaseInsensitive) == 0; };
        if (const auto found = std::ranges::find_if(classes, isIt); found == classes.end())
            unknown.append(name);
        else if (!classes.contains(name))
            name = *found;
    }
    const bool areNumbered = !unknown.isEmpty() && classNumberIn(unknown[0]);
    if (areNumbered && submission.hasLabels)
        submission.warnings.push_back({header,
                                       tr("The scores by class are left out: their columns name no classes."),
                                       classOrderQuestion(corpus, header, {}).hint()});
    else if (areNumbered)
        submission.faults.push_back(
            classOrderQuestion(corpus, header, tr("The columns of scores do not name their classes.")));
    else if (QStringList(submission.scoredClasses).removeDuplicates() > 0)
        submission.faults.emplace_back(header, tr("Two columns hold scores for the same class."),
                                       tr("Remove one."));
    else if (!submission.hasLabels && submission.scoredClasses.size() == 1 && classes.size() == 2)
        addOtherClassScore(submission, classes);
    if (areNumbered && submission.hasLabels) {
        submission.scoredClasses.clear();
        for (Submission::Row& row : submission.rows)
            row.classScores.clear();
    }
}

void checkColumns(Submission& submission, const SubmittedColumns& columns, const Place& header)
{
    if (!submission.hasLabels && submission.scoredClasses.size() < 2 && !submission.hasOnlySpans &&
        submission.faults.empty()) {
        const QStringList& others = submission.otherAnswers;
        submission.faults.emplace_back(
            header,
            others.isEmpty()
                ? tr("No column holds the predictions. The columns are %1.").arg(listed(submission.columns))
                : tr("Several columns could hold the predictions: %1.").arg(listed(others)),
            tr("Say which column has them."), OptionHint{ReadingOption::AnswerColumn, others.value(0)});
    }
    QStringList unread;
    for (const int column : columns.unread)
        unread.append(inQuotes(submission.columns[column]));
    if (!unread.isEmpty() && submission.faults.empty() && !submission.hasOnlySpans) {
        const QString source = submission.hasLabels ? inQuotes(submission.answerColumn) : tr("the best scores");
        submission.warnings.push_back(
            {header, tr("The predictions were taken from %1. Not read: %2.").arg(source, listed(unread))});
    }
}

Submission submissionOf(const Corpus& corpus, const TablePart& table, const std::vector<int>& partColumns,
                        SubmissionOptions options)
{
    const Records& records = table.records;
    std::vector<int> taken = partColumns;
    if (!table.answerColumn.isEmpty()) {
        options.answerColumn = table.answerColumn;
        std::erase(taken, records.headings.indexOf(table.answerColumn));
    }
    const ClassSpellings spellings(corpus, options);
    const SubmittedColumns columns = submittedColumns(corpus, records, spellings, options, taken);
    const QStringList titles = columnTitles(records);
    const QString idHeading = plainHeading(records.headings.value(columns.id, "id"));
    Submission submission{
        .file = records.file,
        .hasLabels = columns.answer >= 0,
        .scoredClasses = columns.scoredClasses,
        .warnings = records.warnings,
        .part = table.part,
        .columns = titles,
        .idColumn = titles.value(columns.id),
        .answerColumn = titles.value(columns.answer),
        .hasIds = columns.id >= 0,
        .hasIndexAsId = columns.id >= 0 && (idHeading == u"index" || isRowIndex(records, columns.id)),
        .hasTexts = columns.text >= 0,
        .hasOnlySpans = columns.spans >= 0 && columns.answer < 0 && columns.classScores.empty(),
        .alignment = options.alignment};
    for (const int column : columns.otherAnswers)
        submission.otherAnswers.append(titles[column]);
    for (const Records::Row& record : records.rows) {
        try {
            submission.rows.push_back(submittedRow(record, columns, records.file));
        } catch (const Error& fault) {
            addFault(submission.faults, fault);
            // It keeps its place, so that the rows after it are joined as they will be once it is mended.
            if (columns.id < 0)
                submission.rows.push_back({record.line});
        }
    }
    const Place header{records.file, std::max(1, records.headerLine)};
    respellClasses(submission, spellings);
    checkClassScores(submission, corpus, header);
    checkColumns(submission, columns, header);
    warnOfImpossibleProbabilities(submission, records, columns);
    return submission;
}

} // namespace

QStringList alignmentNames()
{
    return {"ids", "index", "from-0", "from-1", "file-rows", "order", "text"};
}

QString alignmentPhrase(Alignment alignment)
{
    return QStringList{tr("by the documents' ids"),
                       tr("by the corpus's index column"),
                       tr("by counting the test documents from 0"),
                       tr("by counting the test documents from 1"),
                       tr("by counting the rows of the corpus's file from 0"),
                       tr("in the order of the test documents"),
                       tr("by their text")}[int(alignment)];
}

void addFault(std::vector<Error>& faults, const Error& fault)
{
    constexpr int mostOfAKind = 10;
    const auto alike = std::ranges::count(faults, fault.remedy(), &Error::remedy);
    if (alike < mostOfAKind)
        faults.push_back(fault);
    else if (alike == mostOfAKind)
        faults.emplace_back(fault.place(), tr("From here on, more rows have the same fault."), fault.remedy());
}

std::vector<Submission> parseSubmissions(const Corpus& corpus, const QString& file, const QString& text,
                                         const SubmissionOptions& options)
{
    if (QStringView(text).trimmed().isEmpty())
        throw emptyFileError(file);
    const ClassSpellings spellings(corpus, options);
    if (startsLikeMarkup(text)) {
        Submission submission = parseResultXml(file, text);
        submission.alignment = options.alignment;
        respellClasses(submission, spellings);
        return {submission};
    }
    Records table = submittedTable(corpus, spellings, file, text);
    if (corpus.conventions.hasVerificationProblems() && options.answerColumn.isEmpty())
        table = withProblemAnswers(std::move(table));
    const TableParts divided = partsOfTable(corpus, std::move(table), spellings);
    std::vector<Submission> submissions;
    for (const TablePart& part : divided.parts)
        submissions.push_back(submissionOf(corpus, part, divided.columns, options));
    return submissions;
}

bool startsLikeSubmission(const QString& head)
{
    if (startsLikeMarkup(head))
        return !head.contains("<body", Qt::CaseInsensitive) &&
               (head.contains("<results", Qt::CaseInsensitive) ||
                head.contains("<text file", Qt::CaseInsensitive));
    if (const QStringList headings = headingsIn(head, isSubmissionHeader); !headings.isEmpty()) {
        if (hasAnyHeading(submitted_headings::answer + submitted_headings::spans)(headings))
            return true;
        // A corpus has ids and labels too, but its texts make its lines long, or head a column.
        constexpr int longestMeanCell = 25;
        return hasAnyHeading(submitted_headings::id)(headings) &&
               !hasAnyHeading({"text", "body", "content", "message", "tweet", "sentence"})(headings) &&
               head.size() < longestMeanCell * headings.size() * (head.count('\n') + 1);
    }
    static const QRegularExpression idAndLabel(
        R"(^ *[^\s,;]*\d[^\s,;]*[\t,; ]+[^\s,;]+([\t,; ]+[-+\d.,eE"]+)?[\t,; ]*$)");
    const QStringList lines = head.split('\n', Qt::SkipEmptyParts);
    // One label on each line, or a row of probabilities.
    static const QRegularExpression answerAlone(R"(^ *([^\s,;]{1,30}|[-+\d.eE]+([\t,; ]+[-+\d.eE]+)+) *$)");
    return 2 * lines.filter(idAndLabel).size() > lines.size() ||
           (lines.size() > 2 && lines.filter(answerAlone).size() >= lines.size() - 1);
}

} // namespace ductus
