#include "core/report/attribute/case_html.h"

#include "core/report/blocks/table_writers.h"

namespace ductus {
namespace {

constexpr const char* casePage = R"(<!DOCTYPE html>
<html lang="%1">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
body { max-width: 48rem; margin: auto; padding: 1rem; color: #1a1a1a; overflow-wrap: anywhere;
       font-family: Lato, Carlito, Calibri, sans-serif }
h2 { margin-top: 20px; margin-bottom: 6px }
p { margin-top: 6px; margin-bottom: 6px }
img { max-width: 100% }
table { border-collapse: collapse; font-size: 9pt }
th { border-bottom: 1px solid #1a1a1a; vertical-align: bottom }
td { border-bottom: 1px solid #dddddd }
th, td { padding: 2px 7px }
.caption { margin-top: 14px; margin-bottom: 2px; font-weight: bold }
.note { color: #555555; font-size: 8pt }
td.hash { font-family: "Liberation Mono", monospace; font-size: 7pt; white-space: nowrap }
</style>
<title>%2</title>
</head>
<body>
<h1>%2</h1>
%3</body>
</html>
)";

constexpr const char* noteClass = R"( class="note")";

QString caseTable(const Table& table)
{
    QStringList notes{table.note};
    QStringList attributes;
    for (int column = 0; column < sizeOf(table.headings); ++column) {
        const Table::Heading& heading = table.headings[column];
        const bool isNumber = !table.rows.empty() && table.rows[0].cells[column].isNumber;
        attributes.append(isNumber ? R"( align="right")" : R"( align="left")");
        if (heading.name == u"SHA-256")
            attributes.last() += R"( class="hash")";
        if (!heading.help.isEmpty())
            notes.append(heading.name + ": " + heading.help + '.');
    }
    return htmlParagraph(table.title, R"( class="caption")") + htmlTable(table, attributes) +
           htmlParagraph(notes.join(' ').trimmed(), noteClass);
}

} // namespace

std::vector<const Figure*> figuresOf(const CaseReport& report)
{
    std::vector<const Figure*> figures;
    for (const Sheet& section : report.sections) {
        for (const Block& block : section.blocks) {
            if (const auto* figure = std::get_if<Figure>(&block))
                figures.push_back(figure);
        }
    }
    return figures;
}

QString caseHtml(const CaseReport& report, const QStringList& imageSources)
{
    const LanguageScope scope(report.language);
    QString body = htmlParagraph(report.origin, noteClass);
    int sections = 0;
    int figures = 0;
    for (const Sheet& section : report.sections) {
        body += QString("<h2>%1. %2</h2>\n").arg(QString::number(++sections), htmlText(section.title));
        if (!section.headline.isEmpty())
            body += "<p><b>" + htmlText(section.headline) + "</b></p>\n";
        body += htmlParagraph(section.subline);
        for (const Link& caution : section.cautions)
            body += htmlParagraph(tr("Caution: %1").arg(caution.caption));
        for (const Block& block : section.blocks) {
            if (const auto* figure = std::get_if<Figure>(&block))
                body += QString("<p><img alt=\"%1\" src=\"%2\"></p>\n")
                            .arg(htmlText(figure->title), imageSources[figures++]);
            else if (const auto* table = std::get_if<Table>(&block))
                body += caseTable(*table);
            else
                body += htmlParagraph(std::get<Remark>(block).text);
        }
    }
    return QString(casePage).arg(languageCode(report.language), htmlText(report.title), body);
}

} // namespace ductus
