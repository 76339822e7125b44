#pragma once

#include <QObject>
#include <QTextObjectInterface>

namespace ductus {

/// Draws a redaction as one rounded chip, which never breaks across lines or passes for the author's words.
class RedactionChip : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    static constexpr int objectType = QTextFormat::UserObject;

    using QObject::QObject;

    /// The format of a chip for a tag such as <NAME/>.
    static QTextCharFormat formatFor(QStringView tag);

    QSizeF intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& area, QTextDocument* document, int position,
                    const QTextFormat& format) override;
};

} // namespace ductus
