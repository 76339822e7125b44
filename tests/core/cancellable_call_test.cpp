#include "core/base/cancellable_call.h"
#include "tests/support/matchers.h"

#include <future>

namespace ductus {
namespace {

TEST(WorkAside, IsLeftBehindWhenCancelledAndToldToStop)
{
    Job job;
    std::promise<void> release;
    const auto toldToStop = std::make_shared<std::promise<bool>>();
    const auto work = [&job, toldToStop, released = release.get_future().share()](const Job& own) {
        job.cancel();
        released.wait();
        toldToStop->set_value(own.isCancelled());
    };
    std::future<bool> told = toldToStop->get_future();
    EXPECT_THROW(doAside(job, work), Cancelled);
    release.set_value();
    EXPECT_TRUE(told.get());
}

TEST(WorkAside, PassesOnItsFailure)
{
    EXPECT_TRUE(
        failsWith("Broken", [] { doAside(Job(), [](const Job&) { throw Error(QString("Broken")); }); }));
}

} // namespace
} // namespace ductus
