#include "core/report/blocks/table_writers.h"

#include "core/formats/tables/own_export.h"

#include <unicode/uchar.h>

namespace ductus {
namespace {

int terminalWidth(const QString& text)
{
    int width = 0;
    for (const char32_t code : text.toUcs4()) {
        const int eastAsian = u_getIntPropertyValue(UChar32(code), UCHAR_EAST_ASIAN_WIDTH);
        if (eastAsian == U_EA_WIDE || eastAsian == U_EA_FULLWIDTH)
            width += 2;
        else if (QChar::category(code) != QChar::Mark_NonSpacing &&
                 QChar::category(code) != QChar::Other_Format)
            ++width;
    }
    return width;
}

} // namespace

QString printable(QString text)
{
    for (QChar& letter : text) {
        if (letter.category() == QChar::Other_Control)
            letter = letter.isSpace() ? QChar(' ') : QChar(QChar::ReplacementCharacter);
    }
    return text;
}

QString htmlText(const QString& text)
{
    return printable(text).toHtmlEscaped();
}

QString htmlParagraph(const QString& text, const QString& attributes)
{
    return text.isEmpty() ? QString() : QString("<p%1>%2</p>\n").arg(attributes, htmlText(text));
}

QString htmlTable(const Table& table, const QStringList& attributes)
{
    QString html = "<table>\n<thead><tr>";
    for (int column = 0; column < sizeOf(table.headings); ++column)
        html += QString(R"(<th scope="col"%1>%2</th>)")
                    .arg(attributes[column], htmlText(table.headings[column].name));
    html += "</tr></thead>\n<tbody>\n";
    for (const Table::Row& row : table.rows) {
        html += "<tr>";
        for (int column = 0; column < sizeOf(row.cells); ++column)
            html += QString(row.cells[column].isBest ? "<td%1><b>%2</b></td>" : "<td%1>%2</td>")
                        .arg(attributes[column], htmlText(row.cells[column].text));
        html += "</tr>\n";
    }
    return html + "</tbody>\n</table>\n";
}

QString alignedText(const Table& table)
{
    std::vector<QStringList> lines(table.rows.size() + 1);
    for (int column = 0; column < sizeOf(table.headings); ++column) {
        QStringList texts{printable(table.headings[column].name)};
        for (const Table::Row& row : table.rows)
            texts.append(printable(row.cells[column].text));
        const int width = terminalWidth(std::ranges::max(texts, {}, terminalWidth));
        const bool toTheRight = !table.rows.empty() && table.rows[0].cells[column].isNumber;
        for (int line = 0; line < texts.size(); ++line) {
            const QString padding(width - terminalWidth(texts[line]), ' ');
            lines[line].append(toTheRight ? padding + texts[line] : texts[line] + padding);
        }
    }
    QString text = printable(table.title) + '\n';
    for (const QStringList& cells : lines) {
        QString line = "  " + cells.join("  ");
        while (line.endsWith(' '))
            line.chop(1);
        text += line + '\n';
    }
    return table.note.isEmpty() ? text : text + printable(table.note) + '\n';
}

QString spreadsheetField(QString text, QChar separator)
{
    text = inertInSpreadsheet(std::move(text));
    const bool needsQuotes =
        text.contains(separator) || text.contains('"') || text.contains('\n') || text.contains(';') ||
        QStringView(text).trimmed().size() < text.size(); // Readers strip the spaces around a bare cell.
    return needsQuotes ? '"' + text.replace('"', "\"\"") + '"' : text;
}

QString spreadsheetLine(QStringList texts, QChar separator)
{
    for (QString& text : texts)
        text = spreadsheetField(text, separator);
    return texts.join(separator) + "\r\n";
}

QString delimitedText(const Table& table, QChar separator)
{
    QStringList headings;
    for (const Table::Heading& heading : table.headings)
        headings.append(heading.name);
    QString text = spreadsheetLine(headings, separator);
    for (const Table::Row& row : table.rows)
        text += delimitedLine(row, separator);
    return text;
}

QString delimitedLine(const Table::Row& row, QChar separator)
{
    QStringList fields;
    for (const Cell& cell : row.cells) {
        if (cell.isNumber)
            fields.append(isDefined(cell.value) ? QString::number(cell.value, 'g', 10) : QString());
        else
            fields.append(spreadsheetField(cell.portableText(), separator));
    }
    return fields.join(separator) + "\r\n";
}

} // namespace ductus
