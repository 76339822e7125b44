#pragma once

#include "core/paper/paper_style.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;

namespace ductus {

/// The controls of a paper's size, type, colour and language.
class StyleForm : public QWidget {
    Q_OBJECT

public:
    StyleForm();

    void showStyle(const PaperStyle& style);

signals:
    void chosen(const ductus::PaperStyle& style);

private:
    void choosePreset();
    void choose(double widthCm, double enlargement);

    QComboBox* m_preset;
    QDoubleSpinBox* m_width;
    QComboBox* m_type;
    QComboBox* m_colour;
    QCheckBox* m_titled;
    PaperStyle m_style;
};

} // namespace ductus
