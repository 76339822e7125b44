#include "core/formats/decoders/html_text.h"
#include "core/formats/mail/mail_messages.h"
#include "core/formats/readers/read_corpus.h"
#include "core/text/layout.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/support/program.h"

#include <QJsonArray>

namespace ductus {
namespace {

QByteArray rawMessage(const QByteArray& from, const QByteArray& body, const QByteArray& moreHeaders = {})
{
    return "From: " + from + "\nDate: Tue, 22 May 2001 19:56:24 -0700 (PDT)\nSubject: Plans\n" + moreHeaders +
           '\n' + body + '\n';
}

testing::Matcher<const Warning&> warnsOfMail(const QString& words)
{
    return testing::Field(&Warning::message, mentions(words));
}

class RawMail : public testing::Test {
protected:
    CorpusPtr read(const MailOptions& options = {}) const
    {
        return readCorpus(work.path(), {.mail = options}, Job());
    }
    QString textOfOnly(const QByteArray& headers, const QByteArray& body) const
    {
        return corpusAt(work.write("one.eml", rawMessage("a@example.org", body, headers)))->text(0);
    }
    void writeTwoSenders() const
    {
        work.write("box/inbox/1", rawMessage("a@example.org", "one"));
        work.write("box/inbox/2", rawMessage("a@example.org", "two"));
        work.write("box/inbox/3", rawMessage("b@example.org", "three"));
        work.write("box/inbox/4", rawMessage("b@example.org", "four"));
    }

    TempFolder work;
};

TEST_F(RawMail, HeadersBecomeAttributes)
{
    work.write("work/cur/1:2,S", rawMessage("=?utf-8?q?Zo=C3=AB_Quill?= <Zoe@Example.org>", "Hello",
                                            "To: b@example.org,\n C <c@example.org>\nCc: d@example.org\n"));
    const CorpusPtr corpus = read();
    EXPECT_TRUE(corpus->conventions.hasMessages);
    EXPECT_EQ(corpus->language, "en");
    const std::map<QString, QString> expected{
        {"author", "zoe@example.org"},   {"name", "Zoë Quill"}, {"to", "b@example.org, c@example.org"},
        {"cc", "d@example.org"},         {"recipients", "3"},   {"subject", "Plans"},
        {"date", "2001-05-23 02:56:24"}, {"folder", "work"}};
    for (const auto& [name, value] : expected)
        EXPECT_EQ(corpus->column(name).valueOf(0), value);
}

TEST_F(RawMail, TextFollowsItsDeclaredCharsetAndTransferEncoding)
{
    EXPECT_EQ(textOfOnly("Content-Type: text/plain; charset=koi8-r\n", "\xC4\xC1"), "да");
    EXPECT_EQ(textOfOnly(
                  "Content-Type: text/plain; charset=ISO-8859-1\nContent-Transfer-Encoding: quoted-printable\n",
                  "perch=E9 l=92al=\ntro"),
              "perché l’altro");
    EXPECT_EQ(
        textOfOnly("Content-Type: text/plain; charset=utf-8\nContent-Transfer-Encoding: base64\n", "Y2l0dMOg"),
        "città");
}

TEST_F(RawMail, ThePlainAlternativeIsReadAndAttachmentsAreOnlyCounted)
{
    const QByteArray body =
        "--o\nContent-Type: multipart/alternative; boundary=i\n\n"
        "--i\nContent-Type: text/plain\n\nplain\n--i\nContent-Type: text/html\n\n<p>rich</p>\n--i--\n"
        "--o\nContent-Type: text/plain\nContent-Disposition: attachment\n\nattached\n"
        "--o\nContent-Type: message/rfc822\n\nFrom: x@example.org\n\nforwarded\n--o--";
    EXPECT_EQ(textOfOnly("Content-Type: multipart/mixed; boundary=o\n", body), "plain");
    EXPECT_EQ(valuesOf(*read(), "attachments"), QStringList{"2"});
}

TEST_F(RawMail, HtmlGivesTheTextThatAReaderSees)
{
    EXPECT_EQ(
        textOfOnly("Content-Type: text/html; charset=utf-8\n",
                   "<head><meta charset=latin1><style>p{}</style></head><p>Caffè  &amp;\n<b>t</b>ea<br>now"
                   "<blockquote>old</blockquote><div>bye</div>"),
        "Caffè & tea\nnow\n\n> old\n\nbye");
    EXPECT_EQ(textOfHtml(QString("<font>").repeated(2000) + "deep"), "deep");
    EXPECT_EQ(textOfHtml({}), "");
}

TEST_F(RawMail, AnMboxIsPartedOnlyAtItsOwnSeparators)
{
    const QByteArray separator = "From a@example.org Tue May 22 09:56:24 2001\n";
    QByteArray mbox = separator + rawMessage("a@example.org", ">From me\n\nFrom here on\nall is well") + '\n' +
                      separator + rawMessage("b@example.org", "second");
    for (const QByteArray& saved : {mbox, "\xEF\xBB\xBF" + QByteArray(mbox).replace("\n", "\r\n")}) {
        const CorpusPtr corpus = corpusAt(work.write("Sent.mbox", saved));
        EXPECT_EQ(textsOf(*corpus), (QStringList{"From me\n\nFrom here on\nall is well", "second"}));
        EXPECT_EQ(corpus->ids, (QStringList{"1", "2"}));
        EXPECT_EQ(corpus->column("folder").values, QStringList{"Sent"});
    }
}

TEST_F(RawMail, ADamagedMessageIsAWarning)
{
    writeTwoSenders();
    work.write("bad/1", rawMessage("a@example.org", "caf\xE9", "Content-Type: text/plain; charset=us-ascii\n"));
    work.write("bad/2", rawMessage("Zo\xEB <a@example.org>", "header"));
    work.write("bad/3",
               rawMessage("a@example.org", "--b\n\ncut", "Content-Type: multipart/mixed; boundary=b\n"));
    work.write("bad/4", QByteArray("\0\1\2", 3));
    work.write("bad/5", "");
    const CorpusPtr corpus = read();
    EXPECT_EQ(textsOf(*corpus).mid(0, 3), (QStringList{"café", "header", "cut"}));
    EXPECT_EQ(corpus->column("name").valueOf(1), "Zoë");
    EXPECT_THAT(corpus->warnings,
                testing::ElementsAre(warnsAt("bad/1", 1, "windows-1252"), warnsAt("bad/2", 1, "headers"),
                                     warnsAt("bad/3", 1, "cut short"), warnsAt("bad/4", 1, "Not read"),
                                     warnsAt("bad/5", 1, "Not read")));
}

TEST_F(RawMail, CrossValidationLeavesOutCopiesAndLoneMessagesAndSaysSo)
{
    writeTwoSenders();
    work.write("box/kept/1", rawMessage("a@example.org", "one", "Message-ID: <other@example.org>\n"));
    work.write("box/kept/2", rawMessage("c@example.org", "alone"));
    work.write("box/kept/3", rawMessage("c@example.org", "alone"));
    work.write("box/kept/4", rawMessage("a@example.org", ""));
    const CorpusPtr corpus = read();
    EXPECT_EQ(corpus->task("cv").test(), (Selection{0, 1, 2, 3}));
    EXPECT_EQ(corpus->task("cv").training(), (Selection{0, 1, 2, 3}));
    EXPECT_THAT(corpus->warnings, testing::ElementsAre(warnsOfMail("2 messages (set:copies)"),
                                                       warnsOfMail("1 message (set:rare-senders)"),
                                                       warnsOfMail("1 message (set:incomplete)")));
}

TEST_F(RawMail, LoneMessagesGiveNoTask)
{
    work.write("1.eml", rawMessage("a@example.org", "one"));
    work.write("2.eml", rawMessage("b@example.org", "two"));
    EXPECT_TRUE(read()->tasks.empty());
}

TEST_F(RawMail, MergedAddressesAreOneAuthor)
{
    writeTwoSenders();
    const CorpusPtr corpus =
        read({.mergedAddresses = {{"B@example.org", " a@example.org", "typo@example.org"}}});
    EXPECT_EQ(corpus->classes().values, QStringList{"b@example.org"});
    EXPECT_EQ(corpus->column("from").valueOf(0), "a@example.org");
    EXPECT_THAT(corpus->warnings, testing::Contains(warnsOfMail("typo@example.org")));
    EXPECT_TRUE(failsWith("two authors", [&] {
        read({.mergedAddresses = {{"a@x.org", "b@x.org"}, {"c@x.org", "b@x.org"}}});
    }));
}

TEST_F(RawMail, QuotedAndForwardedTextCanBeLeftOut)
{
    EXPECT_EQ(ownText("Yes\n> really?\n> so?\nNo\n\n -----Original Message-----\nold"), "Yes\nNo");
    EXPECT_EQ(ownText("Yes\n\nFrom: Quill\nSent: Monday\n\nold"), "Yes");
    EXPECT_EQ(ownText("Yes\n\nZoe Quill@HQ\n05/01/2001 10:00 AM\nTo: Bo\n\nold"), "Yes");
    EXPECT_EQ(ownText("From: the top, then\nagain"), "From: the top, then\nagain");
}

TEST_F(RawMail, RedactionReachesTextAttributesAndIds)
{
    work.write("quill-z/inbox/to Marsh.eml",
               "From: Zoe Quill <zq@example.org>\nTo: will.marsh@example.org\nSubject: For Marsh\n\n"
               "Dear Odo, Will T. Marsh will write to bo@example.org and we will see. I will.\nzoe");
    work.write("quill-z/marsh/2", rawMessage("x@example.org", "Will it do? Ask Quill."));
    const CorpusPtr corpus = read({.redact = true});
    EXPECT_EQ(textsOf(*corpus),
              (QStringList{"Dear <NAME/>, <NAME/> will write to <EMAIL/> and we will see. I will.\n<NAME/>",
                           "Will it do? Ask <NAME/>."}));
    EXPECT_EQ(valuesOf(*corpus, "author"), (QStringList{"author1", "author2"}));
    EXPECT_EQ(valuesOf(*corpus, "folder"), (QStringList{"folder1/inbox", "folder1/folder2"}));
    QStringList values = corpus->ids;
    for (const Column& column : corpus->columns)
        values += column.values;
    EXPECT_THAT(values.filter(QRegularExpression("(?i)quill|marsh|zoe|@")), testing::IsEmpty());
    EXPECT_THAT(corpus->notice, mentions("imperfect"));
}

TEST_F(RawMail, RedactionSparesDatesAndFindsShortAddresses)
{
    work.write("box/1.eml", "From: May Quill <m@example.org>\nTo: The Desk <d@example.org>\n\n"
                            "The deal closes May 25, says May. Write to mquill@acme or sell 5@20.");
    EXPECT_EQ(textsOf(*read({.redact = true})),
              QStringList{"The deal closes May 25, says <NAME/>. Write to <EMAIL/> or sell 5@20."});
}

TEST_F(RawMail, TheCommandLineHasTheOptionsAndRefusesThemElsewhere)
{
    writeTwoSenders();
    work.write("box/inbox/5", rawMessage("c@example.org", "five\n> one"));
    const QStringList flags{"--merge", "a@example.org,c@example.org", "--own-text", "--redact", "--json"};
    EXPECT_EQ(runDuctus(work, QStringList{"inspect", "box"} + flags).json().value("classes")["author1"].toInt(),
              3);
    EXPECT_EQ(runDuctus(work, QStringList{"search", "box", "one"} + flags).json()["hits"].toInt(), 1);
    work.write("a.txt", gxgDoc("1", "diary", "F"));
    EXPECT_THAT(runDuctus(work, {"inspect", "a.txt", "--redact"}).err, mentions("raw mail"));
}

TEST_F(RawMail, ACharsetStandsForTheSupersetThatProgramsSend)
{
    const auto textIn = [&](const QByteArray& charset, const QByteArray& body) {
        return textOfOnly("Content-Type: text/plain; charset=" + charset + '\n', body);
    };
    EXPECT_EQ(textIn("euc-kr", "\x8C\x63\xB9\xE6"), "똠방");
    EXPECT_EQ(textIn("gb2312", "\xD6\xEC\xE9\x46"), "朱镕");
    EXPECT_EQ(textIn("latin1", "l\x92 \x93x\x94"), "l’ “x”");
    EXPECT_EQ(textIn("unknown-8bit", "perché"), "perché");
}

TEST_F(RawMail, FlowedTextIsJoinedAndItsOwnLinesAreNoQuotation)
{
    EXPECT_EQ(
        textOfOnly("Content-Type: text/plain; format=flowed; delsp=yes\n", "mid \ndle\n From here\n-- \nAnn"),
        "middle\nFrom here\n-- \nAnn");
    EXPECT_EQ(textOfOnly("Content-Type: text/plain; format=Flowed\n", "a \nb\n >mine\n> c \n> d"),
              "a b\n\u2060>mine\n> c d");
    EXPECT_EQ(read({.ownTextOnly = true})->text(0), "a b\n\u2060>mine");
}

TEST_F(RawMail, RareSendersCountWhereTheTargetIsNotTheSender)
{
    writeTwoSenders();
    work.write("box/sent/1", rawMessage("c@example.org", "five"));
    work.write("box/sent/2", rawMessage("d@example.org", "six"));
    EXPECT_EQ(readCorpus(work.path(), {.roles = {.target = "folder"}}, Job())->task("cv").test().size(), 6U);
}

} // namespace
} // namespace ductus
