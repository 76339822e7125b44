#pragma once

#include "core/report/blocks/translation.h"
#include "ui/figures/export.h"
#include "ui/session/jobs.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;

namespace ductus {

class Workspace;

/// Chooses a figure's size on paper, its language, its format and its file, beside a preview.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(ShownBlock figure, Workspace& workspace, QWidget* parent);

signals:
    void exported(const QString& path);

private:
    PrintSize printSize() const;
    QString path() const;
    void applyPreset();
    void applyFormat();
    void applyLanguage();
    void showPreview();
    void confirmAndWrite();
    void write();

    Workspace& m_workspace;
    ShownBlock m_shown;
    std::optional<Figure> m_figure; ///< In the language of exports, once it is made.
    Worker m_translating;
    QComboBox* m_preset;
    QDoubleSpinBox* m_width;
    QDoubleSpinBox* m_height;
    QComboBox* m_format;
    QLineEdit* m_path;
    QLabel* m_preview;
    QLabel* m_status;
    QCheckBox* m_worded;
    QLabel* m_caption;
    QList<QWidget*> m_writingButtons;
};

/// Puts the figure on the clipboard as an image, SVG and PDF, as wide as the last export.
void copyFigure(const Figure& figure);

} // namespace ductus
