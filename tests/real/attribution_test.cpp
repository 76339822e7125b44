#include "tests/support/program.h"
#include "tests/support/real_corpora.h"

namespace ductus {
namespace {

TEST_F(RealCorpora, TheDisputedFederalistPapersGoToMadison)
{
    if (!QFileInfo::exists(realPath("federalist")))
        GTEST_SKIP() << "There is no federalist/ among the corpora.";
    const QStringList answers = eachOf(
        runDuctus(TempFolder(), {"attribute", realPath("federalist"), "--json"}).json()["verdicts"], "answer");
    EXPECT_EQ(answers.size(), 12);
    EXPECT_GE(answers.count("Madison"), 11);
}

} // namespace
} // namespace ductus
