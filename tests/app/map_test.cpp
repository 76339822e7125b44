#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/support/program.h"

#include <QRegularExpression>

namespace ductus {
namespace {

TEST(MapCommand, GivesPointsAndATreeOfTheirIndices)
{
    const TempFolder corpus;
    const TempFolder work;
    writeGxgCorpus(corpus);
    const QJsonValue json =
        runDuctus(work, {"map", corpus.path(), "--where", "genre:blog", "--json", "--out", "o"}).json();
    ASSERT_EQ(json["points"].toArray().size(), 30);
    EXPECT_THAT(json["points"][0].toObject().keys(), testing::ElementsAre("document", "x", "y"));
    EXPECT_THAT(eachOf(json["points"], "document"), testing::Each(mentions("blog.txt#")));
    std::vector<int> leaves;
    for (const QRegularExpressionMatch& leaf :
         QRegularExpression(R"([(,](\d+):)").globalMatch(json["newick"].toString()))
        leaves.push_back(leaf.captured(1).toInt());
    EXPECT_THAT(leaves, testing::UnorderedElementsAreArray(indices(30)));
    EXPECT_THAT(work.files("o"),
                testing::IsSupersetOf(QStringList{"figures/map-gender.pdf", "figures/tree.svg",
                                                  "figures/tree-consensus.png", "tables/tree-nearest.csv"}));
}

TEST(MapCommand, MapsManyDocumentsButRefusesTheirTree)
{
    const TempFolder work;
    QByteArray table = "label,text\n";
    for (int row = 0; row < 600; ++row)
        table += (row % 2 == 0 ? "a,we saw " : "b,they took ") + QByteArray::number(row % 7) + " of them\n";
    const QString path = work.write("many.csv", table);
    const QJsonValue json = runDuctus(work, {"map", path, "--json"}).json();
    EXPECT_EQ(json["points"].toArray().size(), 600);
    EXPECT_TRUE(json["newick"].isNull());
    EXPECT_THAT(eachOf(json["warnings"], "message"), testing::Contains(mentions("Choose fewer")));
    const Finished refused = runDuctus(work, {"map", path, "--tree"});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, mentions("Choose fewer"));
}

} // namespace
} // namespace ductus
