#include "core/analysis/summary/sampling.h"
#include "core/report/documents/tags_sheet.h"
#include "core/study/study_filter.h"
#include "tests/support/corpora.h"
#include "tests/support/diagnoses.h"
#include "tests/support/matchers.h"

#include <set>

namespace ductus {
namespace {

using testing::ElementsAre;

Edit randomEdit(Random& random)
{
    const QString name(QChar('a' + random.below(3)));
    const QString text = QString(random.below(3), 'x');
    switch (const auto kind = Edit::Kind(random.below(4))) {
    case Edit::SetNote:
        return {kind, {}, {random.below(4)}, text};
    case Edit::SaveFilter:
        return {kind, name, {}, text};
    default:
        return {kind, name, where(indices(6), [&](int) { return random.below(2) == 0; })};
    }
}

auto contentOf(const Annotations& annotations)
{
    return std::tuple(annotations.tagged, annotations.notes, annotations.filters);
}

TEST(Annotations, EveryEditIsUndoneByItsInverse)
{
    Random random(7);
    Annotations annotations;
    for (int step = 0; step < 500; ++step) {
        const Annotations before = annotations;
        Annotations undone = annotations;
        const Edit edit = randomEdit(random);
        undone.apply(undone.apply(edit));
        annotations.apply(edit);
        ASSERT_TRUE(contentOf(undone) == contentOf(before)) << step;
    }
}

TEST(Annotations, TypedTagsJoinThoseInUse)
{
    Annotations annotations;
    annotations.apply({Edit::Tag, "Città alta", {1}});
    EXPECT_THAT(annotations.tagsNamed(" citta\u0300  ALTA,,new, New "), ElementsAre("Città alta", "new"));
}

TEST(Annotations, ATagKeepsItsKeyWhenAnEarlierOneFallsOutOfUse)
{
    Annotations annotations;
    for (const char* tag : {"first", "second", "typo"})
        annotations.apply({Edit::Tag, tag, {1}});
    for (const Edit& edit : annotations.editsToRetag(1, {"second"}))
        annotations.apply(edit);
    EXPECT_THAT(annotations.tags, ElementsAre("first", "second"));
    EXPECT_THAT(annotations.tagsOf(1), ElementsAre("second"));
}

class AnnotatedStudy : public testing::Test {
protected:
    Selection passing(const QString& filter) const { return filterStudy(study, filter, Job()).documents; }
    Annotations reopened() const { return openSource(study.path, {}, Job()).annotations; }

    TempFolder folder;
    Study study = saveStudyAs({std::make_shared<const Corpus>(genreCorpus())}, folder.path("a.ductus"), Job());
};

TEST_F(AnnotatedStudy, TheFileFollowsAnySequenceOfEdits)
{
    Random random(3);
    for (int step = 0; step < 40; ++step) {
        const Annotations stored = study.annotations;
        for (int edits = random.below(4); edits >= 0; --edits)
            study.annotations.apply(randomEdit(random));
        storeAnnotations(study, stored, Job());
        ASSERT_TRUE(contentOf(reopened()) == contentOf(study.annotations)) << step;
    }
    EXPECT_TRUE(contentOf(saveStudyAs(study, folder.path("b.ductus"), Job()).annotations) ==
                contentOf(study.annotations));
}

TEST_F(AnnotatedStudy, TwoWindowsKeepEachOthersTags)
{
    Study other = study;
    study.annotations.apply({Edit::Tag, "z'); DROP TABLE tags; --", {1}});
    other.annotations.apply({Edit::Tag, "a", {2}});
    storeAnnotations(study, {}, Job());
    storeAnnotations(other, {}, Job());
    EXPECT_THAT(reopened().tags, ElementsAre("z'); DROP TABLE tags; --", "a"));
}

TEST_F(AnnotatedStudy, FiltersReadTagsNotesAndSavedFilters)
{
    study.annotations.apply({Edit::Tag, "odd one", {1, 2, 3}});
    study.annotations.apply({Edit::SetNote, {}, {2}, "Quotes a Song"});
    study.annotations.apply({Edit::SetNote, {}, {7}, "?"});
    study.annotations.apply({Edit::SaveFilter, "todo", {}, "tag:* -note:*"});
    EXPECT_THAT(passing("tag:\"odd one\""), ElementsAre(1, 2, 3));
    EXPECT_THAT(passing("note:song"), ElementsAre(2));
    EXPECT_THAT(passing("note:*"), ElementsAre(2, 7));
    EXPECT_THAT(passing("saved:todo"), ElementsAre(1, 3));
    EXPECT_THAT(passing("tag:odd* -saved:todo"), ElementsAre(2));
    EXPECT_THAT(studyCompletions(study, "saved:t"), ElementsAre("saved:todo"));
    EXPECT_TRUE(failsWith("Did you mean “todo”", [&] { passing("saved:toda"); }));
}

TEST_F(AnnotatedStudy, SavedFiltersThatNameEachOtherAreAMistake)
{
    study.annotations.apply({Edit::SaveFilter, "hen", {}, "saved:egg"});
    study.annotations.apply({Edit::SaveFilter, "egg", {}, "saved:hen"});
    EXPECT_TRUE(failsWith("In the saved filter “hen”", [&] { passing("saved:hen"); }));
}

TEST(AuditFilter, SelectsALeakWithItsCopyInTraining)
{
    std::vector<Document> documents = genreDocuments();
    documents[25].text = documents[3].text;
    const Study study{std::make_shared<const Corpus>(genreCorpus(documents))};
    EXPECT_THAT(filterStudy(study, "audit:leak", Job()).documents, ElementsAre(3, 25));
    EXPECT_TRUE(failsWith("Did you mean “leak”", [&] { filterStudy(study, "audit:leek", Job()); }));
}

TEST(TagsSheet, CountsByClassAndOutcomeAndOpensThoseDocuments)
{
    const Staged staged({{"in-news", "FFMM", "FMMF"}});
    const Selection& test = staged.runs[0]->documents;
    Annotations annotations;
    annotations.apply({Edit::Tag, "irony", {test[0], test[1], test[3]}});
    const Sheet sheet = tagsSheet(staged.corpus, annotations, test, staged.results);
    EXPECT_EQ(sheet.headline, "Of 4 documents, 3 have a tag and 0 have a note.");
    const auto byClass = blockOf<Table>(sheet, "tags-by-class");
    EXPECT_EQ(byClass.rows.at(0).cells[2].value, 2);
    EXPECT_EQ(byClass.rows.at(1).cells[2].value, 1);
    const Table::Row wrong = blockOf<Table>(sheet, "tags-by-outcome").rows.at(1);
    EXPECT_EQ(wrong.cells[0].text, "in-news · wrong");
    EXPECT_THAT(wrong.cells[2].link.documents, ElementsAre(test[1], test[3]));
    EXPECT_EQ(blockOf<Table>(sheet, "tags-by-genre").rows.at(0).cells[2].value, 3);
}

TEST(Sampling, FollowsTheSeedAndStaysWithinEachValue)
{
    const Corpus corpus = genreCorpus();
    const Column& genres = corpus.column("genre");
    const std::vector<ValueSample> draws = sampleByValue(genres, corpus.all(), 5, 1);
    ASSERT_EQ(draws.size(), 3);
    for (const ValueSample& draw : draws) {
        EXPECT_EQ(draw.outOf, 30);
        EXPECT_EQ(std::set(draw.documents.begin(), draw.documents.end()).size(), 5);
        EXPECT_THAT(genres.valuesIn(draw.documents), ElementsAre(draw.value));
    }
    EXPECT_EQ(firstOf(sampleByValue(genres, corpus.all(), 9, 1)[0].documents, 5), draws[0].documents);
    EXPECT_NE(sampleByValue(genres, corpus.all(), 5, 2)[0].documents, draws[0].documents);
}

} // namespace
} // namespace ductus
