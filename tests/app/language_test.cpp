#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/support/program.h"
#include "tests/support/temp_folder.h"

#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>

namespace ductus {
namespace {

class ItalianSystem : public testing::Test {
protected:
    ItalianSystem()
    {
        qputenv("LC_ALL", "it_IT.UTF-8");
        writeGxgCorpus(corpus);
    }
    ~ItalianSystem() override { qputenv("LC_ALL", m_locale); }

    TempFolder corpus;
    TempFolder folder;

private:
    QByteArray m_locale = qgetenv("LC_ALL");
};

TEST_F(ItalianSystem, TheCommandLineAndItsFiguresStayEnglish)
{
    const Finished report = runDuctus(folder, {"report", corpus.path(), "--out", "out"});
    EXPECT_THAT(report.out, mentions("Wrote an overview"));
    EXPECT_THAT(QString(folder.read("out/index.html")), mentions("<h2>Confusion</h2>"));
    EXPECT_THAT(runDuctus(folder, {"inspect", corpus.path()}).out, mentions("90 documents"));
}

TEST_F(ItalianSystem, AReportInItalianKeepsItsMessagesNamesAndNumbers)
{
    runDuctus(folder, {"report", corpus.path(), "--out", "en"});
    QStringList arguments{"report", corpus.path(), "--out", "it", "--figure-language", "it"};
    EXPECT_THAT(runDuctus(folder, arguments).out, mentions("Wrote an overview"));
    ASSERT_EQ(folder.files("it"), folder.files("en"));
    EXPECT_THAT(
        QString(folder.read("it/index.html")),
        testing::AllOf(mentions(R"(lang="it")"), mentions("<h2>Confusione</h2>"), mentions("Tabella 1")));
    EXPECT_TRUE(folder.read("it/figures/accuracy.svg").contains("Inter-genere"));
    const auto firstScores = [&](const QString& path) { return folder.read(path).split('\n').at(1); };
    EXPECT_EQ(firstScores("it/tables/scores.csv"), firstScores("en/tables/scores.csv"));
    EXPECT_THAT(runDuctus(folder, arguments << "--system"
                                            << "nobody")
                    .err,
                mentions("There is no run"));

    if (QStandardPaths::findExecutable("pdflatex").isEmpty())
        GTEST_SKIP() << "pdflatex is not installed.";
    QProcess latex;
    latex.setWorkingDirectory(folder.path("it"));
    latex.start("pdflatex", {"-interaction=batchmode", "-halt-on-error", "report.tex"});
    ASSERT_TRUE(latex.waitForFinished(120'000));
    EXPECT_EQ(latex.exitCode(), 0);
}

} // namespace
} // namespace ductus
