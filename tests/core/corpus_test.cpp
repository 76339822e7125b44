#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

QStringList keysInFile(const QByteArray& documents)
{
    const TempFolder folder;
    const CorpusPtr corpus = corpusAt(folder.write("all.txt", documents));
    QStringList keys;
    for (const int document : corpus->all())
        keys.append(corpus->key(document));
    return keys;
}

TEST(Keys, AreTheFileAndTheId)
{
    EXPECT_EQ(keysInFile(gxgDoc("1", "diary", "F") + gxgDoc("2", "news", "M")),
              QStringList({"all.txt#1", "all.txt#2"}));
}

TEST(Keys, NameSetAndGenreWhenIdsRepeatInAFile)
{
    EXPECT_EQ(keysInFile(gxgDoc("1", "diary", "F") + gxgDoc("1", "news", "M") + gxgDoc("1", "news", "?")),
              QStringList({"all.txt#training/diary/1", "all.txt#training/news/1", "all.txt#test/news/1"}));
}

} // namespace
} // namespace ductus
