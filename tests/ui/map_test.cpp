#include "tests/ui/window_fixture.h"
#include "ui/figures/drawing.h"
#include "ui/figures/figure_view.h"
#include "ui/figures/scatter_plot.h"

#include <QTabBar>

namespace ductus {
namespace {

using MapWindow = WindowFixture;

TEST_F(MapWindow, ALassoOpensTheDocumentsThatItEncloses)
{
    openGenres();
    goTo("Map");
    EXPECT_THAT(headline(), testing::AllOf(mentions("genre"), mentions("gender")));
    FigureView* view = visible<FigureView>("map-genre");
    const QRect left(0, 0, view->width() / 2, view->height());
    const auto enclosed = std::ranges::count_if(
        view->hotspots(), [&](const Canvas::Hotspot& spot) { return spot.area.center().x() < left.right(); });
    ASSERT_TRUE(enclosed > 1 && enclosed < 90);
    QTest::mousePress(view, Qt::LeftButton, {}, left.topLeft() + QPoint(1, 1));
    for (const QPoint corner : {left.topRight(), left.bottomRight(), left.bottomLeft()})
        QTest::mouseMove(view, corner);
    QTest::mouseRelease(view, Qt::LeftButton, {}, left.bottomLeft());
    settle();
    EXPECT_EQ(labelText("panelCount"), QString("%1 documents").arg(enclosed));
}

TEST_F(MapWindow, ColoursByTheChosenSystemsErrors)
{
    openGenres();
    workspace().runActions().train(builtInRecipe("majority"));
    settle();
    goTo("Map");
    pick("Colour by", "errors");
    EXPECT_THAT(headline(), mentions("majority is wrong about 15 of the 30 documents"));
}

TEST_F(MapWindow, ABranchOpensItsDocuments)
{
    openGenres();
    goTo("Map");
    type(control("Documents to compare"), "genre:blog");
    visible<QTabBar>()->setCurrentIndex(1);
    settle();
    FigureView* view = visible<FigureView>("tree");
    QTest::mouseClick(view, Qt::LeftButton, {}, view->hotspots().back().area.center().toPoint());
    settle();
    EXPECT_EQ(labelText("panelCount"), "30 documents");
}

TEST(DenseScatter, DrawsFewMarksButKeepsEveryDocumentWithinReach)
{
    ScatterPlot::Cloud cloud{.link = {"all", indices(20'000)}};
    Random random(1);
    while (cloud.x.size() < cloud.link.documents.size()) {
        cloud.x.push_back(random.below(1000));
        cloud.y.push_back(random.below(1000));
    }
    const Figure figure{.plot = ScatterPlot{{Series()}, {cloud}}};
    const std::unique_ptr<Canvas> canvas = drawFigure(figure, {.width = 400});
    EXPECT_LT(canvas->scene().items().size(), 2000);
    EXPECT_EQ(documentsWithin(*canvas, std::get<ScatterPlot>(figure.plot), QRectF(0, 0, 400, 400)),
              cloud.link.documents);
}

} // namespace
} // namespace ductus
