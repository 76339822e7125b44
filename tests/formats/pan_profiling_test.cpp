#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

class PanProfiling : public testing::Test {
protected:
    void writeAuthors(const QString& folder, const QByteArray& language,
                      const QStringList& ids = {"a", "b"}) const
    {
        for (const QString& id : ids)
            work.write(folder + id + ".xml", "<author lang=\"" + language +
                                                 "\">\n<documents><document><![CDATA[uno <3\t\t]]></document>\n"
                                                 "<document>y &amp; dos</document></documents></author>");
    }

    TempFolder work;
};

TEST_F(PanProfiling, AnAuthorIsOneDocumentAndTheFoldersGiveTheSplit)
{
    writeAuthors("training/", "es");
    writeAuthors("test/", "es", {"a"});
    work.write("training/truth.txt",
               "b:::M:::XX-XX:::0.1:::0.2:::0.3:::0.4:::0.5\r\na:::F:::18-24:::0:::0:::0:::0:::-0.1");
    work.write("test/truth.txt", "a:::M:::25-34:::\n");
    const CorpusPtr corpus = corpusAt(work.path());
    EXPECT_EQ(corpus->text(0), "uno <3\n\ny & dos");
    EXPECT_EQ(corpus->language, "es");
    EXPECT_EQ(valuesOf(*corpus, corpus->target), (QStringList{"M", "F", "M"}));
    EXPECT_EQ(valuesOf(*corpus, "age"), (QStringList{"25-34", "18-24", ""}));
    EXPECT_EQ(valuesOf(*corpus, "open"), (QStringList{"", "-0.1", "0.5"}));
    EXPECT_EQ(corpus->task("test").test(), Selection{0});
    EXPECT_THAT(corpus->warnings, testing::IsEmpty());
}

TEST_F(PanProfiling, ColumnsOfOtherYearsAreNamedByTheirValues)
{
    writeAuthors("", "en");
    const auto columnOf = [&](const QByteArray& truth, const QString& name) {
        work.write("truth.txt", truth);
        return valuesOf(*corpusAt(work.path()), name).join('|');
    };
    EXPECT_EQ(columnOf("a:::female:::new zealand\nb:::male:::canada", "variety"), "new zealand|canada");
    EXPECT_EQ(columnOf("a:::bot:::bot\nb:::human:::male", "kind"), "bot|human");
    EXPECT_EQ(columnOf("a:::bot:::bot\nb:::human:::male", "gender"), "bot|male");
    EXPECT_EQ(columnOf("a:::0\nb:::1", "label"), "0|1");
    EXPECT_EQ(corpusAt(work.path())->target, "label");
}

TEST_F(PanProfiling, LabelsMayBeInTheFilesThemselves)
{
    const CorpusPtr corpus = corpusAt(work.write(
        "a_en_20s_female.xml", "<author lang='en' gender='female' age_group='20s'><conversations count='1'>"
                               "<conversation id='1'>hello</conversation></conversations></author>"));
    EXPECT_EQ(corpus->text(0), "hello");
    EXPECT_EQ(corpus->classes().values + corpus->column("age").values, (QStringList{"female", "20s"}));
}

TEST_F(PanProfiling, EachLanguageHasItsOwnTruthAndTask)
{
    writeAuthors("en/", "en");
    writeAuthors("es/", "es");
    work.write("en.txt", "a:::female\nb:::male");
    work.write("es.txt", "a:::male\nb:::female");
    const CorpusPtr corpus = corpusAt(work.path());
    EXPECT_EQ(valuesOf(*corpus, "gender"), (QStringList{"female", "male", "male", "female"}));
    EXPECT_EQ(corpus->taskNames(), (QStringList{"cv-en", "cv-es"}));
    EXPECT_EQ(corpus->languageOf(corpus->task("cv-es")), "es");
}

TEST_F(PanProfiling, WhatDoesNotFitIsReportedWithItsLine)
{
    writeAuthors("", "en");
    const auto open = [&] { return corpusAt(work.path()); };
    work.write("truth.txt", "a:::F\nc:::M");
    EXPECT_THAT(open()->warnings, testing::ElementsAre(warnsAt("truth.txt", 2, "without a file"),
                                                       warnsAt("b.xml", 1, "No truth")));
    work.write("truth.txt", "a:::F:::18-24\nb:::M");
    EXPECT_TRUE(failsAt({"truth.txt", 2}, "as many labels", open));
    work.write("truth.txt", "a:::F\na:::M");
    EXPECT_TRUE(failsAt({"truth.txt", 2}, "already given", open));
    work.write("b.xml", "<author>\n<document>cut");
    EXPECT_TRUE(failsAt({"b.xml", 2}, "XML", open));
}

} // namespace
} // namespace ductus
