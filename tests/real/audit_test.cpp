#include "tests/support/audits.h"
#include "tests/support/matchers.h"
#include "tests/support/real_corpora.h"

namespace ductus {
namespace {

using RealAudit = RealCorpora;

TEST_F(RealAudit, GxgHasFlippedWordsLeaksAndEmptyDocuments)
{
    const CorpusPtr corpus = corpusAt(realPath("gxg"));
    const Finding flip = findingsOf(*corpus, "label-flip")["twitter"];
    EXPECT_THAT(instanceNames(flip), testing::IsSupersetOf({"fossimo", "qualcuna", "dunque", "essi"}));
    EXPECT_NEAR(sizeOf(flip.instances), 8, 2);
    EXPECT_THAT(findingsOf(*corpus, "label-flip").keys(), testing::ElementsAre("twitter"));
    EXPECT_EQ(findingsOf(*corpus, "leak")["youtube · test"].documents.size(), 113U);
    EXPECT_EQ(findingsOf(*corpus, "leak")["twitter · test"].documents.size(), 2U);
    EXPECT_EQ(findingsOf(*corpus, "empty")["youtube · training"].documents.size(), 5U);
}

TEST_F(RealAudit, ShuffledLabelsDoNotFlip)
{
    for (const QString name : {"gxg", "pan11"}) {
        Corpus corpus = *corpusAt(realPath(name));
        for (const Seed seed : {1, 2, 3}) {
            Random(seed).shuffle(std::ranges::find(corpus.columns, corpus.target, &Column::name)->codes);
            corpus.findings = {};
            EXPECT_THAT(findingsOf(corpus, "label-flip").keys(), testing::IsEmpty());
        }
    }
}

TEST_F(RealAudit, Pan11HasSignaturesContactsSharedAuthorsAndLeaks)
{
    const CorpusPtr corpus = corpusAt(realPath("pan11"));
    const Finding signatures = findingsOf(*corpus, "signature")["LargeTest"];
    EXPECT_EQ(signatures.documents.size(), 88U);
    EXPECT_THAT(signatures.summary.text(), mentions("attributes 88 correctly"));
    const Finding contacts = findingsOf(*corpus, "unredacted")["LargeTrain"];
    EXPECT_NEAR(sizeOf(contacts.instances.at(0).documents), 350, 50);
    EXPECT_NEAR(sizeOf(contacts.instances.at(1).documents), 130, 20);
    EXPECT_THAT(findingsOf(*corpus, "shared-author")["SmallTrain"].summary.text(),
                mentions("3 authors also write in LargeTrain"));
    EXPECT_EQ(findingsOf(*corpus, "leak")["LargeTest"].documents.size(), 5U);
    EXPECT_EQ(findingsOf(*corpus, "leak")["SmallTest"].documents.size(), 3U);
}

} // namespace
} // namespace ductus
