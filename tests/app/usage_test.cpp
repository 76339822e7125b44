#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/support/program.h"

namespace ductus {
namespace {

TEST(Usage, HelpAndVersionSucceed)
{
    const TempFolder folder;
    const Finished help = runDuctus(folder, {"--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, testing::AllOf(mentions("  inspect "), mentions("  run "), mentions("  report ")));
    const Finished version = runDuctus(folder, {"--version"});
    EXPECT_EQ(version.status, 0);
    EXPECT_THAT(version.out.toStdString(), testing::ContainsRegex("^Ductus [0-9]+\\.[0-9]+"));
}

TEST(Usage, WrongUsageExitsWithTwo)
{
    for (const QString line :
         {"run", "run . --nonsense", "run . extra", "run . --threads 0", "run . --seed -1", "run . --seed x",
          "run . --study", "report .", "report . --out x --width 0", "--sample nonsense", ". inspect ."}) {
        SCOPED_TRACE(line.toStdString());
        const Finished finished = runDuctus(TempFolder(), line.split(' '));
        EXPECT_EQ(finished.status, 2);
        EXPECT_EQ(finished.out, "");
        EXPECT_NE(finished.err, "");
    }
}

TEST(Usage, NaturalMistakesGetAUsefulAnswer)
{
    EXPECT_THAT(runDuctus(TempFolder(), {"adit", "."}).err, mentions("Did you mean “audit”?"));
    EXPECT_THAT(runDuctus(TempFolder(), {"train", "."}).err, mentions("“train” is not a subcommand"));
    EXPECT_THAT(runDuctus(TempFolder(), {"report", ".", "--out", "x", "--width", "7.7cm"}).err,
                mentions("centimetres from 6 to 60"));
}

TEST(Usage, BadInputAndFailuresExitWithOneAndSayWhy)
{
    const TempFolder folder;
    folder.write("good.txt", gxgDoc("1", "a", "F", "uno") + gxgDoc("2", "a", "M", "due") +
                                 gxgDoc("3", "a", "F", "tre") + gxgDoc("4", "a", "M", "sei"));
    folder.write("cut.txt", gxgDoc("1", "a", "F") + gxgDoc("2", "a", "M").chopped(8));
    folder.write("one-class.txt", gxgDoc("1", "a", "F"));
    folder.write("bad.toml", "\nnome = 'x'");
    const std::vector<std::pair<QString, QString>> cases{
        {"inspect gone", "gone: There is no such file"},
        {"inspect cut.txt", "cut.txt:4: This document is not closed"},
        {"inspect good.txt --encoding klingon", "“klingon” is unknown"},
        {"run one-class.txt", "at least two classes"},
        {"run good.txt --task in-b", "No task matches"},
        {"run good.txt --recipe bad.toml", "bad.toml:2: "},
        {"run good.txt --study cut.txt", "not a study"},
        {"run good.txt --study gone/a.ductus", "folder does not exist"},
        {"run good.txt --predictions cut.txt", "cannot be created"},
        {"report good.txt --out cut.txt", "cannot be created"},
        {"good.txt", "no display"},
    };
    for (const auto& [line, words] : cases) {
        const Finished finished = runDuctus(folder, line.split(' '));
        EXPECT_EQ(finished.status, 1) << line.toStdString();
        EXPECT_THAT(finished.err, mentions(words));
    }
    EXPECT_THAT(folder.files(), testing::ElementsAre("bad.toml", "cut.txt", "good.txt", "one-class.txt"));
}

TEST(Usage, AFailureIsStillJson)
{
    const TempFolder folder;
    folder.write("a.txt", gxgDoc("1", "diary", "F", "citt\xE0"));
    const Finished finished = runDuctus(folder, {"inspect", "a.txt", "--json"});
    EXPECT_EQ(finished.status, 1);
    const QJsonObject json = finished.json();
    EXPECT_EQ(json["error"]["file"].toString(), "a.txt");
    EXPECT_EQ(json["error"]["line"].toInt(), 2);
    EXPECT_THAT(json["error"]["message"].toString(), mentions("--encoding windows-1252"));
    EXPECT_TRUE(json["warnings"].isArray());
    EXPECT_EQ(runDuctus(folder, {"inspect", "a.txt", "--encoding", "windows-1252"}).status, 0);
}

TEST(Usage, WithNoDisplayItShowsASamplesScoresAndSaysWhereItsFiguresAre)
{
    const TempFolder folder;
    const Finished finished = runDuctus(folder, {});
    EXPECT_EQ(finished.status, 0);
    EXPECT_THAT(finished.out,
                testing::AllOf(mentions("no display"), mentions("model-written"), mentions("cross-journalism"),
                               mentions("the model labels all of journalism M"),
                               mentions("/corpus/ductus-sample")));
    EXPECT_THAT(folder.files(), testing::Contains("ductus-sample/figures/confusion.pdf"));
    EXPECT_THAT(runDuctus(folder, {"--sample", "mailbox"}).out, mentions("OfficeTest"));
}

} // namespace
} // namespace ductus
