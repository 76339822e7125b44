#pragma once

#include "ui/figures/export.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;

namespace ductus {

/// Chooses a figure's size on paper, its format and its file, beside a preview.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Figure figure, QWidget* parent);

signals:
    void exported(const QString& path);

private:
    PrintSize printSize() const;
    QString path() const;
    void applyPreset();
    void applyFormat();
    void showPreview();
    void confirmAndWrite();
    void write();

    Figure m_figure;
    QComboBox* m_preset;
    QDoubleSpinBox* m_width;
    QDoubleSpinBox* m_height;
    QComboBox* m_format;
    QLineEdit* m_path;
    QLabel* m_preview;
    QLabel* m_status;
};

/// The width of the last export, as tall as a figure needs.
PrintSize lastPrintSize();

/// Puts the figure on the clipboard as an image, SVG and PDF.
void copyFigure(const Figure& figure, PrintSize size);

} // namespace ductus
