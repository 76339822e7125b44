#include "core/base/files.h"
#include "core/corpus/editing.h"
#include "core/study/database.h"
#include "core/study/schema.h"
#include "core/study/study.h"
#include "core/study/study_layers.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

#include <QFile>

#include <grp.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace ductus {
namespace {

/// Runs `body` in a copy of this process, which exits with 0 if it returns true.
pid_t startChild(const std::function<bool()>& body)
{
    const pid_t child = fork();
    if (child != 0)
        return child;
    try {
        _exit(body() ? 0 : 1);
    } catch (const std::exception& failure) {
        qWarning("%s", failure.what());
        _exit(2);
    }
}

int statusOf(pid_t child)
{
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

/// For each kind of writing. A longer trial sets DUCTUS_KILLS.
int killCount()
{
    return std::max(40, qEnvironmentVariableIntValue("DUCTUS_KILLS"));
}

class SafeStudy : public testing::Test {
protected:
    SafeStudy()
    {
        const auto corpus = std::make_shared<const Corpus>(genreCorpus());
        inMemory = {corpus, trainAll(*corpus, 1, 0)};
        saveStudyAs(inMemory, path, job);
    }

    Study reopened() const { return openSource(path, {}, job); }

    /// The runs, told from earlier ones by their seed. Their models get new names, so that those are written
    /// too.
    Runs runsOfRound(int round, const QString& system = "default") const
    {
        Runs runs;
        for (const RunPtr& original : inMemory.runs) {
            ductus::Run run = *original;
            run.system = system;
            run.seed = round;
            run.models = {{QString::number(round) + run.models[0].identity(),
                           [original](const Job& loading) { return original->models[0].get(loading).scorer; },
                           {}}};
            runs.push_back(std::make_shared<const ductus::Run>(std::move(run)));
        }
        return runs;
    }

    void addRuns(const Runs& runs) const
    {
        std::vector<Warning> warnings;
        storeRuns({inMemory.corpus, {}, path}, runs, job, warnings);
    }

    /// The round that the stored runs are of, which must be the same for all, with everything in place.
    int wholeRound() const
    {
        const Study study = reopened();
        EXPECT_EQ(textsOf(*study.corpus), textsOf(*inMemory.corpus));
        EXPECT_EQ(study.runs.size(), inMemory.runs.size());
        for (int task = 0; task < sizeOf(study.runs); ++task) {
            EXPECT_EQ(study.runs[task]->seed, study.runs[0]->seed);
            EXPECT_EQ(study.runs[task]->scores, inMemory.runs[task]->scores);
            EXPECT_TRUE(study.runs[task]->models.at(0).scorer(Job()).save() ==
                        inMemory.runs[task]->models[0].scorer(Job()).save());
        }
        return int(study.runs.at(0)->seed);
    }

    /// Kills a process that does `write` for round after round, many times. Returns how often the kill left
    /// `trace` behind, which shows that it struck in the middle of a write.
    int killRepeatedly(const std::function<void(int round)>& write, const QString& trace,
                       const std::function<int()>& storedRound = {}) const
    {
        auto* const committed = static_cast<volatile int*>(
            mmap(nullptr, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
        Random random(7);
        int struck = 0;
        for (int kills = 0; kills < killCount(); ++kills) {
            const int before = *committed;
            const pid_t child = startChild([&] {
                for (int round = before + 1; round < before + 10'000; ++round) {
                    write(round);
                    *committed = round;
                }
                return false;
            });
            // Timed from the first commit, so that a slow machine is struck while writing too.
            while (*committed == before && waitpid(child, nullptr, WNOHANG) == 0)
                usleep(200);
            usleep(random.below(30'000));
            kill(child, SIGKILL);
            EXPECT_TRUE(WIFSIGNALED(statusOf(child)));
            struck += QFile::exists(trace) ? 1 : 0;
            EXPECT_THAT(storedRound ? storedRound() : wholeRound(),
                        testing::AnyOf(int(*committed), *committed + 1));
        }
        return struck;
    }

    const Job job{1};
    TempFolder folder;
    const QString path = folder.path("work.ductus");
    Study inMemory;
};

TEST_F(SafeStudy, SurvivesKillsWhileRunsAreAdded)
{
    Study tagged = reopened();
    tagged.annotations.apply({Edit::Tag, "irony", {1, 2}});
    storeAnnotations(tagged, {}, Job());
    EXPECT_GT(killRepeatedly([&](int round) { addRuns(runsOfRound(round)); }, path + "-journal"), 0);
    EXPECT_EQ(reopened().annotations, tagged.annotations);
}

TEST_F(SafeStudy, SurvivesKillsWhileTheCorpusIsEdited)
{
    std::optional<Study> edited; // Each child opens its own.
    const auto relabel = [&](int round) {
        const Study study = edited ? *edited : reopened();
        const CorpusEdit edit{CorpusEdit::Relabel, {0}, QString::number(round)};
        std::vector<Warning> warnings;
        edited = storeRevision(study, withEdit(study.corpus, edit, warnings, job), job);
    };
    const auto storedRound = [&] { return reopened().corpus->classes().valueOf(0).toInt(); };
    EXPECT_GT(killRepeatedly(relabel, path + "-journal", storedRound), 0);
    EXPECT_EQ(wholeRound(), 0);
}

TEST_F(SafeStudy, SurvivesKillsWhileALayerIsReplaced)
{
    const auto replace = [&](int round) {
        LayerBuilder layer;
        for (const int document : inMemory.corpus->all())
            layer.add(document, std::vector(500, float(round)));
        storeLayer(reopened(), std::move(layer).finish("v", {}), false, job);
    };
    const auto storedRound = [&] { return int(reopened().corpus->layers.at(0)->vectorOf(89, job).back()); };
    EXPECT_GT(killRepeatedly(replace, path + "-journal", storedRound), 0);
    EXPECT_EQ(wholeRound(), 0);
}

TEST_F(SafeStudy, SurvivesKillsWhileItIsMigrated)
{
    const QByteArray released = readBytes(DUCTUS_SOURCE_DIR "/tests/study/fixtures/format-1.ductus");
    const Study before = openSource(folder.write("before.ductus", released), {}, job);
    Random random(7);
    int struck = 0;
    for (int kills = 0; kills < killCount(); ++kills) {
        const QString old = folder.write("old.ductus", released);
        const pid_t child = startChild([&] {
            Study study = openSource(old, {}, job);
            study.annotations.apply({Edit::Tag, "later", {3}});
            storeAnnotations(study, before.annotations, job);
            return true;
        });
        // Timed from the start of the transaction.
        bool hasEnded = false;
        while (!hasEnded && !QFile::exists(old + "-journal"))
            hasEnded = waitpid(child, nullptr, WNOHANG) != 0;
        if (!hasEnded) {
            usleep(random.below(15'000));
            kill(child, SIGKILL);
            statusOf(child);
        }
        struck += QFile::exists(old + "-journal") ? 1 : 0;

        const Study after = openSource(old, {}, job);
        EXPECT_EQ(after.annotations.tags.contains("later"),
                  folder.read("old.ductus").at(63) == studyFormatVersion);
        EXPECT_EQ(after.annotations.notes, before.annotations.notes);
        EXPECT_EQ(textsOf(*after.corpus), textsOf(*before.corpus));
        ASSERT_EQ(after.runs.size(), before.runs.size());
        EXPECT_EQ(after.runs.back()->predicted, before.runs.back()->predicted);
        EXPECT_TRUE(after.runs[0]->models.at(0).scorer(job).save() ==
                    before.runs[0]->models.at(0).scorer(job).save());
        QFile::remove(old + "-journal");
    }
    EXPECT_GT(struck, 0);
}

TEST_F(SafeStudy, SurvivesKillsWhileItIsSavedOver)
{
    const auto saveOver = [&](int round) { saveStudyAs({inMemory.corpus, runsOfRound(round)}, path, job); };
    EXPECT_GT(killRepeatedly(saveOver, path + ".part"), 0);
    saveOver(1);
    EXPECT_THAT(folder.files(), testing::ElementsAre("work.ductus"));
}

TEST_F(SafeStudy, IsNotSpoiltByTheJournalOfAnEarlierStudyOfItsName)
{
    statusOf(startChild([&] {
        const Database database(path, path);
        database.script(
            "PRAGMA cache_size = 1; BEGIN; DELETE FROM model_parts WHERE chunk = 0; UPDATE runs SET seed = 9");
        return raise(SIGKILL) == 0;
    }));
    ASSERT_TRUE(QFile::exists(path + "-journal"));
    QFile::remove(path);
    saveStudyAs({inMemory.corpus, runsOfRound(5)}, path, job);
    EXPECT_EQ(wholeRound(), 5);
}

TEST_F(SafeStudy, AReaderOfAReplacedFileLeavesTheNewOnesJournalAlone)
{
    const Study stale = reopened();
    saveStudyAs(inMemory, path, job);
    const Database writer(path, path);
    writer.write([&] {
        writer.script("PRAGMA cache_size = 1; DELETE FROM model_parts WHERE chunk = 0");

        EXPECT_TRUE(failsWith("replaced", [&] { stale.runs[0]->models[0].scorer(Job()); }));
        EXPECT_TRUE(QFile::exists(path + "-journal"));
    });
    EXPECT_EQ(stale.corpus->text(3), inMemory.corpus->text(3));
    EXPECT_EQ(stale.runs[0]->models[0].scorer(Job()).classes(), inMemory.runs[0]->classes);
}

TEST_F(SafeStudy, SurvivesAFullDisk)
{
    const auto size = rlim_t(QFile(path).size());
    for (const rlim_t room : {rlim_t(0), rlim_t(5000), size / 2, size + 5000}) {
        const pid_t child = startChild([&] {
            signal(SIGXFSZ, SIG_IGN);
            const rlimit limit{room, room};
            setrlimit(RLIMIT_FSIZE, &limit);
            Runs twice = runsOfRound(1, "other");
            std::ranges::copy(inMemory.runs, std::back_inserter(twice));
            return failsWith("written", [&] { addRuns(twice); }) && failsWith("written", [&] {
                       saveStudyAs({inMemory.corpus, twice}, path, job);
                   });
        });
        EXPECT_EQ(statusOf(child), 0) << room;
        EXPECT_EQ(wholeRound(), 0);
    }
}

TEST_F(SafeStudy, OpensInAReadOnlyFolderAndRefusesToBeWrittenThere)
{
    const QFile::Permissions readable = QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther;
    QFile::setPermissions(path, readable | QFile::WriteOwner | QFile::WriteOther);
    QFile::setPermissions(folder.path(".."), readable | QFile::WriteOwner);
    QFile::setPermissions(folder.path(), readable);
    const pid_t child = startChild([&] {
        constexpr uid_t nobody = 65534; // No folder is read-only to root.
        return (geteuid() != 0 || (setgroups(0, nullptr) == 0 && setgid(nobody) == 0 && setuid(nobody) == 0)) &&
               reopened().runs.size() == 6 && failsWith("written", [&] { addRuns(runsOfRound(1)); }) &&
               failsWith("read-only", [&] { saveStudyAs(inMemory, path, job); });
    });
    EXPECT_EQ(statusOf(child), 0);
    QFile::setPermissions(folder.path(), readable | QFile::WriteOwner);
    EXPECT_EQ(wholeRound(), 0);
}

TEST_F(SafeStudy, TakesTheWorkOfSeveralProcessesAtOnce)
{
    std::vector<pid_t> children;
    for (int writer = 0; writer < 3; ++writer) {
        children.push_back(startChild([&] {
            Study own = reopened();
            for (int round = 0; round < 8; ++round) {
                addRuns(runsOfRound(round, QString::number(writer)));
                const Annotations stored = own.annotations;
                own.annotations.apply({Edit::Tag, "seen", {writer * 8 + round}});
                storeAnnotations(own, stored, Job());
            }
            return true;
        }));
    }
    for (const pid_t child : children)
        EXPECT_EQ(statusOf(child), 0);
    const Study study = reopened();
    EXPECT_EQ(study.runs.size(), 4 * inMemory.runs.size());
    EXPECT_EQ(study.annotations.tagged["seen"], indices(24));
}

TEST_F(SafeStudy, WithALostStretchAnywhereIsRefusedUntouched)
{
    const QByteArray whole = readBytes(path);
    for (int tenth = 0; tenth < 10; ++tenth) {
        constexpr int lost = 3 * 4096;
        const QByteArray damaged =
            QByteArray(whole).replace(whole.size() * tenth / 10, lost, QByteArray(lost, 'x'));
        folder.write("work.ductus", damaged);
        EXPECT_TRUE(failsWith("damaged", [&] { reopened(); })) << tenth;
        EXPECT_TRUE(readBytes(path) == damaged);
    }
}

} // namespace
} // namespace ductus
