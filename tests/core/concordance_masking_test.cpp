#include "core/corpus/building.h"
#include "core/report/blocks/table_writers.h"
#include "core/report/words/concordance_sheet.h"
#include "core/report/words/words_json.h"
#include "tests/support/matchers.h"

#include <QJsonDocument>

namespace ductus {
namespace {

TEST(Concordance, MasksClassesAndIdsThatAreAddresses)
{
    std::vector<Document> documents;
    for (const QString address : {"ann@example.org", "bob@example.org"})
        documents.push_back({address, "see you soon", {{"author", address}, {"set", "all"}, {"file", "f"}}});
    const Corpus corpus = buildCorpus(documents, "author", Job());
    const SearchResult searched = searchIn(corpus, corpus.all(), {"you"}, Job());
    const auto outputs = [&](bool masked) {
        const QJsonObject json =
            searchJson(corpus, searched, searched.hits, ContactMask(corpus, masked), Job());
        return QStringList{concordanceText(corpus, searched.hits, masked, ',', Job()),
                           alignedText(concordanceTable(corpus, searched.hits, masked, Job())),
                           QString::fromUtf8(QJsonDocument(json).toJson())};
    };
    for (const QString& output : outputs(true)) {
        EXPECT_THAT(output, testing::Not(mentions("example.org")));
        EXPECT_THAT(output, mentions("masked-2"));
        EXPECT_THAT(output, mentions("masked-id-2"));
    }
    for (const QString& output : outputs(false))
        EXPECT_THAT(output, mentions("bob@example.org"));
}

} // namespace
} // namespace ductus
