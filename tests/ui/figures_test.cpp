#include "core/paper/standard_report.h"
#include "core/report/ranking/ranking_sheet.h"
#include "tests/support/diagnoses.h"
#include "tests/support/matchers.h"
#include "tests/support/rankings.h"
#include "ui/figures/export.h"

#include <QGraphicsSimpleTextItem>
#include <QRegularExpression>

namespace ductus {
namespace {

std::vector<Figure> figuresOf(const Corpus& corpus)
{
    std::vector<Figure> figures;
    const Study study = trainedStudy(corpus);
    std::vector<Sheet> sheets = StandardReport(corpus, study.runs, {}, Job()).sheets(Job());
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

/// A mailbox whose authors have more and more training messages, and are not always recognised.
CorpusPtr mailboxOf(int authors, const QByteArray& namePrefix)
{
    QByteArray training;
    QByteArray test;
    for (int author = 0; author < authors; ++author) {
        const QByteArray name = namePrefix + QByteArray::number(author);
        const auto textLike = [](int other) { return "regards from desk" + QByteArray::number(other * 37); };
        for (int message = 0; message < 2 + author / 2; ++message)
            training += panText(name + '-' + QByteArray::number(message), name, textLike(author));
        for (int message = 0; message < 3; ++message)
            test += panText(name + '-' + QByteArray::number(message), name,
                            textLike(message < author % 4 ? authors - 1 - message : author));
    }
    const TempFolder folder;
    folder.write("BigTrain.xml", "<training>\n" + training + "</training>\n");
    folder.write("BigTest.xml", "<testing>\n" + test + "</testing>\n");
    return corpusAt(folder.path());
}

/// Each line of text and the box of its letters, in points.
std::vector<std::pair<QString, QRectF>> inkOf(Canvas& canvas)
{
    std::vector<std::pair<QString, QRectF>> lines;
    for (const QGraphicsItem* item : canvas.scene().items()) {
        const auto* line = qgraphicsitem_cast<const QGraphicsSimpleTextItem*>(item);
        if (line == nullptr || !line->isVisible())
            continue;
        const QFontMetricsF metrics(line->font());
        const QRectF ink =
            line->mapRectToScene(metrics.tightBoundingRect(line->text()).translated(0, metrics.ascent()));
        lines.emplace_back(line->text(), QRectF(ink.topLeft() / unitsPerPoint, ink.size() / unitsPerPoint));
    }
    return lines;
}

void expectLegible(const std::vector<Figure>& figures)
{
    ASSERT_GE(figures.size(), 4U);
    for (const Figure& figure : figures) {
        for (const double width : {7.7, 16.0}) {
            const std::unique_ptr<Canvas> canvas = drawForPrint(figure, {width});
            const auto lines = inkOf(*canvas);
            QStringList faults;
            for (auto line = lines.begin(); line != lines.end(); ++line) {
                if (!QRectF(0, 0, canvas->width(), canvas->height()).contains(line->second))
                    faults.append(line->first + " is cut off");
                for (auto other = lines.begin(); other != line; ++other) {
                    if (line->second.intersects(other->second))
                        faults.append(line->first + " overlaps " + other->first);
                }
            }
            SCOPED_TRACE(qPrintable(QString("%1 at %2 cm").arg(figure.id).arg(width)));
            EXPECT_GE(lines.size(), 4U);
            EXPECT_EQ(faults.mid(0, 5).join("; "), "");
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
