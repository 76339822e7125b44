#include "core/analysis/words/hit_groups.h"
#include "core/analysis/words/key_words.h"
#include "core/study/compared_selections.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/support/program.h"
#include "tests/support/real_corpora.h"

#include <QJsonArray>

namespace ductus {
namespace {

using RealWords = RealCorpora;

TEST_F(RealWords, FossimoOccurs405Times)
{
    const QJsonValue found = runDuctus(TempFolder(), {"search", realPath("gxg"), "fossimo", "--json"}).json();
    EXPECT_EQ(found["hits"].toInt(), 405);
    EXPECT_EQ(found["lines"].toArray().size(), 405);
    int grouped = 0;
    for (const QJsonValue group : found["groups"].toArray())
        grouped += group["hits"].toInt();
    EXPECT_EQ(grouped, 405);
}

TEST_F(RealWords, TwittersFlippedWordsAreKeyForFInTraining)
{
    const Study study{corpusAt(realPath("gxg"))};
    const auto side = [&](const QString& gender) {
        return filteredSelection(study, "trains:in-twitter gender:" + gender, Job());
    };
    const Keyness keyness = keynessOf(*study.corpus, side("F"), side("M"), 1, 10, Job());
    QStringList words;
    for (const KeyWord& word : keyness.sides[0].words)
        words.append(word.text);
    EXPECT_THAT(words, testing::IsSupersetOf({QString("fossimo"), QString("dunque")}));
}

} // namespace
} // namespace ductus
