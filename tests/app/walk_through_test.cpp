#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

#include <QFile>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>

#include <gmock/gmock.h>

namespace ductus {
namespace {

/// Follows a walk-through of the manual as its reader would.
class WalkThrough : public testing::Test {
protected:
    /// Runs the page's `sh` blocks in order. Each line of a `text` block must be in the output of the `sh`
    /// block before it.
    void follow(const QString& name)
    {
        QFile page(DUCTUS_SOURCE_DIR "/docs/" + name);
        ASSERT_TRUE(page.open(QIODevice::ReadOnly));
        const QRegularExpression fenced("(?ms)^```(sh|text)\n(.*?)^```$");
        QString output;
        int quotations = 0;
        for (const auto& block : fenced.globalMatch(QString::fromUtf8(page.readAll()))) {
            if (block.captured(1) == "sh") {
                ASSERT_NO_FATAL_FAILURE(runInShell(block.captured(2), output));
                transcript += output;
                continue;
            }
            for (const QString& line : block.captured(2).split('\n', Qt::SkipEmptyParts)) {
                // simplified() also makes plain spaces of the no-break ones in intervals.
                EXPECT_THAT(output.simplified(), mentions(line));
                ++quotations;
            }
        }
        EXPECT_GT(quotations, 0);
    }

    TempFolder folder;
    QString transcript;

private:
    void runInShell(const QString& commands, QString& output)
    {
        constexpr int patienceMs = 300'000;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        environment.insert("XDG_CONFIG_HOME", m_settings.path());
        // Debian's Python comes first, since it is the one that has python3-sklearn.
        environment.insert("PATH", QFileInfo(DUCTUS_PROGRAM).path() + ":/usr/bin:" + environment.value("PATH"));

        QProcess shell;
        shell.setProcessEnvironment(environment);
        shell.setWorkingDirectory(folder.path());
        shell.setProcessChannelMode(QProcess::MergedChannels);
        shell.start("sh", {"-ec", commands});
        const bool exited = shell.waitForFinished(patienceMs) && shell.exitStatus() == QProcess::NormalExit;
        output = QString::fromUtf8(shell.readAll());
        ASSERT_TRUE(exited && shell.exitCode() == 0) << commands.toStdString() << output.toStdString();
    }

    TempFolder m_settings;
};

TEST_F(WalkThrough, ASkewEndsInAPaper)
{
    ASSERT_NO_FATAL_FAILURE(follow("walk-through-skew.md"));
    EXPECT_THAT(transcript, testing::AllOf(mentions("sono↓"), mentions("contenta↓"), mentions("tornata↓")));
    EXPECT_FALSE(transcript.contains(QRegularExpression("(?m)^ +(leak|duplicate|near-duplicate) ")));
    for (const char* file : {"report.tex", "figures/over-predicted.tex", "figures/over-predicted.pdf"})
        EXPECT_TRUE(folder.files("paper").contains(file)) << file;
}

TEST_F(WalkThrough, AnOwnModelIsComparedAndExplained)
{
    if (QProcess::execute("/usr/bin/python3",
                          {"-c", "import importlib.util as u, sys; sys.exit(not u.find_spec('sklearn'))"}) != 0)
        GTEST_SKIP() << "This needs python3-sklearn.";
    ASSERT_TRUE(
        QFile::copy(DUCTUS_SOURCE_DIR "/docs/examples/scikit_learn.py", folder.path("scikit_learn.py")));
    ASSERT_NO_FATAL_FAILURE(follow("walk-through-own-model.md"));
    const QRegularExpressionMatch scored =
        QRegularExpression(R"(The accuracy of logreg is (\d\.\d+))").match(transcript);
    ASSERT_TRUE(scored.hasMatch());
    EXPECT_LT(scored.captured(1).toDouble(), 0.66);
    EXPECT_THAT(transcript.mid(scored.capturedEnd()),
                testing::AllOf(mentions("of the texts to dispatch"), mentions("surrogate")));
}

TEST_F(WalkThrough, AQuestionedTextGetsACaseReport)
{
    ASSERT_NO_FATAL_FAILURE(follow("walk-through-questioned-text.md"));
    EXPECT_THAT(transcript, mentions("For legal: the use of “i”, the use of “should” and the use of “that”"));
    EXPECT_THAT(folder.files("case"),
                testing::ElementsAre("case-report.html", "case-report.pdf", "known-texts.csv"));
    EXPECT_THAT(QString::fromUtf8(folder.read("case/case-report.html")),
                testing::AllOf(mentions("if legal wrote it"), mentions("SHA-256"),
                               mentions("of the 97 known texts were read")));
}

} // namespace
} // namespace ductus
