#pragma once

#include "core/base/output.h"
#include "core/report/blocks/sheet.h"
#include "ui/figures/canvas.h"

#include <QImage>

namespace ductus {

/// A figure's size and look on paper.
struct PrintSize {
    static constexpr double narrowestCm = 6;
    static constexpr double largestCm = 60;

    double widthCm = 16;
    double heightCm = 0;    ///< 0 for as tall as the figure needs.
    double enlargement = 1; ///< Of text and marks, within that size.
    bool serif = false;
    bool grey = false;
    bool mayGrow = false; ///< Beyond a height that is too little for its text.
};

/// The figure on white paper. It must outlive the canvas.
std::unique_ptr<Canvas> drawForPrint(const Figure& figure, PrintSize size);

QByteArray toPdf(Canvas& canvas);
QByteArray toSvg(Canvas& canvas);
QImage toImage(Canvas& canvas, double dotsPerInch = 300);
/// Throws Error if the image was too large to be made.
QByteArray toPng(const QImage& image);

/// The bytes of a PDF, SVG or PNG file, as the path's suffix says. Throws Error for any other.
QByteArray figureBytes(Canvas& canvas, const QString& path);

/// Each figure as PDF, SVG and PNG under figures/, and each table as CSV under tables/.
OutputFiles sheetFiles(const std::vector<Sheet>& sheets, PrintSize size, const Job& job);

} // namespace ductus
