#include "core/paper/pins.h"
#include "core/paper/report.h"
#include "core/paper/stored_block.h"
#include "core/study/study.h"
#include "tests/support/corpora.h"
#include "tests/support/diagnoses.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"
#include "ui/figures/export.h"

#include <QJsonDocument>

namespace ductus {
namespace {

void applyAll(Annotations& annotations, const std::vector<Edit>& edits)
{
    for (const Edit& edit : edits)
        annotations.apply(edit);
}

Table tableTitled(const QString& title)
{
    return {"scores", title, {}, {{"n"}}, {{{countCell(2, {"two", {3, 5}})}}}};
}

QStringList namesAndCaptions(const Annotations& annotations)
{
    QStringList shown;
    for (const Exhibit& exhibit : pinnedExhibits(annotations))
        shown.append(exhibit.name + '=' + exhibit.caption);
    return shown;
}

Block throughText(const Block& block)
{
    return blockFromJson(QJsonDocument::fromJson(QJsonDocument(blockJson(block)).toJson()).object());
}

TEST(StoredBlocks, DrawAndLinkAsTheOriginalsDo)
{
    const Study study = plantedStudy();
    std::vector<Sheet> sheets = StandardReport(*study.corpus, study.runs, {}, Job()).sheets(Job());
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
    const Table table{.rows = {{{numberCell(undefined), numberCell(-HUGE_VAL), numberCell(0.1)}}}};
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
    Annotations& annotations = study.annotations;
    applyAll(annotations, editsToPin(annotations, {}, {tableTitled("A"), tableTitled("B"), tableTitled("C")}));
    EXPECT_TRUE(editsToPin(annotations, {}, {tableTitled("B")}).empty());
    const QStringList keys = pinKeys(annotations);
    EXPECT_TRUE(editsToMovePin(annotations, keys[0], -1).empty());
    applyAll(annotations, editsToMovePin(annotations, keys[2], -2));
    applyAll(annotations, editsToRecaption(annotations, keys[0], "Mine"));
    applyAll(annotations, editsToUnpin(keys[1]));
    applyAll(annotations, editsToRestyle(annotations, {.widthCm = 7.7, .grey = true}));

    const TempFolder folder;
    Annotations loaded = saveStudyAs(study, folder.path("a.ductus"), Job()).annotations;
    EXPECT_EQ(namesAndCaptions(loaded), QStringList({"scores-3=C", "scores=Mine"}));
    EXPECT_EQ(std::get<Table>(pinnedExhibits(loaded)[0].block).rows[0].cells[0].link.documents,
              Selection({3, 5}));
    EXPECT_TRUE(paperStyleOf(loaded) == PaperStyle({.widthCm = 7.7, .grey = true}));
    applyAll(loaded, editsToRecaption(loaded, keys[0], " "));
    EXPECT_EQ(namesAndCaptions(loaded)[1], "scores=A");

    loaded.paper["block/" + keys[0]].replace("[3,5]", "[3,9999]");
    EXPECT_TRUE(failsWith("damaged", [&] { pinnedExhibits(loaded); }));
}

TEST(Pins, AreMaskedUnlessThatIsTurnedOff)
{
    const QString address = "ann.lee@example.org";
    const Corpus corpus = genreCorpus();
    Annotations annotations;
    applyAll(
        annotations,
        editsToPin({}, {}, {Figure{"of-" + address, address, {}, {}, BarPlot{{{}}, {{address, {{0, 3}}}}}}}));
    const auto label = [](const Report& report) {
        return std::get<BarPlot>(std::get<Figure>(report.exhibits()[0]->block).plot).rows[0].label;
    };
    const Report masked = reportOf(corpus, {}, annotations, {}, Job());
    EXPECT_EQ(label(masked), "<EMAIL/>");
    EXPECT_FALSE(QJsonDocument(masked.manifest).toJson().contains("lee"));
    EXPECT_EQ(label(reportOf(corpus, {}, annotations, {.masked = false}, Job())), address);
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
    const std::vector<Sheet> sheets = StandardReport(staged.corpus, runs, {}, Job()).sheets(Job());
    EXPECT_EQ(sheets.size(), StandardReport(staged.corpus, staged.runs, {}, Job()).sheets(Job()).size() + 1);
    const auto table = std::get<Table>(sheets[1].blocks.at(0));
    ASSERT_EQ(table.rows.size(), 50U);
    EXPECT_EQ(table.rows[0].cells[1].text, "team17");
    EXPECT_TRUE(table.rows[0].cells[2].isBest);
    EXPECT_FALSE(table.rows[1].cells[2].isBest);
    EXPECT_EQ(sheets[2].title, "Results of team17");
    EXPECT_EQ(StandardReport(staged.corpus, runs, {"team3"}, Job()).sheets(Job())[2].title, "Results of team3");
    EXPECT_TRUE(
        failsWith("no run of", [&] { StandardReport(staged.corpus, runs, {"nobody"}, Job()).sheets(Job()); }));
}

} // namespace
} // namespace ductus
