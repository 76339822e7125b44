#include "core/paper/report_formats.h"

#include "core/base/wording.h"
#include "core/formats/tables/own_export.h"
#include "core/paper/latex_text.h"
#include "core/report/blocks/table_writers.h"

namespace ductus {
namespace {

constexpr const char* latexPreamble = R"(% Written by Ductus. Compile it with pdflatex.
\documentclass[10pt,a4paper@COLUMNS@]{article}
\usepackage[T1]{fontenc}
\usepackage[utf8]{inputenc}
\usepackage{mathptmx,helvet}
\usepackage[textwidth=@WIDTH@cm,columnsep=0.6cm,vmargin=2.2cm]{geometry}
\usepackage{array,booktabs,longtable,graphicx,float}
\usepackage[font=small,labelfont=bf,skip=5pt]{caption}
% Figures and tables stay in their order and their section.
\floatplacement{figure}{H}
\floatplacement{table}{H}
\newcommand{\inOneColumn}{%
  \renewenvironment{table*}{\begin{table}}{\end{table}}%
  \renewenvironment{figure*}{\begin{figure}}{\end{figure}}}
\makeatletter\if@twocolumn\extrafloats{200}\else\inOneColumn\fi\makeatother
\setlength{\LTcapwidth}{\textwidth}
\setlength{\parindent}{0pt}
\setlength{\emergencystretch}{4em}
\raggedbottom
% No date and no random id, so that the same source gives the same PDF.
\ifdefined\pdftrailerid\pdfinfoomitdate=1 \pdftrailerid{}\fi
)";

constexpr const char* htmlHead = R"(<!DOCTYPE html>
<html lang="%1">
<head>
<meta charset="utf-8">
<meta name="generator" content="Ductus">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem; line-height: 1.45; color: #1a1a1a; background: #fff;
       font-family: Lato, Carlito, Calibri, sans-serif; overflow-wrap: break-word }
body.serif { font-family: "Liberation Serif", "Times New Roman", Times, serif }
figure { margin: 2rem 0; overflow-x: auto }
figcaption { margin: .4rem 0 }
img { max-width: 100% }
td { overflow-wrap: normal }
table { border-collapse: collapse; border-top: 2px solid; border-bottom: 2px solid; font-size: .9rem;
        font-variant-numeric: tabular-nums }
th { border-bottom: 1px solid; vertical-align: bottom }
th, td { padding: .15rem .5rem; text-align: left }
.number { text-align: right }
.note { color: #555; font-size: .85rem }
</style>
)";

std::vector<const Exhibit*> numbersOf(const Report& report)
{
    std::vector<const Exhibit*> numbers = report.exhibits();
    std::erase_if(numbers, [](const Exhibit* exhibit) { return !exhibit->pin.isNumber(); });
    return numbers;
}

QString htmlTableMarkingNumbers(const Table& table, const QString& attribute)
{
    QStringList attributes;
    for (int column = 0; column < sizeOf(table.headings); ++column)
        attributes.append(isNumberColumn(table, column) ? attribute : QString());
    return htmlTable(table, attributes);
}

QString markdownText(const QString& text)
{
    QString escaped;
    for (const QChar letter : printable(text)) {
        if (QStringView(u"\\`*_[]|~$#").contains(letter))
            escaped += '\\';
        escaped += letter;
    }
    return escaped.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
}

} // namespace

QString htmlTableDocument(Table table)
{
    // A spreadsheet would run a pasted formula.
    for (Table::Heading& heading : table.headings)
        heading.name = inertInSpreadsheet(heading.name);
    for (Table::Row& row : table.rows) {
        for (Cell& cell : row.cells)
            cell.text = cell.isNumber ? cell.text : inertInSpreadsheet(cell.text);
    }
    // A word processor takes no style sheet from the clipboard.
    return R"(<html><head><meta charset="utf-8"></head><body>)" +
           htmlTableMarkingNumbers(table, R"( align="right")")
               .replace("<table>", R"(<table frame="hsides" rules="groups" cellpadding="3">)") +
           htmlParagraph(table.caution.isEmpty() ? QString() : tr("Caution: %1").arg(table.caution)) +
           "</body></html>";
}

QString latexFigure(const Exhibit& exhibit, QSizeF size, const PaperStyle& style)
{
    constexpr double rounding = 0.02;
    // A long caption takes some of the page.
    const double tallest = 21.5 - double(printedCaption(exhibit).size()) / 250;
    const double width =
        size.width() * std::min({1.0, 16 / size.width(), std::max(tallest, 12.0) / size.height()});
    return QString("\\begin{%4}\n\\centering\n\\includegraphics[width=%1cm]{figures/%2.pdf}\n"
                   "\\caption{%3}\\label{fig:%2}\n\\end{%4}\n")
        .arg(QString::number(width, 'f', 2), exhibit.name(), latexCaption(exhibit),
             width > style.columnCm() + rounding ? "figure*" : "figure");
}

QString latexNumbers(const Report& report)
{
    QString latex;
    for (const Exhibit* exhibit : numbersOf(report)) {
        const auto& table = std::get<Table>(exhibit->block);
        latex += QString("% %1\n\\newcommand{\\%2}{%3}\n")
                     .arg(latexSpelling(withFullStop(exhibit->caption) + ' ' + printedNote(table)),
                          exhibit->name(), latexText(exhibit->numberText()));
    }
    return latex;
}

QString latexReport(const Report& report)
{
    QString latex = QString(latexPreamble)
                        .replace("@WIDTH@", QString::number(std::max(16.2, 2 * report.style.columnCm() + 0.8)));
    latex.replace("@COLUMNS@", report.style.widthCm == report.style.columnCm() ? ",twocolumn" : "");
    if (report.language != Language::English)
        latex += QString("\\renewcommand{\\figurename}{%1}\n\\renewcommand{\\tablename}{%2}\n")
                     .arg(latexText(tr("Figure")), latexText(tr("Table")));
    if (!report.style.serif)
        latex += "\\renewcommand{\\familydefault}{\\sfdefault}\n";
    if (!numbersOf(report).empty())
        latex += "\\input{numbers.tex}\n";
    latex +=
        QString("\n\\begin{document}\n{\\LARGE\\bfseries\\raggedright %1\\par}\n\\medskip\n{\\small %2\\par}\n")
            .arg(latexText(report.title), latexText(report.notice + ' ' + report.origin));
    for (const Report::Section& section : report.sections) {
        if (section.isAppendix)
            latex += "\n\\onecolumn\\inOneColumn\\appendix\n";
        if (!section.title.isEmpty())
            latex += QString("\n\\section{%1}\n%2\\par\\nopagebreak\n")
                         .arg(latexText(section.title), latexText(section.text));
        for (const Exhibit& exhibit : section.exhibits) {
            if (!exhibit.pin.isNumber())
                latex += QString("\n\\input{%1/%2.tex}\n")
                             .arg(exhibit.isFigure() ? "figures" : "tables", exhibit.name());
        }
    }
    if (!numbersOf(report).empty())
        latex += "\n\\section*{" + latexText(tr("Numbers")) + "}\n";
    for (const Exhibit* number : numbersOf(report))
        latex += QString("%1: \\%2{}\\par\n").arg(latexText(number->caption), number->name());
    return latex + "\n\\end{document}\n";
}

QString htmlReport(const Report& report, const DrawnFigures& figures)
{
    const QString asNote = R"( class="note")";
    QString html = QString(htmlHead).arg(languageCode(report.language)) +
                   QString("<title>%1</title>\n</head>\n<body%2>\n<h1>%1</h1>\n")
                       .arg(htmlText(report.title), report.style.serif ? R"( class="serif")" : "");
    html += htmlParagraph(report.notice) + htmlParagraph(report.origin, asNote);
    int figureCount = 0;
    int tableCount = 0;
    for (const Report::Section& section : report.sections) {
        if (!section.title.isEmpty())
            html += "<h2>" + htmlText(section.title) + "</h2>\n" + htmlParagraph(section.text);
        for (const Exhibit& exhibit : section.exhibits) {
            if (exhibit.pin.isNumber())
                continue;
            const auto* table = std::get_if<Table>(&exhibit.block);
            const QString number =
                table != nullptr ? tr("Table %1:").arg(++tableCount) : tr("Figure %1:").arg(++figureCount);
            const QString caption = QString("<figcaption><b>%1</b> %2</figcaption>\n")
                                        .arg(number, htmlText(printedCaption(exhibit)));
            html += QString("<figure id=\"%1\">\n").arg(exhibit.name());
            if (table != nullptr)
                html += caption + htmlTableMarkingNumbers(*table, R"( class="number")") +
                        htmlParagraph(printedNote(*table), asNote);
            else
                html += QString("<img alt=\"%1\" src=\"data:image/svg+xml;base64,%2\">\n%3")
                            .arg(htmlText(exhibit.pin.isLatex ? exhibit.title : exhibit.caption),
                                 QString::fromLatin1(figures[exhibit.name()].svg.toBase64()), caption);
            html += "</figure>\n";
        }
    }
    if (!numbersOf(report).empty())
        html += "<h2>" + htmlText(tr("Numbers")) + "</h2>\n";
    for (const Exhibit* number : numbersOf(report))
        html += htmlParagraph(number->caption + ": " + number->numberText());
    return html + "</body>\n</html>\n";
}

QString markdownTable(const Exhibit& exhibit)
{
    const auto& table = std::get<Table>(exhibit.block);
    const auto line = [](const QStringList& cells) -> QString { return "| " + cells.join(" | ") + " |\n"; };
    QStringList headings;
    QStringList rules;
    for (int column = 0; column < sizeOf(table.headings); ++column) {
        headings.append(markdownText(table.headings[column].name));
        rules.append(isNumberColumn(table, column) ? "--:" : ":--");
    }
    // Pandoc knows a caption by this English word.
    QString markdown =
        "Table: " + markdownText(printedCaption(exhibit)) + "\n\n" + line(headings) + line(rules);
    for (const Table::Row& row : table.rows) {
        QStringList cells;
        for (const Cell& cell : row.cells)
            cells.append(QString(cell.isBest ? "**%1**" : "%1").arg(markdownText(cell.text)));
        markdown += line(cells);
    }
    const QString note = printedNote(table);
    return note.isEmpty() ? markdown : QString(markdown + '\n' + markdownText(note) + '\n');
}

} // namespace ductus
