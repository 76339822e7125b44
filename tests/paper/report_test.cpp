#include "core/paper/figure_data.h"
#include "core/paper/latex_text.h"
#include "core/report/blocks/table_writers.h"
#include "core/study/study.h"
#include "tests/support/corpora.h"
#include "tests/support/diagnoses.h"
#include "tests/support/matchers.h"
#include "tests/support/papers.h"
#include "tests/support/program.h"
#include "tests/support/temp_folder.h"
#include "ui/pages/paper/report_export.h"

#include <QDir>
#include <QImage>
#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>
#include <QXmlStreamReader>

namespace ductus {
namespace {

using testing::AllOf;
using testing::Not;

const QStringList awkwardNames{
    R"(a_b & 50% \input{x})", "<script>", "=1+1", "🙂 🇮🇹", "[Иван] 中文", "*a|b--c~^#$"};

/// Six classes and six systems with awkward names.
Study awkwardStudy()
{
    std::vector<Document> documents = documentsOfClasses(sizeOf(awkwardNames));
    QStringList classes;
    for (Document& document : documents) {
        QString& label = document.attributes["gender"];
        if (!classes.contains(label))
            classes.append(label);
        label = awkwardNames[classes.indexOf(label)];
    }
    Study study = trainedStudy(genreCorpus(documents));
    for (const RunPtr& original : std::exchange(study.runs, {})) {
        for (const QString& name : awkwardNames) {
            auto run = *original;
            run.system = name;
            study.runs.push_back(std::make_shared<const ductus::Run>(run));
        }
    }
    return study;
}

class Reports : public testing::Test {
protected:
    void write(const Study& study, const PaperStyle& style = {}, const Job& job = Job()) const
    {
        exportReport(reportOf(Answers(study), {style}, Job()), {folder.path("out")}, 0, job);
    }

    QString textOf(const QString& name) const { return folder.read("out/" + name); }

    QMap<QString, QByteArray> contents(const QString& subfolder) const
    {
        QMap<QString, QByteArray> all;
        for (const QString& name : folder.files(subfolder))
            all[name] = folder.read(subfolder + '/' + name);
        return all;
    }

    static Study pinnedStudy(const std::vector<Block>& blocks)
    {
        Study study{std::make_shared<const Corpus>(genreCorpus())};
        pinBlocks(study, blocks);
        return study;
    }

    TempFolder folder;
};

class CompiledReports : public Reports {
protected:
    void SetUp() override
    {
        for (const char* program : {"pdflatex", "pdftotext"}) {
            if (QStandardPaths::findExecutable(program).isEmpty())
                GTEST_SKIP() << program << " is not installed.";
        }
    }

    QString outputOf(const QString& program, const QStringList& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(folder.path("out"));
        process.start(program, arguments);
        EXPECT_TRUE(process.waitForFinished(120'000));
        const QString output = process.readAllStandardOutput();
        EXPECT_EQ(process.exitCode(), 0) << qPrintable(output.right(1500));
        return output;
    }

    /// The text of the PDF, in which nothing may stick out of the page or be missing.
    QString compiled(bool inTwoColumns = false) const
    {
        const QByteArray source = folder.read("out/report.tex");
        folder.write("out/paper.tex", QByteArray(source)
                                          .replace(",twocolumn]", "]")
                                          .replace("[10pt,", inTwoColumns ? "[twocolumn,10pt," : "[10pt,"));
        outputOf("pdflatex", {"-interaction=nonstopmode", "-halt-on-error", "paper.tex"});
        EXPECT_EQ(textOf("paper.log")
                      .split('\n')
                      .filter(QRegularExpression("Overfull|Missing char|too large"))
                      .join('\n'),
                  "");
        return outputOf("pdftotext", {"-layout", "paper.pdf", "-"}).simplified();
    }
};

TEST_F(CompiledReports, PrintAwkwardNamesAsText)
{
    const Study study = awkwardStudy();
    for (const PaperStyle& style : {PaperStyle(), PaperStyle{7.7, 1, true, true}}) {
        write(study, style);
        EXPECT_THAT(compiled(), AllOf(mentions(awkwardNames[0]), mentions("<script>"), mentions("=1+1"),
                                      mentions("[slightly smiling face] [flag IT]"), mentions("[[Ivan]]"),
                                      mentions("U+4E2D U+6587"), mentions("*a|b--c")));
    }
}

TEST_F(CompiledReports, FitLongAndWideTablesAndAnyCharacter)
{
    Table wide{"wide", "Wide", "A note."};
    wide.rows.resize(72);
    for (int column = 0; column < 50; ++column) {
        wide.headings.push_back({"a-team-with-a-long-name-" + QString::number(column)});
        for (int row = 0; row < 72; ++row)
            wide.rows[row].cells.push_back(column == 0 ? textCell("(" + QString(40, 'W') + ')')
                                                       : numberCell(1000 * row + column, 0));
    }
    Table letters{"letters", "Letters", {}, {{"Text"}}};
    for (const char32_t first :
         {0x0, 0x80, 0x100, 0x180, 0x300, 0x380, 0x400, 0x600, 0x900, 0x2000, 0x3040, 0x1d400}) {
        for (char32_t code = first; code < first + 0x80; code += 16) {
            std::u32string text(16, code);
            std::iota(text.begin(), text.end(), code);
            letters.rows.push_back({{textCell(QString::fromStdU32String(text))}});
        }
    }
    const Study study = pinnedStudy({wide, letters, Table{"empty", "Empty", {}, {{"Nothing"}}}});
    for (const bool serif : {false, true}) {
        write(study, {.serif = serif});
        EXPECT_THAT(compiled(serif).remove(','), AllOf(mentions("71049"), mentions("Table 2: Letters")));
    }
}

TEST_F(CompiledReports, FitOneColumnOrTwoAtEverySize)
{
    const Study study = plantedStudy();
    for (const double width : {7.7, 16.0}) {
        write(study, {width});
        for (const bool inTwoColumns : {false, true})
            EXPECT_THAT(compiled(inTwoColumns), AllOf(mentions("Further tables"), mentions("System:")));
        EXPECT_THAT(textOf("tables/class-sizes.tex"), mentions("\\begin{table}"));
        EXPECT_THAT(textOf("figures/accuracy.tex"), mentions(width > 8 ? "{figure*}" : "{figure}"));
        EXPECT_THAT(textOf("figures/accuracy.svg"), AllOf(Not(mentions("Corpus:")), Not(mentions("Wilson"))));
        EXPECT_THAT(textOf("manifest.json"), AllOf(mentions("System: default."), mentions("Wilson")));
    }
}

TEST_F(CompiledReports, PrintPinnedNumbersAndCaptionsInLatex)
{
    const Staged staged({{"in-news", "FFFFMMMM", "FFFMMMMM"}});
    Study study{std::make_shared<const Corpus>(staged.corpus), staged.runs};
    Pin number = pinAnswer(study, {"scores", "toy"}, "scores", "in-news · Accuracy");
    number.edits.numbers.unit = NumberStyle::Percentages;
    applyAll(study, editsToChange(study.annotations, number));
    Pin figure = pinAnswer(study, {"confusion", "toy"}, "confusion");
    figure.caption = R"(\emph{Right} in \numInNewsAccuracy\% of texts. % to do)";
    figure.isLatex = true;
    applyAll(study, editsToChange(study.annotations, figure));
    write(study);
    EXPECT_THAT(textOf("numbers.tex"), mentions(R"(\newcommand{\numInNewsAccuracy}{87.5})"));
    EXPECT_THAT(compiled(), AllOf(mentions("Right in 87.5% of texts. Rows are"), Not(mentions("to do"))));
}

TEST(LatexText, KeepsDifferentNamesDifferent)
{
    QStringList names{"🇮🇹",   "🇮🇪", "👍", "👍🏿",   "他",     "她", "Иван",
                      "Ivan", "ж",  "з",  "Nguyễn", "Nguyện", "Δ",  "αρκ"};
    for (QString& name : names)
        name = latexText(name);
    EXPECT_EQ(names.removeDuplicates(), 0);
    EXPECT_EQ(latexText("perché Δ"), R"(perché $\Delta$)");
}

TEST_F(Reports, KeepAwkwardNamesAsTextInEveryFormat)
{
    write(awkwardStudy());
    EXPECT_THAT(textOf("index.html"),
                AllOf(Not(mentions("<script")), mentions("&lt;script&gt;"), mentions("🙂"),
                      mentions("src=\"data:image/svg+xml"), mentions("\"number\"><b>")));
    EXPECT_THAT(textOf("tables/ranking-in-genre.md"), AllOf(mentions(R"(| a\_b &amp; 50% \\input{x} | **)"),
                                                            mentions("&lt;script&gt;"), mentions(R"(\*a\|b)")));
    EXPECT_THAT(textOf("tables/ranking-in-genre.tex"), mentions("\\textbf{"));
    EXPECT_THAT(textOf("tables/ranking-in-genre.csv"), mentions(",'=1+1,"));
    EXPECT_THAT(textOf("data/confusion.csv"), AllOf(mentions(",'=1+1,"), Not(mentions(",=1+1"))));
    QStringList texts;
    for (QXmlStreamReader svg(textOf("figures/confusion.svg")); !svg.atEnd();) {
        if (svg.readNext() == QXmlStreamReader::Characters)
            texts.append(svg.text().toString());
        ASSERT_FALSE(svg.hasError());
    }
    EXPECT_TRUE(texts.contains("<script>"));
}

TEST_F(Reports, ListTheNamesThatAMatrixHasNoRoomFor)
{
    MatrixPlot plot{.panels = {{0, 0, std::vector<MatrixPlot::Cell>(72UL * 72)}}};
    for (int index = 0; index < 72; ++index)
        plot.rows.append("author" + QString::number(index));
    plot.columns = plot.rows;
    write(pinnedStudy({Figure{.id = "all", .plot = plot}}), {7.7});
    for (const QString& name : plot.rows)
        EXPECT_THAT(textOf("figures/all.svg"), mentions(name));
}

TEST(FigureData, HoldTheValuesThatAreDrawn)
{
    const Staged staged({{"in-news", "FFFFMMMM", "FFFMMMMM"}});
    const auto confusion =
        blockOf<Figure>(sheetTitled(overviewOf(staged.corpus, staged.runs), "Confusion"), "confusion");
    EXPECT_THAT(delimitedText(dataOf(confusion)),
                AllOf(mentions("In-genre,news,F,F,75,3,3\r\n"), mentions("In-genre,news,F,M,25,1,1\r\n")));
}

TEST_F(Reports, ThatFailOrAreCancelledLeaveTheEarlierFiles)
{
    const Study study = pinnedStudy({Figure{.id = "bars", .plot = BarPlot{{{}}, {{"one", {{0, 3}}}}}}});
    write(study);
    QFile::remove(folder.path("out/index.html"));
    QDir().mkpath(folder.path("out/index.html"));
    const QMap<QString, QByteArray> before = contents("out");
    EXPECT_TRUE(failsAt({"index.html"}, "cannot be written", [&] { write(study, {7.7}); }));
    EXPECT_TRUE(contents("out") == before);

    QDir().rmdir(folder.path("out/index.html"));
    Job job(1, [&job](const QString& stage, int done, int) {
        if (stage.startsWith("Writing") && done == 3)
            job.cancel();
    });
    EXPECT_THROW(write(study, {7.7}, job), Cancelled);
    EXPECT_TRUE(contents("out") == before);
    EXPECT_TRUE(QDir(folder.path("out")).entryList({".ductus-*"}, QDir::Dirs | QDir::Hidden).isEmpty());

    folder.write("out/report.tex", "my own paper");
    EXPECT_TRUE(failsAt({"report.tex"}, "has changed", [&] { write(study); }));
}

TEST_F(Reports, OfOneStudyAreTheSameBytesEachTime)
{
    const Study study = saveStudyAs(awkwardStudy(), folder.path("a.ductus"), Job());
    ASSERT_EQ(runDuctus(folder, {"report", study.path, "--out", "one", "--titles"}).status, 0);
    ASSERT_EQ(runDuctus(folder, {"report", study.path, "--out", "two", "--titles", "--threads", "1"}).status,
              0);
    EXPECT_TRUE(contents("one") == contents("two"));
    EXPECT_FALSE(folder.read("one/figures/confusion.pdf").contains("CreationDate"));
    const QJsonDocument manifest = QJsonDocument::fromJson(folder.read("one/manifest.json"));
    EXPECT_EQ(manifest["corpus"]["hash"].toString(), study.corpus->hash);
    EXPECT_EQ(manifest["runs"][0]["seed"].toInt(), 1);
    EXPECT_THAT(manifest["runs"][0]["recipe"].toString(), mentions("[learner]"));
}

TEST_F(Reports, FollowTheStudysPinsAndStyleUnlessFlagsOverrule)
{
    const BarPlot plot{{{"class", {Ink::Class}}}, {{"one", {{0, 3}}}}};
    Study study = pinnedStudy({Figure{.id = "bars", .plot = plot}});
    study.annotations.apply(editsToRestyle({}, {7.7, 1, true, true})[0]);
    saveStudyAs(study, folder.path("a.ductus"), Job());
    const auto report = [&](const QStringList& flags) {
        return runDuctus(folder, QStringList{"report", "a.ductus", "--out", "out", "--json"} + flags).json();
    };
    EXPECT_EQ(report({})["files"].toArray().size(), 8);
    EXPECT_THAT(textOf("figures/bars.svg"), AllOf(mentions("width=\"76.99"), mentions("Liberation Serif")));
    EXPECT_TRUE(QImage(folder.path("out/figures/bars.png")).allGray());
    report({"--preset", "slide", "--sans", "--colour"});
    EXPECT_THAT(textOf("figures/bars.svg"),
                AllOf(testing::AnyOf(mentions("width=\"299.9"), mentions("width=\"300.")), mentions("Lato")));
    EXPECT_FALSE(QImage(folder.path("out/figures/bars.png")).allGray());
    EXPECT_GT(report({"--overview"})["files"].toArray().size(), 30);
}

} // namespace
} // namespace ductus
