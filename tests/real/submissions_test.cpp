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

TEST_F(RealSubmissions, IronITAsWorkbooksAreRankedAsTheyAre)
{
    if (!QFileInfo::exists(realPath("ironita-submissions")))
        GTEST_SKIP() << "DUCTUS_CORPORA has no ironita-submissions/.";
    ASSERT_EQ(runDuctus(folder, {"score", realPath("ironita"), realPath("ironita-submissions"), "--target",
                                 "irony", "--study", "s.ductus"})
                  .status,
              0);
    // From scikit-learn's accuracy_score and f1_score, in the order of the latter.
    const std::vector<int> correct{639, 623, 620, 620, 614, 614, 615, 606, 608, 605,
                                   596, 574, 564, 554, 539, 440, 464, 442, 437};
    const QJsonValue systems = runDuctus(folder, {"rank", "s.ductus", "--measure", "macro-f1", "--json"})
                                   .json()["rankings"][0]["systems"];
    ASSERT_EQ(systems.toArray().size(), correct.size());
    for (std::size_t place = 0; place < correct.size(); ++place)
        EXPECT_NEAR(systems[place]["accuracy"].toDouble(), correct[place] / 872.0, 1e-12);
    EXPECT_EQ(systems[0]["system"].toString(), "ironita18_ItaliaNLP_1_c");
    EXPECT_NEAR(systems[0]["score"].toDouble(), 0.7307, 0.00005);
}

TEST_F(RealSubmissions, TweetEvalsLinesOfClassNumbersAreScored)
{
    if (!QFileInfo::exists(realPath("tweeteval-emotion")))
        GTEST_SKIP() << "DUCTUS_CORPORA has no tweeteval-emotion/.";
    const Finished scored = runDuctus(folder, {"score", realPath("tweeteval-emotion"),
                                               realPath("tweeteval-emotion-predictions.txt"), "--json"});
    EXPECT_NEAR(scored.json()["results"][0]["accuracy"].toDouble(), 0.834, 0.0005);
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
