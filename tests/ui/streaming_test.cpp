#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/ui/window_fixture.h"
#include "ui/pages/words/concordance_view.h"

#include <QTableView>

#include <thread>

namespace ductus {
namespace {

ConcordanceModel::Hits hitsInFirstDocument(int count)
{
    return std::make_shared<const std::vector<Hit>>(count, Hit{0, {0, 1}});
}

class Streaming : public WindowFixture {};

TEST_F(Streaming, LaterLinesLeaveTheChosenOneInPlaceAndOnlyAWholeResultIsExported)
{
    openGenres();
    goTo("Words");
    auto* view = window().findChild<ConcordanceView*>();
    view->show();
    view->showHitsSoFar({"x"}, hitsInFirstDocument(3));
    auto* table = visible<QTableView>("concordance");
    table->selectRow(2);
    view->showHitsSoFar({"x"}, hitsInFirstDocument(5));
    EXPECT_EQ(table->model()->rowCount(), 5);
    EXPECT_FALSE(button("Export lines…")->isEnabled());

    view->showHits({"x"}, *hitsInFirstDocument(8));
    EXPECT_EQ(table->currentIndex().row(), 2);
    EXPECT_TRUE(button("Export lines…")->isEnabled());
    EXPECT_THAT(shownText(), mentions("8 lines"));
}

TEST_F(Streaming, AHugeResultGivesAllItsRowsInTheEnd)
{
    openGenres();
    ConcordanceModel model;
    model.reset(workspace().study().corpus, hitsInFirstDocument(ConcordanceModel::rowsAtATime + 7));
    EXPECT_EQ(model.rowCount(), ConcordanceModel::rowsAtATime);
    model.fetchMore({});
    EXPECT_EQ(model.rowCount(), ConcordanceModel::rowsAtATime + 7);
    EXPECT_FALSE(model.canFetchMore({}));
}

TEST_F(Streaming, WhatADroppedJobPostedNeverArrives)
{
    Jobs& jobs = workspace().jobs();
    Worker worker(jobs);
    std::vector<int> arrived;
    for (const int number : {1, 2}) {
        std::atomic<bool> hasPosted = false;
        worker.start(
            "Work",
            [&, number](const Job& job) {
                jobs.post(job, [&arrived, number] { arrived.push_back(number); });
                return hasPosted = true;
            },
            [&](bool) { arrived.push_back(0); });
        while (!hasPosted)
            std::this_thread::yield();
    }
    settle();
    EXPECT_THAT(arrived, testing::ElementsAre(2, 0));
}

} // namespace
} // namespace ductus
