#pragma once

#include "core/report/blocks/table.h"

#include <QPointF>

#include <variant>

namespace ductus {

/// A colour by its meaning; whoever draws chooses the shade.
struct Ink {
    enum Role : std::uint8_t { Strong, Soft, Accent, Class, Error };
    Role role = Strong;
    int classIndex = 0; ///< The class's place among all of the corpus's, so that it keeps its colour.
    QString colour;     ///< As "#rrggbb", if the user chose one.
};

enum class Marker : std::uint8_t { Dot, Diamond, Square, Triangle, Ring };

struct Series {
    QString name; ///< Unnamed series stay out of the legend.
    Ink ink;
    Marker marker = Marker::Dot;
};

/// A class's own name, colour and marker.
Series classSeries(const Corpus& corpus, const QString& label);

/// A system's own name, and its colour or else `role`.
Series systemSeries(const QString& system, Ink::Role role, Marker marker);

struct Axis {
    enum Scale : std::uint8_t { Linear, Percent, Count, Log, Share };
    QString title;
    Scale scale = Linear;
    /// An undefined end follows the data, and no end cuts it off. Percent axes take shares.
    double low = undefined;
    double high = undefined;
};

/// Shaded grids, in rows and columns of panels that share their labels.
struct MatrixPlot {
    struct Cell {
        double shade = 0; ///< From 0 to 1.
        QString text;
        QString subtext;
        Link link;
        bool isError = false;
        Exact exact; ///< Of `text`, and then of `subtext`.
    };
    struct Panel {
        int gridRow = 0;
        int gridColumn = 0;
        std::vector<Cell> cells; ///< Row by row.
        QString note;            ///< Under the panel, like `alert`.
        Link noteLink;
        QString alert; ///< In the colour of errors.
        Link alertLink;
        /// Set where many places share a cell, as the empty ones of a large matrix do: for each place, row by
        /// row, its index in `cells`.
        std::vector<int> cellOfPlace;

        int placeCount() const { return cellOfPlace.empty() ? sizeOf(cells) : sizeOf(cellOfPlace); }
        const Cell& cellAt(int place) const { return cells[cellOfPlace.empty() ? place : cellOfPlace[place]]; }
    };

    QStringList gridRows{QString()};
    QStringList gridColumns{QString()};
    QStringList rows;
    QStringList columns;
    QString rowTitle;
    QString columnTitle;
    int ruledColumns = 0; ///< A rule follows this many columns.
    std::vector<Panel> panels;
    bool namesLast = false; ///< The last row and column keep their names where the others get only ranks.
    bool isDense = false;   ///< Cells without documents are drawn too, however many columns there are.
    QString unit;           ///< Follows each cell's text, where there is room.
};

/// Estimates with their intervals, a band for each row, in panels side by side.
struct DotPlot {
    struct Row {
        QString label;
        QString sublabel;
        QStringList notes; ///< One for each of `noteTitles`, or none.
        bool strong = false;
        Link notesLink;
        std::vector<Exact> exactNotes;
        QString colour; ///< Of its dots, if the user gave one to what the row names.
    };
    struct Dot {
        int row = 0;
        int series = 0;
        Estimate estimate;
        QString label; ///< It begins with the estimate.
        Link link;
        double spread = undefined; ///< Follows the estimate in the label, after a ±.
    };
    struct Panel {
        Axis axis;
        std::vector<Dot> dots;
        QString referenceName;
        std::vector<double> references; ///< One for each row, or none.
    };

    std::vector<Series> series;
    std::vector<Row> rows;
    std::vector<Panel> panels;
    QStringList noteTitles;
};

/// Horizontal bars: plain, stacked, or floating as a waterfall.
struct BarPlot {
    struct Segment {
        double from = 0;
        double to = 0;
        int series = 0;
        Link link;
    };
    struct Row {
        QString label;
        std::vector<Segment> segments;
        QString value;
        QString examples;
        bool strong = false;
    };

    std::vector<Series> series;
    std::vector<Row> rows;
    Axis axis;
    bool isWaterfall = false;
};

/// Points and curves over two axes, in panels side by side.
struct XyPlot {
    struct Point {
        double x = 0;
        Estimate y; ///< The interval is optional.
        int series = 0;
        double area = undefined; ///< Relative to the largest, from 0 to 1; undefined for the usual size.
        QString label;           ///< Drawn where there is room, earlier points first.
        Link link;
    };
    struct Curve {
        int series = 0;
        QList<QPointF> points;
    };
    /// A dashed line for reference.
    struct Guide {
        QPointF from;
        QPointF to;
        QString label;
    };
    struct Panel {
        Axis x;
        Axis y;
        std::vector<Point> points;
        std::vector<Curve> curves;
        std::vector<Guide> guides;
    };

    std::vector<Series> series;
    std::vector<Panel> panels;
};

/// Densities in rows over one axis, cut by a threshold.
struct RidgePlot {
    struct Row {
        QString label;
        std::vector<QList<QPointF>> curves; ///< One for each series.
        QString note;
        bool strong = false;
        Link below;
        Link above;
    };

    std::vector<Series> series;
    std::vector<Row> rows;
    Axis axis; ///< With both ends set.
    double threshold = 0;
    QString below; ///< What lies on each side of the threshold.
    QString above;
    QString noteTitle;
};

/// A mark for each document, in rows over one axis that a threshold cuts.
struct StripPlot {
    struct Mark {
        double value = 0;
        int series = 0;
        Link link;
    };
    struct Row {
        QString label;
        std::vector<Mark> marks;
    };

    std::vector<Series> series;
    std::vector<Row> rows;
    Axis axis; ///< With both ends set.
    double threshold = 0;
    QString thresholdName;
    bool isMovable = false;
};

/// Bars to either side of a centre line, each with an optional ring to compare it with.
struct DivergingPlot {
    struct Row {
        QString label;
        double value = undefined;
        int series = 0;
        QString text;
        bool isPale = false; ///< For a value within chance.
        Link link;
        double ring = undefined;
        Link ringLink;
        Exact exact; ///< Of `text`.
    };
    std::vector<Series> series;
    std::vector<Row> rows;
    QString centreName;
    Series left; ///< What each side means.
    Series right;
    QString ringName;
    Axis axis{{}, Axis::Percent}; ///< Its ends are the least that each side reaches.
};

struct Figure;

/// Figures as the lettered panels of one.
struct JoinedPlot {
    std::vector<Figure> panels;
    int across = 2;
};

/// Documents over two axes, however many. A lasso opens those that it encloses.
struct ScatterPlot {
    /// One document, or all of a series.
    struct Cloud {
        int series = 0;
        QString label; ///< Drawn at its middle, where there is room.
        Link link;
        std::vector<double> x; ///< One for each of the link's documents, like `y`.
        std::vector<double> y;
    };

    std::vector<Series> series;
    std::vector<Cloud> clouds;
    Axis x;
    Axis y;
};

/// A dendrogram, with its leaves in rows.
struct TreePlot {
    struct Leaf {
        QString label;
        int series = 0;
        Link link;
    };
    struct Branch {
        std::vector<int> children; ///< Nodes count the leaves and then the branches. Children come first.
        double height = 0;
        QString label;
        Link link;
    };

    std::vector<Series> series;
    std::vector<Leaf> leaves; ///< From the top down.
    std::vector<Branch> branches;
    Axis axis; ///< Not drawn if it has no title.
};

/// A chart as plain values, to be drawn at any size.
struct Figure {
    QString id; ///< Names its files.
    QString title;
    QString subtitle;
    QString footer;
    std::variant<MatrixPlot, DotPlot, BarPlot, XyPlot, RidgePlot, StripPlot, DivergingPlot, ScatterPlot,
                 TreePlot, JoinedPlot>
        plot;
    Language language = currentLanguage(); ///< Of its words and numbers, and so of its drawing.
    QString caution; ///< Printed with it wherever it leaves its sheet, which says the same at its top.
};

} // namespace ductus
