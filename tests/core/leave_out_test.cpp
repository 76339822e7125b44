#include "core/experiment/runner.h"
#include "core/report/audit/leave_out_sheet.h"
#include "tests/support/audits.h"
#include "tests/support/diagnoses.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

TEST(LeavingOut, OfScoringRecountsTheRestAndTheGenreMean)
{
    const Staged staged({{"in-a", "FFMM", "FMFM"}, {"in-b", "FM", "FF"}});
    const LeaveOut left = scoreWithout(staged.corpus, staged.runs, "toy", {staged.runs[0]->documents[1]},
                                       LeftOutOf::Scoring, Job());
    const Sheet sheet = leaveOutSheet(staged.corpus, left, "one error");
    EXPECT_EQ(sheet.headline,
              "With 1 document left out of scoring, accuracy changes most on in-a: from 0.500 to 0.667.");
    const Table table = blockOf<Table>(sheet, "leave-out");
    EXPECT_EQ(table.rows.at(0).cells[6].link.documents, left.documents);
    EXPECT_EQ(table.rows.at(2).cells[0].text, "In-genre mean");
    EXPECT_DOUBLE_EQ(table.rows.at(2).cells[2].value, (2.0 / 3 + 0.5) / 2);
    EXPECT_EQ(staged.runs[0]->documents.size(), 4U);
}

TEST(LeavingOut, TheHeadlinePrefersAChangeBeyondChanceToALargerOne)
{
    const Staged before({{"in-a", "FM", "FF"}, {"in-b", "FFMM", "FFFF"}});
    const Staged after({{"in-a", "FM", "FM"}, {"in-b", "FFMM", "FFFM"}});
    const LeaveOut left{
        {0},
        LeftOutOf::Training,
        {{.before = before.results[0], .after = after.results[0], .untrained = {0}, .p = 1},
         {.before = before.results[1], .after = after.results[1], .untrained = {0}, .p = 0.01}}};
    EXPECT_THAT(leaveOutSheet(before.corpus, left, "one").headline, mentions("changes clearly on in-b"));
}

TEST(LeavingOut, OfTrainingEqualsARunThatNeverHadTheDocuments)
{
    const Corpus corpus = genreCorpus();
    const Runs runs = trainAll(corpus, 0, 42);
    const LeaveOut left = scoreWithout(corpus, runs, "default", {0, 1, 2, 20}, LeftOutOf::Training, Job());

    std::vector<Document> fewer = genreDocuments();
    fewer.erase(fewer.begin(), fewer.begin() + 3);
    const Runs expected = trainAll(genreCorpus(fewer), 0, 42);
    ASSERT_EQ(left.outcomes.size(), expected.size());
    for (int task = 0; task < sizeOf(expected); ++task)
        EXPECT_EQ(left.outcomes[task].after.run->scores, expected[task]->scores);
    EXPECT_NE(left.outcomes[0].after.run->scores, runs[0]->scores);
    EXPECT_EQ(left.outcomes[0].before.run, runs[0]);
    EXPECT_FALSE(left.outcomes[1].isTouched());
}

TEST(LeavingOut, OfBothTrainsAgainAndScoresTheRest)
{
    const Corpus corpus = genreCorpus();
    const LeaveOut left = scoreWithout(corpus, trainAll(corpus), "default", {0, 1, 20}, LeftOutOf::Both, Job());
    const LeaveOut::Outcome& blog = left.outcomes.at(0);
    EXPECT_EQ(blog.after.task().training().size(), 18U);
    EXPECT_EQ(blog.after.scores.documents, 9);
    EXPECT_TRUE(isDefined(blog.p));
}

TEST(LeavingOut, WhatCannotBeScoredOrTrainedSaysWhy)
{
    const auto remarkOn = [](const Corpus& corpus, const Runs& runs, const Selection& documents, LeftOutOf of) {
        const LeaveOut left = scoreWithout(corpus, runs, runs[0]->system, documents, of, Job());
        EXPECT_FALSE(isDefined(left.outcomes.at(0).after.scores.accuracy.value));
        return std::get<Remark>(leaveOutSheet(corpus, left, "these").blocks.at(1)).text;
    };
    const Corpus corpus = genreCorpus();
    const Runs runs = trainAll(corpus);
    EXPECT_THAT(remarkOn(corpus, runs, corpus.all(), LeftOutOf::Scoring),
                mentions("no document left to score"));
    EXPECT_THAT(remarkOn(corpus, runs, corpus.classes().split(corpus.all())[0], LeftOutOf::Training),
                mentions("at least two classes"));
    const Staged outside({Outcomes{"test", "FM", "FM"}});
    EXPECT_THAT(remarkOn(outside.corpus, outside.runs, outside.corpus.all(), LeftOutOf::Training),
                mentions("no recipe"));
}

} // namespace
} // namespace ductus
