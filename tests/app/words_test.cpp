#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/support/program.h"

#include <QJsonArray>

namespace ductus {
namespace {

class WordCommands : public testing::Test {
protected:
    WordCommands()
    {
        work.write("a.txt",
                   gxgDoc("1", "diary", "F", "Però scrivi a jo@example.com però domani") +
                       gxgDoc("2", "diary", "F", "mare mare mare mare mare mare mare mare") +
                       gxgDoc("3", "news", "M", "il pero cade e il governo cade con il vento di oggi"));
    }

    Finished run(const QString& line) const { return runDuctus(work, line.split(' ')); }
    QJsonValue json(const QString& line) const { return run(line + " --json").json(); }

    TempFolder work;
};

TEST_F(WordCommands, SearchGivesHitsDocumentsAndLines)
{
    const QJsonValue found = json("search a.txt però --sort right");
    EXPECT_EQ(found["hits"].toInt(), 2);
    EXPECT_EQ(found["documents"].toInt(), 1);
    EXPECT_EQ(eachOf(found["lines"], "match"), QStringList({"però", "Però"}));
    EXPECT_EQ(found["lines"][0]["document"].toString(), "a.txt#1");
    EXPECT_EQ(json("search a.txt però --limit 1")["lines"].toArray().size(), 1);
    EXPECT_EQ(json("search a.txt però --case")["hits"].toInt(), 1);
    EXPECT_EQ(json("search a.txt però --ignore-accents")["hits"].toInt(), 3);
    EXPECT_EQ(json("search a.txt per. --regex --where gender:M")["hits"].toInt(), 1);
    EXPECT_EQ(eachOf(json("search a.txt cade --collocates")["collocates"], "text"), QStringList{"il"});
}

TEST_F(WordCommands, SearchMasksUnlessToldNotTo)
{
    for (const QString& form : QStringList{"", " --json"}) {
        EXPECT_THAT(run("search a.txt jo" + form).out,
                    testing::AllOf(mentions("<EMAIL/>"), testing::Not(mentions("example"))));
        EXPECT_THAT(run("search a.txt jo --no-mask" + form).out, mentions("@example.com"));
    }
}

TEST_F(WordCommands, NoHitIsASuccessAndABadPatternIsNot)
{
    EXPECT_EQ(run("search a.txt nulla").status, 0);
    const Finished invalid = run("search a.txt (a --regex");
    EXPECT_EQ(invalid.status, 1);
    EXPECT_THAT(invalid.err, mentions("not valid"));
    EXPECT_THAT(run("words a.txt --keyness").err, mentions("nothing to compare"));
}

TEST_F(WordCommands, WordsListsComparesAndProfiles)
{
    EXPECT_EQ(eachOf(json("words a.txt --limit 2")["words"], "text"), QStringList({"mare", "il"}));
    EXPECT_EQ(json("words a.txt --ngram 3")["words"][0]["count"].toInt(), 6);
    const QJsonValue keyness = json("words a.txt --where gender:F --against gender:M --out out");
    EXPECT_EQ(eachOf(keyness["first"]["key_words"], "text"), QStringList{"mare"});
    EXPECT_EQ(keyness["second"]["size"].toInt(), 12);
    EXPECT_TRUE(work.files("out").contains("figures/keyness.pdf"));
    EXPECT_THAT(run("words a.txt --profile F").out, mentions("F has 2 documents. Key: “mare”."));
}

} // namespace
} // namespace ductus
