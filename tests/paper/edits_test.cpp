#include "core/paper/figure_data.h"
#include "core/paper/stored_value.h"
#include "core/report/blocks/table_writers.h"
#include "tests/support/diagnoses.h"
#include "tests/support/papers.h"
#include "tests/ui/legibility.h"
#include "ui/figures/export.h"
#include "ui/figures/scale.h"

#include <random>

namespace ductus {
namespace {

std::vector<Question> questionsAbout(const QString& system)
{
    std::vector<Question> questions{{"corpus"},
                                    {"class", system, {}, {{"label", "F"}}},
                                    {"comparison", system, {}, {{"before", "rivalsystem"}}}};
    for (const char* kind : {"summary", "runs", "confusion", "classes", "compare"})
        questions.push_back({kind, system});
    for (const QString& view : choices::rankingViews)
        questions.push_back({.kind = "ranking", .options = {{"view", view}}});
    for (const char* view : {"skew", "cause", "model", "errors", "transfer"})
        questions.push_back({"diagnosis", system, {"cross-news"}, {{"view", view}}});
    return questions;
}

Study studyWithARival()
{
    Study study = plantedStudy();
    for (const RunPtr& run : Runs(study.runs)) {
        auto copy = *run;
        copy.system = "rivalsystem";
        std::ranges::reverse(copy.predicted);
        study.runs.push_back(std::make_shared<const ductus::Run>(copy));
    }
    return study;
}

QStringList textsIn(Block block)
{
    QStringList texts;
    std::visit(
        [](auto& held) {
            if constexpr (requires { held.id; })
                held.id.clear();
        },
        block);
    visitAll<QString>(block, [&](const QString& text) { texts.append(text); });
    return texts;
}

TEST(DisplayNames, ReplaceEveryNameThatIsShownAndNoId)
{
    const Answers answers(studyWithARival());
    const DisplayNames names{{.names = {{"default", "Ours"}, {"rivalsystem", "Theirs"}}},
                             {.names = {{"F", "Women"}, {"M", "Men"}}},
                             {.names = {{"news", "Press"}, {"blog", "Web"}, {"diary", "Private"}}}};
    const QRegularExpression own(R"(\b(default|rivalsystem|F|M|news|blog|diary)\b)");
    for (const Question& question : questionsAbout("default")) {
        const auto translator = answers.translator(question, names, Job());
        const Sheet& shown = translator->in(Language::English, Job());
        const Sheet& plain = translator->plain(Job());
        EXPECT_FALSE(shown.summary().contains(own)) << qPrintable(shown.summary());
        ASSERT_EQ(shown.blocks.size(), plain.blocks.size());
        for (int index = 0; index < sizeOf(shown.blocks); ++index) {
            const QString id = idOf(shown.blocks[index]);
            EXPECT_EQ(id, idOf(plain.blocks[index]));
            // The texts themselves have their genre's name as a word.
            if (!id.isEmpty() && !id.contains(QRegularExpression("^(shift|features|cues|key-words)"))) {
                EXPECT_EQ(textsIn(shown.blocks[index]).filter(own).join('|'), "") << qPrintable(id);
            }
        }
    }
}

TEST(DisplayNames, OrderAndColourClassesAndGenres)
{
    const Answers answers(plantedStudy());
    const DisplayNames names{.classes = {.order = {"M", "F"}, .colours = {{"M", "#112233"}}},
                             .genres = {.order = {"news", "blog"}}};
    const auto sheetOf = [&](const char* kind) {
        return answers.translator({kind, "default"}, names, Job())->in(Language::English, Job());
    };
    const auto matrix = std::get<MatrixPlot>(blockOf<Figure>(sheetOf("confusion"), "confusion").plot);
    EXPECT_EQ(matrix.rows, QStringList({"M", "F"}));
    EXPECT_EQ(matrix.gridColumns, QStringList({"news", "blog", "diary"}));
    EXPECT_THAT(matrix.panels[0].cells[1].link.caption, mentions("M taken for F"));
    const auto dots = std::get<DotPlot>(blockOf<Figure>(sheetOf("classes"), "classes-cross-genre").plot);
    EXPECT_EQ(dots.series[0].ink.colour, "#112233");
    EXPECT_EQ(blockOf<Table>(sheetOf("scores"), "scores").rows[0].cells[0].text, "in-news");
}

TEST(BlockEdits, AnyChoiceOfPartsKeepsEachNumberUnderItsOwnLabelsAndCanBeDrawn)
{
    const Answers answers(studyWithARival());
    std::mt19937 random(1);
    for (const Question& question : questionsAbout("default")) {
        for (const Block& block : answers.translator(question, {}, Job())->plain(Job()).blocks) {
            if (idOf(block).isEmpty())
                continue;
            const auto* figure = std::get_if<Figure>(&block);
            BlockEdits edits;
            for (const Dimension dimension : allDimensions) {
                QStringList keys = keysOfParts(block, dimension);
                std::shuffle(keys.begin(), keys.end(), random);
                // Its numbers are known by a table's first columns and by the series of a stacked bar.
                const bool namesNumbers = figure == nullptr ? dimension == Dimension::Columns
                                                            : std::holds_alternative<BarPlot>(figure->plot) &&
                                                                  dimension == Dimension::Series;
                if (!namesNumbers)
                    edits.of(dimension) = {keys, keys.mid(0, keys.size() / 2)};
            }
            const Block after = edited(block, block, edits);
            for (const NumberChange& change : changesBetween(block, after)) {
                if (!change.before.isEmpty() && !change.after.isEmpty() && !change.key.endsWith(')'))
                    ADD_FAILURE() << qPrintable(idOf(block) + ": " + change.description());
            }
            if (figure != nullptr) {
                EXPECT_EQ(textFaultsOf(*drawForPrint(std::get<Figure>(after), {7.7})).join("; "), "")
                    << qPrintable(idOf(block));
            }
        }
    }
}

TEST(BlockEdits, RowsThatAreLeftOutAreNamedAndNewOnesComeLast)
{
    const Table table{"t",
                      "T",
                      {},
                      {{"System"}, {"Score"}},
                      {{{textCell("new"), shareCell(0.9)}},
                       {{textCell("a"), shareCell(0.5)}},
                       {{textCell("b"), shareCell(0.7)}},
                       {{textCell("c"), shareCell(0.1)}}}};
    BlockEdits edits;
    edits.of(Dimension::Rows) = {{"b", "gone", "c", "a"}, {"c"}};
    const auto after = std::get<Table>(edited(table, table, edits));
    EXPECT_EQ(delimitedText(after), "System,Score\r\nb,0.7\r\na,0.5\r\nnew,0.9\r\n");
    EXPECT_EQ(after.note, "Not shown: c.");
    EXPECT_EQ(delimitedText(std::get<Table>(edited(table, table, {.sortedBy = "Score", .maxRows = 2}))),
              "System,Score\r\nc,0.1\r\na,0.5\r\n");
}

TEST(NumberStyles, RoundOnceFromTheExactValuesAndLeaveCountsAndPValues)
{
    const auto cellsIn = [](Language language, NumberStyle style) {
        const LanguageScope scope(language);
        const Table table{.headings = std::vector<Table::Heading>(6),
                          .rows = {{{shareCell(0.61496), intervalCell({0.6, 0.00004, 0.7}), changeCell(0.0312),
                                     countCell(1234), pValueCell(0.0441), numberCell(12.345, 1)}}}};
        QStringList texts;
        const Block printed = restyled(table, style);
        for (const Cell& cell : std::get<Table>(printed).rows[0].cells)
            texts.append(cell.text);
        return texts.join('|');
    };
    EXPECT_EQ(cellsIn(Language::English, {NumberStyle::Own, 2}), "0.61|[0.00, 0.70]|+0.03|1,234|.044|12.3");
    EXPECT_EQ(cellsIn(Language::English, {NumberStyle::Percentages}), "61.5|[0.0, 70.0]|+3.1|1,234|.044|12.3");
    EXPECT_THAT(cellsIn(Language::Italian, {NumberStyle::Percentages, 2}),
                mentions("61,50|[0,00; 70,00]|+3,12|"));
}

TEST(NumberStyles, TurnAFiguresLabelsNotesAndAxisIntoShares)
{
    const DotPlot plot{
        {{}},
        {{.label = "news", .notes = {"+10.5 [−1.0, +19.5]"}, .exactNotes = {{{0.105, -0.01, 0.195}}}}},
        {{{"Accuracy (%)", Axis::Percent}, {{0, 0, {0.6204}, "62.0 ± 1.2", {}, 0.0123}}}},
        {"Δ"}};
    const auto after =
        std::get<DotPlot>(std::get<Figure>(restyled(Figure{.plot = plot}, {NumberStyle::Shares})).plot);
    EXPECT_EQ(after.panels[0].dots[0].label, "0.620 ± 0.012");
    EXPECT_EQ(after.rows[0].notes[0], "+0.105 [−0.010, +0.195]");
    EXPECT_EQ(after.panels[0].axis.title, "Accuracy");
    EXPECT_EQ(Scale({{}, Axis::Share, 0, 1}, {}, 5).ticks().at(1).label, "0.25");
}

TEST(Scales, NeverCutOffOrSquashTheData)
{
    std::mt19937 random(2);
    for (int trial = 0; trial < 500; ++trial) {
        const double low = double(random() % 900) / 1000;
        const double high = low + double(1 + random() % 100) / 1000;
        const Scale open({{}, Axis::Percent}, {low, high}, 3 + trial % 5);
        EXPECT_GE(open.share(high) - open.share(low), 0.8);
        EXPECT_GE(open.ticks().size(), 2U);
        EXPECT_NE(open.ticks()[0].label, open.ticks()[1].label);
        const Scale chosen({{}, Axis::Percent, 0.4, 0.5}, {low, high}, 5);
        EXPECT_TRUE(chosen.share(low) >= 0 && chosen.share(high) <= 1);
    }
}

TEST(CanvasText, BreaksNeitherIntervalsNorNames)
{
    Canvas canvas({.width = 200});
    canvas.text("0.59 [0.51, 0.67] cross-journalism", {}, Qt::AlignLeft, {.wrapAt = 50});
    QStringList lines;
    for (const auto& [line, box] : inkOf(canvas))
        lines.append(line);
    EXPECT_THAT(lines, testing::IsSupersetOf({mentions("[0.51, 0.67]"), mentions("cross-journalism")}));
}

} // namespace
} // namespace ductus
