#pragma once

#include "ui/figures/canvas.h"
#include "ui/figures/scale.h"

namespace ductus {

/// The space kept clear around a figure.
constexpr double figureMargin = 2;

// Each draws from `top` across the canvas, and returns where it ends.
double drawPlot(Canvas& canvas, const MatrixPlot& plot, double top);
double drawPlot(Canvas& canvas, const DotPlot& plot, double top);
double drawPlot(Canvas& canvas, const BarPlot& plot, double top);
double drawPlot(Canvas& canvas, const XyPlot& plot, double top);
double drawPlot(Canvas& canvas, const RidgePlot& plot, double top);
double drawPlot(Canvas& canvas, const StripPlot& plot, double top);
double drawPlot(Canvas& canvas, const DivergingPlot& plot, double top);
double drawPlot(Canvas& canvas, const ScatterPlot& plot, double top);
double drawPlot(Canvas& canvas, const TreePlot& plot, double top);

double drawPlot(Canvas& canvas, const JoinedPlot& plot, double top);

/// How a series is drawn, and so its key.
enum class SeriesKey : std::uint8_t { Mark, Bar, Curve };

/// The named series, from `left` and on as many lines as they need.
double drawLegend(Canvas& canvas, const std::vector<Series>& series, double left, double top,
                  SeriesKey key = SeriesKey::Mark);

template <typename Row>
QStringList labelsOf(const std::vector<Row>& rows)
{
    QStringList labels;
    for (const Row& row : rows)
        labels.append(row.label);
    return labels;
}

/// An estimate as a tooltip gives it.
inline QString describe(const Estimate& estimate, const Scale& scale)
{
    const QString value = scale.describe(estimate.value);
    return isDefined(estimate.low)
               ? value + " [" + scale.describe(estimate.low) + ", " + scale.describe(estimate.high) + ']'
               : value;
}

} // namespace ductus
