#pragma once

#include <QJsonObject>

#include <vector>

namespace ductus {

/// How a report's figures are printed.
struct PaperStyle {
    double widthCm = 16;
    double enlargement = 1; ///< Of text and marks, for a slide.
    bool serif = false;
    bool grey = false;
    bool titled = false; ///< Whether a figure has its caption inside it too.

    /// Of a paper in two columns. What is wider spans both.
    double columnCm() const { return widthCm < 10 ? widthCm : 7.7; }

    bool operator==(const PaperStyle&) const = default;
};

struct PaperPreset {
    QString name; ///< On the command line.
    QString title;
    double widthCm = 0;
    double enlargement = 1;
};

QJsonObject styleJson(const PaperStyle& style);
std::vector<PaperPreset> paperPresets();

} // namespace ductus
