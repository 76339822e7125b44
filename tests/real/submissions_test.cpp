#include "tests/support/matchers.h"
#include "tests/support/program.h"
#include "tests/support/real_corpora.h"

#include <QJsonArray>

namespace ductus {
namespace {

class RealSubmissions : public RealCorpora {
protected:
    void SetUp() override
    {
        RealCorpora::SetUp();
        if (!IsSkipped() && !QFileInfo::exists(realPath("gxg-submissions")))
            GTEST_SKIP() << "DUCTUS_CORPORA has no gxg-submissions/.";
    }

    static void expectAccuracies(const QJsonObject& output, const QMap<QString, double>& expected)
    {
        const QJsonArray results = output["results"].toArray();
        EXPECT_EQ(results.size(), expected.size());
        for (const QJsonValue result : results) {
            EXPECT_EQ(result["system"].toString(), "CapetownMilanoTirana_1");
            EXPECT_NEAR(result["accuracy"].toDouble(), expected.value(result["task"].toString()), 0.00005);
        }
    }

    TempFolder folder;
};

TEST_F(RealSubmissions, AreScoredWhereTheirIdsPutThem)
{
    const Finished scored =
        runDuctus(folder, {"score", realPath("gxg"), realPath("gxg-submissions"), "--json"});
    EXPECT_EQ(scored.status, 1);
    expectAccuracies(scored.json(), {{"in-children", 0.6150},
                                     {"cross-children", 0.5350},
                                     {"in-diary", 0.6351},
                                     {"cross-diary", 0.5676},
                                     {"in-twitter", 0.5447},
                                     {"cross-twitter", 0.5675},
                                     {"in-youtube", 0.5466},
                                     {"cross-youtube", 0.5466}});
    const QStringList warnings = eachOf(scored.json()["warnings"], "message");
    EXPECT_EQ(warnings.filter("The name says").size(), 8);
    EXPECT_THAT(warnings.filter("identical"), testing::ElementsAre(mentions("_IN_DI_1")));
    EXPECT_THAT(warnings.filter("--task"),
                testing::ElementsAre(mentions("in-children and in-journalism"),
                                     mentions("cross-children and cross-journalism")));
}

TEST_F(RealSubmissions, TheTwoInDoubtAreScoredOnceTheGenreIsGiven)
{
    const QString team = realPath("gxg-submissions/CapetownMilanoTirana");
    const Finished scored = runDuctus(folder, {"score", realPath("gxg"), team + "_IN_YT_1", team + "_OUT_YT_1",
                                               "--task", "journalism", "--json"});
    EXPECT_EQ(scored.status, 0);
    expectAccuracies(scored.json(), {{"in-journalism", 0.48}, {"cross-journalism", 0.53}});
}

} // namespace
} // namespace ductus
