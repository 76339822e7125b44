#pragma once

#include "core/report/blocks/link.h"

namespace ductus {

struct Cell {
    QString text;             ///< For people.
    double value = undefined; ///< For sorting and for programs, if the cell is a number.
    bool isNumber = false;
    Link link; ///< Overrules the row's.
    bool isBest = false;
    QString inEnglish; ///< Of a number or an interval whose text is another in English.

    /// For CSV and LaTeX, whose numbers are the same in every language.
    const QString& portableText() const { return inEnglish.isEmpty() ? text : inEnglish; }
};

/// `cell` with the text of `format`, which writes only numbers and signs.
Cell withNumbers(Cell cell, const std::function<QString()>& format);

Cell textCell(const QString& text, Link link = {});
Cell countCell(qint64 count, Link link = {});
/// The size of `link`'s selection.
Cell documentsCell(Link link);
Cell numberCell(double value, int decimals = 3, Link link = {});
Cell signedCell(double value, int decimals = 3, Link link = {});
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
};

/// Of a column whose cells are classes or authors, each of which opens its own view.
inline Table::Heading classHeading(const QString& name)
{
    return {.name = name, .namesClasses = true};
}

} // namespace ductus
