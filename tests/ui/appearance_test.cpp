#include "tests/ui/window_fixture.h"
#include "ui/controls/appearance.h"
#include "ui/figures/figure_view.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QSettings>
#include <QSplitter>
#include <QTableView>
#include <QTextEdit>

namespace ductus {
namespace {

/// The ratio of WCAG 2, which asks for 4.5 in running text.
double contrastOf(const QColor& a, const QColor& b)
{
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double c) {
            return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF());
    };
    return (std::max(luminance(a), luminance(b)) + 0.05) / (std::min(luminance(a), luminance(b)) + 0.05);
}

double lightShareOf(const QImage& image)
{
    int light = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            light += int(qGray(image.pixel(x, y)) > 128);
    }
    return double(light) / (image.width() * image.height());
}

class Looks : public WindowFixture {
protected:
    Looks()
    {
        openGenres();
        train();
        goTo("Compare");
        clickHotspot(visible<FigureView>()->hotspots()[0].link->caption);
    }
    ~Looks() override { setAppearance({}); }

    void drag(QSplitter* splitter, QPoint by)
    {
        QWidget* handle = splitter->handle(1);
        QTest::mousePress(handle, Qt::LeftButton);
        QTest::mouseMove(handle, handle->rect().center() + by);
        QTest::mouseRelease(handle, Qt::LeftButton);
        settle();
    }
};

TEST(Palettes, KeepEveryKindOfTextLegible)
{
    for (const QPalette& palette : {Theme::light().palette(), Theme::dark().palette()}) {
        const Theme theme = Theme::of(palette);
        for (const auto ground :
             {QPalette::Base, QPalette::AlternateBase, QPalette::Window, QPalette::Button}) {
            EXPECT_GT(contrastOf(theme.muted(), palette.color(ground)), 4.5);
            EXPECT_GT(contrastOf(palette.color(QPalette::Disabled, QPalette::Text), palette.color(ground)), 3);
        }
        EXPECT_GT(contrastOf(palette.placeholderText().color(), theme.paper), 4.5);
        EXPECT_GT(contrastOf(palette.highlightedText().color(), palette.highlight().color()), 4.5);
        for (const QColor& colour : {theme.accent(), theme.warning(), theme.error()})
            EXPECT_GT(contrastOf(colour, theme.paper), 4.5);
        for (int index = 0; index < 6; ++index)
            EXPECT_GT(contrastOf(theme.colour({Ink::Class, index}), theme.paper), 3);
    }
}

TEST_F(Looks, AThemeReachesEverythingOnScreenAtOnce)
{
    for (const QString theme : {"Dark", "Light", "Dark", "System"}) {
        chooseFromMenu(theme);
        QList<QWidget*> parts{&window(), visible<FigureView>(), visible<QTextEdit>()};
        for (QWidget* header : allVisible<QHeaderView>())
            parts.append(header);
        for (QWidget* part : parts) {
            const double light = lightShareOf(part->grab().toImage());
            EXPECT_LT(theme == "Dark" ? light : 1 - light, 0.3) << part->metaObject()->className();
        }
        for (const QWidget* widget : allVisible()) {
            if (!widget->inherits("QLabel") && !widget->inherits("QAbstractButton") &&
                !widget->inherits("QListWidget"))
                continue;
            EXPECT_GT(contrastOf(widget->palette().color(QPalette::Active, widget->foregroundRole()),
                                 widget->palette().base().color()),
                      4.5)
                << widget->metaObject()->className();
        }
    }
}

TEST_F(Looks, FiguresLeaveADarkWindowOnWhitePaper)
{
    chooseFromMenu("Dark");
    click("Copy");
    EXPECT_EQ(QApplication::clipboard()->image().pixelColor(1, 1), QColor(Qt::white));
}

TEST_F(Looks, TextSizeReachesHeadlinesTablesReaderAndFigures)
{
    auto* table = visible<QTableView>("in-against-cross");
    const auto sizes = [&] {
        return QList<double>{visible("headline")->font().pointSizeF(),
                             table->horizontalHeader()->font().pointSizeF(),
                             double(table->rowHeight(0)),

                             double(control("Pages")->width()),
                             double(visible<FigureView>()->height()),
                             visible<QTextEdit>()->document()->defaultFont().pointSizeF()};
    };
    const QList<double> usual = sizes();
    for (int step = 0; step < 9; ++step)
        pressKeys(QKeySequence::ZoomIn);
    EXPECT_EQ(storedAppearance().textPercent, 150);
    EXPECT_THAT(sizes(), testing::Pointwise(testing::Gt(), usual));
    EXPECT_GT(table->rowHeight(0), table->fontMetrics().height());
    EXPECT_EQ(table->verticalScrollBar()->maximum(), 0);

    chooseFromMenu("Usual text size");
    EXPECT_THAT(sizes(), testing::Pointwise(testing::DoubleNear(3), usual));
    pressKeys(QKeySequence::ZoomOut);
    EXPECT_THAT(sizes(), testing::Pointwise(testing::Lt(), usual));
}

TEST_F(Looks, ThemeTextSizeAndSplittersOutliveTheWindow)
{
    const int defaultWidth = visible<QSplitter>("page")->sizes()[0];
    chooseFromMenu("Dark");
    chooseFromMenu("Smaller text");
    drag(visible<QSplitter>("page"), {-120, 0});
    const int width = visible<QSplitter>("page")->sizes()[0];
    ASSERT_LT(width, defaultWidth - 80);
    const QFont font = window().font();
    QApplication::setPalette(Theme::light().palette());
    QApplication::setFont(QFont("Serif", 20));

    restart();
    openGenres();
    EXPECT_EQ(window().palette().base(), Theme::dark().palette().base());
    EXPECT_EQ(window().font().pointSizeF(), font.pointSizeF());
    workspace().requests().openLink({"some", {1, 2}});
    settle();
    EXPECT_NEAR(visible<QSplitter>("page")->sizes()[0], width, 3);
}

TEST_F(Looks, TheWindowOpensAsTallAsItWasClosed)
{
    restart();
    window().resize(790, 543);
    settle();
    ASSERT_TRUE(window().close());
    EXPECT_EQ(MainWindow().height(), 543);
}

TEST_F(Looks, DamagedSettingsAreNoObstacle)
{
    for (const char* key : {"theme", "textPercent", "geometry", "shares/page"})
        QSettings().setValue(key, "nonsense");
    restart();
    openGenres();
    EXPECT_EQ(storedAppearance().theme, ThemeChoice::System);
    EXPECT_EQ(storedAppearance().textPercent, 100);
    EXPECT_GT(visible("headline")->width(), 200);
}

} // namespace
} // namespace ductus
