#include "tests/support/program.h"
#include "tests/support/real_corpora.h"

namespace ductus {
namespace {

class RealStyle : public RealCorpora {
protected:
    /// Null if the corpus is not there.
    QJsonValue jsonOf(const QString& command, const QString& corpus) const
    {
        return QFileInfo::exists(realPath(corpus))
                   ? runDuctus(work, {command, realPath(corpus), "--json"}).json()
                   : QJsonValue();
    }

    TempFolder work;
};

TEST_F(RealStyle, GenreOutweighsGenderOnTheMapOfGxg)
{
    const QJsonValue spread = jsonOf("map", "gxg")["spread"];
    EXPECT_GT(spread["genre"].toDouble(), 10 * spread["gender"].toDouble());
}

TEST_F(RealStyle, NovelsStandBesideTheirAuthorsOthers)
{
    const QJsonValue json = jsonOf("map", "british-fiction.tar.xz");
    if (json.isNull())
        GTEST_SKIP() << "DUCTUS_CORPORA has no british-fiction.tar.xz";
    EXPECT_GE(json["tree"]["beside_own_class"].toInt(), 22);
}

TEST_F(RealStyle, TheDefaultAnswersPansProblems)
{
    const QJsonValue json = jsonOf("run", "pan-verification.tar.xz");
    if (json.isNull())
        GTEST_SKIP() << "DUCTUS_CORPORA has no pan-verification.tar.xz";
    ASSERT_EQ(json["results"].toArray().size(), 4);
    double sum = 0;
    for (const int collection : {1, 2, 3}) // The first, of 2013, has ten problems.
        sum += json["results"][collection]["verification"]["auc"].toDouble();
    EXPECT_GE(sum / 3, 0.79);
}

} // namespace
} // namespace ductus
