#include "tests/ui/window_fixture.h"
#include "ui/documents/document_list.h"

#include <QHeaderView>
#include <QSemaphore>
#include <QThread>

namespace ductus {
namespace {

/// Sorts three documents by a column that calls `whileSorting` off the GUI thread, and expects them back.
void expectUnsortedRowsAfter(const std::function<void()>& whileSorting,
                             const std::function<void(Jobs&)>& meanwhile)
{
    Jobs jobs;
    DocumentList list(jobs, false);
    const auto text = [&](int document) {
        if (QThread::currentThread() != list.thread())
            whileSorting();
        return QString::number(document);
    };
    list.setDocuments({{"id", {}, text}}, {3, 1, 2});
    list.horizontalHeader()->setSortIndicator(0, Qt::AscendingOrder);
    meanwhile(jobs);
    waitForJobs(jobs);
    EXPECT_EQ(columnOf(&list, "id"), QStringList({"3", "1", "2"}));
    EXPECT_EQ(list.horizontalHeader()->sortIndicatorSection(), -1);
}

TEST(DocumentList, ACancelledSortGivesTheRowsBack)
{
    QSemaphore cancelled;
    expectUnsortedRowsAfter([&] { cancelled.acquire(); },
                            [&](Jobs& jobs) {
                                jobs.cancelAll();
                                cancelled.release(3);
                            });
}

TEST(DocumentList, AFailedSortGivesTheRowsBack)
{
    expectUnsortedRowsAfter([] { throw Error(QString("The study is damaged.")); }, [](Jobs&) {});
}

} // namespace
} // namespace ductus
