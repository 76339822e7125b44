#include "core/analysis/blind/blind_reading.h"
#include "core/analysis/explain/rule_coverage.h"
#include "core/base/files.h"
#include "core/corpus/editing.h"
#include "core/experiment/run_history.h"
#include "core/paper/pins.h"
#include "core/study/schema.h"
#include "core/study/study.h"
#include "core/study/study_file.h"
#include "tests/study/fixture_study.h"
#include "tests/support/corpora.h"
#include "tests/support/layers.h"
#include "tests/support/matchers.h"
#include "tests/support/papers.h"

#include <QFile>

namespace ductus {
namespace {

using testing::ElementsAre;

/// Each has a fixture, which is frozen when the format is released.
constexpr std::array releasedFormats{1, 2};

// Run it once for a new format, with --gtest_also_run_disabled_tests. A fixture is never written again.
TEST(Compatibility, DISABLED_WritesTheFixtureOfThisFormat)
{
    ASSERT_FALSE(QFile::exists(fixtureOfFormat(studyFormatVersion)));
    saveStudyAs(studyWithEverything(), fixtureOfFormat(studyFormatVersion), Job());
}

enum class Handling : std::uint8_t { ReadOnly, Migrated, SavedAs };

Study openedFixture(const TempFolder& folder, int format, Handling handling)
{
    const QString path = folder.write("old.ductus", readBytes(fixtureOfFormat(format)));
    if (handling == Handling::ReadOnly)
        QFile::setPermissions(path, QFile::ReadOwner);
    Study study = openSource(path, {}, Job());
    if (handling == Handling::ReadOnly)
        return study;
    if (handling == Handling::SavedAs)
        return openSource(saveStudyAs(study, folder.path("new.ductus"), Job()).path, {}, Job());
    const Annotations stored = study.annotations;
    study.annotations.apply({Edit::Tag, "later", {3}});
    storeAnnotations(study, stored, Job());
    return openSource(path, {}, Job());
}

/// From SQLite's header, where it is the user version.
int formatOfFile(const QByteArray& bytes)
{
    return bytes.at(63);
}

TEST(Compatibility, AnEarlierFormatIsRewrittenOnlyWhenSomethingIsStoredAndThenWhole)
{
    const TempFolder folder;
    const QByteArray released = readBytes(fixtureOfFormat(1));
    Study study = openSource(folder.write("old.ductus", released), {}, Job());
    textsOf(*study.corpus);
    storeAnnotations(study, study.annotations, Job());
    EXPECT_TRUE(folder.read("old.ductus") == released);

    EXPECT_THROW(study.file->write(
                     {}, [](const Database& database) { database.run("DELETE FROM notes"); },
                     [](const Database&) { throw Error(QString("The disk is full.")); }),
                 Error);
    EXPECT_TRUE(folder.read("old.ductus") == released);

    const Annotations stored = study.annotations;
    study.annotations.apply({Edit::Tag, "later", {3}});
    storeAnnotations(study, stored, Job());
    EXPECT_EQ(formatOfFile(released), 1);
    EXPECT_EQ(formatOfFile(folder.read("old.ductus")), studyFormatVersion);
    EXPECT_EQ(textsOf(*study.corpus), textsOf(fixtureCorpus()));
    EXPECT_THAT(folder.files(), ElementsAre("old.ductus"));
}

class StudyOfFormat : public testing::TestWithParam<std::tuple<int, Handling>> {
protected:
    TempFolder folder;
    const Study study = openedFixture(folder, std::get<0>(GetParam()), std::get<1>(GetParam()));
};

TEST_P(StudyOfFormat, OpensWhole)
{
    const Corpus& corpus = originalOf(*study.corpus);
    EXPECT_EQ(textsOf(corpus), textsOf(fixtureCorpus()));
    EXPECT_EQ(valuesOf(corpus, "gender"), valuesOf(fixtureCorpus(), "gender"));
    EXPECT_EQ(corpus.task("in-diary").test(), (Selection{20, 21, 22, 23}));
    EXPECT_THAT(corpus.warnings, ElementsAre(warnsAt("a.txt", 3, "A warning.")));
    EXPECT_THAT(findRun(study.runs, "imported", "in-diary")->predicted, ElementsAre(0, 0, noAnswer, 1));
    EXPECT_EQ(study.published.at(0).accuracy, 0.625);
    EXPECT_THAT(study.annotations.tagged["irony"], ElementsAre(1, 21));
    EXPECT_EQ(study.annotations.notes[2], "Perché?");
    EXPECT_EQ(study.annotations.filters["short"], "words<12");
    EXPECT_EQ(paperStyleOf(study.annotations), (PaperStyle{.widthCm = 7.7, .serif = true}));
    const std::vector<Exhibit> pins = exhibitsOf(study);
    EXPECT_EQ(std::get<Table>(pins.at(0).block).rows.at(0).link.documents, (Selection{20, 21, 22, 23}));
    EXPECT_TRUE(std::holds_alternative<MatrixPlot>(std::get<Figure>(pins.at(1).block).plot));
}

TEST_P(StudyOfFormat, HasPinsThatFollowNewRuns)
{
    for (const Exhibit& exhibit : exhibitsOf(study))
        EXPECT_EQ(statusOf(exhibit), "");

    Study retrained = study;
    auto allWrong = *findRun(study.runs, "families", "in-diary");
    allWrong.predicted = {1, 0, 1, 0};
    addRuns(retrained.runs, retrained.olderRuns, {std::make_shared<const ductus::Run>(allWrong)});
    const std::vector<Exhibit> pins = exhibitsOf(retrained);
    EXPECT_EQ(pins.at(0).name(), "scores");
    EXPECT_EQ(std::get<Table>(pins[0].block).rows.at(0).cells.at(2).text, "0.000");
    EXPECT_THAT(statusOf(pins.at(1)), mentions("F → F: 100.0 → 0.0"));
}

TEST_P(StudyOfFormat, HasModelsThatStillGiveTheirScores)
{
    ASSERT_GE(study.runs.size(), 14U);
    for (const RunPtr& run : study.runs) {
        for (const ModelHandle& handle : run->models) {
            std::vector<float> scores;
            std::vector<int> answers;
            for (const int document : run->documents) {
                const Model model = handle.get(Job());
                const Prediction prediction = model.predict(model.scorer->passage(*study.corpus, document));
                std::ranges::copy(prediction.scores, std::back_inserter(scores));
                answers.push_back(prediction.answer);
            }
            EXPECT_EQ(answers, run->predicted) << qPrintable(run->system);
            EXPECT_THAT(scores, testing::Pointwise(testing::FloatNear(1e-4), run->scores))
                << qPrintable(run->system);
        }
    }
}

TEST_P(StudyOfFormat, HasModelsThatReadTextByTheirOwnRules)
{
    const Scorer& scorer = study.runs.at(0)->models.at(0).scorer(Job());
    const bool isOfFormat1 = std::get<0>(GetParam()) == 1;
    EXPECT_EQ(scorer.passage("ciao").rules == TextRules::OfFormat1, isOfFormat1);
    EXPECT_EQ(scorer.passage("<ADDRESS/>").tokens.size(), isOfFormat1 ? 4U : 1U);
}

/// What format 1 could not hold.
class StudyOfFormat2 : public StudyOfFormat {};

TEST_P(StudyOfFormat2, KeepsItsEditsAndCanUndoThem)
{
    const Corpus& corpus = *study.corpus;
    QStringList kinds;
    for (const CorpusEdit& edit : editLogOf(corpus))
        kinds.append(nameOf(edit.kind));
    EXPECT_EQ(kinds.join(' '), "rename undo redo undo merge undo relabel exclude include add cut");
    EXPECT_EQ(corpus.classes().valueOf(0), "M");
    EXPECT_THAT(excludedByUser(corpus), testing::Contains(4));
    EXPECT_EQ(corpus.text(24), "Chi ha scritto questo?");
    EXPECT_THAT(corpus.text(25), mentions("Caro"));

    std::vector<Warning> warnings;
    EXPECT_EQ(withEdit(study.corpus, {CorpusEdit::Undo}, warnings, Job())->includedCount(), 24);
}

TEST_P(StudyOfFormat2, KeepsItsLayers)
{
    const Corpus& corpus = *study.corpus;
    ASSERT_EQ(corpus.layers.size(), 2U);
    EXPECT_EQ(wordsWith(corpus, *findLayer(corpus, "words"), 3, WordField::Lemma).at(0), "Insomma Inso");
    // The first number counts words.
    EXPECT_EQ(findLayer(corpus, "vectors")->vectorOf(2, Job())[0], 10);
}

TEST_P(StudyOfFormat2, KeepsEveryRunAndWhatCameWithIt)
{
    const auto runOf = [&](const char* system) { return findRun(study.runs, system, "in-diary"); };
    EXPECT_EQ(seedsOf(runOf("svm"), study.olderRuns).size(), 2U);
    EXPECT_EQ(seedsOf(runOf("seeded"), study.olderRuns).size(), 2U);
    EXPECT_THAT(runOf("seeded")->attributions, ElementsAre(Attribution{20, 1, 0, 4, 0.5F}));
    EXPECT_THAT(earlierVersions(study.runs, study.olderRuns).at(0)->predicted, ElementsAre(1, 1, 1, 1));
    EXPECT_TRUE(runsOfSystem(study, "hidden").at(0)->isHidden);
    EXPECT_THAT(runOf("default")->sourceRecipe, mentions("default"));
    EXPECT_EQ(runOf("default")->confidences.size(), 4U);
    EXPECT_FALSE(runOf("bilstm")->curves.at(0).at(0).epochs.empty());
    EXPECT_TRUE(hasRules(*runOf("rules"), Job()));
    EXPECT_TRUE(hasRules(*runOf("decision-tree"), Job()));
    EXPECT_EQ(std::ranges::count_if(study.runs, &ductus::Run::isTransductive), 1);
}

TEST_P(StudyOfFormat2, KeepsItsBlindReading)
{
    const BlindExperiment experiment = blindExperiments(*study.corpus, study.annotations).at(0);
    EXPECT_EQ(experiment.sample.selection(), (Selection{20, 21, 22, 23}));
    EXPECT_THAT(experiment.readersWho(BlindReading::Finished), ElementsAre("first reader"));
    EXPECT_THAT(experiment.readings.at(0).answers, testing::UnorderedElementsAre(0, 1, 0, noAnswer));
}

TEST_P(StudyOfFormat2, KeepsHowItsPaperWasEdited)
{
    EXPECT_EQ(displayNamesOf(study.annotations).systems.nameOf("imported"), "Theirs");
    QMap<QString, Exhibit> named;
    for (const Exhibit& exhibit : exhibitsOf(study))
        named[exhibit.name()] = exhibit;
    EXPECT_TRUE(named["frozen"].pin.isFrozen);
    EXPECT_EQ(named["frozen"].caption, "As submitted.");
    EXPECT_EQ(named["frozen"].pin.edits.maxRows, 1);
    EXPECT_EQ(named["numTheirs"].numberText(), "0.500");
    EXPECT_EQ(named["panels"].panels.size(), 2U);
}

const auto everyHandling = testing::Values(Handling::ReadOnly, Handling::Migrated, Handling::SavedAs);

INSTANTIATE_TEST_SUITE_P(Every, StudyOfFormat,
                         testing::Combine(testing::ValuesIn(releasedFormats), everyHandling));
INSTANTIATE_TEST_SUITE_P(Every, StudyOfFormat2, testing::Combine(testing::Values(2), everyHandling));

} // namespace
} // namespace ductus
