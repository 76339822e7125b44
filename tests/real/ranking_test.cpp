#include "core/analysis/ranking/ranking.h"
#include "core/formats/predictions/published_scores.h"
#include "core/text/decoding.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/support/real_corpora.h"

namespace ductus {
namespace {

TEST_F(RealCorpora, RankingReproducesTheOfficialPan11Tables)
{
    const QString path = realPath("pan11-results.tsv");
    if (!QFileInfo::exists(path))
        GTEST_SKIP() << "The official results, pan11-results.tsv, are not beside the corpora.";
    const CorpusPtr corpus = corpusAt(realPath("pan11"));
    std::vector<Warning> warnings;
    RankingRequest request{.published = readPublishedScores(path, *corpus, warnings)};
    EXPECT_TRUE(warnings.empty());
    Random(defaultSeed).shuffle(request.published); // The file is in the official order.
    const Ranking ranking = rankSystems(*corpus, {}, request, Job());

    // Each line has the run, the test set, six scores, six ranks and their sum.
    QMap<QString, QList<QStringList>> official;
    for (const QString& line : readTextFile(path).split('\n', Qt::SkipEmptyParts).mid(1)) {
        const QStringList cells = line.split('\t');
        official[QString(cells[1]).remove('\\') + (cells[1].startsWith("Verify") ? "Test+" : "")].append(cells);
    }
    ASSERT_EQ(official.size(), 7);
    ASSERT_EQ(ranking.boards.size(), 7U);
    for (const Leaderboard& board : ranking.boards) {
        const QList<QStringList> rows = official.value(board.name);
        ASSERT_EQ(sizeOf(board.standings), sizeOf(rows));
        const bool verifies = board.name.startsWith("Verify");
        for (int row = 0; row < rows.size(); ++row) {
            const Standing& standing = board.standings[row];
            SCOPED_TRACE(qPrintable(board.name + ' ' + standing.system));
            EXPECT_EQ(standing.system, rows[row][0].chopped(1));
            // The official verification sums include three constant ranks of 1.
            EXPECT_EQ(standing.rankSum + (verifies ? 3 : 0), rows[row][14].toInt());
            if (verifies || !standing.doubt.isEmpty()) {
                EXPECT_EQ(!standing.doubt.isEmpty(), standing.system.contains("vilarino"));
            }
        }
    }
}

} // namespace
} // namespace ductus
