#include "core/analysis/errors/class_view.h"
#include "core/metrics/ranks.h"
#include "core/report/documents/annotated_document.h"
#include "core/report/overview/class_sheet.h"
#include "core/report/overview/summary_sheet.h"
#include "core/report/results/confusion_sheet.h"
#include "core/report/results/runs_sheet.h"
#include "core/text/layout.h"
#include "tests/support/audits.h"
#include "tests/support/corpora.h"
#include "tests/support/diagnoses.h"
#include "tests/support/imported.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

#include <gmock/gmock.h>

#include <numeric>

namespace ductus {
namespace {

/// In-genre all is right. Cross-genre, news is all called M, and diary leans a little to F.
Staged skewedGenres()
{
    const QString truth = repeated({{'F', 20}, {'M', 20}});
    return Staged({{"in-diary", truth, truth},
                   {"in-news", truth, truth},
                   {"cross-diary", truth, repeated({{'F', 22}, {'M', 18}})},
                   {"cross-news", truth, repeated({{'M', 40}})}});
}

TEST(Summary, NamesAndDrawsTheOverPredictedClassOfEachGenre)
{
    const Staged staged = skewedGenres();
    const Sheet sheet = summarySheet(staged.corpus, staged.results, {}, nullptr);
    EXPECT_EQ(sheet.headline, "Trained on other genres, the model labels all of news M.");
    EXPECT_EQ(sheet.tiles.at(2).value, "72.5%"); // The mean of 38 and 20 out of 40.
    EXPECT_EQ(sheet.tiles.at(3).value, "1 of 2");

    const auto& rows = std::get<DivergingPlot>(std::get<Figure>(sheet.blocks.at(0)).plot).rows;
    EXPECT_NEAR(rows.at(0).value, 0.05, 1e-12);
    EXPECT_TRUE(rows.at(0).isPale);
    EXPECT_EQ(rows.at(1).value, -0.5);
    EXPECT_EQ(rows.at(1).text, "100% M");
    EXPECT_EQ(rows.at(1).ring, 0);
    EXPECT_EQ(rows.at(1).link.documents.size(), 40U);

    const auto chance = std::ranges::find(sheet.steps, Step::Diagnosis, &Step::target);
    ASSERT_NE(chance, sheet.steps.end());
    EXPECT_EQ(chance->link.task, "cross-news");
}

TEST(Summary, PutsTheTasksThatDuctusNamedInWords)
{
    const Staged staged({{"cv", "FFFM", "FFFF"}, {"unlabelled", "???", "MMF"}});
    EXPECT_EQ(summarySheet(staged.corpus, staged.results, {}, nullptr).summary(),
              "In cross-validation, the model gets 75% of 4 documents right. Of the 3 documents without a "
              "label, it gives 2 to M and 1 to F.");
}

TEST(Summary, TwoSystemsInCrossValidationAreToldApartByName)
{
    const Staged staged({{"cv", "FFFM", "FFFF"}});
    auto other = std::make_shared<ductus::Run>(*staged.runs[0]);
    other->system = "other";
    const Diagnosis diagnosis(std::make_shared<const Corpus>(staged.corpus), {staged.runs[0], other}, other);
    EXPECT_THAT(rivalSheet(diagnosis, staged.runs[0]).headline,
                mentions("other is not reliably better or worse than toy"));
}

TEST(Summary, AMeanOfIntervalsAddsTheirArmsInSquares)
{
    const Estimate mean = meanOfEstimates(std::vector<Estimate>{{0.5, 0.47, 0.56}, {0.7, 0.66, 0.78}}, true);
    EXPECT_NEAR(mean.value, 0.6, 1e-12);
    EXPECT_NEAR(mean.low, 0.6 - 0.05 / 2, 1e-12);
    EXPECT_NEAR(mean.high, 0.6 + 0.1 / 2, 1e-12);
}

TEST(Summary, AMatrixMarksItsErrorsAndItsSkew)
{
    const Staged staged = skewedGenres();
    const Sheet sheet = confusionSheet(staged.corpus, staged.results, {});
    const auto& panels = std::get<MatrixPlot>(std::get<Figure>(sheet.blocks.at(0)).plot).panels;
    EXPECT_EQ(panels.at(2).alert, "");
    EXPECT_EQ(panels.at(3).alert, "▲ 100% called M");
    EXPECT_EQ(panels.at(3).note, "accuracy 50.0%");
    EXPECT_TRUE(panels.at(3).cells.at(1).isError);
    EXPECT_FALSE(panels.at(3).cells.at(3).isError);
}

TEST(Summary, TheGridOfRunsHasACellForEachSystemAndTask)
{
    Staged staged = skewedGenres();
    auto other = std::make_shared<ductus::Run>(*staged.runs[2]);
    other->system = "other";
    staged.runs.push_back(other);
    const Sheet sheet = runsSheet(staged.corpus, staged.runs, {}, "toy");
    const auto& plot = std::get<MatrixPlot>(std::get<Figure>(sheet.blocks.at(0)).plot);
    QStringList crossGenre;
    for (const MatrixPlot::Cell& cell : plot.panels.at(1).cells)
        crossGenre.append(cell.text);
    EXPECT_EQ(plot.rows, QStringList({"toy", "other"}));
    EXPECT_EQ(crossGenre, QStringList({"95.0", "50.0", "95.0", "–"}));
    EXPECT_TRUE(plot.panels.at(1).cells.at(1).subtext.endsWith('*')); // No better than chance.
}

TEST(Summary, TheGridOfRunsAndTheOverviewShowTheMeanOverSeeds)
{
    const Study study = studyOfRandomWords();
    const Corpus& corpus = *study.corpus;
    const Selection tested = importedRun(study, "bert", [](int) { return true; })->documents;
    const auto wrongBefore = [&](int position) {
        return importedRun(study, "bert", [&](int document) {
            return (corpus.column("gender").valueOf(document) == "F") != (document < tested[position]);
        });
    };
    // Of 200 documents, 90% and 70% are right: the deviation is 10 × √2.
    const Sheet sheet = runsSheet(corpus, {asSeed(wrongBefore(20), 1)}, {asSeed(wrongBefore(60), 2)}, "bert");
    const auto& cell = std::get<MatrixPlot>(std::get<Figure>(sheet.blocks.at(0)).plot).panels.at(0).cells.at(0);
    EXPECT_EQ(cell.text, "80.0");
    EXPECT_EQ(cell.subtext, "± 14.1");
    EXPECT_THAT(summarySheet(corpus, {evaluate(corpus, asSeed(wrongBefore(20), 1))},
                             {asSeed(wrongBefore(60), 2)}, nullptr)
                    .subline,
                mentions("is 0.800 ± 0.141. This page shows seed 1."));
}

/// Ann begins to sign her messages in the test set: 8 of its 10, after none of 12. Bob always did.
CorpusPtr corpusWithANewSignature()
{
    QByteArray training;
    QByteArray test;
    for (int number = 0; number < 22; ++number) {
        const QByteArray id = QByteArray::number(number);
        const QByteArray filler = "word" + id + " about deal" + id;
        (number < 12 ? training : test) += panText("a" + id, "ann", filler + (number >= 14 ? "\nAZ" : "")) +
                                           panText("b" + id, "bob", filler + " gas" + id + "\nBob");
    }
    const TempFolder folder;
    folder.write("BigTrain.xml", "<training>\n" + training + "</training>\n");
    folder.write("BigTest.xml", "<testing>\n" + test + "</testing>\n");
    return corpusAt(folder.path());
}

TEST(Habits, ThatChangeAreFoundByTheAuditAndShownWithTheirClass)
{
    const CorpusPtr corpus = corpusWithANewSignature();
    const ClassView view = classViewOf(*corpus, {}, "ann", Job());
    ASSERT_EQ(view.habits.size(), 1U);
    EXPECT_NEAR(view.habits[0].p, 45.0 / 319'770, 1e-12); // C(10, 8) / C(22, 8).
    EXPECT_EQ(classSheet(*corpus, view).subline,
              "8 of 10 test documents end in “AZ”, and no training document does.");
    EXPECT_EQ(matchesIn("AZ wrote\nAZ.", view.habits[0].pattern(), Job()), (std::vector<Span>{{9, 11}}));
    EXPECT_TRUE(classViewOf(*corpus, {}, "bob", Job()).habits.empty());

    const Finding finding = findingsOf(*corpus, "habit-shift").value("BigTest");
    EXPECT_EQ(instanceNames(finding), QStringList{"ann"});
    EXPECT_EQ(finding.documents, view.habits[0].test);
}

TEST(ClassViews, NameThePlantedWordAsACueOfOneClassAndItsAbsenceOfTheOther)
{
    const Study study = plantedStudy();
    const Results results{evaluate(*study.corpus, findRun(study.runs, "default", "cross-news"))};
    for (const QString label : {"M", "F"}) {
        const CueWord cue = classViewOf(*study.corpus, results, label, Job()).cues.at(0);
        EXPECT_EQ(cue.word, "attraverso");
        EXPECT_EQ(cue.countsByAbsence, label == "F");
        EXPECT_EQ(cue.documents.size(), 20U); // The training documents of M in two genres.
    }
}

TEST(ClassViews, SayWhoIsTakenForWhom)
{
    const Staged staged({{"test", "AAABBC", "ABBBAA", "ABC"}});
    const Sheet sheet = classSheet(staged.corpus, classViewOf(staged.corpus, staged.results, "A", Job()));
    const auto rowsOf = [&](const QString& id) {
        QStringList rows;
        for (const Table::Row& row : std::get<Table>(*std::ranges::find(sheet.blocks, id, idOf)).rows)
            rows.append(row.cells[0].text + row.cells[1].text);
        return rows;
    };
    EXPECT_EQ(sheet.headline, "On test, the model finds 1 of the 3 documents of A.");
    EXPECT_EQ(rowsOf("mistaken-A"), QStringList{"B2"});
    EXPECT_EQ(rowsOf("taken-for-A"), QStringList({"B1", "C1"}));
}

TEST(ShownEvidences, OfThePredictionAgainstTheTruthIsTheDifferenceOfTheTwo)
{
    const TempFolder folder;
    writeMailbox(folder, 6, "author");
    const CorpusPtr corpus = corpusAt(folder.path());
    const RunPtr run = trainAll(*corpus).at(0);
    const int document = evaluate(*corpus, run).errors().at(0);
    const auto sumFor = [&](AnnotationRequest::Subject subject) {
        const AnnotatedDocument annotated =
            annotateDocument(*corpus, document, {.run = run, .subject = subject}, Job());
        EXPECT_TRUE(annotated.isWrong);
        const std::vector<double>& parts = annotated.evidence->contributions;
        return std::accumulate(parts.begin(), parts.end(), 0.0);
    };
    EXPECT_GT(sumFor(AnnotationRequest::PredictedAgainstTruth), 0);
    EXPECT_NEAR(sumFor(AnnotationRequest::PredictedAgainstTruth),
                sumFor(AnnotationRequest::Label) - sumFor(AnnotationRequest::Truth), 1e-9);
}

TEST(WrappingBreaks, AreThoseWithinParagraphsOfProse)
{
    const QString full = "We have gone through the figures that you sent on Monday, and we\n";
    EXPECT_EQ(wrappingBreaks(full + "agree.\nRegards,\nAnn"), std::vector{sizeOf(full) - 1});
    for (const char* next : {"", "> quoted", "- an item", "2. an item", "Subject: gas", "  indented"})
        EXPECT_TRUE(wrappingBreaks(full + next).empty()) << next;
    EXPECT_EQ(wrappingBreaks(full + "    " + full + "    agree.").size(), 2U);
    EXPECT_TRUE(wrappingBreaks("> " + full + "agree.").empty());
}

} // namespace
} // namespace ductus
