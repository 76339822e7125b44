#pragma once

#include "core/paper/block_edits.h"

#include <QWidget>

class QComboBox;

namespace ductus {

class TextField;

/// The title and the range of each axis of a figure.
class AxisEditor : public QWidget {
    Q_OBJECT

public:
    AxisEditor();

    /// `shown` gives the titles and `plain` the keys. It hides itself if there is no axis.
    void showAxes(const Block& shown, const Block& plain, const BlockEdits& edits, bool forced);

signals:
    void changed(const std::vector<ductus::AxisEdit>& edits);

private:
    void showChosen(bool forced);
    /// Of the chosen axis; made if need be.
    AxisEdit& chosenEdit();
    void takeEnd(double AxisEdit::*end, const QString& text);
    /// What a position is multiplied by in the axis's labels.
    double factor() const;

    QComboBox* m_axis;
    TextField* m_title;
    TextField* m_low;
    TextField* m_high;
    QStringList m_keys;
    std::vector<Axis> m_axes;
    std::vector<AxisEdit> m_edits;
};

} // namespace ductus
