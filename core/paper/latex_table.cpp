#include "core/paper/latex_table.h"

#include "core/base/wording.h"
#include "core/paper/latex_text.h"

namespace ductus {
namespace {

constexpr double texPointsPerCm = 72.27 / 2.54;
constexpr double unwrapped = 1e9;

/// One way of setting a table.
struct TableSetting {
    double size = 9;               ///< Of the type, in points.
    double widestText = unwrapped; ///< In ems; longer cells wrap.
    int headingLines = 1;          ///< 0 for any number.

    double padding() const { return size >= 9 ? 5 : 3.5; }
};

/// The pieces that a heading can be broken into, with their spaces.
QStringList headingPieces(const QString& heading)
{
    constexpr int longestPiece = 14;
    QStringList pieces{QString()};
    for (const QChar letter : latexSpelling(heading)) {
        pieces.last() += letter;
        if (letter == u' ' || letter == u'-' || letter == u'_' || pieces.last().size() >= longestPiece)
            pieces.append(QString());
    }
    return pieces;
}

class LatexTable {
public:
    LatexTable(const Exhibit& exhibit, const PaperStyle& style)
        : m_exhibit(exhibit), m_table(std::get<Table>(exhibit.block)), m_serif(style.serif),
          m_columnWidth(style.columnCm() * texPointsPerCm),
          m_wantedWidth(std::min(styleOf(exhibit, style).widthCm, 16.0) * texPointsPerCm),
          m_pageWidth(m_wantedWidth < 10 * texPointsPerCm ? 16 * texPointsPerCm : m_wantedWidth)
    {
        for (int column = 0; column < sizeOf(m_table.headings); ++column) {
            double& width = m_cellWidths.emplace_back();
            for (const Table::Row& row : m_table.rows)
                width = std::max(width,
                                 ems(row.cells[column].portableText()) * (row.cells[column].isBest ? 1.06 : 1));
        }
    }

    TableLayout layout()
    {
        TableLayout layout{.parts = chooseSetting()};
        layout.typeSize = m_setting.size;
        layout.gap = 2 * m_setting.padding();
        for (int column = 0; column < sizeOf(m_table.headings); ++column)
            layout.columns.push_back({columnEms(column) * m_setting.size, wraps(column)});
        return layout;
    }

    QString text()
    {
        const std::vector<std::vector<int>> parts = chooseSetting();
        QString latex;
        for (int index = 0; index < sizeOf(parts); ++index)
            latex += part(parts[index], index == 0, index == sizeOf(parts) - 1);
        return latex;
    }

private:
    /// Takes the first setting that fits, and returns the columns of each part.
    std::vector<std::vector<int>> chooseSetting()
    {
        const std::vector<int> all = indices(sizeOf(m_table.headings));
        // Staying within a column is worth smaller type, though not wrapped cells.
        for (const TableSetting& setting : std::initializer_list<TableSetting>{{9},
                                                                               {9, unwrapped, 2},
                                                                               {9, unwrapped, 0},
                                                                               {8, unwrapped, 2},
                                                                               {8, unwrapped, 0},
                                                                               {7, unwrapped, 0}}) {
            m_setting = setting;
            if (m_wantedWidth < m_pageWidth && widthOf(all) <= m_wantedWidth)
                return {all};
        }
        for (const TableSetting& setting : std::initializer_list<TableSetting>{{9},
                                                                               {9, unwrapped, 2},
                                                                               {9, unwrapped, 0},
                                                                               {8, unwrapped, 2},
                                                                               {8, unwrapped, 0},
                                                                               {8, 28, 0},
                                                                               {8, 20, 0},
                                                                               {8, 14, 0},
                                                                               {7, 14, 0},
                                                                               {7, 11, 0},
                                                                               {7, 9, 0}}) {
            m_setting = setting;
            if (widthOf(all) <= m_pageWidth)
                return {all};
        }
        m_setting = {8, 12, 0};
        return columnsInParts();
    }
    double ems(const QString& text) const { return latexWidth(text, m_serif); }
    bool wraps(int column) const { return m_cellWidths[column] > m_setting.widestText; }

    double columnEms(int column) const
    {
        const QString& heading = m_table.headings[column].name;
        double width = std::min(m_cellWidths[column], m_setting.widestText);
        const QStringList pieces = headingPieces(heading);
        double ofHeading = m_setting.headingLines == 0 ? 0 : ems(heading);
        for (int piece = 0; piece < pieces.size(); ++piece) {
            if (m_setting.headingLines == 0)
                ofHeading = std::max(ofHeading, ems(pieces[piece]));
            else if (m_setting.headingLines == 2)
                ofHeading = std::min(
                    ofHeading, std::max(ems(pieces.first(piece).join("")), ems(pieces.sliced(piece).join(""))));
        }
        width = std::max(width, ofHeading);
        return width;
    }

    double widthOf(const std::vector<int>& columns) const
    {
        double width = -2 * m_setting.padding();
        for (const int column : columns)
            width += columnEms(column) * m_setting.size + 2 * m_setting.padding();
        return width;
    }

    /// Each part repeats the columns that name the rows.
    std::vector<std::vector<int>> columnsInParts() const
    {
        const int repeated = m_table.headings.size() > 2 && !isNumberColumn(m_table, 1) ? 2 : 1;
        std::vector<std::vector<int>> parts{indices(repeated)};
        for (int column = repeated; column < sizeOf(m_table.headings); ++column) {
            parts.back().push_back(column);
            if (widthOf(parts.back()) > m_pageWidth && sizeOf(parts.back()) > repeated + 1) {
                parts.back().pop_back();
                parts.push_back(indices(repeated));
                parts.back().push_back(column);
            }
        }
        return parts;
    }

    bool isLong(const std::vector<int>& columns) const
    {
        double lines = 0;
        for (const Table::Row& row : m_table.rows) {
            double tallest = 1;
            for (const int column : columns) {
                if (wraps(column))
                    tallest = std::max(
                        tallest, std::ceil(1.1 * ems(row.cells[column].portableText()) / columnEms(column)));
            }
            lines += tallest;
        }
        return lines * 1.2 * m_setting.size > 19 * texPointsPerCm;
    }

    QString alignment(int column) const { return isNumberColumn(m_table, column) ? "r" : "l"; }

    QString heading(int column) const
    {
        QStringList lines{QString()};
        for (const QString& piece : headingPieces(m_table.headings[column].name)) {
            if (!lines.last().isEmpty() && ems(lines.last() + piece) > columnEms(column) + 0.01)
                lines.append(QString());
            lines.last() += piece;
        }
        for (QString& line : lines)
            line = latexText(line, INT_MAX);
        return lines.size() == 1 ? lines[0]
                                 : QString(R"(\begin{tabular}[b]{@{}%1@{}}%2\end{tabular})")
                                       .arg(alignment(column), lines.join(R"(\\)"));
    }

    QString columnTypes(const std::vector<int>& columns) const
    {
        QString types;
        for (const int column : columns)
            types += wraps(column)
                         ? QString(R"(>{\raggedright\arraybackslash}p{%1em})").arg(columnEms(column), 0, 'f', 1)
                         : alignment(column);
        return "{@{}" + types + "@{}}";
    }

    QString head(const std::vector<int>& columns) const
    {
        QStringList headings;
        for (const int column : columns)
            headings.append(heading(column));
        return "\\toprule\n" + headings.join(" & ") + " \\\\\n\\midrule\n";
    }

    QString body(const std::vector<int>& columns) const
    {
        QString latex;
        for (const Table::Row& row : m_table.rows) {
            QStringList cells;
            for (const int column : columns) {
                const Cell& cell = row.cells[column];
                const QString text =
                    latexText(cell.portableText(), wraps(column) ? int(columnEms(column) * 1.2) : INT_MAX);
                cells.append(cell.isBest ? QString("\\textbf{" + text + '}') : text);
            }
            // After a rule, booktabs would take a parenthesis for an option.
            latex += (cells.value(0).startsWith('(') ? "{}" : "") + cells.join(" & ") + " \\\\\n";
        }
        return latex;
    }

    QString part(const std::vector<int>& columns, bool isFirst, bool isLast) const
    {
        const QString type = QString("\\fontsize{%1}{%2}\\selectfont\\setlength{\\tabcolsep}{%3pt}\n")
                                 .arg(m_setting.size)
                                 .arg(1.2 * m_setting.size)
                                 .arg(m_setting.padding());
        const QString continued = "\\caption[]{" + latexText(tr("Continued.")) + '}';
        const QString caption =
            isFirst ? QString("\\caption{" + latexCaption(m_exhibit) + "}\\label{tab:" + m_exhibit.name() + '}')
                    : continued;
        const QString sameNumber = isFirst ? "" : "\\addtocounter{table}{-1}\n";
        const bool spansColumns = widthOf(columns) > m_columnWidth;
        const double noteWidth = spansColumns ? std::max(widthOf(columns), 10 * texPointsPerCm) : m_columnWidth;
        const QString note =
            !isLast || printedNote(m_table).isEmpty()
                ? QString()
                : QString("\\parbox{%1pt}{\\fontsize{7.5}{9}\\selectfont\\raggedright %2\\par}\n")
                      .arg(QString::number(int(noteWidth)), latexText(printedNote(m_table)));
        if (isLong(columns)) {
            // A longtable cannot stand in two columns, so it gets pages of one.
            const QString columnsAside =
                R"(\ifdim\columnwidth<\textwidth\onecolumn\let\ductusColumns\twocolumn\else\let\ductusColumns\relax\fi)";
            return columnsAside + "\n\\begingroup" + type + sameNumber + "\\begin{longtable}" +
                   columnTypes(columns) + '\n' + caption + "\\\\\n" + head(columns) + "\\endfirsthead\n" +
                   continued + "\\\\\n" + head(columns) + "\\endhead\n\\bottomrule\n\\endfoot\n" +
                   body(columns) + "\\end{longtable}\n" +
                   (note.isEmpty() ? QString()
                                   : "\\vspace{-\\LTpost}\\smallskip\\centering" + note + "\\par\\bigskip") +
                   "\\endgroup\\ductusColumns\n";
        }
        const QString environment = spansColumns ? "{table*}\n" : "{table}\n";
        return "\\begin" + environment + "\\centering\n" + sameNumber + caption + '\n' + type +
               "\\begin{tabular}" + columnTypes(columns) + '\n' + head(columns) + body(columns) +
               "\\bottomrule\n\\end{tabular}\n" + (note.isEmpty() ? QString() : "\\par\\smallskip" + note) +
               "\\end" + environment;
    }

    const Exhibit& m_exhibit;
    const Table& m_table;
    bool m_serif;
    double m_columnWidth;
    double m_wantedWidth;
    double m_pageWidth; ///< Wider than the column in a paper of two.
    std::vector<double> m_cellWidths;
    TableSetting m_setting;
};

} // namespace

TableLayout tableLayout(const Exhibit& exhibit, const PaperStyle& style)
{
    return LatexTable(exhibit, style).layout();
}

QString latexTable(const Exhibit& exhibit, const PaperStyle& style)
{
    return LatexTable(exhibit, style).text();
}

} // namespace ductus
