#include "core/paper/report_formats.h"

#include "core/base/wording.h"
#include "core/paper/latex_text.h"
#include "core/report/blocks/table_writers.h"

namespace ductus {
namespace {

constexpr const char* latexPreamble = R"(% Written by Ductus. Compile it with pdflatex.
\documentclass[10pt,a4paper]{article}
\usepackage[T1]{fontenc}
\usepackage[utf8]{inputenc}
\usepackage{mathptmx,helvet}
\usepackage[textwidth=16.2cm,vmargin=2.2cm]{geometry}
\usepackage{array,booktabs,longtable,graphicx,float}
\usepackage[font=small,labelfont=bf,skip=5pt]{caption}
% Figures and tables stay in their order and their section.
\floatplacement{figure}{H}
\floatplacement{table}{H}
\renewenvironment{table*}{\begin{table}}{\end{table}}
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
table { border-collapse: collapse; border-top: 2px solid; border-bottom: 2px solid; font-size: .9rem;
        font-variant-numeric: tabular-nums }
th { border-bottom: 1px solid; vertical-align: bottom }
th, td { padding: .15rem .5rem; text-align: left }
.number { text-align: right }
.note { color: #555; font-size: .85rem }
</style>
)";

/// At its true size, unless that is more than the page holds.
QString latexFigure(const Exhibit& exhibit, QSizeF size)
{
    const double width = size.width() * std::min({1.0, 16 / size.width(), 21.5 / size.height()});
    return QString("\\begin{figure}\n\\centering\n\\includegraphics[width=%1cm]{figures/%2.pdf}\n"
                   "\\caption{%3}\\label{fig:%2}\n\\end{figure}\n")
        .arg(QString::number(width, 'f', 2), exhibit.name, latexText(printedCaption(exhibit)));
}

QString htmlText(const QString& text)
{
    return printable(text).toHtmlEscaped();
}

QString htmlTable(const Table& table)
{
    QStringList classes;
    QString html = "<table>\n<thead><tr>";
    for (int column = 0; column < sizeOf(table.headings); ++column) {
        classes.append(isNumberColumn(table, column) ? R"( class="number")" : "");
        html +=
            QString(R"(<th scope="col"%1>%2</th>)").arg(classes.last(), htmlText(table.headings[column].name));
    }
    html += "</tr></thead>\n<tbody>\n";
    for (const Table::Row& row : table.rows) {
        html += "<tr>";
        for (int column = 0; column < sizeOf(row.cells); ++column)
            html += QString(row.cells[column].isBest ? "<td%1><b>%2</b></td>" : "<td%1>%2</td>")
                        .arg(classes[column], htmlText(row.cells[column].text));
        html += "</tr>\n";
    }
    return html + "</tbody>\n</table>\n";
}

QString htmlParagraph(const QString& text, const QString& attributes = {})
{
    return text.isEmpty() ? QString() : QString("<p%1>%2</p>\n").arg(attributes, htmlText(text));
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

QString latexReport(const Report& report, const DrawnFigures& figures)
{
    QString latex = latexPreamble;
    if (report.language != Language::English)
        latex += QString("\\renewcommand{\\figurename}{%1}\n\\renewcommand{\\tablename}{%2}\n")
                     .arg(latexText(tr("Figure")), latexText(tr("Table")));
    if (!report.style.serif)
        latex += "\\renewcommand{\\familydefault}{\\sfdefault}\n";
    latex +=
        QString("\n\\begin{document}\n{\\LARGE\\bfseries\\raggedright %1\\par}\n\\medskip\n{\\small %2\\par}\n")
            .arg(latexText(report.title), latexText(report.notice + ' ' + report.origin));
    for (const Report::Section& section : report.sections) {

        if (!section.title.isEmpty())
            latex += QString("\n\\section{%1}\n%2\\par\\nopagebreak\n")
                         .arg(latexText(section.title), latexText(section.text));
        for (const Exhibit& exhibit : section.exhibits) {
            latex +=
                '\n' + (figures.contains(exhibit.name) ? latexFigure(exhibit, figures[exhibit.name].size)
                                                       : QString("\\input{tables/%1.tex}\n").arg(exhibit.name));
        }
    }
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
            const auto* table = std::get_if<Table>(&exhibit.block);
            const QString number =
                table != nullptr ? tr("Table %1:").arg(++tableCount) : tr("Figure %1:").arg(++figureCount);
            const QString caption = QString("<figcaption><b>%1</b> %2</figcaption>\n")
                                        .arg(number, htmlText(printedCaption(exhibit)));
            html += QString("<figure id=\"%1\">\n").arg(exhibit.name);
            if (table != nullptr)
                html += caption + htmlTable(*table) + htmlParagraph(printedNote(*table), asNote);
            else
                html += QString("<img alt=\"%1\" src=\"data:image/svg+xml;base64,%2\">\n%3")
                            .arg(htmlText(exhibit.caption),
                                 QString::fromLatin1(figures[exhibit.name].svg.toBase64()), caption);
            html += "</figure>\n";
        }
    }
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
