#include "core/study/study.h"
#include "tests/support/editing.h"
#include "tests/support/matchers.h"
#include "tests/ui/window_fixture.h"

#include <QLineEdit>
#include <QTableView>

namespace ductus {
namespace {

class LayersInTheWindow : public WindowFixture {};

TEST_F(LayersInTheWindow, VectorsAreAddedStoredAndFindSimilarDocuments)
{
    const Study study =
        saveStudyAs(openSource(writeLetters(folder()), {}, Job()), folder().path("s.ductus"), Job());
    QByteArray table = "key,x,y\n";
    for (const int document : study.corpus->all())
        table += study.corpus->key(document).toUtf8() + ",1," + QByteArray::number(document) + '\n';
    open(study.path);
    readFirstDocument();
    EXPECT_TRUE(allVisible("similarVectors").isEmpty());

    chooseFromMenu("Layers and vectors…");
    qobject_cast<QLineEdit*>(control("File"))->setText(folder().write("bert.csv", table));
    click("Add the layer");
    EXPECT_THAT(columnOf(visible<QTableView>(), "Holds"), testing::ElementsAre("vectors of 2 numbers"));
    click("Close");
    EXPECT_EQ(openSource(study.path, {}, Job()).corpus->layers.size(), 1);

    click("Similar by document vectors");
    EXPECT_THAT(shownText(), mentions("bert · documents most like"));
}

} // namespace
} // namespace ductus
