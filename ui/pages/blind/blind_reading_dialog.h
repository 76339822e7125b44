#pragma once

#include "core/analysis/blind/blind_material.h"
#include "core/analysis/blind/blind_reading.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPushButton;

namespace ductus {

class BlindChoices;
class TextView;

/// Shows one text after another and takes an answer for each. It knows no study, so it can give nothing away.
/// It is accepted when the reader finishes, and deletes itself when it closes.
class BlindReadingDialog : public QDialog {
    Q_OBJECT

public:
    BlindReadingDialog(BlindMaterial material, BlindReading reading, QWidget* parent);

    const BlindReading& reading() const { return m_reading; }

signals:
    void answered(const ductus::BlindReading& reading);

private:
    QWidget* makeExamples();
    QWidget* makeEnding();
    void addKeys();
    int firstUnanswered() const;
    /// The place after the last is the ending. None past the first without an answer can be reached.
    void showItem(int item);
    void showExamples();
    void answer(int choice);

    BlindMaterial m_material;
    BlindReading m_reading;
    QStringList m_names; ///< Of the choices, and then "cannot tell".
    int m_item = 0;
    QLabel* m_progress;
    QLabel* m_given;
    TextView* m_text;
    TextView* m_exampleText;
    QComboBox* m_exampleClass;
    BlindChoices* m_choices;
    QPushButton* m_back;
    QPushButton* m_forward;
    QPushButton* m_finish;
    QWidget* m_question;
    QWidget* m_ending;
};

} // namespace ductus
