#include "core/paper/pins.h"
#include "core/paper/report.h"
#include "core/paper/stored_block.h"
#include "core/study/study.h"
#include "tests/support/corpora.h"
#include "tests/support/diagnoses.h"
#include "tests/support/matchers.h"
#include "tests/support/papers.h"
#include "tests/support/temp_folder.h"
#include "ui/figures/export.h"

#include <QJsonDocument>

namespace ductus {
namespace {

Table tableTitled(const QString& title)
{
    return {"scores", title, {}, {{"n"}}, {{{countCell(2, {"two", {3, 5}})}}}};
}

QStringList namesAndCaptions(const Study& study)
{
    QStringList shown;
    for (const Exhibit& exhibit : exhibitsOf(study))
        shown.append(exhibit.name() + '=' + exhibit.caption);
    return shown;
}

Block throughText(const Block& block)
{
    return blockFromJson(QJsonDocument::fromJson(QJsonDocument(blockJson(block)).toJson()).object());
}

TEST(StoredBlocks, DrawAndLinkAsTheOriginalsDo)
{
    const Study study = plantedStudy();
    std::vector<Sheet> sheets = overviewOf(*study.corpus, study.runs);
    std::ranges::copy(viewsOf(diagnosisOf(study, "cross-news")), std::back_inserter(sheets));
    std::set<std::size_t> kinds;
    for (const Sheet& sheet : sheets) {
        for (const Block& block : sheet.blocks) {
            const Block loaded = throughText(block);
            EXPECT_TRUE(blockJson(loaded) == blockJson(block));
            if (const auto* figure = std::get_if<Figure>(&block)) {
                kinds.insert(figure->plot.index());
                const auto before = drawForPrint(*figure, {});
                const auto after = drawForPrint(std::get<Figure>(loaded), {});
                EXPECT_TRUE(toSvg(*before) == toSvg(*after)) << qPrintable(figure->id);
                ASSERT_EQ(before->hotspots().size(), after->hotspots().size());
                for (int index = 0; index < sizeOf(before->hotspots()); ++index)
                    EXPECT_EQ(before->hotspots()[index].link->documents,
                              after->hotspots()[index].link->documents);
            }
        }
    }
    EXPECT_GE(kinds.size(), 5U);
}

TEST(StoredBlocks, KeepUndefinedAndInfiniteNumbers)
{
    const Table table{.rows = {{{missingCell(), shareCell(-HUGE_VAL), shareCell(0.1)}}}};
    const std::vector<Cell> cells = std::get<Table>(throughText(table)).rows[0].cells;
    EXPECT_FALSE(isDefined(cells[0].value));
    EXPECT_EQ(cells[1].value, -HUGE_VAL);
    EXPECT_EQ(cells[2].value, 0.1);
}

TEST(StoredBlocks, PassOverUnknownKeysButNotUnknownPlots)
{
    const auto parsed = [](const char* json) { return blockFromJson(QJsonDocument::fromJson(json).object()); };
    const auto table = std::get<Table>(parsed(
        R"({"table": {"title": "T", "later": 1, "rows": [{"cells": [{"text": "x", "is_best": true}]}]}})"));
    EXPECT_EQ(table.title, "T");
    EXPECT_TRUE(table.rows.at(0).cells.at(0).isBest);
    EXPECT_TRUE(failsWith("newer Ductus", [&] { parsed(R"({"figure": {"plot": {"violins": {}}}})"); }));
}

TEST(Pins, KeepTheirFileNamesWhenMovedAndSurviveTheStudy)
{
    Study study{std::make_shared<const Corpus>(genreCorpus())};
    const Annotations& annotations = study.annotations;
    pinBlocks(study, {tableTitled("A"), tableTitled("B"), tableTitled("C"), tableTitled("B")});
    const QStringList keys = pinKeys(annotations);
    ASSERT_EQ(keys.size(), 3);
    EXPECT_TRUE(editsToMovePin(annotations, keys[0], -1).empty());
    applyAll(study, editsToMovePin(annotations, keys[2], -2));
    Pin first = pinOf(annotations, keys[0]);
    first.caption = "Mine";
    applyAll(study, editsToChange(annotations, first));
    applyAll(study, editsToUnpin(annotations, keys[1]));
    applyAll(study, editsToRestyle(annotations, {.widthCm = 7.7, .grey = true}));

    const TempFolder folder;
    Study loaded = saveStudyAs(study, folder.path("a.ductus"), Job());
    EXPECT_EQ(namesAndCaptions(loaded), QStringList({"scores-3=C", "scores=Mine"}));
    EXPECT_EQ(std::get<Table>(exhibitsOf(loaded)[0].block).rows[0].cells[0].link.documents, Selection({3, 5}));
    EXPECT_TRUE(paperStyleOf(loaded.annotations) == PaperStyle({.widthCm = 7.7, .grey = true}));

    first.caption = " ";
    first.name = "../Scores 3";
    applyAll(loaded, editsToChange(loaded.annotations, first));
    EXPECT_EQ(namesAndCaptions(loaded)[1], "Scores-3-2=A");
    loaded.annotations.paper["block/" + keys[0]].replace("[3,5]", "[3,9999]");
    EXPECT_TRUE(failsWith("damaged", [&] { exhibitsOf(loaded); }));
}

TEST(Pins, AreMaskedUnlessThatIsTurnedOff)
{
    const QString address = "ann.lee@example.org";
    Study study{std::make_shared<const Corpus>(genreCorpus())};
    pinBlocks(study, {Figure{"of-" + address, address, address, {}, BarPlot{{{}}, {{address, {{0, 3}}}}}}});
    const auto label = [](const Report& report) {
        return std::get<BarPlot>(std::get<Figure>(report.exhibits()[0]->block).plot).rows[0].label;
    };
    const Report masked = reportOf(Answers(study), {}, Job());
    EXPECT_EQ(label(masked), "<EMAIL/>");
    EXPECT_FALSE(QJsonDocument(masked.manifest).toJson().contains("lee"));
    EXPECT_EQ(label(reportOf(Answers(study), {.masked = false}, Job())), address);
}

TEST(Overview, OfFiftySystemsAddsOneSectionAndMarksTheBest)
{
    const Staged staged({{"in-news", "FFMM", "FMMM"}, {"cross-news", "FFMM", "MMMM"}});
    Runs runs;
    for (int system = 0; system < 50; ++system) {
        for (const RunPtr& original : staged.runs) {
            auto run = *original;
            run.system = "team" + QString::number(system);
            if (system == 17)
                run.predicted = {0, 0, 1, 1};
            runs.push_back(std::make_shared<const ductus::Run>(run));
        }
    }
    const std::vector<Sheet> sheets = overviewOf(staged.corpus, runs);
    EXPECT_EQ(sheets.size(), overviewOf(staged.corpus, staged.runs).size() + 2);
    const auto table = std::get<Table>(sheets[1].blocks.at(0));
    ASSERT_EQ(table.rows.size(), 50U);
    EXPECT_EQ(table.rows[0].cells[1].text, "team17");
    EXPECT_TRUE(table.rows[0].cells[2].isBest);
    EXPECT_FALSE(table.rows[1].cells[2].isBest);
    EXPECT_EQ(sheets[3].title, "Results of team17");
    EXPECT_EQ(overviewOf(staged.corpus, runs, {"team3"})[3].title, "Results of team3");
    EXPECT_TRUE(failsWith("no run of", [&] { overviewOf(staged.corpus, runs, {"nobody"}); }));
}

} // namespace
} // namespace ductus
