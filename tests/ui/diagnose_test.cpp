#include "tests/support/diagnoses.h"
#include "tests/ui/window_fixture.h"
#include "ui/figures/figure_view.h"

#include <QTabBar>

namespace ductus {
namespace {

/// The window on a reopened plantedStudy().
class DiagnoseWindow : public WindowFixture {
protected:
    DiagnoseWindow()
    {
        saveStudyAs(plantedStudy(), folder().path("planted.ductus"), Job());
        open(folder().path("planted.ductus"));
    }

    void showView(const QString& name)
    {
        goTo("Diagnose");
        auto* tabs = visible<QTabBar>();
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->tabText(tab) == name)
                QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
        }
        settle();
        ASSERT_EQ(tabs->tabText(tabs->currentIndex()), name);
    }
    FigureView* figureView(const QString& kind) { return visible<FigureView>(kind + "-cross-news"); }
};

TEST_F(DiagnoseWindow, TwoClicksLeadFromTheOverviewToADocumentsStrongestWords)
{
    goTo("Overview");
    clickHotspot("cross-news · predicted M");
    auto* list = visible<QAbstractItemView>("panelList");
    clickItem(list, list->model()->index(1, 0));
    EXPECT_THAT(labelText("verdict"), mentions("Predicted M"));
    EXPECT_THAT(labelText("strongestWords"), mentions("For M:  attraverso"));
}

TEST_F(DiagnoseWindow, DraggingTheThresholdChangesTheWhatIfAndNoRun)
{
    showView("Skew");
    const Runs before = workspace().study().runs;
    const auto newsCells = [&] {
        QStringList texts;
        for (const auto& cell : std::get<MatrixPlot>(figureView("what-if")->figure().plot).panels.back().cells)
            texts.append(cell.text);
        return texts;
    };
    const QStringList cellsBefore = newsCells();
    EXPECT_THAT(figureView("what-if")->figure().title, mentions("own threshold"));

    FigureView* densities = figureView("score-densities");
    const QPoint from = densities->sliderHandle().center().toPoint();
    const QPoint to(densities->width() - 1, from.y());
    QTest::mousePress(densities, Qt::LeftButton, {}, from);
    QTest::mouseMove(densities, to);
    settle();
    EXPECT_THAT(figureView("what-if")->figure().title, mentions("at the what-if threshold +"));
    EXPECT_NE(newsCells(), cellsBefore);
    QTest::mouseRelease(densities, Qt::LeftButton, {}, to);
    EXPECT_EQ(workspace().study().runs, before);

    click("Reset");
    EXPECT_EQ(newsCells(), cellsBefore);
}

TEST_F(DiagnoseWindow, AWordClassOpensIntoWordsAndAWordIntoDocuments)
{
    showView("Cause");
    const auto words = [&] { return columnOf(visible<QAbstractItemView>("shift-words-cross-news"), "Word"); };
    EXPECT_TRUE(words().contains("stanco"));
    clickHotspot("cross-news · by what “Articles, prepositions” add for M");
    EXPECT_THAT(words(), testing::UnorderedElementsAre("attraverso", "il", "la", "per", "una", "con"));
    clickHotspot("cross-news · “attraverso”, by what it adds for M");
    EXPECT_THAT(labelText("panelCaption"), mentions("“attraverso”"));
    EXPECT_THAT(labelText("panelCount"), mentions("10 documents"));
}

TEST_F(DiagnoseWindow, TheScratchPadScoresWhatIsTyped)
{
    showView("Scratch pad");
    EXPECT_THAT(labelText("scratchVerdict"), mentions("Type or paste"));
    type(control("Scratch pad"), "stanca andata contenta", Qt::Key_End);
    EXPECT_THAT(labelText("scratchVerdict"), mentions("Predicted F"));
    type(control("Scratch pad"), "oggi attraverso", Qt::Key_End);
    EXPECT_THAT(labelText("scratchVerdict"), mentions("Predicted M"));
    EXPECT_THAT(labelText("strongestWords"), mentions("For M:  attraverso"));
    click("Similar training documents");
    EXPECT_THAT(labelText("panelCaption"), mentions("most like the typed text"));
}

TEST_F(DiagnoseWindow, EachTabShowsItsView)
{
    const std::vector<std::pair<QString, QString>> views{{"Model", "The strongest features for M"},
                                                         {"Slices", "Nothing stands out"},
                                                         {"Errors", "go to M"},
                                                         {"Transfer", "A model of one genre"},
                                                         {"Two runs", "than that of default on in-news"}};
    for (const auto& [name, words] : views) {
        showView(name);
        EXPECT_THAT(headline(), mentions(words));
    }
}

} // namespace
} // namespace ductus
