#include "core/formats/tables/gold.h"

#include "core/base/wording.h"
#include "core/formats/tables/records.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace ductus {
namespace {

/// Spreadsheets write the id 12 as "12.0".
QString plainId(const QString& id, const QSet<QString>& known)
{
    return known.contains(id) ? id : idIn(id);
}

bool numbersItsRows(const Gold& gold)
{
    const double first = gold.rows.empty() ? 1 : gold.rows[0].id.toDouble();
    for (int row = 0; row < sizeOf(gold.rows); ++row) {
        bool isNumber = false;
        if (gold.rows[row].id.toDouble(&isNumber) != first + row || !isNumber)
            return false;
    }
    return first == 0 || first == 1;
}

/// The row for each document, or the reason why ids do not pair them all.
struct IdJoin {
    std::vector<int> rows;
    std::optional<Warning> mismatch;
};

IdJoin joinById(const Gold& gold, const std::vector<Document*>& documents)
{
    const auto isItsRow = [&](const GoldRow& row, const Document* document) {
        return gold.isPositional || idIn(row.id) == document->id;
    };
    // In the documents' own order, even ids that repeat are clear.
    if (std::ranges::equal(gold.rows, documents, isItsRow))
        return {indices(sizeOf(documents))};
    if (gold.isPositional)
        return {{}, Warning{{gold.path, 1}, tr("it has no ids")}};
    QSet<QString> known;
    for (const Document* document : documents)
        known.insert(document->id);
    QHash<QString, int> rowOf;
    for (int index = 0; index < sizeOf(gold.rows); ++index) {
        const GoldRow& row = gold.rows[index];
        const QString id = plainId(row.id, known);
        if (rowOf.contains(id))
            return {{}, Warning{{gold.path, row.line}, tr("the id %1 is repeated").arg(inQuotes(id))}};
        if (!known.contains(id))
            return {{}, Warning{{gold.path, row.line}, tr("no document has the id %1").arg(inQuotes(id))}};
        rowOf.insert(id, index);
    }
    IdJoin join;
    for (const Document* document : documents) {
        if (!rowOf.contains(document->id)) {
            const int lastLine = gold.rows.empty() ? 1 : gold.rows.back().line;
            return {
                {},
                Warning{{gold.path, lastLine}, tr("the document %1 has no row").arg(inQuotes(document->id))}};
        }
        join.rows.push_back(rowOf[document->id]);
    }
    return join;
}

bool fitsByPosition(const Gold& gold, const std::vector<Document*>& documents)
{
    return gold.rows.size() == documents.size() && numbersItsRows(gold);
}

Gold goldInLines(const QString& path, const QString& text)
{
    static const QRegularExpression idAndLabel(
        R"re(^"?\s*(\d+,0(?=["\s]*[;\t])|[^\s",;]+)\s*"?[\s,;]+"?\s*([^\s",;]+)\s*"?[\s,;]*$)re",
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression blank(R"(^[\s,;"]*$)");
    Gold gold{path};
    int number = 0;
    for (const QString& line : text.split('\n')) {
        ++number;
        if (blank.match(line).hasMatch())
            continue;
        const QRegularExpressionMatch row = idAndLabel.match(line.trimmed());
        if (!row.hasMatch() || row.captured(2) == "?") {
            throw Error({path, number}, tr("The line %1 is not an id and a label.").arg(inQuotes(line)),
                        tr("Gold has one document to a line, as in “12<tab>F”, perhaps under a header."));
        }
        if (!gold.rows.empty() ||
            !hasAnyHeading(known_headings::id + QStringList{"doc", "document"})({row.captured(1)}))
            gold.rows.push_back({row.captured(1), row.captured(2), number});
    }
    return gold;
}

Gold goldByPosition(const QString& path, const QString& text, const QString& target)
{
    const HeaderTest isHeading = hasAnyHeading(known_headings::target + QStringList{target, "gold"});
    Gold gold{.path = path, .isPositional = true};
    int number = 0;
    for (const QString& line : text.split('\n')) {
        ++number;
        if (!line.trimmed().isEmpty() && (number > 1 || !isHeading({line})))
            gold.rows.push_back({QString::number(gold.rows.size() + 1), line.trimmed(), number});
    }
    return gold;
}

} // namespace

bool isNamedAsGold(const SourceFile& file)
{
    static const QRegularExpression goldName(R"((^|/|[^\p{L}])(gold|truth)([^\p{L}]|$))",
                                             QRegularExpression::CaseInsensitiveOption);
    return goldName.match(file.relativePath).hasMatch();
}

bool holdsOneLabelALine(const QString& head)
{
    static const QRegularExpression label(R"(^\s*[^\s{]{1,40}( [^\s{]{1,40}){0,2}\s*$)");
    QStringList lines = head.left(textHeadBytes).split('\n', Qt::SkipEmptyParts);
    if (lines.size() < 2 ||
        !std::ranges::all_of(lines, [](const QString& line) { return line.contains(label); }))
        return false;
    const qsizetype all = lines.size();
    return 4 * lines.removeDuplicates() >= all;
}

Gold parseGold(const QString& path, const QString& text, const GoldColumns& columns,
               std::vector<Warning>& warnings)
{
    const QString& target = columns.target;
    const QStringList idHeadings =
        (columns.id.isEmpty() ? QStringList() : QStringList{columns.id}) + known_headings::id;
    const HeaderTest namesTheId = hasAnyHeading(idHeadings);
    if (headingsIn(text.left(textHeadBytes), namesTheId).isEmpty())
        return holdsOneLabelALine(text) ? goldByPosition(path, text, target) : goldInLines(path, text);
    const Records records = parseRecords(path, text, namesTheId);
    std::ranges::copy(records.warnings, std::back_inserter(warnings));
    const int id = records.column(idHeadings);
    int label = records.column({target, "label", "gold", "truth", "class"});
    // Any heading will do for the only other column, but for that of another target.
    if (label < 0 && records.headings.size() == 2 &&
        (target == "label" || target == "gender" || records.column(known_headings::target) < 0))
        label = 1 - id;
    if (id < 0 || label < 0)
        throw Error({path, records.headerLine}, tr("The gold has no column for the %1.").arg(target),
                    tr("Head its columns “id” and %1.").arg(inQuotes(target)), {ReadingOption::Target});
    Gold gold{path};
    for (const Records::Row& row : records.rows) {
        gold.rows.push_back({row.cells[id].trimmed(), row.cells[label].trimmed(), row.line});
        if (gold.rows.back().label.isEmpty() || gold.rows.back().label == "?")
            throw Error({path, row.line}, tr("This row is not an id and a label."));
    }
    return gold;
}

bool goldFits(const Gold& gold, const std::vector<Document*>& documents)
{
    return !joinById(gold, documents).mismatch || fitsByPosition(gold, documents);
}

void joinGold(const Gold& gold, const std::vector<Document*>& documents, const QString& target,
              std::vector<Warning>& warnings)
{
    const QString testFile = documents.front()->attributes[attribute::file];
    const std::vector<int> inOrder = indices(sizeOf(documents));
    IdJoin join = joinById(gold, documents);
    if (join.mismatch) {
        if (!fitsByPosition(gold, documents)) {
            throw Error(join.mismatch->place,
                        tr("The gold fits %1 neither by id nor by position: it has %2 for %3, and %4.")
                            .arg(testFile, counted(sizeOf(gold.rows), "%n row", "%n rows"),
                                 countedDocuments(sizeOf(documents)), join.mismatch->message),
                        tr("Correct it, or move it away to work without gold."));
        }
        join.rows = inOrder;
        warnings.push_back({{gold.path, gold.rows[0].line},
                            tr("The gold numbers its rows instead of giving the ids of %1, so its %2 labels "
                               "were aligned by position.")
                                .arg(testFile, formatCount(sizeOf(documents)))});
    } else if (join.rows != inOrder && numbersItsRows(gold)) {
        warnings.push_back({{gold.path, gold.rows[0].line},
                            tr("The gold's numbers could be row numbers or the ids of %1, which come in "
                               "another order. They were read as ids.")
                                .arg(testFile)});
    }

    for (int position = 0; position < sizeOf(documents); ++position) {
        const GoldRow& row = gold.rows[join.rows[position]];
        QString& label = documents[position]->attributes[target];
        if (!label.isEmpty() && label.compare(row.label, Qt::CaseInsensitive) != 0) {
            throw Error(
                {gold.path, row.line},
                tr("The gold says %1, but the document %2 of %3 is already labelled %4.")
                    .arg(inQuotes(row.label), inQuotes(documents[position]->id), testFile, inQuotes(label)));
        }
        label = row.label;
    }
}

QString setNamedByPath(const QString& relativePath)
{
    static const QRegularExpression setWord(R"((?<!\p{L})(?:(test)(?:ing|set)?|train(?:ing)?)(?!\p{L}))",
                                            QRegularExpression::CaseInsensitiveOption);
    for (QStringList components = relativePath.split('/'); !components.isEmpty();) {
        if (const QRegularExpressionMatch match = setWord.match(components.takeLast()); match.hasMatch())
            return match.hasCaptured(1) ? "test" : "training";
    }
    return {};
}

} // namespace ductus
