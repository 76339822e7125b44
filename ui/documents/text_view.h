#pragma once

#include "core/report/documents/annotated_document.h"

#include <QTextEdit>

namespace ductus {

/// A document's text with its redactions, matches and evidence marked. Laying out a long text would
/// freeze the window, so it is shown one part at a time.
class TextView : public QTextEdit {
    Q_OBJECT

public:
    TextView();

    /// Opens at the offset `focus`, or if that is 0 at the first match.
    void showAnnotated(AnnotatedDocument annotated, int focus = 0);
    const AnnotatedDocument& annotated() const { return m_annotated; }

    /// Whether lines that only wrap prose are joined.
    void setReflowing(bool reflows);
    int part() const { return m_part; }
    int partCount() const { return sizeOf(m_partStarts) - 1; }
    void showPart(int part);

signals:
    void partChanged();

protected:
    bool viewportEvent(QEvent* event) override;
    QMimeData* createMimeDataFromSelection() const override;

private:
    void chooseFont();
    void redraw();
    void divideIntoParts();
    void insertPart(QTextCursor& cursor);
    void markPart(QTextCursor& cursor);
    int positionOf(int offset) const;

    AnnotatedDocument m_annotated;
    std::vector<int> m_partStarts{0, 0};
    int m_part = 0;
    bool m_reflows = false;
    std::vector<int> m_offsets{0}; ///< Into the text, for each position of the view: a chip is one position.
};

} // namespace ductus
