// Not a test: scripts/screenshots runs this to draw the manual's pictures from the invented samples.
#include "core/formats/readers/sample_corpora.h"
#include "tests/support/program.h"
#include "tests/ui/window_fixture.h"
#include "ui/figures/figure_view.h"

#include <QFile>
#include <QProcess>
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

    /// In a new window, so that nothing asks about unsaved work.
    void startOnSample(const QString& name)
    {
        restart();
        window().resize(1366, 768);
        window().openSample(samplePath(name));
        settle();
    }

    void showCause()
    {
        goTo("Diagnose");
        visible<QTabBar>()->setCurrentIndex(1);
        settle();
    }

    /// The steps of docs/walk-through-own-model.md.
    void shootOwnModel()
    {
        for (const QString& set : QStringList{"OfficeTrain", "OfficeTest"}) {
            const Finished exported = runDuctus(
                folder(), {"export", samplePath("mailbox"), "--where", "set:" + set, "--out", set + ".csv"});
            ASSERT_EQ(exported.status, 0);
        }
        const QString predictions = folder().path("logreg.jsonl");
        const QString script = DUCTUS_SOURCE_DIR "/docs/examples/scikit_learn.py";
        const QStringList arguments{script, folder().path("OfficeTrain.csv"), folder().path("OfficeTest.csv"),
                                    predictions, "author"};
        ASSERT_EQ(QProcess::execute("/usr/bin/python3", arguments), 0);

        startOnSample("mailbox");
        drop({predictions});
        click("Import 1 run");
        pick("System", "logreg");
        showCause();
        shoot("own-model");
    }

    /// The steps of docs/walk-through-questioned-text.md, with the note that the page has.
    void shootQuestionedText()
    {
        QFile page(DUCTUS_SOURCE_DIR "/docs/walk-through-questioned-text.md");
        ASSERT_TRUE(page.open(QIODevice::ReadOnly));
        const QString note = QString::fromUtf8(page.readAll()).section("<<'END'\n", 1).section("END\n", 0, 0);

        startOnSample("mailbox");
        drop({folder().write("note.txt", note.toUtf8())});
        click("Add");
        goTo("Attribute");
        shoot("attribute");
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
    startOnSample("genres");
    shoot("overview");

    goTo("Confusion");
    openLargest("taken for");
    shoot("window");

    showCause();
    openLargest("add for");
    shoot("cause");

    goTo("Compare");
    click("Pin");
    goTo("Confusion");
    click("Pin");
    goTo("Paper");
    QTest::qWait(1000); // Thumbnails are drawn when the window is idle.
    shoot("paper");

    shootOwnModel();
    shootQuestionedText();
}

} // namespace
} // namespace ductus
