#pragma once

#include "core/paper/exhibits.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace ductus {

class ArrangementList;
class AxisEditor;
class TextField;

/// All that can be changed in one pin.
class PinEditor : public QWidget {
    Q_OBJECT

public:
    PinEditor();

    /// `systems` are the study's. With `isEcho`, the exhibit is the outcome of this editor's last change.
    void showExhibit(const Exhibit& exhibit, const QStringList& systems, bool isEcho);
    /// Hands in what is half typed.
    void handIn();

signals:
    void changed(const ductus::Pin& pin);
    /// It asks something else now, or is frozen, so it needs a new snapshot.
    void askedAgain(const ductus::Pin& pin);

private:
    void addNameAndSize();
    void addSource();
    void addParts();
    void addNumbers();
    void addWords();
    QWidget* addField(const QString& label, QWidget* field);
    TextField* addText(const QString& label, int lines, const std::function<void(const QString&)>& take);
    QCheckBox* addTick(const QString& label, bool& value);
    void showRow(QWidget* field, bool isShown);

    void showSource(const Exhibit& exhibit, const QStringList& systems);
    void showParts(const Exhibit& exhibit);
    void showWords(const Exhibit& exhibit, bool forced);

    Pin m_pin;
    bool m_hasAnswer = true;
    QString m_computedCaption;
    QString m_computedNote;
    QFormLayout* m_form;
    QLineEdit* m_name = nullptr;
    QDoubleSpinBox* m_width = nullptr;
    QDoubleSpinBox* m_height = nullptr;
    QSpinBox* m_across = nullptr;
    QComboBox* m_system = nullptr;
    QComboBox* m_beside = nullptr;
    QComboBox* m_frozen = nullptr;
    std::vector<ArrangementList*> m_parts; ///< One for each dimension.
    QSpinBox* m_maxRows = nullptr;
    AxisEditor* m_axes = nullptr;
    QCheckBox* m_legend = nullptr;
    QComboBox* m_unit = nullptr;
    QSpinBox* m_decimals = nullptr;
    TextField* m_caption = nullptr;
    QCheckBox* m_latex = nullptr;
    TextField* m_note = nullptr;
    QCheckBox* m_noteInside = nullptr;
    TextField* m_subtitle = nullptr;
    TextField* m_footer = nullptr;
};

} // namespace ductus
