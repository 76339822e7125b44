#include "ui/controls/appearance.h"

#include "ui/controls/flat_style.h"
#include "ui/controls/theme.h"

#include <QApplication>
#include <QSettings>
#include <QTimer>
#include <QToolTip>

namespace ductus {
namespace {

const QStringList themeKeys{"system", "light", "dark"};

/// What the application looked like before any choice.
struct DesktopLook {
    QFont font = QApplication::font();
    bool isDark = Theme::of(QApplication::palette()).isDark();
};

const DesktopLook& desktopLook()
{
    static const DesktopLook look;
    return look;
}

/// A timer, so that a burst of changes is followed once, when the widget has dealt with them.
class LookWatcher : public QTimer {
public:
    using QTimer::QTimer;

    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange ||
            event->type() == QEvent::ApplicationFontChange)
            start(0);
        return false;
    }
};

void applyTheme(ThemeChoice choice)
{
    const bool isDark = choice == ThemeChoice::System ? desktopLook().isDark : choice == ThemeChoice::Dark;
    useFlatStyle();
    QApplication::setPalette((isDark ? Theme::dark() : Theme::light()).palette());
    QToolTip::setPalette(QApplication::palette());
}

} // namespace

Appearance storedAppearance()
{
    const QSettings settings;
    const int percent = settings.value("textPercent").toInt();
    return {ThemeChoice(std::max(0, int(themeKeys.indexOf(settings.value("theme").toString())))),
            percent == 0 ? Appearance::defaultPercent
                         : std::clamp(percent, Appearance::smallestPercent, Appearance::largestPercent)};
}

void setAppearance(const Appearance& appearance)
{
    QSettings settings;
    settings.setValue("theme", themeKeys[int(appearance.theme)]);
    settings.setValue("textPercent", appearance.textPercent);
    QFont font = desktopLook().font;
    font.setPointSizeF(font.pointSizeF() * storedAppearance().textPercent / Appearance::defaultPercent);

    applyTheme(appearance.theme);
    QApplication::setFont(font);
    QToolTip::setFont(font);
    // Qt would tell only the windows.
    for (QWidget* widget : QApplication::allWidgets()) {
        for (const QEvent::Type type : {QEvent::ApplicationPaletteChange, QEvent::ApplicationFontChange}) {
            QEvent change(type);
            QApplication::sendEvent(widget, &change);
        }
    }
}

int forTextSize(int pixels)
{
    return qRound(pixels * QApplication::font().pointSizeF() / desktopLook().font.pointSizeF());
}

void onLookChange(QWidget* widget, const std::function<void()>& follow)
{
    auto* watcher = new LookWatcher(widget);
    watcher->setSingleShot(true);
    QObject::connect(watcher, &QTimer::timeout, widget, follow);
    widget->installEventFilter(watcher);
}

void scaleFont(QWidget* widget, double scale)
{
    const auto resize = [widget, scale] {
        QFont font = widget->font();
        font.setPointSizeF(QApplication::font().pointSizeF() * scale);
        widget->setFont(font);
    };
    resize();
    onLookChange(widget, resize);
}

} // namespace ductus
