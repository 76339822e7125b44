#include "core/base/files.h"
#include "core/base/version.h"
#include "tests/support/matchers.h"
#include "tests/support/program.h"

#include <QDir>
#include <QRegularExpression>

namespace ductus {
namespace {

QStringList capturesOf(const QString& pattern, const QString& text)
{
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
        found.append(match.captured(1));
    found.removeDuplicates();
    return found;
}

QStringList flagsIn(const QString& text)
{
    return capturesOf("(--[a-z][a-z-]*)", text);
}

TEST(Shipping, TheManPageNamesEverySubcommandAndFlagAndNoOther)
{
    const QRegularExpression escapes(R"(\\(f[BIR])?)");
    const QString page = QString(readBytes(DUCTUS_SOURCE_DIR "/resources/install/ductus.1.in")).remove(escapes);
    const TempFolder folder;
    QString help = runDuctus(folder, {"--help"}).out;
    const QStringList subcommands = capturesOf("(?m)^  ([a-z]+) ", help.section("Subcommands:", 1));
    ASSERT_THAT(subcommands, testing::Contains("run"));
    EXPECT_THAT(capturesOf(R"((?m)^\.SS ([a-z]+))", page), testing::UnorderedElementsAreArray(subcommands));

    for (const QString& subcommand : subcommands)
        help += runDuctus(folder, {subcommand, "--help"}).out;
    EXPECT_THAT(flagsIn(page), testing::UnorderedElementsAreArray(flagsIn(help)));
}

TEST(Shipping, TheCitationIsOfThisVersion)
{
    EXPECT_THAT(capturesOf(R"((?m)^version: (\S+))", readBytes(DUCTUS_SOURCE_DIR "/CITATION.cff")),
                testing::ElementsAre(version()));
}

TEST(Shipping, TheProgramEmbedsItsIconButNotTheInstallersFiles)
{
    EXPECT_TRUE(QFile::exists(":/icons/ductus.svg"));
    EXPECT_FALSE(QDir(":/install").exists());
}

} // namespace
} // namespace ductus
