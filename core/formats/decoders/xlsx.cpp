// Excel's workbooks: the rows of one sheet.

#include "core/base/numbers.h"
#include "core/base/registry.h"
#include "core/base/wording.h"
#include "core/formats/decoders/decoder.h"
#include "core/formats/decoders/xlsx_cells.h"

#include <algorithm>

namespace ductus {
namespace {

constexpr qint64 maxWorkbookCells = 10'000'000;
/// Shared strings let a small file repeat a long text in every cell.
constexpr qint64 maxWorkbookCharacters = 500'000'000;
constexpr int lastWorksheetColumn = 16'384;
constexpr int lastWorksheetRow = 1'048'576;

struct Worksheet {
    QString name;
    QString part;
    bool isHidden = false;
    std::vector<TableRow> rows;
    qsizetype width = 0;

    qint64 cells() const { return width * sizeOf(rows); }
};

void limitWorkbookCells(qint64 cells, const QString& path)
{
    if (cells > maxWorkbookCells)
        throw Error({path},
                    tr("The workbook has more than the limit of %1 cells.").arg(formatCount(maxWorkbookCells)),
                    tr("Save its sheet as CSV."));
}

/// The row and column of "B7", both from 1; 0 for what is missing.
std::pair<int, int> cellAddress(QStringView reference)
{
    int column = 0;
    while (!reference.isEmpty() && reference[0] >= u'A' && reference[0] <= u'Z' &&
           column <= lastWorksheetColumn) {
        column = 26 * column + reference[0].unicode() - 'A' + 1;
        reference = reference.sliced(1);
    }
    return {reference.toInt(), column};
}

class WorksheetReader {
public:
    WorksheetReader(QString path, const WorkbookCells& cells) : m_path(std::move(path)), m_cells(cells) {}

    void read(XmlReader& xml, Worksheet& sheet, int mostRows)
    {
        int row = 0;
        int column = 0;
        while (xml.next() && (!xml.opens("row") || sizeOf(sheet.rows) < mostRows)) {
            if (xml.opens("row")) {
                row = std::max(row + 1, xml.attribute("r").toInt());
                column = 0;
            } else if (xml.opens("c")) {
                column = std::max(column + 1, cellAddress(xml.attribute("r")).second);
                if (const QString value = m_cells.read(xml); !value.isEmpty())
                    put(sheet, std::max(row, 1), column, value);
            } else if (xml.opens("mergeCell")) {
                fillDown(sheet, xml.attribute("ref"));
            }
            if (row > lastWorksheetRow || column > lastWorksheetColumn)
                throw Error({m_path}, tr("The workbook is damaged: a cell lies outside its sheet."));
        }
        for (TableRow& each : sheet.rows)
            each.cells.resize(sheet.width);
        m_earlierCells += sheet.cells();
    }

private:
    void put(Worksheet& sheet, int row, int column, const QString& value)
    {
        if (sheet.rows.empty() || sheet.rows.back().line < row) {
            if (!sheet.rows.empty())
                sheet.rows.back().cells = sheet.rows.back().cells.toList(); // Packs the finished row.
            sheet.rows.push_back({row});
        }
        sheet.width = std::max<qsizetype>(sheet.width, column);
        limitWorkbookCells(m_earlierCells + sheet.cells(), m_path);
        set(sheet.rows.back(), column, value);
    }

    void set(TableRow& row, int column, const QString& value)
    {
        m_characters += value.size();
        if (m_characters > maxWorkbookCharacters)
            throw Error({m_path},
                        tr("The workbook has more than the limit of %1 characters.")
                            .arg(formatCount(maxWorkbookCharacters)),
                        tr("Split it into several files."));
        row.cells.resize(std::max<qsizetype>(row.cells.size(), column));
        row.cells.replace(column - 1, value);
    }

    /// A label that is merged over several rows is that of each.
    void fillDown(Worksheet& sheet, const QString& range)
    {
        const auto [top, column] = cellAddress(range.section(':', 0, 0));
        const int bottom = cellAddress(range.section(':', 1)).first;
        auto row = std::ranges::lower_bound(sheet.rows, top, {}, &TableRow::line);
        if (row == sheet.rows.end() || row->line != top)
            return;
        const QString value = row->cells.value(column - 1);
        while (!value.isEmpty() && ++row != sheet.rows.end() && row->line <= bottom &&
               row->cells.value(column - 1).isEmpty())
            set(*row, column, value);
    }

    QString m_path;
    const WorkbookCells& m_cells;
    qint64 m_earlierCells = 0;
    qint64 m_characters = 0;
};

/// Of several sheets, the largest is the table only if the others are mere notes beside it.
DecodedFile tableAmong(std::vector<Worksheet> sheets, const QString& path)
{
    constexpr int mostRowsOfNotes = 50;
    std::erase_if(sheets, [](const Worksheet& sheet) { return sheet.rows.empty(); });
    if (sheets.empty())
        throw emptyFileError(path);
    Worksheet& largest = *std::ranges::max_element(sheets, {}, &Worksheet::cells);
    const auto isRival = [&](const Worksheet& other) {
        return &other != &largest &&
               (sizeOf(other.rows) > mostRowsOfNotes || 2 * other.cells() > largest.cells() ||
                other.rows[0].cells.toList() == largest.rows[0].cells.toList());
    };
    if (std::ranges::any_of(sheets, isRival))
        throw Error({path}, tr("The workbook has several sheets: %1.").arg(listed(namesOf(sheets))),
                    tr("Save the one to be read as a file of its own."), {ReadingOption::Sheet, largest.name});
    DecodedFile decoded{.rows = std::move(largest.rows), .sheet = largest.name};
    if (sheets.size() > 1)
        decoded.warnings.push_back(
            {{path},
             tr("Of the sheets %1, only %2 was read.").arg(listed(namesOf(sheets)), inQuotes(largest.name)),
             {ReadingOption::Sheet}});
    return decoded;
}

DecodedFile decodeXlsx(const SourceFile& file, const DecodingOptions& options, const Job& job)
{
    const OfficePackage package(file, job);
    const QString workbook = package.mainPart("xl/workbook.xml");
    const QMap<QString, OfficePackage::Link> links = package.linksOf(workbook);
    std::vector<Worksheet> sheets;
    QStringList parts;
    bool countsFrom1904 = false;
    for (XmlReader xml = package.open(workbook); xml.next();) {
        if (xml.opens("workbookPr"))
            countsFrom1904 = countsFrom1904 || QStringList{"1", "true"}.contains(xml.attribute("date1904"));
        const OfficePackage::Link link =
            xml.opens("sheet") ? links.value(xml.attribute("id")) : OfficePackage::Link();
        if (link.type == u"worksheet" && !parts.contains(link.part)) {
            parts.append(link.part);
            sheets.push_back({xml.attribute("name"), link.part,
                              xml.attribute("state").contains("hidden", Qt::CaseInsensitive)});
        }
    }
    if (!options.sheet.isEmpty() && sheets.size() > 1) {
        const QStringList names = namesOf(sheets);
        const qsizetype index =
            names.contains(options.sheet) ? names.indexOf(options.sheet) : options.sheet.toLongLong() - 1;
        if (index < 0 || index >= names.size())
            throw Error({file.path}, tr("The workbook has no sheet %1.").arg(inQuotes(options.sheet)),
                        suggest(options.sheet, names), {ReadingOption::Sheet, names[0]});
        sheets = {Worksheet(sheets[index])};
    } else {
        std::erase_if(sheets, [](const Worksheet& sheet) { return sheet.isHidden; });
    }
    // Parsing ten million cells to find that they are too many would take half a minute.
    qint64 written = 0;
    for (const Worksheet& sheet : sheets) {
        for (const char* start : {"<c ", "<c>", "<c/", ":c "})
            written += package.count(sheet.part, start);
    }
    limitWorkbookCells(written, file.path);
    constexpr int rowsOfAStart = 200;
    const int mostRows = options.wantsOnlyStart && sheets.size() == 1 ? rowsOfAStart : lastWorksheetRow;
    const WorkbookCells cells(package, workbook, countsFrom1904);
    WorksheetReader reader(file.path, cells);
    for (Worksheet& sheet : sheets) {
        XmlReader xml = package.open(sheet.part);
        reader.read(xml, sheet, mostRows);
    }
    return tableAmong(std::move(sheets), file.path);
}

} // namespace

FileDecoder xlsxDecoder()
{
    return {"xlsx", FileDecoder::Rows,
            [](const QString& ending, const QByteArray& start) {
                return (ending == u"xlsx" || ending == u"xlsm") && startsLikeZip(start);
            },
            decodeXlsx};
}

} // namespace ductus
