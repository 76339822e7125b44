#include "core/analysis/attribution/style_mask.h"
#include "tests/support/matchers.h"
#include "tests/support/writers.h"

namespace ductus {
namespace {

const QString stockLine = "this message is meant only for the person to whom it is sent.";

MaskedText maskedAmongWriters(const QString& text, bool masksIdentity = true)
{
    std::vector<Document> documents = writerDocuments(2);
    documents[0].text += " we saw Rosa at the house of Rosa.\n" + stockLine;
    documents[9].text += '\n' + stockLine;
    const Corpus corpus = buildCorpus(documents, attribute::author, Job());
    return StyleMask(corpus, corpus.all(), masksIdentity, Job())(text, false);
}

TEST(StyleMask, NoGreetingOrSignOffChangesWhatIsRead)
{
    const QString body = "The letter is on the table, and it would not do.";
    for (const QString& framed : QStringList{
             "Dear Ann,\n\n" + body + "\n\nBest regards,\nBob", "Hi Ann, " + body + " Thanks, Bob",
             body + "\n\nBob Lee\nVice President and General Counsel of Acme Corp.\n713-853-7658\nbob@acme.com",
             body + "\n--\nlife is too short to drink bad wine, as they say.", body + "\nbob\n" + stockLine,
             body + "\n\n> and what of the garden then?\n-----Original Message-----\nit is in the garden now."})
        EXPECT_EQ(maskedAmongWriters(framed).text, body) << framed.toStdString();
    EXPECT_THAT(maskedAmongWriters(body + "\n\nBest regards,\nBob", false).text, mentions("regards, Bob"));
}

TEST(StyleMask, NamesAndQuotationsGoAndAreCounted)
{
    const MaskedText masked = maskedAmongWriters(
        "Zelda told Mark and rosa that “the river is not far” but the \"bridge\" isn’t.   Winter came to it.");
    EXPECT_EQ(masked.text, "told and that but the \"bridge\" isn't. Winter came to it.");
    EXPECT_EQ(masked.nameWords, 3);
    EXPECT_EQ(masked.quotedWords, 5);
    EXPECT_EQ(masked.words[0].inSource, 6);
    EXPECT_EQ(masked.words[0].number, 2);
}

TEST(StyleMask, TopicMaskingKeepsFunctionWordsAndPunctuation)
{
    const MaskedText masked = maskedAmongWriters("The letter is on the table, and 12 of them would do.");
    EXPECT_EQ(masked.sample(0, masked.size(), true).text, "The * is on the *, and * of them would do.");
    EXPECT_EQ(masked.sample(4, 2, false).text, "the table, ");
}

TEST(StyleMask, TextsWithNothingToReadAreEmpty)
{
    for (const QString text : {"", " \n\n", "> only a quotation here", "Hi Ann,"})
        EXPECT_EQ(maskedAmongWriters(text).size(), 0) << text.toStdString();
}

} // namespace
} // namespace ductus
