#include "core/experiment/run_history.h"
#include "core/experiment/runner.h"
#include "core/formats/readers/sample_corpora.h"
#include "core/report/overview/overview_json.h"
#include "core/report/results/results_json.h"
#include "core/study/schema.h"
#include "core/study/study.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

#include <QDir>

namespace ductus {
namespace {

Study opened(const QString& path)
{
    return openSource(path, {}, Job());
}

/// A study with the default recipe's runs, whose source files no longer exist.
class SavedStudy : public testing::Test {
protected:
    SavedStudy()
    {
        const TempFolder source;
        writeGxgCorpus(source);
        source.write("notes.txt", "This file earns a warning.");
        source.write("ductus-notice.txt", "Invented.");
        study = opened(source.path());
        study.runs = trainAll(*study.corpus, 0, 3);
        study = saveStudyAs(study, path, Job());
    }

    Study add(const Runs& runs, const Job& job = Job()) { return storeRuns(study, runs, job, warnings); }
    Database database() const { return {path, path}; }

    TempFolder folder;
    const QString path = folder.path("però.ductus");
    Study study;
    std::vector<Warning> warnings;
};

TEST_F(SavedStudy, HoldsItsWholeCorpus)
{
    const Corpus& original = *study.corpus;
    const CorpusPtr corpus = opened(path).corpus;
    EXPECT_EQ(inspectJson(*corpus), inspectJson(original));
    EXPECT_EQ(textsOf(*corpus), textsOf(original));
    EXPECT_EQ(corpus->ids, original.ids);
    EXPECT_EQ(corpus->notice, "Invented.");
    EXPECT_THAT(corpus->warnings, testing::ElementsAre(warnsAt("notes.txt", 1, "Not read")));
    for (const Column& column : original.columns)
        EXPECT_EQ(valuesOf(*corpus, column.name), valuesOf(original, column.name));
    for (const Task& task : original.tasks) {
        EXPECT_EQ(corpus->task(task.name).training(), task.training());
        EXPECT_EQ(corpus->task(task.name).test(), task.test());
    }
    EXPECT_THAT(folder.files(), testing::ElementsAre("però.ductus"));
}

TEST_F(SavedStudy, HoldsItsRunsAndCanRepeatThem)
{
    const Study reopened = opened(path);
    EXPECT_EQ(resultsJson(*reopened.corpus, reopened.runs), resultsJson(*study.corpus, study.runs));
    const Runs again = trainAll(*reopened.corpus, 0, reopened.runs.at(0)->seed);
    for (int index = 0; index < sizeOf(study.runs); ++index) {
        EXPECT_EQ(reopened.runs.at(index)->scores, study.runs[index]->scores);
        EXPECT_EQ(reopened.runs.at(index)->recipe, study.runs[index]->recipe);
        EXPECT_EQ(again.at(index)->scores, study.runs[index]->scores);
    }
}

TEST_F(SavedStudy, HoldsModelsThatGiveTheSameScoresEvenInACopy)
{
    saveStudyAs(opened(path), folder.path("copy.ductus"), Job());
    ASSERT_TRUE(QFile::remove(path));
    const Study copy = opened(folder.path("copy.ductus"));
    ASSERT_EQ(copy.runs.size(), 6U);
    for (const RunPtr& run : copy.runs) {
        const Scorer& stored = run->models.at(0).scorer(Job());
        std::vector<float> scores;
        for (const int document : run->documents) {
            const WeighedText text = stored.weigher().weigh(Passage(copy.corpus->text(document)));
            std::ranges::copy(stored.scores(text.row), std::back_inserter(scores));
        }
        EXPECT_EQ(scores, run->scores);
    }
}

TEST_F(SavedStudy, CanBeSavedOverItself)
{
    const Study saved = saveStudyAs(opened(path), path, Job());
    EXPECT_EQ(textsOf(*saved.corpus), textsOf(*study.corpus));
    EXPECT_EQ(opened(path).runs.size(), 6U);
}

TEST_F(SavedStudy, KeepsAnotherSeedBesideTheFirst)
{
    add({study.runs[0]});
    EXPECT_THAT(opened(path).olderRuns, testing::IsEmpty()); // The same run again is no new one.
    EXPECT_EQ(add({trainAll(*study.corpus, 0, 4)[0]}).runs.size(), 6U);
    EXPECT_THAT(warnings, testing::IsEmpty());
    const Study stored = opened(path);
    ASSERT_EQ(stored.runs.size(), 6U);
    EXPECT_EQ(findRun(stored.runs, "default", "in-news")->seed, 3U);
    const Runs seeds = seedsOf(findRun(stored.runs, "default", "in-blog"), stored.olderRuns);
    ASSERT_EQ(seeds.size(), 2U);
    EXPECT_EQ(seeds[0]->scores, study.runs[0]->scores);
    EXPECT_EQ(seeds[1]->seed, 4U);
    EXPECT_THAT(earlierVersions(stored.runs, stored.olderRuns), testing::IsEmpty());
}

TEST_F(SavedStudy, KeepsAReplacedRunUntilItIsDeleted)
{
    const Recipe other = parseRecipe("extends = 'ngram-svm'", "default.toml");
    add(runRecipe(*study.corpus, other, {study.corpus->task("in-blog")}, {3}, Job()));
    EXPECT_THAT(warnings, testing::ElementsAre(warnsAt(path, 0, "earlier versions")));
    Study stored = opened(path);
    const Runs earlier = earlierVersions(stored.runs, stored.olderRuns);
    ASSERT_EQ(earlier.size(), 1U);
    EXPECT_EQ(earlier[0]->models[0].scorer(Job()).save(), study.runs[0]->models[0].scorer(Job()).save());

    stored = storeRuns(stored, earlier, Job(), warnings);
    EXPECT_EQ(findRun(opened(path).runs, "default", "in-blog")->recipe, study.runs[0]->recipe);
    EXPECT_EQ(database().integer("SELECT count(DISTINCT model) FROM model_parts"), 7);
    deleteRuns(stored, stored.olderRuns, Job());
    EXPECT_THAT(opened(path).olderRuns, testing::IsEmpty());
    EXPECT_EQ(database().integer("SELECT count(DISTINCT model) FROM model_parts"), 6);
}

TEST_F(SavedStudy, OfANewerFormatIsNeitherReadNorChanged)
{
    EXPECT_EQ(database().integer("PRAGMA user_version"), studyFormatVersion);
    database().script(qPrintable(QString("PRAGMA user_version = %1").arg(studyFormatVersion + 1)));
    EXPECT_TRUE(failsAt({path}, "newer Ductus", [&] { opened(path); }));
    EXPECT_TRUE(failsAt({path}, "newer Ductus", [&] { add(study.runs); }));
}

TEST_F(SavedStudy, ThatIsCutShortSaysThatItIsDamaged)
{
    const QByteArray bytes = folder.read("però.ductus");
    for (const int size : {0, 10, 100, 4096, sizeOf(bytes) / 2, sizeOf(bytes) - 4096})
        EXPECT_TRUE(failsAt({"cut.ductus"}, "damaged", [&] {
            opened(folder.write("cut.ductus", bytes.left(size)));
        })) << size;
}

TEST_F(SavedStudy, WhosePartsDoNotFitSaysThatItIsDamaged)
{
    const QByteArray bytes = folder.read("però.ductus");
    for (const char* damage :
         {"DROP TABLE folds", "DELETE FROM corpus", "UPDATE corpus SET ids = '['",
          "UPDATE attributes SET value_names = '[]'", "DELETE FROM attributes WHERE name = 'set'",
          "UPDATE folds SET test = x'ffffff7f'", "UPDATE tasks SET kind = 'odd'",
          "UPDATE runs SET predicted = x'00'", "UPDATE runs SET scores = x'00000000'",
          "DELETE FROM texts WHERE document = 5",
          "UPDATE model_parts SET bytes = x'00000000' WHERE name = 'learner/weights'"}) {
        const QString copy = folder.write("copy.ductus", bytes);
        Database(copy, copy).script(damage);
        EXPECT_TRUE(failsWith("damaged", [&] {
            const Study damaged = opened(copy);
            textsOf(*damaged.corpus);
            damaged.runs.at(0)->models.at(0).scorer(Job());
        })) << damage;
    }
}

TEST_F(SavedStudy, IsToldFromOtherDatabasesAndFiles)
{
    database().script("PRAGMA application_id = 1");
    EXPECT_TRUE(failsAt({path}, "not a Ductus study", [&] { opened(path); }));
    const QString thesis = folder.write("thesis.tex", "Years of work");
    EXPECT_TRUE(failsAt({thesis}, "not a study", [&] { studyAt(thesis, study, Job()); }));
    EXPECT_EQ(folder.read("thesis.tex"), "Years of work");
}

TEST_F(SavedStudy, RefusesAnotherCorpus)
{
    Study other = opened(samplePath());
    EXPECT_TRUE(failsAt({path}, "another corpus", [&] { studyAt(path, other, Job()); }));
    other.path = path;
    EXPECT_TRUE(failsAt({path}, "replaced", [&] { storeRuns(other, {}, Job(), warnings); }));
}

TEST_F(SavedStudy, LosesNothingWhenASaveFailsHalfWay)
{
    const QByteArray before = folder.read("però.ductus");
    const Runs others = trainAll(*study.corpus, 0, 4);
    const Job failing(1, [](const QString& stage, int done, int /*total*/) {
        if (stage == "Saving runs" && done == 3)
            throw Error("The disk is full.");
    });
    EXPECT_TRUE(failsWith("disk is full", [&] { saveStudyAs({study.corpus, others}, path, failing); }));
    EXPECT_TRUE(failsWith("disk is full", [&] { add(others, failing); }));
    EXPECT_TRUE(
        failsWith("cannot be written", [&] { saveStudyAs(study, folder.path("no/such.ductus"), Job()); }));
    ASSERT_TRUE(QDir().mkdir(folder.path("folder")));
    EXPECT_TRUE(failsWith("cannot be written", [&] { saveStudyAs(study, folder.path("folder"), Job()); }));
    EXPECT_EQ(folder.read("però.ductus"), before);
    EXPECT_THAT(folder.files(), testing::ElementsAre("però.ductus"));
}

TEST(Study, KeepsEveryCharacterOfAText)
{
    const QStringList texts{"", QChar(0xfeff) + QString("mark"), QString("a") + QChar() + "b",
                            "x\ufffe\uffff😀"};
    std::vector<Document> documents = genreDocuments();
    for (int index = 0; index < texts.size(); ++index)
        documents[index].text = texts[index];
    const TempFolder folder;
    saveStudyAs({std::make_shared<Corpus>(genreCorpus(documents))}, folder.path("a.ductus"), Job());
    EXPECT_EQ(textsOf(*opened(folder.path("a.ductus")).corpus).first(texts.size()), texts);
}

} // namespace
} // namespace ductus
