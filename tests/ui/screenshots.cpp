// Not a test: scripts/screenshots runs this to draw the manual's pictures from the invented sample.
#include "core/formats/readers/read_corpus.h"
#include "tests/ui/window_fixture.h"
#include "ui/figures/figure_view.h"

#include <QTabBar>

namespace ductus {
namespace {

class Manual : public WindowFixture {
protected:
    /// Before the first window, which keeps the font that it finds.
    static void SetUpTestSuite() { styleApplication(); }

    void shoot(const QString& name)
    {
        settle();
        ASSERT_TRUE(window().grab().save(DUCTUS_SOURCE_DIR "/docs/images/" + name + ".png"));
    }

    /// Clicks the mark with the most documents among those whose caption has `words`.
    void openLargest(const QString& words)
    {
        const Link* largest = nullptr;
        for (const FigureView* view : allVisible<FigureView>()) {
            for (const Canvas::Hotspot& hotspot : view->hotspots()) {
                if (hotspot.link->caption.contains(words) &&
                    (largest == nullptr || hotspot.link->documents.size() > largest->documents.size()))
                    largest = hotspot.link;
            }
        }
        ASSERT_NE(largest, nullptr) << words.toStdString();
        clickHotspot(QString(largest->caption));
    }
};

TEST_F(Manual, DISABLED_Screenshots)
{
    window().resize(1366, 768);
    window().openSample(samplePath("genres"));
    settle();
    shoot("overview");

    goTo("Confusion");
    openLargest("taken for");
    shoot("window");

    goTo("Diagnose");
    visible<QTabBar>()->setCurrentIndex(1);
    settle();
    openLargest("add for");
    shoot("cause");

    goTo("Compare");
    click("Pin");
    goTo("Confusion");
    click("Pin");
    goTo("Paper");
    QTest::qWait(1000); // Thumbnails are drawn when the window is idle.
    shoot("paper");
}

} // namespace
} // namespace ductus
