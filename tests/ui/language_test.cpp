#include "core/paper/report.h"
#include "tests/support/matchers.h"
#include "tests/ui/window_fixture.h"
#include "ui/controls/language_choice.h"
#include "ui/figures/figure_view.h"
#include "ui/sheets/block_card.h"
#include "ui/shell/language_menus.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDoubleSpinBox>
#include <QMenu>
#include <QMimeData>
#include <QTabBar>
#include <QTableView>
#include <QTest>

namespace ductus {
namespace {

class ItalianWindow : public WindowFixture {
protected:
    ItalianWindow()
    {
        // These keep the help that they are first made with, and later tests read it.
        families();
        learners();
        trainingOptions();
        setProgramLanguage(Language::Italian);
        restart();
        openGenres();
    }
    ~ItalianWindow() override { setProgramLanguage(Language::English); }

    void trainDefault()
    {
        workspace().runActions().train();
        settle();
    }

    void press(const char* english) { click(tr(english).remove('&')); }

    QString copiedFigure()
    {
        press("Copy");
        return QApplication::clipboard()->mimeData()->data("image/svg+xml");
    }

    QStringList captionsIn(Language language)
    {
        const Study& study = workspace().study();
        const Report report = reportOf(Answers(study), {.language = language}, Job());
        EXPECT_EQ(report.languageWarning(), "");
        QStringList captions;
        for (const Exhibit* exhibit : report.exhibits())
            captions.append(exhibit->caption);
        return captions;
    }
};

TEST_F(ItalianWindow, ShowsItalianAndCopiesEnglishUntilToldOtherwise)
{
    trainDefault();
    goTo("Confronto");
    EXPECT_THAT(visible<FigureView>()->figure().footer, mentions("Sistema"));
    EXPECT_THAT(copiedFigure(), mentions(">Cross-genre<"));
    LanguageChoice::chooseForExports(Language::Italian);
    EXPECT_THAT(copiedFigure(), mentions(">Inter-genere<"));
}

TEST_F(ItalianWindow, TheExportDialogChoosesTheLanguageAndHasQtsOwnButtonsInItalian)
{
    trainDefault();
    goTo("Confronto");
    press("Export…");
    EXPECT_EQ(visible<QDoubleSpinBox>()->text(), "16,0 cm");
    EXPECT_NO_THROW(button("Annulla"));
    type(control("File"), folder().path("en.svg"), Qt::Key_Tab);
    press("&Export");
    EXPECT_THAT(QString(folder().read("en.svg")), mentions(">Cross-genre<"));

    press("Export…");
    QTest::keyClick(control(tr("Language of exports")), Qt::Key_Down);
    type(control("File"), folder().path("it.svg"), Qt::Key_Tab);
    press("&Export");
    EXPECT_THAT(QString(folder().read("it.svg")), mentions(">Inter-genere<"));
    EXPECT_EQ(LanguageChoice::ofExports(), Language::Italian);
}

TEST_F(ItalianWindow, ACopiedTableKeepsItsOrder)
{
    goTo("Panoramica");
    visible<QTableView>("sets")->sortByColumn(0, Qt::DescendingOrder);
    const QString first = visible<QTableView>("sets")->model()->index(0, 0).data().toString();
    emit qobject_cast<BlockCard*>(visible("sets")->parentWidget())->copyWanted();
    settle();
    const QStringList lines = QApplication::clipboard()->text().split("\r\n");
    EXPECT_THAT(lines[0], mentions("Documents"));
    EXPECT_EQ(lines[1].section('\t', 0, 0), first);
}

TEST_F(ItalianWindow, AMovedThresholdIsExportedAsItIsShown)
{
    trainDefault();
    goTo("Diagnosi");
    visible<QDoubleSpinBox>()->setValue(0.35);
    settle();
    EXPECT_THAT(copiedFigure(), mentions("what-if +0.35"));
}

TEST_F(ItalianWindow, ThePaperPageSwitchesItsPins)
{
    trainDefault();
    goTo("Articolo");
    press("&Pin all");
    const QStringList english = captionsIn(Language::English);
    const QStringList italian = captionsIn(Language::Italian);
    ASSERT_EQ(pinKeys(workspace().study().annotations).size(), english.size());
    EXPECT_NE(english[0], italian[0]);
    EXPECT_EQ(control(tr("Caption"))->property("plainText").toString(), english[0]);
    LanguageChoice::chooseForExports(Language::Italian);
    settle();
    EXPECT_EQ(control(tr("Caption"))->property("plainText").toString(), italian[0]);
}

TEST_F(ItalianWindow, APinThatCannotWaitIsStillExportedInEnglish)
{
    goTo("Panoramica");
    QTest::mouseClick(button(tr("Pin")), Qt::LeftButton);
    workspace().storage().finishStoring();
    settle();
    EXPECT_THAT(captionsIn(Language::English), testing::ElementsAre(mentions("Documents by set")));
}

TEST_F(ItalianWindow, TheMenuOverrulesTheSystemAndOffersARestart)
{
    EXPECT_EQ(LanguageChoice::atStart(QLocale("it_CH")), Language::Italian);
    EXPECT_EQ(LanguageChoice::atStart(QLocale("de_DE")), Language::English);
    QMenu view;
    addLanguageMenus(&view, window());
    view.findChild<QMenu*>("windowLanguage")->actions()[1]->trigger();
    settle();
    press("&Later");
    EXPECT_EQ(LanguageChoice::atStart(QLocale("it_IT")), Language::English);
    view.findChild<QMenu*>("exportLanguage")->actions()[1]->trigger();
    EXPECT_EQ(LanguageChoice::ofExports(), Language::Italian);
}

TEST_F(ItalianWindow, ARestartGetsAStudyWithAllTheWork)
{
    QString kept;
    const auto keep = [&] {
        keepWorkForRestart(workspace(), [&](const QString& study) { kept = study; });
        settle();
        restart();
        open(kept);
    };
    keep();
    EXPECT_EQ(workspace().study().corpus->size(), 90);
    trainDefault();
    keep();
    EXPECT_EQ(workspace().study().runs.size(), 6U);
}

} // namespace
} // namespace ductus
