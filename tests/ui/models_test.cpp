#include "tests/ui/window_fixture.h"
#include "ui/controls/table_model.h"
#include "ui/documents/document_model.h"
#include "ui/pages/words/concordance_model.h"

#include <QAbstractItemModelTester>
#include <QTableView>

namespace ductus {
namespace {

constexpr auto failFatally = QAbstractItemModelTester::FailureReportingMode::Fatal;

TEST(DocumentModel, KeepsQtsContractThroughResets)
{
    const auto corpus = std::make_shared<const Corpus>(genreCorpus());
    Jobs jobs;
    DocumentModel model(jobs);
    const QAbstractItemModelTester tester(&model, failFatally);
    QTableView view;
    view.setModel(&model);

    model.reset(fullColumns(corpus, {}), {31, 0});
    EXPECT_EQ(columnOf(&view, "genre"), QStringList({"diary", "blog"}));
    model.reset({{"other", {}, [](int document) { return QString::number(document); }}}, {31});
    EXPECT_EQ(columnOf(&view, "other"), QStringList{"31"});
    model.reset({}, {});
    EXPECT_EQ(model.rowCount(), 0);
}

TEST(ConcordanceModel, SaysWhyATextCannotBeRead)
{
    struct Unreadable : TextStore {
        QString text(int /*document*/) const override { throw Error("The disk is gone."); }
    };
    Corpus corpus = genreCorpus();
    corpus.texts = std::make_shared<const Unreadable>();
    ConcordanceModel model;
    model.reset(std::make_shared<const Corpus>(std::move(corpus)),
                std::make_shared<const std::vector<Hit>>(2, Hit{0, {0, 1}}));
    for (const int row : {0, 1})
        EXPECT_EQ(model.index(row, ConcordanceModel::Right).data().toString(), "The disk is gone.");
}

TEST(TableModel, SortsNumbersByValueWithTheUndefinedLastAndTakesLinksAlong)
{
    TableModel model({.headings = {{"name"}, {"score"}},
                      .rows = {{{textCell("b"), shareCell(10)}, {"row b"}},
                               {{textCell("c"), missingCell()}},
                               {{textCell("a"), shareCell(9, {"cell a"})}, {"row a"}}}});
    const QAbstractItemModelTester tester(&model, failFatally);
    QTableView view;
    view.setModel(&model);

    model.sort(1, Qt::AscendingOrder);
    EXPECT_EQ(columnOf(&view, "name"), QStringList({"a", "b", "c"}));
    EXPECT_EQ(model.linkAt(model.index(0, 0)).caption, "row a");
    EXPECT_EQ(model.linkAt(model.index(0, 1)).caption, "cell a");
    EXPECT_EQ(sortedTable(model.table(), model.rowSort()).rows[0].cells[0].text, "a");
    model.sort(1, Qt::DescendingOrder);
    EXPECT_EQ(columnOf(&view, "name"), QStringList({"b", "a", "c"}));
    model.sort(-1, Qt::AscendingOrder);
    EXPECT_EQ(columnOf(&view, "name"), QStringList({"b", "c", "a"}));
}

} // namespace
} // namespace ductus
