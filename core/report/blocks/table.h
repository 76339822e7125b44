#pragma once

#include "core/report/blocks/link.h"

namespace ductus {

/// The unrounded values of the numbers that a text begins with, so that they can be printed in another way.
struct Exact {
    std::vector<double> values;
    bool areShares = true;
};

struct Cell {
    QString text;             ///< For people.
    double value = undefined; ///< For sorting and for programs, if the cell is a number.
    bool isNumber = false;
    Link link; ///< Overrules the row's.
    bool isBest = false;
    QString inEnglish; ///< Of a number or an interval whose text is another in English.
    Exact exact;

    /// For CSV and LaTeX, whose numbers are the same in every language.
    const QString& portableText() const { return inEnglish.isEmpty() ? text : inEnglish; }
};

/// `cell` with the text of `format`, which writes only numbers and signs.
Cell withNumbers(Cell cell, const std::function<QString()>& format);

Cell textCell(const QString& text, Link link = {});
Cell countCell(qint64 count, Link link = {});
/// The size of `link`'s selection.
Cell documentsCell(Link link);
Cell numberCell(double value, int decimals, Link link = {});
Cell signedCell(double value, int decimals, Link link = {});
/// A score from 0 to 1, which a pin may print as a percentage.
Cell shareCell(double share, Link link = {});
/// The difference of two.
Cell changeCell(double change, Link link = {});
/// Words that sort as `value`, such as "3 of 68". A pin's decimals leave them alone.
Cell phraseCell(double value, const QString& phrase, Link link = {});
/// A dash in a column of numbers.
Cell missingCell();
Cell pValueCell(double p);
/// Just the interval, as "[0.536, 0.670]".
Cell intervalCell(const Estimate& estimate, int decimals = 3);

struct Table {
    struct Heading {
        QString name;
        QString help;            ///< One line on what the column means.
        bool isNeverCut = false; ///< On screen, its cells stay on one line.
        bool namesClasses = false;
    };
    struct Row {
        std::vector<Cell> cells;
        Link link;
    };

    QString id; ///< Names its files.
    QString title;
    QString note;
    std::vector<Heading> headings;
    std::vector<Row> rows;
    Language language = currentLanguage();
    QString caution; ///< As in a figure.
    QString legend;  ///< What its headings mean, for paper, which has no tooltips.
};

/// The order of a table's rows.
struct RowSort {
    int column = -1; ///< -1 for its own.
    bool isDescending = false;

    bool operator==(const RowSort&) const = default;
};

/// The places of the rows in that order. Ties keep theirs, and undefined numbers come last.
std::vector<int> rowOrder(const Table& table, RowSort sort);
Table sortedTable(Table table, RowSort sort);

/// Of a column whose cells are classes or authors, each of which opens its own view.
inline Table::Heading classHeading(const QString& name)
{
    return {.name = name, .namesClasses = true};
}

} // namespace ductus
