#include "core/base/cancellable_call.h"
#include "tests/support/matchers.h"

#include <future>

namespace ductus {
namespace {

TEST(CancellableCall, IsLeftBehindWhenCancelledAndToldToStop)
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
    EXPECT_THROW(cancellableCall(job, work), Cancelled);
    release.set_value();
    EXPECT_TRUE(told.get());
}

TEST(CancellableCall, PassesOnItsFailure)
{
    EXPECT_TRUE(failsWith("Broken",
                          [] { cancellableCall(Job(), [](const Job&) { throw Error(QString("Broken")); }); }));
}

} // namespace
} // namespace ductus
