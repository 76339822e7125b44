#include "core/analysis/audit/audit.h"
#include "core/paper/figure_data.h"
#include "core/paper/latex_table.h"
#include "core/paper/report.h"
#include "core/paper/stored_block.h"
#include "core/report/audit/audit_sheets.h"
#include "core/report/blocks/table_writers.h"
#include "core/report/blocks/translation.h"
#include "core/report/experiments/grid_sheet.h"
#include "core/study/study_filter.h"
#include "tests/support/diagnoses.h"
#include "tests/support/papers.h"

#include <QJsonDocument>

#include <latch>

namespace ductus {
namespace {

template <typename Make>
auto madeInItalian(const Make& make)
{
    const LanguageScope italian(Language::Italian);
    return make();
}

Table tableOfNumbers()
{
    return {"numbers",
            tr("Documents"),
            {},
            {{"a"}, {"b"}, {"c"}, {"d"}, {"e"}},
            {{{textCell("1,5"), countCell(12345), signedCell(-0.25, 3), pValueCell(0.044),
               intervalCell({0.6, 0.54, 0.67}, 2)}}}};
}

/// Every sheet of the overview, the diagnosis and the audit.
std::vector<Sheet> sheetsOfEveryKind(const Study& study)
{
    std::vector<Sheet> sheets = overviewOf(*study.corpus, study.runs);
    for (const Sheet& view : viewsOf(diagnosisOf(study, "cross-news")))
        sheets.push_back(view);
    sheets.push_back(checksSheet(audit(*study.corpus, Job())));
    return sheets;
}

TEST(Languages, NumbersFollowTheLanguage)
{
    const auto numbers = [] {
        return QStringList{formatCount(12345), formatSigned(-0.25, 2), pValueClause(0.044), formatPValue(1e-5),
                           intervalCell({0.6, 0.54, 0.67}, 2).text};
    };
    EXPECT_EQ(numbers(), QStringList({"12,345", "−0.25", "p = .044", "<.001", "[0.54, 0.67]"}));
    EXPECT_EQ(madeInItalian(numbers), QStringList({"12.345", "−0,25", "p = 0,044", "<0,001", "[0,54; 0,67]"}));
}

TEST(Languages, PluralsFollowTheLanguage)
{
    const auto counts = [] {
        return QStringList{countedDocuments(0), countedDocuments(1), countedDocuments(20000)};
    };
    EXPECT_EQ(counts(), QStringList({"0 documents", "1 document", "20,000 documents"}));
    EXPECT_EQ(madeInItalian(counts), QStringList({"0 documenti", "1 documento", "20.000 documenti"}));
}

TEST(Languages, OneCatalogueServesFreeAndMemberCallsAndTellsSensesApart)
{
    const LanguageScope italian(Language::Italian);
    EXPECT_EQ(tr("Overview"), "Panoramica");
    EXPECT_EQ(QObject::tr("Overview"), "Panoramica");
    EXPECT_EQ(tr("Open"), "Apri");
    EXPECT_EQ(tr("Open", "kind of task"), "Aperto");
    EXPECT_EQ(translated("In no catalogue"), "In no catalogue");
}

TEST(Languages, AJobsHelpersTakeItsLanguage)
{
    std::array<QString, 2> texts;
    std::latch bothThreads(2);
    madeInItalian([&] {
        Job(2).forEach(2, [&](int index) {
            bothThreads.arrive_and_wait();
            texts[index] = tr("Overview");
        });
    });
    EXPECT_THAT(texts, testing::Each(QString("Panoramica")));
    EXPECT_EQ(tr("Overview"), "Overview");
}

TEST(Languages, CsvAndLatexHaveTheSameNumbersInBoth)
{
    // As a pin gives it back.
    const Block italian = blockFromJson(blockJson(madeInItalian(tableOfNumbers)));
    EXPECT_EQ(std::get<Table>(italian).rows[0].cells[1].text, "12.345");
    EXPECT_EQ(delimitedText(std::get<Table>(italian), '\t'),
              "a\tb\tc\td\te\r\n1,5\t12345\t-0.25\t0.044\t[0.54, 0.67]\r\n");
    EXPECT_THAT(latexTable({{.name = "numbers"}, italian, "Numbers"}, {}),
                mentions("1,5 & 12,345 & $-$0.250 & .044 & {[}0.54, 0.67{]}"));
}

TEST(Languages, AFiguresDataHasDecimalPoints)
{
    const Figure figure = madeInItalian([] {
        const DotPlot plot{{{"s"}},
                           {{"row", {}, {formatCount(12345), formatNumber(0.5, 3), "1,5 [0,5; 2,5]"}}},
                           {{{"axis"}, {{0, 0, {0.25}}}}},
                           {"n", "share", "gain"}};
        return Figure{"dots", {}, {}, {}, plot};
    });
    EXPECT_THAT(delimitedText(dataOf(figure)), mentions(R"(,12345,0.5,"1.5 [0.5, 2.5]")"));
}

TEST(Languages, EveryBlockHasATwinThatIsItsTranslation)
{
    const Study study = plantedStudy();
    const std::vector<Sheet> english = sheetsOfEveryKind(study);
    const std::vector<Sheet> italian = madeInItalian([&] { return sheetsOfEveryKind(study); });
    // What is made once and kept must not carry one language into the other.
    const std::vector<Sheet> onlyItalian = madeInItalian([] { return sheetsOfEveryKind(plantedStudy()); });
    ASSERT_EQ(english.size(), italian.size());
    for (int index = 0; index < sizeOf(english); ++index) {
        EXPECT_NE(english[index].headline, italian[index].headline);
        const auto translator = std::make_shared<const Translator>([&](const Job&) { return italian[index]; });
        for (int place = 0; place < sizeOf(english[index].blocks); ++place) {
            const Block& block = english[index].blocks[place];
            if (idOf(block).isEmpty())
                continue;
            const Block twin = ShownBlock{block, translator}.in(Language::Italian, Job());
            EXPECT_EQ(languageOf(twin), Language::Italian);
            EXPECT_TRUE(blockJson(twin) == blockJson(onlyItalian[index].blocks[place]))
                << qPrintable(idOf(block));
        }
    }
}

TEST(Languages, AGridKeepsItsIdsAndChangesItsWords)
{
    const Corpus corpus = genreCorpus();
    std::vector<Warning> warnings;
    const Grid grid = madeInItalian([&] {
        return runGrid(corpus, {{"word-ngrams"}, {"svm"}}, warnings, Job());
    });
    const Sheet sheet = gridSheet(corpus, grid, scoreGrid(corpus, grid, Job()));
    EXPECT_THAT(blockOf<Table>(sheet, "grid-cross-genre").title, mentions("Cross-genre"));
}

TEST(Languages, WhatCannotBeMadeAgainIsRefused)
{
    const ShownBlock shown{madeInItalian(tableOfNumbers)};
    EXPECT_EQ(idOf(shown.in(Language::Italian, Job())), "numbers");
    EXPECT_TRUE(failsWith("cannot be made again", [&] { shown.in(Language::English, Job()); }));
}

TEST(Languages, APinKeepsBothAndIsOnePinWhicheverWasShown)
{
    Study study{std::make_shared<const Corpus>(genreCorpus())};
    const auto translator =
        std::make_shared<const Translator>([](const Job&) { return Sheet{.blocks = {tableOfNumbers()}}; });
    const auto pinning = [&](const Block& shown) {
        return editsToPin(study.annotations, {}, {newPin({{shown, translator}}, Job())});
    };
    applyAll(study, pinning(madeInItalian(tableOfNumbers)));
    EXPECT_TRUE(pinning(tableOfNumbers()).empty());

    const auto reportIn = [&](Language language) {
        return reportOf(Answers(study), {.language = language}, Job());
    };
    EXPECT_EQ(reportIn(Language::English).exhibits()[0]->caption, "Documents");
    EXPECT_EQ(reportIn(Language::Italian).exhibits()[0]->caption, "Documenti");
    EXPECT_EQ(reportIn(Language::Italian).languageWarning(), "");

    const QString key = pinKeys(study.annotations)[0];
    study.annotations.paper["block/" + key + "/it"].replace("12.345", "54.321");
    EXPECT_TRUE(failsWith("damaged", [&] { reportIn(Language::Italian); }));
    applyAll(study, editsToUnpin(study.annotations, key));
    EXPECT_TRUE(study.annotations.paper.isEmpty());
}

TEST(Languages, AReportNamesThePinsThatLackItsLanguage)
{
    Study study{std::make_shared<const Corpus>(genreCorpus())};
    pinBlocks(study, {madeInItalian(tableOfNumbers)});
    EXPECT_THAT(reportOf(Answers(study), {}, Job()).languageWarning(), mentions(": numbers."));
}

TEST(Languages, AFilterMeansTheSameInBoth)
{
    const Staged staged({{"in-news", "FFM", "F!M"}});
    const Study study{.corpus = std::make_shared<const Corpus>(staged.corpus), .runs = staged.runs};
    const LanguageScope italian(Language::Italian);
    EXPECT_EQ(filterStudy(study, R"(predicted:"Someone else")", Job(), "toy").documents.size(), 1U);
}

} // namespace
} // namespace ductus
