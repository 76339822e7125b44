#include "core/report/ranking/ranking_sheet.h"
#include "tests/support/diagnoses.h"
#include "tests/support/matchers.h"
#include "tests/support/papers.h"
#include "tests/support/rankings.h"
#include "tests/ui/legibility.h"
#include "ui/figures/export.h"

#include <QRegularExpression>

namespace ductus {
namespace {

std::vector<Figure> figuresOf(const Corpus& corpus)
{
    std::vector<Figure> figures;
    const Study study = trainedStudy(corpus);
    std::vector<Sheet> sheets = overviewOf(corpus, study.runs);
    const Diagnosis diagnosis(study.corpus, study.runs, mostSkewedRun(corpus, study.runs, "default"));
    std::ranges::copy(viewsOf(diagnosis), std::back_inserter(sheets));
    sheets.push_back(skewSheet(diagnosis, -0.35));
    for (const Sheet& sheet : sheets) {
        for (const Block& block : sheet.blocks) {
            if (const auto* figure = std::get_if<Figure>(&block))
                figures.push_back(*figure);
        }
    }
    return figures;
}

CorpusPtr mailboxOf(int authors, const QByteArray& namePrefix)
{
    const TempFolder folder;
    writeMailbox(folder, authors, namePrefix);
    return corpusAt(folder.path());
}

void expectLegible(const std::vector<Figure>& figures)
{
    ASSERT_GE(figures.size(), 4U);
    for (const Figure& figure : figures) {
        for (const double width : {7.7, 16.0}) {
            const std::unique_ptr<Canvas> canvas = drawForPrint(figure, {width});
            SCOPED_TRACE(qPrintable(QString("%1 at %2 cm").arg(figure.id).arg(width)));
            EXPECT_GE(inkOf(*canvas).size(), 4U);
            EXPECT_EQ(textFaultsOf(*canvas).mid(0, 5).join("; "), "");
        }
    }
}

void expectLegible(const Corpus& corpus)
{
    expectLegible(figuresOf(corpus));
}

TEST(FigureText, NamesEveryOneOfFiftyRankedSystems)
{
    const Study study = crowdOfSystems(50);
    std::vector<Figure> figures;
    for (const Block& block :
         rankingSheet(*study.corpus, {*study.corpus, study.runs, {}, Job()}, RankingView::All, Job()).blocks) {
        if (const auto* figure = std::get_if<Figure>(&block))
            figures.push_back(*figure);
    }
    expectLegible(figures);
    for (const Figure& figure : {figures.at(0), figures.at(1)}) {
        const auto lines = inkOf(*drawForPrint(figure, {7.7}));
        EXPECT_EQ(
            std::ranges::count_if(lines, [](const auto& line) { return line.first.contains("University"); }),
            50);
    }
}

TEST(FigureText, IsLegibleWithTwoClasses)
{
    expectLegible(genreCorpus());
}

TEST(FigureText, IsLegibleWithLongGenresAndClasses)
{
    std::vector<Document> documents = genreDocuments();
    for (Document& document : documents) {
        document.attributes["genre"] += " and other longer writing";
        document.attributes["gender"] += " as stated by the author";
    }
    expectLegible(genreCorpus(documents));
}

TEST(FigureText, IsLegibleWithASliceThatStandsOut)
{
    // In the test documents with the long word, the classes are swapped.
    std::vector<Document> documents;
    for (int copy = 0; copy < 6; ++copy) {
        for (Document document : genreDocuments()) {
            document.id += QString::number(copy);
            if (copy < 2 && document.attributes["set"] == "test") {
                document.text += " precipitevolissimevolmente";
                document.attributes["gender"] = document.attributes["gender"] == "F" ? "M" : "F";
            }
            documents.push_back(document);
        }
    }
    const Corpus corpus = genreCorpus(documents);
    ASSERT_TRUE(std::ranges::any_of(figuresOf(corpus),
                                    [](const Figure& each) { return each.id.startsWith("slices"); }));
    expectLegible(corpus);
}

TEST(FigureText, IsLegibleWithClassesThatAreWholePhrases)
{
    for (const int classes : {2, 3, 5}) {
        std::vector<Document> documents = documentsOfClasses(classes);
        for (Document& document : documents)
            document.attributes["gender"].prepend(
                "Anna Maria Featherstonehaugh-Cholmondeley, or the second of her unnamed copyists, ");
        expectLegible(genreCorpus(documents));
    }
}

TEST(FigureText, IsLegibleWithSixAuthors)
{
    expectLegible(*mailboxOf(6, "author"));
}

TEST(FigureText, IsLegibleWithManyAuthors)
{
    expectLegible(*mailboxOf(72, "x"));
}

TEST(FigureText, IsLegibleWithManyLongNames)
{
    expectLegible(*mailboxOf(20, "firstname.lastname@department.example.org-"));
}

class FigureFiles : public testing::Test {
protected:
    QByteArray exported(const QString& name, PrintSize size = {12.7, 7.62}) const
    {
        folder.write(name, figureBytes(*drawForPrint(figure, size), name));
        return folder.read(name);
    }

    TempFolder folder;
    Figure figure{.title = "After <NAME/> & co", .plot = BarPlot{{{"bars"}}, {{"one", {{0, 3}}}}}};
};

TEST_F(FigureFiles, APdfHasItsSizeEmbeddedFontsAndNoPicture)
{
    const QByteArray pdf = exported("a.pdf");
    EXPECT_TRUE(
        QString::fromLatin1(pdf).contains(QRegularExpression(R"(/MediaBox \[0 0 360(\.0+)? 216(\.0+)?\])")));
    EXPECT_TRUE(pdf.contains("/FontFile2"));
    EXPECT_FALSE(pdf.contains("/Subtype /Image"));
}

TEST_F(FigureFiles, AnSvgHasItsSizeAndItsTextAsText)
{
    const QString svg = exported("a.svg");
    EXPECT_THAT(svg, mentions(R"(width="127mm" height="76.2mm")"));
    EXPECT_THAT(svg, mentions("After &lt;NAME/&gt; &amp; co"));
}

TEST_F(FigureFiles, APngHas300DotsPerInch)
{
    const QImage image = QImage::fromData(exported("a.PNG"));
    EXPECT_EQ(image.size(), QSize(1500, 900));
    EXPECT_EQ(image.dotsPerMeterX(), 11811);
}

TEST_F(FigureFiles, WhatCannotBeWrittenIsRefused)
{
    EXPECT_TRUE(failsWith(".pdf, .svg or .png", [&] { exported("a.jpg"); }));
    EXPECT_TRUE(failsWith("needs a height of at least", [&] { exported("a.pdf", {16, 0.5}); }));
    EXPECT_TRUE(folder.files().isEmpty());
}

} // namespace
} // namespace ductus
