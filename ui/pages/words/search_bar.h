#pragma once

#include "core/text/pattern.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace ductus {

/// A pattern and the options for matching it.
class SearchBar : public QWidget {
    Q_OBJECT

public:
    SearchBar();

    Pattern pattern() const;
    void setText(const QString& text);
    void clear();

signals:
    /// After Enter, a pause in typing or a change of option.
    void changed();

private:
    void announceChange();

    QLineEdit* m_edit;
    QComboBox* m_kind;
    QCheckBox* m_case;
    QCheckBox* m_accents;
    QTimer m_pause;
};

} // namespace ductus
