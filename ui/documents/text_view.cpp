#include "ui/documents/text_view.h"

#include "core/text/layout.h"
#include "ui/controls/appearance.h"
#include "ui/controls/controls.h"
#include "ui/documents/evidence_legend.h"
#include "ui/documents/redaction_chip.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QHelpEvent>
#include <QMimeData>
#include <QScrollBar>
#include <QToolTip>

namespace ductus {
namespace {

QFont readingFont(const QString& text, bool columns)
{
    constexpr int tweetLength = 300;
    QFont font = QApplication::font();
    if (columns)
        font.setFamilies({"DejaVu Sans Mono", QFontDatabase::systemFont(QFontDatabase::FixedFont).family(),
                          "Noto Color Emoji"});
    font.setPointSizeF(font.pointSizeF() * (columns ? 0.85 : text.size() < tweetLength ? 1.25 : 1.1));
    return font;
}

} // namespace

TextView::TextView()
{
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setAcceptDrops(false);
    setTabChangesFocus(true);
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(tr("Text"));
    document()->setDocumentMargin(2);
    document()->documentLayout()->registerHandler(RedactionChip::objectType, new RedactionChip(this));
    onLookChange(this, [this] { redraw(); });
}

void TextView::chooseFont()
{
    document()->setDefaultFont(
        readingFont(m_annotated.text,
                    hasColumns(m_annotated.quoted.empty() ? m_annotated.text : ownText(m_annotated.text))));
    setTabStopDistance(8 * QFontMetricsF(document()->defaultFont()).horizontalAdvance(' '));
}

void TextView::redraw()
{
    const double place = verticalScrollBar()->value() / std::max(1.0, document()->size().height());
    chooseFont();
    showPart(m_part);
    verticalScrollBar()->setValue(qRound(place * document()->size().height()));
}

void TextView::setReflowing(bool reflows)
{
    m_reflows = reflows;
    redraw();
}

void TextView::showAnnotated(AnnotatedDocument annotated, int focus)
{
    m_annotated = std::move(annotated);
    setPlaceholderText(m_annotated.heading.isEmpty() ? QString() : tr("This document is empty."));
    document()->clear();
    chooseFont();
    divideIntoParts();

    if (focus == 0 && !m_annotated.matches.empty())
        focus = m_annotated.matches[0].begin;
    showPart(int(std::ranges::upper_bound(m_partStarts, focus) - m_partStarts.begin()) - 1);
    if (focus > 0) {
        QTextCursor cursor(document());
        cursor.setPosition(positionOf(focus));
        document()->size(); // Finishes the layout, and with it the scroll range.
        verticalScrollBar()->setValue(cursorRect(cursor).top() - viewport()->height() / 3);
    }
}

void TextView::divideIntoParts()
{
    constexpr int longestPart = 16'000;
    const QString& text = m_annotated.text;
    const int end = lastLine(text).end;
    // Blank lines before the text are left out, but not the first line's indentation.
    m_partStarts = {int(QStringView(text).first(firstLine(text).begin).lastIndexOf('\n')) + 1};
    while (end - m_partStarts.back() > longestPart) {
        const Span tail{m_partStarts.back() + longestPart * 3 / 4, m_partStarts.back() + longestPart};
        const auto lineBreak = int(tail.in(text).lastIndexOf('\n'));
        m_partStarts.push_back(tail.begin + (lineBreak >= 0 ? lineBreak : int(tail.in(text).lastIndexOf(' '))) +
                               1);
        if (text[m_partStarts.back()].isLowSurrogate())
            ++m_partStarts.back();
    }
    m_partStarts.push_back(end);
}

void TextView::showPart(int part)
{
    m_part = std::clamp(part, 0, partCount() - 1);
    document()->clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    insertPart(cursor);
    markPart(cursor);
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
    emit partChanged();
}

void TextView::insertPart(QTextCursor& cursor)
{
    QTextBlockFormat lines;
    lines.setLineHeight(4, QTextBlockFormat::LineDistanceHeight);
    cursor.setBlockFormat(lines);

    m_offsets.clear();
    const Span part{m_partStarts[m_part], m_partStarts[m_part + 1]};
    int offset = part.begin;
    bool isInJoinedIndent = false;
    const auto insertUpTo = [&](int end) {
        QString shown;
        for (; offset < end; ++offset) {
            const QChar character = m_annotated.text[offset];
            const bool isJoined = m_reflows && character == '\n' &&
                                  std::ranges::binary_search(m_annotated.wrappingBreaks, offset);
            isInJoinedIndent = isJoined || (isInJoinedIndent && character.isSpace());
            if (isJoined ? shown.endsWith(' ') : isInJoinedIndent)
                continue;
            shown += isJoined ? QChar(' ') : character;
            m_offsets.push_back(offset);
        }
        cursor.insertText(shown, QTextCharFormat());
    };
    for (const Token& token : tokenise(part.in(m_annotated.text))) {
        if (token.kind != TokenKind::Redaction)
            continue;
        insertUpTo(part.begin + token.begin);
        isInJoinedIndent = false;
        cursor.insertText(QString(QChar::ObjectReplacementCharacter),
                          RedactionChip::formatFor(token.in(part.in(m_annotated.text))));
        m_offsets.push_back(std::exchange(offset, part.begin + token.end));
    }
    insertUpTo(part.end);
    m_offsets.push_back(part.end);
}

int TextView::positionOf(int offset) const
{
    return std::min(int(std::ranges::lower_bound(m_offsets, offset) - m_offsets.begin()),
                    document()->characterCount() - 1);
}

void TextView::markPart(QTextCursor& cursor)
{
    const auto isShown = [&](Span span) {
        return span.end > m_offsets.front() && span.begin < m_offsets.back();
    };
    const auto mark = [&](Span span, const QTextCharFormat& format) {
        if (!isShown(span))
            return;
        cursor.setPosition(positionOf(span.begin));
        cursor.setPosition(positionOf(span.end), QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(format);
    };
    const Theme theme = Theme::of(palette());
    QTextCharFormat muted;
    muted.setForeground(theme.grey(0.6));
    for (const Span& quote : m_annotated.quoted)
        mark(quote, muted);
    muted.setFontItalic(true);
    mark(m_annotated.signature, muted);

    QTextCharFormat format;
    if (m_annotated.evidence) {
        const Evidence& evidence = *m_annotated.evidence;
        const EvidenceTints tints(*m_annotated.evidence, theme);
        for (int token = 0; token < sizeOf(evidence.tokens); ++token) {
            if (isShown(evidence.tokens[token])) {
                format.setBackground(tints.tint(evidence.contributions[token]));
                mark(evidence.tokens[token], format);
            }
        }
    }
    // Under evidence, the background is taken.
    QTextCharFormat match;
    match.setFontWeight(QFont::Bold);
    if (m_annotated.evidence)
        match.setFontUnderline(true);
    else
        match.setBackground(theme.tint(theme.colour({Ink::Accent}), 0.35));
    for (const Span& span : m_annotated.matches)
        mark(span, match);
}

bool TextView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QTextEdit::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int position = document()->documentLayout()->hitTest(
        help->pos() + QPoint(0, verticalScrollBar()->value()), Qt::ExactHit);
    const bool onText = position >= 0 && position < sizeOf(m_offsets);
    QStringList lines = onText ? m_annotated.annotationsAt(m_offsets[position]) : QStringList();
    if (onText && m_annotated.evidence)
        lines.prepend(describeContribution(*m_annotated.evidence, m_annotated.text, m_offsets[position]));
    QToolTip::showText(help->globalPos(), tooltipText(lines.join('\n').trimmed()), this);
    return true;
}

QMimeData* TextView::createMimeDataFromSelection() const
{
    auto* data = new QMimeData;
    data->setText(Span{m_offsets[textCursor().selectionStart()], m_offsets[textCursor().selectionEnd()]}
                      .in(m_annotated.text)
                      .toString());
    return data;
}

} // namespace ductus
