#include "core/base/files.h"
#include "core/corpus/task_design.h"
#include "core/experiment/run_history.h"
#include "core/experiment/runner.h"
#include "core/paper/pins.h"
#include "core/study/schema.h"
#include "core/study/study.h"
#include "core/study/study_file.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/support/papers.h"

#include <QFile>

namespace ductus {
namespace {

using testing::ElementsAre;

QString fixtureOfFormat(int format)
{
    return QString(DUCTUS_SOURCE_DIR "/tests/study/fixtures/format-%1.ductus").arg(format);
}

/// Each has a fixture, which is frozen when the format is released.
constexpr std::array releasedFormats{1};

const QStringList fixtureTexts{"Ciao Anna,\n\nsono andata a Roma il 3/4/2018 :) Però che caldo! 😀",
                               "Caro <NAME/>, sono andato via. Costa 12 € e non lo pago più.",
                               "Oggi mi sento stanca… forse domani resto a casa. Baci!",
                               "Insomma, ero stanco: l’altro giorno ho perso il treno.\n-- \nLuca"};

/// Every family with one learner, and every learner with one family. Those that rest on outside dictionaries
/// and taggers are left out.
std::vector<Recipe> fixtureRecipes()
{
    std::vector<Recipe> recipes{
        {.name = "families", .learner = LearnerChoice::withDefaults(learnerNamed("svm"))}};
    for (const Family& family : families()) {
        FamilyChoice choice = FamilyChoice::withDefaults(family);
        if (!family.measures)
            choice.options["max_features"] = 40;
        if (family.name != "spelling" && family.name != "part-of-speech" && family.name != "word-senses")
            recipes[0].features.push_back(choice);
    }
    for (const Learner& learner : learners()) {
        if (!learner.onlyVerifies)
            recipes.push_back(
                {learner.name, {}, {recipes[0].features[0]}, LearnerChoice::withDefaults(learner)});
    }
    return recipes;
}

Corpus fixtureCorpus()
{
    std::vector<Document> documents;
    for (int number = 0; number < 24; ++number) {
        documents.push_back({QString::number(number),
                             fixtureTexts[number % 4] + QString(" e poi").repeated(number / 4),
                             {{"file", "a.txt"},
                              {"genre", "diary"},
                              {"set", number < 20 ? "training" : "test"},
                              {"gender", number % 2 == 0 ? "F" : "M"}}});
    }
    Corpus corpus = genreCorpus(documents);
    corpus.name = "fixture";
    corpus.format = "gxg";
    corpus.language = "it";
    corpus.notice = "Invented and model-written.";
    corpus.warnings = {{{"a.txt", 3}, "A warning."}};
    return corpus;
}

// Run it once for a new format, with --gtest_also_run_disabled_tests. A fixture is never written again.
TEST(Compatibility, DISABLED_WritesTheFixtureOfThisFormat)
{
    ASSERT_FALSE(QFile::exists(fixtureOfFormat(studyFormatVersion)));
    Study study{std::make_shared<const Corpus>(fixtureCorpus())};
    const Task& task = study.corpus->tasks.at(0);
    for (const Recipe& recipe : fixtureRecipes())
        study.runs.push_back(runRecipe(*study.corpus, recipe, {task}, {}, Job()).at(0));
    study.runs.push_back(std::make_shared<const ductus::Run>(
        ductus::Run{"imported", task, {"F", "M"}, task.test(), {0, 0, noAnswer, 1}}));
    study.published = {
        {.system = "published", .task = task.name, .place = {"table.tsv", 2}, .accuracy = 0.625}};
    study.annotations.apply({Edit::Tag, "irony", {1, 21}});
    study.annotations.apply({Edit::SetNote, {}, {2}, "Perché?"});
    study.annotations.apply({Edit::SaveFilter, "short", {}, "words<12"});
    pinAnswer(study, {"scores", "families"}, "scores");
    pinAnswer(study, {"confusion", "families"}, "confusion");
    for (const Edit& edit : editsToRestyle(study.annotations, {.widthCm = 7.7, .serif = true}))
        study.annotations.apply(edit);
    saveStudyAs(study, fixtureOfFormat(studyFormatVersion), Job());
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
    const Corpus& corpus = *study.corpus;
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
    EXPECT_EQ(scorer.passage("ciao").rules, TextRules::OfFormat1);
    EXPECT_EQ(scorer.passage("<ADDRESS/>").tokens.size(), 4U);
}

INSTANTIATE_TEST_SUITE_P(Every, StudyOfFormat,
                         testing::Combine(testing::ValuesIn(releasedFormats),
                                          testing::Values(Handling::ReadOnly, Handling::Migrated,
                                                          Handling::SavedAs)));

} // namespace
} // namespace ductus
