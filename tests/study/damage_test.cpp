#include "core/base/files.h"
#include "core/base/random.h"
#include "core/corpus/search.h"
#include "core/experiment/runner.h"
#include "core/study/study.h"
#include "core/study/study_file.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

#include <QDebug>
#include <QFile>

namespace ductus {
namespace {

/// All that a user can get from a study.
QString everythingIn(const QString& path)
{
    const Study study = openSource(path, {}, Job());
    const Corpus& corpus = *study.corpus;
    QString all;
    QDebug out(&all);
    out << corpus.name << corpus.target << corpus.language << corpus.ids << textsOf(corpus) << corpus.wordCounts
        << corpus.groups.numbers << study.annotations.notes << study.annotations.tagged;
    for (const Column& column : corpus.columns)
        out << column.name << column.values << column.codes;
    for (const Task& task : corpus.tasks)
        out << task.name << task.training() << task.test();
    out << documentsMatching(corpus, corpus.all(), {"*a*"}, Job());
    for (const RunPtr& run : study.runs) {
        out << run->system << run->recipe << run->classes << run->predicted << run->scores << run->confidences;
        for (const int document : run->documents)
            out << run->models.at(0).get(Job()).predict(Passage(corpus, document)).scores;
    }
    return all;
}

class DamagedStudy : public testing::Test {
protected:
    DamagedStudy()
    {
        study.runs =
            runRecipe(*study.corpus, builtInRecipe("ngram-svm"), {study.corpus->tasks.at(0)}, {}, Job());
        study.annotations.apply({Edit::Tag, "irony", {1, 21}});
        study.annotations.apply({Edit::SetNote, {}, {2}, "Perché?"});
        study = saveStudyAs(study, path, Job());
    }

    static Study tagged(Study study, const QString& tag)
    {
        const Annotations stored = study.annotations;
        study.annotations.apply({Edit::Tag, tag, {3}});
        storeAnnotations(study, stored, Job());
        return study;
    }

    TempFolder folder;
    QString path = folder.path("a.ductus");
    Study study{std::make_shared<const Corpus>(genreCorpus())};
};

TEST_F(DamagedStudy, NoFlippedBitChangesAnythingInSilence)
{
    const QByteArray sound = readBytes(path);
    const QString expected = everythingIn(path);
    Random random(1);
    int noticed = 0;
    for (int flip = 0; flip < 120; ++flip) {
        // Most of a small study is the empty room in its pages.
        int place = 0;
        while (sound[place] == 0 || place == 0)
            place = random.below(sizeOf(sound));
        QByteArray damaged = sound;
        damaged[place] = char(damaged[place] ^ (1 << random.below(8)));
        try {
            EXPECT_TRUE(everythingIn(folder.write("damaged.ductus", damaged)) == expected) << "byte " << place;
        } catch (const Error&) {
            ++noticed;
        }
    }
    EXPECT_GT(noticed, 40);
}

TEST_F(DamagedStudy, AnotherStudyCopiedOverAnOpenOneNeverLendsItsTexts)
{
    std::vector<Document> documents = genreDocuments();
    for (Document& document : documents)
        document.text.prepend("other ");
    saveStudyAs({std::make_shared<const Corpus>(genreCorpus(documents))}, folder.path("b.ductus"), Job());
    const Study unread = openSource(path, {}, Job());
    const Study copied = openSource(path, {}, Job());
    copied.file->keepPrivateCopy(Job());

    folder.write("a.ductus", folder.read("b.ductus"));
    EXPECT_THROW(textsOf(*unread.corpus), Error);
    EXPECT_EQ(textsOf(*copied.corpus), textsOf(genreCorpus()));
    EXPECT_THROW(tagged(copied, "new"), StudyReplaced);
    EXPECT_EQ(folder.read("a.ductus"), folder.read("b.ductus"));
}

TEST_F(DamagedStudy, AnOlderCopyIsToldFromAnotherProgramsAddition)
{
    const QString older = folder.write("older.ductus", readBytes(path));
    study = tagged(study, "mine");
    tagged(openSource(path, {}, Job()), "theirs");
    EXPECT_NO_THROW(study.file->requireInPlace());

    ASSERT_TRUE(QFile::remove(path) && QFile::rename(older, path));
    EXPECT_THROW(study.file->requireInPlace(), StudyReplaced);
    EXPECT_THROW(tagged(study, "more"), StudyReplaced);
    saveStudyAs(study, folder.path("rescued.ductus"), Job());
    EXPECT_TRUE(openSource(folder.path("rescued.ductus"), {}, Job()).annotations.tagged.contains("mine"));
}

} // namespace
} // namespace ductus
