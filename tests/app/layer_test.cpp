#include "tests/features/extraction.h"
#include "tests/support/editing.h"
#include "tests/support/layers.h"
#include "tests/support/matchers.h"
#include "tests/support/program.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace ductus {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class LayerCommand : public testing::Test {
protected:
    LayerCommand()
    {
        EXPECT_EQ(ductus({"inspect", writeLetters(folder), "--language", "en", "--study", "s.ductus"}).status,
                  0);
        EXPECT_EQ(ductus({"export", "s.ductus", "--out", "d.jsonl"}).status, 0);
        // The texts' own words are left aside, so that only the vectors can tell the authors.
        QByteArray lines;
        for (const QByteArray& line : folder.read("d.jsonl").trimmed().split('\n')) {
            const QJsonObject record = QJsonDocument::fromJson(line).object();
            const int initial = record["key"].toString()[0].unicode();
            lines +=
                QJsonDocument(QJsonObject{{"key", record["key"]}, {"v", QJsonArray{initial % 3, initial % 2}}})
                    .toJson(QJsonDocument::Compact) +
                '\n';
        }
        folder.write("bert.jsonl", lines);
    }

    Finished ductus(const QStringList& arguments) const { return runDuctus(folder, arguments); }
    QStringList layers(const QString& key, const QString& study = "s.ductus") const
    {
        return eachOf(ductus({"layer", study, "--json"}).json()["layers"], key);
    }

    TempFolder folder;
};

TEST_F(LayerCommand, SaysWhichOfTwoLayersARunReadsAndLetsEachBeASystem)
{
    ASSERT_EQ(ductus({"layer", "s.ductus", "bert.jsonl"}).status, 0);
    ASSERT_EQ(ductus({"layer", "s.ductus", "bert.jsonl", "--name", "later"}).status, 0);
    const QStringList run{"run", "s.ductus", "--recipe", "document-vectors", "--task", "cv"};
    EXPECT_THAT(ductus(run).err, mentions("reads “later”"));
    const Finished chosen = ductus(run + QStringList{"--layer", "bert", "--json"});
    EXPECT_THAT(eachOf(chosen.json()["results"], "system"), ElementsAre("document-vectors+bert"));
    EXPECT_THAT(ductus(run + QStringList{"--layer", "bret"}).err, mentions("no layer “bret”"));
    EXPECT_THAT(ductus({"layer", "s.ductus", folder.write("w.vec", "1 2\nthe 0.1 0.2\n")}).err,
                mentions("vectors of words"));
}

TEST_F(LayerCommand, StoresVectorsThatTrainAndMapOnceTheirFileIsGone)
{
    EXPECT_THAT(ductus({"run", "s.ductus", "--recipe", "document-vectors"}).err,
                mentions("no layer with document vectors"));
    ASSERT_EQ(ductus({"layer", "s.ductus", "bert.jsonl"}).status, 0);
    QFile::remove(folder.path("bert.jsonl"));
    EXPECT_THAT(layers("dimensions"), ElementsAre("2"));

    const Finished run = ductus(
        {"run", "s.ductus", "--recipe", "document-vectors", "--task", "cv", "--study", "s.ductus", "--json"});
    EXPECT_THAT(eachOf(run.json()["results"], "accuracy"), ElementsAre("1"));
    EXPECT_EQ(
        ductus({"map", "s.ductus", "--family", "document-vectors", "--json"}).json()["points"].toArray().size(),
        19);
    EXPECT_EQ(ductus({"diagnose", "s.ductus", "--task", "cv"}).status, 0);

    EXPECT_THAT(ductus({"layer", "s.ductus", "--remove", "bert"}).err,
                mentions("needed by the runs of document-vectors"));
    ASSERT_EQ(ductus({"runs", "s.ductus", "--delete-system", "document-vectors"}).status, 0);
    EXPECT_EQ(ductus({"layer", "s.ductus", "--remove", "bert"}).status, 0);
    EXPECT_THAT(layers("name"), IsEmpty());
}

TEST_F(LayerCommand, KeepsALayerThroughEditsAndExtendsItToAddedDocuments)
{
    ASSERT_EQ(ductus({"layer", "s.ductus", "bert.jsonl"}).status, 0);
    EXPECT_THAT(ductus({"layer", "s.ductus", "bert.jsonl"}).err, mentions("--replace"));
    folder.write("late.txt", "A late letter.");
    ASSERT_EQ(ductus({"add", "s.ductus", "late.txt"}).status, 0);
    EXPECT_THAT(ductus({"map", "s.ductus", "--family", "document-vectors"}).err, mentions("lacks 1 document"));

    folder.write("late.csv", "id,a,b,c\nlate,1,2,3\n");
    EXPECT_THAT(ductus({"layer", "s.ductus", "late.csv", "--name", "bert"}).err, mentions("equally long"));
    folder.write("late.csv", "id,a,b\nlate,1,2\n");
    ASSERT_EQ(ductus({"layer", "s.ductus", "late.csv", "--name", "bert"}).status, 0);
    EXPECT_THAT(layers("documents"), ElementsAre("20"));

    EXPECT_THAT(ductus({"share", "s.ductus", "--out", "copy.ductus"}).out,
                mentions("Layers and vectors are left out"));
    EXPECT_THAT(layers("name", "copy.ductus"), IsEmpty());
}

TEST_F(LayerCommand, StoresWhatApertiumTaggedSoThatItIsNotNeededAgain)
{
    if (const QString whyNot = whyCannotTag(); !whyNot.isEmpty())
        GTEST_SKIP() << qPrintable(whyNot);
    folder.write("pos.toml", "[[features]]\nfamily = 'part-of-speech'\n[learner]\nkind = 'svm'\n");
    const QStringList training{"run", "s.ductus", "--recipe", "pos.toml", "--study", "s.ductus", "--json"};
    const QJsonValue tagged = ductus(training).json()["results"];
    EXPECT_THAT(layers("name"), ElementsAre("apertium-en"));

    const QByteArray path = qgetenv("PATH");
    qputenv("PATH", folder.path().toUtf8());
    const Finished again = ductus(training);
    const Finished searched = ductus({"search", "s.ductus", "[tag=*]"});
    qputenv("PATH", path);
    EXPECT_EQ(again.json()["results"], tagged);
    EXPECT_THAT(searched.out, mentions("in 19 of 19 documents"));
}

} // namespace
} // namespace ductus
