#include "ui/controls/icons.h"

#include "ui/controls/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPixmap>

#include <utility>

namespace ductus {
namespace {

constexpr const char* iconFamily = "Material Icons";

bool hasIconFont()
{
    static const bool isInstalled = QFontDatabase::hasFamily(iconFamily);
    return isInstalled;
}

class GlyphIcon : public QIconEngine {
public:
    GlyphIcon(QString name, QPalette::ColorRole role) : m_name(std::move(name)), m_role(role) {}

    QIconEngine* clone() const override { return new GlyphIcon(m_name, m_role); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State) override
    {
        const QPalette palette = QApplication::palette();
        drawIcon(*painter, area, m_name,
                 mode == QIcon::Disabled ? Theme::of(palette).grey(0.3) : palette.color(m_role));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    QString m_name;
    QPalette::ColorRole m_role;
};

} // namespace

QIcon themeIcon(const QString& name, QPalette::ColorRole role)
{
    return hasIconFont() ? QIcon(new GlyphIcon(name, role)) : QIcon();
}

void drawIcon(QPainter& painter, const QRectF& area, const QString& name, const QColor& colour)
{
    if (!hasIconFont())
        return;
    QFont font(iconFamily);
    font.setPixelSize(qRound(area.height()));
    painter.save();
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, name);
    painter.restore();
}

} // namespace ductus
