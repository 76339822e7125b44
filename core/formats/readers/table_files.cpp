#include "core/formats/readers/table_files.h"

#include "core/corpus/set_tasks.h"
#include "core/formats/tables/gold.h"
#include "core/formats/tables/json_records.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace ductus {
namespace {

bool isRegularTable(const CorpusTable& table, const QString& syntax)
{
    const std::vector<TableRow>& rows = table.records.rows;
    // Indented paragraphs have a tab too, but nothing before it.
    const auto isRegular = [&](const TableRow& row) {
        return row.cells.size() == table.names.size() && !row.cells[0].isEmpty();
    };
    return table.records.syntax == syntax && table.text >= 0 && rows.size() > 1 &&
           10 * std::ranges::count_if(rows, isRegular) >= 9 * sizeOf(rows);
}

/// A play or a Bible has tabs too, so among other files only a name such as train.txt makes a table of it.
bool mayBeATable(const SourceFile& file, const ReadOptions& options, std::size_t files)
{
    constexpr std::size_t mostTables = 200;
    if (isSurelyATable(file, options, files == 1) ||
        (options.layout.format == u"table" && !file.head.contains(QChar())))
        return true;
    if (files > mostTables || (files > 1 && kindOfSet(file.relativePath.section('/', -1)) == SetKind::Other))
        return false;
    const CorpusTable table = sampleCorpusTable(file, {});
    const QString& syntax = table.records.syntax;
    // Prose has commas, but hardly ever as many in ten lines.
    return isRegularTable(table, syntax) &&
           (syntax == u"\t" || syntax == u"json" || table.records.rows.size() >= 10);
}

bool mayBeGold(const SourceFile& file)
{
    return holdsOnlyLabels(file) || holdsOneLabelALine(file.head) ||
           (isNamedAsTable(file) && isNamedAsGold(file) &&
            !headingsIn(file.head, hasAnyHeading(known_headings::id)).isEmpty());
}

} // namespace

bool isNamedAsTable(const SourceFile& file)
{
    static const QStringList endings{"csv", "tsv", "tab", "psv", "jsonl", "ndjson", "json"};
    return file.decoder != nullptr
               ? yields(file, FileDecoder::Rows)
               : endings.contains(QFileInfo(file.relativePath).suffix(), Qt::CaseInsensitive);
}

bool isBrokenJson(const SourceFile& file)
{
    return QFileInfo(file.relativePath).suffix().contains("json", Qt::CaseInsensitive) &&
           !looksLikeJsonRecords(file.head);
}

bool mayBeADocument(const SourceFile& file)
{
    static const QRegularExpression ending(R"((?i)^(txt|text|md|\d*)$)");
    return file.decoder != nullptr
               ? yields(file, FileDecoder::Text)
               : QFileInfo(file.relativePath).suffix().contains(ending) && !file.head.contains(QChar());
}

bool isSurelyATable(const SourceFile& file, const ReadOptions& options, bool isAlone)
{
    if (isNamedAsTable(file))
        return true;
    // Most files are prose, and there may be a million of them.
    static const QRegularExpression likelyHeader(
        R"((?im)(?:^|[,;|\t{])[ "]*(?:id|text|label|file_?name|author|gender)[ "]*(?:$|[,;|\t:]))");
    if (!isAlone && options.roles.text.isEmpty() && !file.head.left(1000).contains(likelyHeader))
        return false;
    const QStringList headings = headingsIn(file.head, corpusHeaderTest(file, options), LoneColumn::Allowed);
    return columnsNamed(knownCorpusHeadings(options.roles), headings).size() >= (isAlone ? 1 : 2);
}

bool looksLikeTabbedTable(const SourceFile& file)
{
    return file.head.contains('\t') && isRegularTable(sampleCorpusTable(file, {}), "\t");
}

bool holdsOnlyLabels(const SourceFile& file)
{
    static const QRegularExpression idAndLabel(
        R"(^[ "]*[^\s",;]*\d[^\s",;]*[ "]*(?:[\t,;][ "]*|(?<= ))[^\s",;]+[ "]*(?:[\t,;][ "]*[-\d.,e]*"?)*$)");
    QStringList lines = file.head.left(2000).split('\n', Qt::SkipEmptyParts);
    if (file.head.size() > 2000 && !lines.isEmpty())
        lines.removeLast();
    const qsizetype matching = lines.filter(idAndLabel).size();
    if (matching >= std::max<qsizetype>(3, lines.size() - 2) ||
        (matching > 0 && matching == lines.size() && file.head.contains('\t')))
        return true;
    if (!isSurelyATable(file, {}, false))
        return false;
    QStringList headings = headingsIn(file.head, corpusHeaderTest(file, {}), LoneColumn::Allowed);
    const QStringList answers =
        known_headings::target + QStringList{"predicted", "prediction", "score", "confidence", "gold", "truth"};
    return headings.removeIf(mayHeadIds) > 0 && !headings.isEmpty() &&
           columnsNamed(answers, headings).size() == headings.size();
}

bool isNamedAsLabels(const SourceFile& file)
{
    static const QRegularExpression labels(R"((?i)(?<!\p{L})(label(s|l?ed)?|solutions?)(?!\p{L}))");
    static const QRegularExpression guesses("(?i)pred|submi|output|sample|baseline");
    return file.relativePath.section('/', -1).contains(labels) && !file.relativePath.contains(guesses);
}

QString setOfFile(const SourceFile& file)
{
    for (QStringList components = file.relativePath.split('/'); !components.isEmpty();) {
        if (const SetKind kind = kindOfSet(components.takeLast()); kind != SetKind::Other)
            return nameOf(kind);
    }
    return {};
}

std::vector<CorpusTable> sampleTables(const std::vector<SourceFile>& files, const ReadOptions& options)
{
    std::vector<const SourceFile*> candidates;
    for (const SourceFile& file : files) {
        if (!file.head.isEmpty() && mayBeATable(file, options, files.size()))
            candidates.push_back(&file);
    }
    const auto sample = [&](const ReadOptions& with) {
        std::vector<CorpusTable> tables;
        for (const SourceFile* file : candidates)
            tables.push_back(sampleCorpusTable(*file, with));
        std::erase_if(tables, [](const CorpusTable& table) { return table.names.isEmpty(); });
        std::ranges::stable_sort(tables, std::greater(),
                                 [](const CorpusTable& table) { return table.names.size(); });
        return tables;
    };
    std::vector<CorpusTable> tables = sample(options);
    ReadOptions named = options;
    if (!tables.empty())
        named.roles = withColumnNames(options.roles, tables[0]);
    return named.roles == options.roles ? std::move(tables) : sample(named);
}

std::vector<FileUse> classifyTableFiles(const std::vector<SourceFile>& files, const ReadOptions& options)
{
    std::vector<FileUse> uses(files.size(), FileUse::None);
    const std::vector<CorpusTable> tables = sampleTables(files, options);
    const auto isNamedAndSure = [&](const CorpusTable& table) {
        return table.textIsNamed && !table.records.headings.isEmpty();
    };
    const bool hasNamedText = std::ranges::any_of(tables, isNamedAndSure);
    // Beside documents, a table with a column of titles describes them.
    const bool standsAlone = !options.layout.format.isEmpty() || !options.roles.text.isEmpty() ||
                             std::ranges::count_if(files, mayBeADocument) < 2;
    QSet<QString> textTables;
    for (const CorpusTable& table : tables) {
        const SourceFile& file = *table.file;
        const bool isFound = !hasNamedText && table.text >= 0 && (standsAlone || !setOfFile(file).isEmpty()) &&
                             !holdsOnlyLabels(file) && !isBrokenJson(file);
        if (isNamedAndSure(table) || isFound)
            uses[&file - files.data()] = FileUse::Documents;
        if (isNamedAndSure(table) && file.decoder == nullptr)
            textTables.insert(file.relativePath.section('.', 0, -2));
    }
    if (std::ranges::count(uses, FileUse::Documents) == 0)
        return uses;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const SourceFile& file = files[index];
        if (yields(file, FileDecoder::Rows) && textTables.contains(file.relativePath.section('.', 0, -2)))
            uses[index] = FileUse::None; // The workbook that a CSV file was saved from.
        else if (yields(file, FileDecoder::Rows) && file.head.isEmpty() &&
                 (!setOfFile(file).isEmpty() || isNamedAsGold(file)))
            uses[index] = FileUse::Documents; // So that its damage is told, as an error.
        else if (uses[index] == FileUse::None && (isNamedAsGold(file) || isNamedAsLabels(file)) &&
                 mayBeGold(file))
            uses[index] = FileUse::Gold;
    }
    return uses;
}

} // namespace ductus
