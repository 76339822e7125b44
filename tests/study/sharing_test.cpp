#include "core/experiment/revised_runs.h"
#include "core/paper/pins.h"
#include "core/paper/snapshots.h"
#include "core/paper/stored_block.h"
#include "core/report/results/scores_sheet.h"
#include "core/sharing/sharing.h"
#include "core/study/database.h"
#include "core/study/study_filter.h"
#include "tests/support/corpora.h"
#include "tests/support/editing.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Key;
using testing::Not;

class SharedCopy : public testing::Test {
protected:
    SharedCopy()
    {
        folder.write(
            "letters/Abernathy/to_quigley.txt",
            "Dear Ottoline, ask abernathy or Mr Fanshawe at 12 Larkspur Street, call 713-853-4821 or write to "
            "o.marsh@grebe.example (x35275), and tell Ottoline that Zebedee has the account 99887766 upon upon "
            "upon.");
        study = saveStudyAs(openSource(writeLetters(folder), {}, job), folder.path("case.ductus"), job);
        study = afterEdit(study, editToRename(*study.corpus, "Cholmondeley", "Featherstone"));
        study =
            afterAdding(study, {{folder.write("from_yardley.txt", "It was Bellweather, not Cholmondeley.")}});
        study = afterEdit(afterAdding(study, {.pastedText = "a mistaken xylophone"}), {CorpusEdit::Undo});
        study = renameSystem(afterTraining(study), "ngram-svm", "Fanshawe model", job);

        Annotations& annotations = study.annotations;
        annotations.apply({Edit::Tag, "ottoline", {1}});
        annotations.apply({Edit::Tag, "Fanshawe", {2}});
        annotations.apply({Edit::SetNote, {}, {6}, "Abernathy wrote to_quigley; ring 713-853-4821"});
        annotations.apply({Edit::SaveFilter, "by Bellweather", {}, "label:Bellweather -tag:ottoline"});
        const Table table{"of-Abernathy",
                          "Abernathy and Ottoline",
                          {},
                          {{"n"}},
                          {{{countCell(2, {"Featherstone", {3, 5}})}}}};
        Table italian = table;
        italian.language = Language::Italian;
        const Block scores =
            scoresSheet(*study.corpus, evaluateSystem(*study.corpus, study.runs, "Fanshawe model")).blocks[0];
        Pin live{.name = "scores",
                 .question = {"scores", "Fanshawe model"},
                 .blockId = idOf(scores),
                 .isTable = std::holds_alternative<Table>(scores),
                 .caption = "By Fanshawe: \\numRecallOfAbernathy"};
        live.edits.parts[0].names["Abernathy"] = "The Marquess";
        for (const Edit& edit :
             editsToPin(annotations, study.runs,
                        {{{.name = "Abernathy", .isTable = true}, {table, {{Language::Italian, italian}}}},
                         {live, {scores}},
                         {{.name = "numRecallOfAbernathy", .isTable = true, .number = "n"}, {italian}}}))
            annotations.apply(edit);
        for (const Edit& edit :
             editsToRename(annotations, {.classes = {.names = {{"Bellweather", "The Admiral"}},
                                                    .colours = {{"Bellweather", "#123456"}}}}))
            annotations.apply(edit);
        storeAnnotations(study, {}, job);
    }

    Study share(const SharingOptions& options = {}) const
    {
        saveStudyAs(redactedStudy(study, options, job).study, folder.path("copy.ductus"), job);
        return openSource(folder.path("copy.ductus"), {}, job);
    }

    /// SQLite splits a long value over pages, so every value is searched beside the file's own bytes.
    bool holds(const QString& file, const QString& word) const
    {
        QByteArray bytes = folder.read(file);
        const Database database(folder.path(file), file);
        QStringList tables;
        database.run("SELECT name FROM sqlite_master WHERE type = 'table'", {},
                     [&](const Record& record) { tables.append(record.text(0)); });
        for (const QString& table : tables) {
            database.run(qPrintable("SELECT * FROM " + table), {}, [&](const Record& record) {
                for (int column = 0; column < record.columnCount(); ++column)
                    bytes += record.bytes(column);
            });
        }
        // Without its zero bytes, UTF-16 reads as ASCII.
        return bytes.replace(QByteArray(1, 0), "").toLower().contains(word.toLower().toUtf8());
    }

    Job job;
    TempFolder folder;
    Study study;
};

TEST_F(SharedCopy, NoByteOfItHoldsARemovedWord)
{
    share();
    for (const QString& word :
         QStringList{"Abernathy", "Bellweather", "Cholmondeley", "Featherstone", "Ottoline", "Fanshawe",
                     "Larkspur", "853-4821", "x35275", "grebe", "quigley", "yardley", "xylophone", "Marquess",
                     "Admiral", folder.path(), originalOf(*study.corpus).hash}) {
        EXPECT_TRUE(holds("case.ductus", word)) << qPrintable(word);
        EXPECT_FALSE(holds("copy.ductus", word)) << qPrintable(word);
    }
    const Database copy(folder.path("copy.ductus"), {});
    EXPECT_EQ(copy.integer("SELECT count(*) FROM model_parts"), 0);
    EXPECT_EQ(copy.integer("PRAGMA freelist_count"), 0);
}

TEST_F(SharedCopy, KeepsResultsTagsNotesFiltersAndPins)
{
    const Study copy = share();
    EXPECT_THAT(copy.corpus->classes().values,
                testing::AllOf(testing::SizeIs(3), testing::Each(mentions("label"))));
    ASSERT_EQ(copy.runs.size(), 2);
    const auto pseudonym = [&](int document) { return copy.corpus->classes().valueOf(document); };
    const QString abernathy = pseudonym(6);
    const QString bellweather = pseudonym(7);
    for (int index = 0; index < sizeOf(study.runs[0]->documents); ++index) {
        const ductus::Run& plain = *study.runs[0];
        const ductus::Run& shared = *copy.runs[0];
        EXPECT_EQ(shared.classes[shared.predicted[index]] == abernathy,
                  plain.classes[plain.predicted[index]] == "Abernathy");
        EXPECT_EQ(shared.scores[3 * index + shared.classes.indexOf(bellweather)], plain.scores[3 * index + 1]);
    }

    EXPECT_EQ(recipeOf(*copy.runs[0]).system(), copy.runs[0]->system);
    EXPECT_THAT(runsToRetrain(*copy.corpus, copy.runs, copy.olderRuns), IsEmpty());

    ASSERT_EQ(copy.annotations.tags.size(), 2);
    EXPECT_THAT(copy.annotations.tagged[copy.annotations.tags[1]], ElementsAre(2));
    EXPECT_EQ(copy.annotations.notes[6], abernathy + " wrote document7; ring <PHONE/>");
    EXPECT_THAT(filterStudy(copy, "saved:\"by " + bellweather + '"', job).documents,
                ElementsAre(7, 8, 9, 10, 11, 12));
    const std::vector<Pin> pins = pinsOf(copy.annotations);
    ASSERT_EQ(pins.size(), 3);
    EXPECT_THAT(pins[1].caption.toStdString(), testing::EndsWith('\\' + pins[2].name.toStdString()));
    for (const Language language : allLanguages) {
        const auto table = std::get<Table>(snapshotOf(copy.annotations, pins[0].key, {}).blocks.in(language));
        EXPECT_EQ(table.title, abernathy + " and <NAME/>");
        EXPECT_EQ(table.language, language);
        EXPECT_THAT(table.rows[0].cells[0].link.documents, ElementsAre(3, 5));
    }
    EXPECT_TRUE(pins[1].isLive());
    EXPECT_EQ(pins[1].question.system, copy.runs[0]->system);
    Block scores = snapshotOf(copy.annotations, pins[1].key, copy.runs).blocks.plain;
    Runs linked;
    forEachLink(scores, [&](const Link& link) { linked.push_back(link.run); });
    EXPECT_THAT(linked, Contains(copy.runs[0]));
    EXPECT_EQ(displayNamesOf(copy.annotations).classes.colours.value(bellweather), "#123456");
    EXPECT_EQ(afterEdit(copy, {CorpusEdit::Undo}).corpus->includedCount(), 20);
}

TEST_F(SharedCopy, PseudonymsDoNotFollowTheAlphabet)
{
    QByteArray table = "author,text\n";
    for (char letter = 'a'; letter <= 'l'; ++letter)
        table += QByteArray(5, letter) + ",one text\n" + QByteArray(5, letter) + ",and another\n";
    study = openSource(folder.write("twelve.csv", table), {}, job);
    const Study copy = share();
    EXPECT_EQ(copy.corpus->classes().values.size(), 12);
    EXPECT_FALSE(std::ranges::is_sorted(copy.corpus->classes().codes));
}

TEST_F(SharedCopy, ListsWhatIsLeftAndRemovesItOnRequest)
{
    EXPECT_THAT(redactedStudy(study, {}, job).left, ElementsAre(Key("99887766"), Key("Zebedee")));
    const SharingOptions options{.removedWords = {"zebedee", "99887766"}};
    EXPECT_THAT(redactedStudy(study, options, job).left, IsEmpty());
    share(options);
    EXPECT_FALSE(holds("copy.ductus", "Zebedee"));
    EXPECT_FALSE(holds("copy.ductus", "99887766"));
}

TEST_F(SharedCopy, CategoriesAndKeptAttributesHaveNoPseudonyms)
{
    EXPECT_THAT(share({{"label"}}).corpus->classes().values, Contains("Abernathy"));
    EXPECT_TRUE(failsWith("no attribute", [&] { share({{"lable"}}); }));
    EXPECT_THAT(identifyingAttributes(genreCorpus()), ElementsAre("file"));
}

TEST_F(SharedCopy, KeepsAttributionsOnlyWhereTheTextIsTheSame)
{
    ductus::Run run = *study.runs[0];
    run.attributions = {{0, 0, 0, 3, 1}, {6, 0, 0, 4, 1}};
    study.runs[0] = std::make_shared<const ductus::Run>(run);
    const Study copy = share();
    Attribution kept = run.attributions[0];
    kept.label = copy.corpus->classes().codes[6];
    EXPECT_THAT(copy.runs[0]->attributions, ElementsAre(kept));
}

TEST_F(SharedCopy, PinsKeepTheirRunWhenTwoRunsBecomeAlike)
{
    Runs moved;
    for (const char* path : {"/old/words.vec", "/new/words.vec"}) {
        ductus::Run run = *study.runs[0];
        run.recipe += QString("\n[[features]]\nfamily = 'word-vectors'\nfile = '%1'\n").arg(path);
        moved.push_back(std::make_shared<const ductus::Run>(run));
    }
    study = withRuns(study, moved);
    ASSERT_EQ(allRunsOf(study).size(), 2);

    const Study copy = share();
    ASSERT_EQ(allRunsOf(copy).size(), 1);
    Block scores = snapshotOf(copy.annotations, pinsOf(copy.annotations)[1].key, copy.runs).blocks.plain;
    Runs linked;
    forEachLink(scores, [&](const Link& link) { linked.push_back(link.run); });
    EXPECT_THAT(linked, Contains(copy.runs[0]));
}

TEST_F(SharedCopy, MailLosesItsPeopleInEveryAttribute)
{
    for (int number = 0; number < 4; ++number) {
        const QByteArray sender =
            number % 2 == 0 ? "Ines Okonkwo <iokonkwo@grebe.example>" : "tvarga7@grebe.example";
        folder.write(QString("mail/okonkwo-i/%1.eml").arg(number),
                     "From: " + sender +
                         "\nTo: Piet Lindqvist <pl@grebe.example>\nSubject: for Okonkwo\n\nNote " +
                         QByteArray::number(number) +
                         " from ines to tvarga7, see https://grebe.example/x, pl%40grebe.example, "
                         "Okonkwo713-853-4821\n");
    }
    study = openSource(folder.path("mail"), {}, job);
    EXPECT_THAT(share().corpus->classes().values, ElementsAre("author1", "author2"));
    for (const char* word : {"okonkwo", "from ines", "tvarga", "grebe", "853-4821"})
        EXPECT_FALSE(holds("copy.ductus", word)) << word;
    EXPECT_THAT(redactedStudy(study, {}, job).kept, Not(Contains("to")));
}

TEST_F(SharedCopy, NeverReplacesTheStudyOrAnotherKindOfFile)
{
    EXPECT_TRUE(failsWith("itself", [&] { requireFreeForCopy(study, folder.path("./case.ductus"), true); }));
    EXPECT_TRUE(
        failsWith("not a study", [&] { requireFreeForCopy(study, folder.path("from_yardley.txt"), true); }));
    share();
    EXPECT_TRUE(failsWith("already", [&] { requireFreeForCopy(study, folder.path("copy.ductus"), false); }));
}

} // namespace
} // namespace ductus
