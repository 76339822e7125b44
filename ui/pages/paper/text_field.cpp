#include "ui/pages/paper/text_field.h"

#include "ui/controls/appearance.h"

#include <QKeyEvent>

namespace ductus {

TextField::TextField(int lines)
{
    setTabChangesFocus(true);
    setVerticalScrollBarPolicy(lines > 1 ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLineWrapMode(lines > 1 ? WidgetWidth : NoWrap);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto fit = [this, lines] { setFixedHeight(lines * fontMetrics().lineSpacing() + 12); };
    fit();
    onLookChange(this, fit);
    m_pause.setSingleShot(true);
    m_pause.setInterval(500);
    connect(this, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_pause, &QTimer::timeout, this, [this] { emit typed(toPlainText().simplified()); });
}

void TextField::showText(const QString& text, bool forced)
{
    m_shown = text;
    if (!forced && (hasFocus() || m_pause.isActive()))
        return;
    if (toPlainText() != text)
        setPlainText(text);
    m_pause.stop();
}

void TextField::handIn()
{
    if (!m_pause.isActive())
        return;
    m_pause.stop();
    m_shown = toPlainText().simplified();
    emit typed(m_shown);
}

void TextField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        handIn();
    else
        QPlainTextEdit::keyPressEvent(event);
}

void TextField::focusOutEvent(QFocusEvent* event)
{
    handIn();
    QPlainTextEdit::focusOutEvent(event);
    showText(m_shown, true);
}

} // namespace ductus
