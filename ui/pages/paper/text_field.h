#pragma once

#include <QPlainTextEdit>
#include <QTimer>

namespace ductus {

/// A few lines of wrapped text, handed in at each pause in typing, on Enter and on leaving.
class TextField : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit TextField(int lines = 1);

    /// What is being typed stays, unless it is `forced`.
    void showText(const QString& text, bool forced);
    void handIn();

signals:
    void typed(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QTimer m_pause;
    QString m_shown; ///< What it is to show once it is left.
};

} // namespace ductus
