#include "core/formats/readers/read_corpus.h"
#include "core/report/export/document_export.h"
#include "core/study/study.h"
#include "tests/support/audits.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

TEST(Redaction, LeavesNoContactOrMailboxInAStudyAndListsWhatIsLikelyLeft)
{
    const TempFolder folder;
    for (const char* number : {"1", "2"})
        folder.write(
            QString("zorro-k/inbox/") + number,
            QByteArray(
                "From: Kim Zorro <kim.zorro@example.com>\nSubject: Call 202-555-0143 \xE8\nMessage-ID: <") +
                number +
                "@example.com>\n\nWe live at 12 Quince Street. On Friday ask Ignatius for account 99887766.\n");
    folder.write("zorro-k/zorro.bin", QByteArray(9, '\0'));
    ReadOptions options;
    options.mail.redact = true;
    const Study study = openSource(folder.path("zorro-k"), options, Job());
    saveStudyAs(study, folder.path("s.ductus"), Job());

    const QByteArray stored = folder.read("s.ductus").toLower();
    EXPECT_TRUE(stored.contains("we live at <address/>"));
    for (const char* secret : {"zorro", "555-0143", "quince"})
        EXPECT_FALSE(stored.contains(secret)) << secret;
    EXPECT_THAT(instanceNames(findingsOf(*study.corpus, "left-by-redaction").first()),
                testing::UnorderedElementsAre("Ignatius", "99887766"));
}

TEST(Redaction, AMaskedExportDoesNotNameTheSenderBesideThePseudonym)
{
    const TempFolder folder;
    const CorpusPtr corpus = corpusAt(folder.write(
        "m.mbox",
        "From x Mon Jan  1 00:00:00 2001\nFrom: Kim Zorro <kim@example.com>\nSubject: Hello\n\nSome words.\n"));
    exportDocuments(*corpus, {}, corpus->all(), {{folder.path("a.csv")}}, Job());
    EXPECT_TRUE(folder.read("a.csv").contains("masked-1"));
    EXPECT_FALSE(folder.read("a.csv").contains("Zorro"));
}

} // namespace
} // namespace ductus
