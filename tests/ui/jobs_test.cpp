#include "tests/ui/window_fixture.h"

#include <QThread>

#include <latch>

namespace ductus {
namespace {

class Workers : public testing::Test {
protected:
    /// Returns once the job's work is done, with its result not yet delivered.
    void finishUndelivered(Worker& worker, int result)
    {
        std::latch done(1);
        worker.start(
            "Test",
            [result, ending = std::shared_ptr<std::latch>(&done, [](std::latch* own) { own->count_down(); })](
                const Job&) { return result; },
            [this](int value) { delivered.push_back(value); });
        done.wait();
    }

    Jobs jobs;
    std::vector<int> delivered;
};

TEST_F(Workers, OnlyTheLatestResultArrives)
{
    Worker worker(jobs);
    finishUndelivered(worker, 1);
    finishUndelivered(worker, 2);
    EXPECT_TRUE(worker.isBusy());
    waitForJobs(jobs);
    EXPECT_EQ(delivered, std::vector{2});
    EXPECT_FALSE(worker.isBusy());
}

TEST_F(Workers, ADestroyedWorkersResultIsDroppedAndAnothersIsNot)
{
    Worker kept(jobs);
    finishUndelivered(kept, 1);
    {
        Worker gone(jobs);
        finishUndelivered(gone, 2);
    }
    waitForJobs(jobs);
    EXPECT_EQ(delivered, std::vector{1});
}

TEST_F(Workers, AFailureArrivesInPlaceOfTheResult)
{
    Worker worker(jobs);
    QString message;
    QObject::connect(&worker, &Worker::failed, [&](const Error& error) { message = error.message(); });
    worker.start(
        "Work",
        [](const Job&) -> int {
            throw Error({"a.txt", 3}, "Cause.");
        },
        [this](int value) { delivered.push_back(value); });
    waitForJobs(jobs);
    EXPECT_EQ(message, "a.txt:3: Cause.");
    EXPECT_TRUE(delivered.empty());
}

} // namespace
} // namespace ductus
