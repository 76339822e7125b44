#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/support/program.h"

#include <QJsonArray>
#include <QProcess>

namespace ductus {
namespace {

using testing::ElementsAre;

class OwnModel : public testing::Test {
protected:
    /// The news of genreDocuments(), and the other genres to train on.
    OwnModel()
    {
        QMap<QString, QString> tables;
        for (const Document& document : genreDocuments()) {
            const QString genre = document.attributes["genre"];
            tables[genre == "news" ? "test" : "train"] +=
                genre + document.id + ",\"" + document.text + "\"," + document.attributes["gender"] + '\n';
        }
        for (const auto& [set, rows] : tables.asKeyValueRange())
            folder.write("corpus/" + set + ".csv", "id,text,label\n" + rows.toUtf8());
    }

    QJsonValue json(const QString& line) const
    {
        const Finished finished = runDuctus(folder, line.split(' ') << "--json");
        EXPECT_EQ(finished.status, 0) << finished.err.toStdString();
        return finished.json();
    }

    QStringList ranked() const { return eachOf(json("rank s.ductus")["rankings"][0]["systems"], "system"); }

    TempFolder folder;
};

TEST_F(OwnModel, SeedsAreTrainedWrittenAndReadBackAsOneSystem)
{
    const QJsonValue trained = json("run corpus --recipe ngram-svm --seeds 3 --seed 5 --predictions svm");
    EXPECT_THAT(eachOf(trained["results"], "seed"), ElementsAre("5", "6", "7"));
    EXPECT_EQ(trained["seed_means"][0]["seeds"], 3);
    EXPECT_THAT(folder.files("svm"), ElementsAre("test.seed5.tsv", "test.seed6.tsv", "test.seed7.tsv"));
    const QJsonValue scored = json("score corpus svm --study s.ductus")["seed_means"];
    EXPECT_THAT(eachOf(scored, "system"), ElementsAre("svm"));
    EXPECT_EQ(scored[0]["mean"], trained["seed_means"][0]["mean"]);
    EXPECT_EQ(json("inspect s.ductus")["seed_means"], scored);

    const QJsonValue compared = json("compare s.ductus majority svm --measure macro_f1 --out paper");
    EXPECT_EQ(compared["tasks"][0]["after"]["seeds"], 3);
    EXPECT_NEAR(compared["tasks"][0]["before"]["value"].toDouble(), 1.0 / 3, 1e-12);
    EXPECT_THAT(folder.files("paper"), testing::Contains("figures/before-after.pdf"));
    EXPECT_EQ(runDuctus(folder, {"compare", "s.ductus", "svm", "svm"}).status, 1);
    EXPECT_EQ(runDuctus(folder, {"compare", "s.ductus", "svm", "default", "--measure", "x"}).status, 2);
}

TEST_F(OwnModel, FollowingTheAdviceGivesTheRightResult)
{
    folder.write("bert.txt", QByteArray("LABEL_0\nLABEL_1\n").repeated(15));
    const Finished asked = runDuctus(folder, {"score", "corpus", "bert.txt"});
    EXPECT_EQ(asked.status, 1);
    EXPECT_THAT(asked.err, mentions("--classes F,M"));
    EXPECT_EQ(json("score corpus bert.txt --classes F,M")["results"][0]["accuracy"], 1);
    EXPECT_EQ(
        json("score corpus bert.txt --map-label LABEL_0=M --map-label LABEL_1=F")["results"][0]["accuracy"], 0);
    EXPECT_THAT(runDuctus(folder, {"score", "corpus", "bert.txt", "--classes", "F,W"}).err,
                mentions("no class “W”"));
}

TEST_F(OwnModel, SystemsAreRenamedHiddenShownAndDeleted)
{
    json("run corpus --recipe ngram-svm --recipe majority --seeds 2 --study s.ductus");
    json("runs s.ductus --rename ngram-svm baseline");
    EXPECT_THAT(ranked(), ElementsAre("baseline", "majority"));
    EXPECT_EQ(runDuctus(folder, {"runs", "s.ductus", "--rename", "baseline", "majority"}).status, 1);
    json("run s.ductus --recipe baseline --seed 3 --study s.ductus");
    EXPECT_THAT(eachOf(json("inspect s.ductus")["seed_means"], "seeds"),
                testing::UnorderedElementsAre("2", "3"));

    EXPECT_THAT(eachOf(json("runs s.ductus --hide baseline")["runs"], "state"),
                ElementsAre("current", "other-seed", "hidden", "hidden", "hidden"));
    EXPECT_THAT(ranked(), ElementsAre("majority"));
    json("runs s.ductus --show baseline");
    EXPECT_THAT(ranked(), ElementsAre("baseline", "majority"));
    EXPECT_TRUE(json("diagnose s.ductus --task test --system baseline")["shift"].isObject());

    EXPECT_THAT(eachOf(json("runs s.ductus --delete-system baseline")["runs"], "system"),
                ElementsAre("majority", "majority"));
}

TEST_F(OwnModel, ARemedyIsTriedAndKept)
{
    QByteArray leaning;
    for (int row = 0; row < 15; ++row)
        leaning += "0.9 0.1\n0.6 0.4\n";
    folder.write("bert.txt", leaning);
    json("score corpus bert.txt --classes F,M --study s.ductus");
    const QJsonValue diagnosed = json("diagnose s.ductus --task test --review 5");
    EXPECT_THAT(eachOf(diagnosed["remedies"], "name"), ElementsAre("recentre"));
    EXPECT_EQ(diagnosed["review"]["documents"].toArray().size(), 5);
    const QJsonValue row =
        json("diagnose s.ductus --task test --remedy recentre --study s.ductus")["comparison"]["tasks"][0];
    EXPECT_EQ(row["difference"], 0.5);
    EXPECT_EQ(row["fixed"], 15);
    EXPECT_THAT(ranked(), ElementsAre("bert re-centred (transductive)", "bert"));
    // The mark outlasts a new name.
    runDuctus(folder, {"runs", "s.ductus", "--rename", "bert re-centred (transductive)", "best"});
    EXPECT_THAT(ranked(), ElementsAre("best (transductive)", "bert"));
}

TEST_F(OwnModel, TheExampleInTheManualWritesPredictionsAndAttributions)
{
    const QString python = "/usr/bin/python3";
    if (QProcess::execute(python,
                          {"-c", "import importlib.util as u, sys; sys.exit(not u.find_spec('sklearn'))"}) != 0)
        GTEST_SKIP() << "This needs python3-sklearn.";
    ASSERT_EQ(QProcess::execute(python, {DUCTUS_SOURCE_DIR "/docs/examples/scikit_learn.py",
                                         folder.path("corpus/train.csv"), folder.path("corpus/test.csv"),
                                         folder.path("logreg.jsonl")}),
              0);
    const QJsonValue scored = json("score corpus logreg.jsonl --study s.ductus");
    EXPECT_GT(scored["results"][0]["accuracy"].toDouble(), 0.8);
    const QString said = runDuctus(folder, {"diagnose", "s.ductus", "--task", "test", "--class", "F"}).out;
    const QString sentence = said.section("The attributions imported with logreg", 1).section('\n', 0, 0);
    EXPECT_THAT(sentence.section(" for F", 0, 0).toStdString(),
                testing::ContainsRegex("stanca|andata|contenta|stato"));
}

} // namespace
} // namespace ductus
