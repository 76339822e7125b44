#include "core/base/error.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

TEST(Error, KeepsItsFileWithOrWithoutALineOrARemedy)
{
    const QString path = "a.txt";
    EXPECT_EQ(Error({path}, "Cause.").place().file, path);
    EXPECT_EQ(Error({path}, "Cause.").message(), "a.txt: Cause.");
    EXPECT_EQ(Error({path}, "Cause.", "Remedy.").message(), "a.txt: Cause. Remedy.");
    EXPECT_EQ(Error({path, 3}, "Cause.").message(), "a.txt:3: Cause.");
    EXPECT_EQ(Error("Cause.", "Remedy.").message(), "Cause. Remedy.");
}

TEST(Error, AnyExceptionCanBeToldToTheUser)
{
    EXPECT_EQ(asError(Error({"a.txt", 3}, "Cause.")).place().line, 3);
    EXPECT_THAT(asError(std::bad_alloc()).cause(), mentions("Memory"));
    EXPECT_THAT(asError(std::runtime_error("odd")).cause(), mentions("odd"));
}

} // namespace
} // namespace ductus
