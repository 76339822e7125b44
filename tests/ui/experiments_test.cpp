#include "tests/support/open_tasks.h"
#include "tests/ui/window_fixture.h"
#include "ui/figures/figure_view.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QTabBar>

namespace ductus {
namespace {

using ExperimentsWindow = WindowFixture;

TEST_F(ExperimentsWindow, ACellOpensItsErrorsAndCanBeTrainedAsASystem)
{
    openGenres();
    goTo("Experiments");
    click("Run");
    EXPECT_THAT(visible<FigureView>("grid")->figure().title, mentions("development scores"));
    EXPECT_TRUE(workspace().study().runs.empty());
    EXPECT_FALSE(button("Train as a system")->isEnabled());

    clickHotspot("Cross-genre · char-ngrams+svm · errors");
    EXPECT_THAT(labelText("panelCaption"), mentions("char-ngrams+svm"));
    EXPECT_THAT(labelText("verdict"), mentions("Predicted")) << "The reader has the cell's run.";
    click("Train as a system");
    EXPECT_THAT(systemsOf(workspace().study().runs), testing::ElementsAre("char-ngrams+svm"));
    EXPECT_FALSE(allVisible<FigureView>("grid").isEmpty());
}

TEST_F(ExperimentsWindow, AnAblationOnTestSetsSaysThatChoosingByThemFlatters)
{
    openGenres();
    goTo("Experiments");
    visible<QTabBar>()->setCurrentIndex(1);
    QTest::keyClick(control("Score on"), Qt::Key_Down);
    click("Run");
    EXPECT_THAT(visible<FigureView>("ablation")->figure().title, mentions("on test sets"));
    EXPECT_THAT(shownText(), mentions("will look better than it is"));
}

TEST_F(ExperimentsWindow, ASweepTriesEachValueOfAnOption)
{
    openGenres();
    goTo("Experiments");
    visible<QTabBar>()->setCurrentIndex(2);
    pick("Recipe", "stylo-delta");
    type(control("Values"), "5, 20, 50");
    click("Run");
    const Figure& figure = visible<FigureView>("sweep")->figure();
    EXPECT_THAT(figure.title, mentions("stylo-delta at each value of word-ngrams.max_features"));
    EXPECT_EQ(std::get<DotPlot>(figure.plot).rows.size(), 3U);
}

class OpenTasksWindow : public WindowFixture {
protected:
    OpenTasksWindow()
    {
        writeOpenMailbox(folder());
        open(folder().path("mail"));
        workspace().runActions().train(builtInRecipe("ngram-svm"));
        settle();
    }
};

TEST_F(OpenTasksWindow, AMarkOfTheStripPlotOpensItsMessage)
{
    workspace().focus().choose("ngram-svm", "Verify1Test+");
    goTo("Confusion");
    const auto plot = std::get<StripPlot>(visible<FigureView>("strip-Verify1Test+")->figure().plot);
    ASSERT_EQ(plot.rows[0].marks.size(), 3U);
    EXPECT_EQ(plot.rows[1].marks.size(), 4U);
    clickHotspot(plot.rows[0].marks[0].link.caption);
    EXPECT_EQ(workspace().focus().currentDocument(), plot.rows[0].marks[0].link.documents[0]);
    EXPECT_THAT(labelText("verdict"), mentions("Score for vera"));
}

TEST_F(OpenTasksWindow, TheWhatIfStartsFromTheRunsThreshold)
{
    workspace().focus().choose("ngram-svm", "MailTest+");
    goTo("Diagnose");
    const auto title = [&] { return visible<FigureView>("what-if-MailTest+")->figure().title; };
    auto* threshold = visible<QDoubleSpinBox>();
    EXPECT_NEAR(threshold->value(), findRun(workspace().study().runs, "ngram-svm", "MailTest+")->threshold,
                1e-3);
    EXPECT_THAT(title(), mentions("own threshold"));
    threshold->setValue(50);
    settle();
    EXPECT_THAT(title(), mentions("the micro F1 on MailTest+ is 0.000"));
    click("Reset");
    EXPECT_THAT(title(), mentions("own threshold"));
}

} // namespace
} // namespace ductus
