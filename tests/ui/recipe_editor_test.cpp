#include "core/base/registry.h"
#include "core/experiment/recipe_lookup.h"
#include "tests/ui/window_fixture.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

namespace ductus {
namespace {

class RecipeEditing : public WindowFixture {
protected:
    RecipeEditing()
    {
        openGenres();
        click("Train");
    }

    void edit(const QString& recipe = "ngram-svm")
    {
        pick("Recipe", recipe);
        click("Edit…");
    }

    void tick(const QString& listName, const QString& text)
    {
        auto* list = qobject_cast<QListWidget*>(control(listName));
        list->setCurrentItem(list->findItems(text, Qt::MatchExactly).at(0));
        QTest::keyClick(list, Qt::Key_Space);
    }

    void addFamily(const QString& name)
    {
        qobject_cast<QToolButton*>(button("Add"))
            ->menu()
            ->actions()
            .at(namesOf(families()).indexOf(name))
            ->trigger();
        settle();
    }

    const Runs& runs() { return workspace().study().runs; }
};

TEST_F(RecipeEditing, TrainsWhatWasChosenBesideTheBuiltInRecipe)
{
    pick("Recipe", "ngram-svm");
    click("Train");
    const Runs earlier = runs();
    click("Train");
    edit();
    click("Remove");
    addFamily("openings-closings");
    type(control("Characters from each end"), "4");
    pick("Learner", "naive-bayes");
    type(control("Smoothing"), "0.0025");
    click("None");
    tick("Tasks", "in-blog");
    tick("Tasks", "cross-news");
    EXPECT_EQ(labelText("outlook"), "Trains “ngram-svm-edited” on 2 tasks.");
    click("Train");

    EXPECT_THAT(runs(), testing::IsSupersetOf(earlier));
    EXPECT_THAT(tasksRunBy(*workspace().study().corpus, runs(), "ngram-svm-edited"),
                testing::ElementsAre("in-blog", "cross-news"));
    const Recipe trained = parseRecipe(runs().back()->recipe, {});
    ASSERT_EQ(trained.features.size(), 2U);
    EXPECT_EQ(trained.features[0].family->name, "word-ngrams");
    EXPECT_EQ(trained.features[1].options["characters"].toInt(), 4);
    EXPECT_EQ(trained.learner.options, (Options{{"smoothing", 0.0025}}));

    click("Train");
    click("Edit…");
    EXPECT_THAT(labelText("outlook"), mentions("on 2 tasks. Earlier runs of that name stay"));
}

TEST_F(RecipeEditing, ALearnerKeepsItsOptionsWhileAnotherIsTried)
{
    edit();
    pick("Learner", "naive-bayes");
    type(control("Smoothing"), "0.0025");
    pick("Learner", "majority");
    pick("Learner", "naive-bayes");
    click("Train");
    EXPECT_EQ(parseRecipe(runs().back()->recipe, {}).learner.options, (Options{{"smoothing", 0.0025}}));
}

TEST_F(RecipeEditing, OffersEveryOptionUnderAPlainLabelWithItsHelpAndKey)
{
    edit();
    const auto expectFields = [&](const OptionSpecs& specs) {
        for (const OptionSpec& spec : specs) {
            EXPECT_THAT(allVisible(), testing::Contains(testing::Truly([&](const QWidget* field) {
                            return field->accessibleName() != spec.name &&
                                   field->toolTip().contains("file: " + spec.name) &&
                                   field->toolTip().contains(spec.help.toHtmlEscaped());
                        })))
                << qPrintable(spec.name);
        }
        EXPECT_LE(QApplication::activeModalWidget()->height(), 760);
        EXPECT_LE(QApplication::activeModalWidget()->width(), 1280);
    };
    expectFields(trainingOptions());
    for (const Family& family : families()) {
        addFamily(family.name);
        expectFields(family.options());
    }
    for (const Learner& learner : learners()) {
        pick("Learner", learner.name);
        expectFields(learner.options);
    }
}

TEST_F(RecipeEditing, RefusesWhatCannotWorkWithTheReason)
{
    edit();
    const auto expectRefusal = [&](const QString& words) {
        EXPECT_THAT(labelText("problem"), mentions(words));
        EXPECT_FALSE(button("Train")->isEnabled());
    };
    type(control("Shortest n-gram"), "7");
    expectRefusal("char-ngrams: min_n is 7");
    type(control("Shortest n-gram"), "2");
    pick("Weighting", "z-score");
    type(control("Most features"), "100");
    EXPECT_TRUE(button("Train")->isEnabled());
    pick("Learner", "naive-bayes");
    expectRefusal("naive-bayes cannot learn from char-ngrams");
    click("Remove");
    pick("Learner", "impostors");
    expectRefusal("for verification only");
    pick("Learner", "svm");
    type(control("Name"), "default");
    expectRefusal("name of a built-in recipe");
    type(control("Name"), "mine");
    click("None");
    expectRefusal("at least one task");
    click("Remove");
    expectRefusal("needs a feature family");
    EXPECT_FALSE(button("Save as…")->isEnabled());
}

TEST_F(RecipeEditing, NamesRunsByTheirGenresAndAsTransductive)
{
    edit("default");
    EXPECT_THAT(shownText(), mentions("this is the one for in-blog"));
    tick("Training genres", "blog");
    QTest::keyClick(control("Correct the skew using the test texts"), Qt::Key_Space);
    pick("Learner", "rocchio");
    click("Keep");
    EXPECT_TRUE(runs().empty());
    click("Train");
    EXPECT_THAT(systemsOf(runs()), testing::ElementsAre("default-edited on blog (transductive)"));
    EXPECT_EQ(parseRecipe(runs().at(0)->recipe, {}).learner.learner->name, "rocchio");
}

TEST_F(RecipeEditing, ASecondCopyLeavesTheFirstOnTheList)
{
    for (const char* name : {"ngram-svm-edited", "ngram-svm-edited-2"}) {
        edit();
        click("Keep");
        EXPECT_EQ(control("Recipe")->property("currentText").toString(), name);
    }
}

TEST_F(RecipeEditing, SavesAndOpensToml)
{
    edit();
    type(control("Name"), "<b>\"mine\"");
    type(control("Regularisation (C)"), "0.000125");
    click("Save as…");
    choosePath(folder().path("mine.toml"));
    EXPECT_EQ(findRecipe(folder().path("mine.toml"), {}).learner.options["c"].toDouble(), 0.000125);
    click("Cancel");

    edit("majority");
    click("Open…");
    choosePath(folder().path("mine.toml"));
    EXPECT_EQ(control("Name")->property("text").toString(), "<b>\"mine\"");
    EXPECT_EQ(control("Regularisation (C)")->property("text").toString(), "0.000125");
}

TEST_F(RecipeEditing, AFileThatHasGoneWrongGivesAMessage)
{
    const QByteArray body = "[[features]]\nfamily = 'word-ngrams'\n[learner]\nkind = 'svm'\n";
    pick("Recipe", "From a file…");
    choosePath(folder().write("mine.toml", body));
    for (const char* action : {"Train", "Edit…"}) {
        folder().write("mine.toml", body + "cc = 1");
        click(action);
        EXPECT_THAT(shownText(), mentions("mine.toml:5"));
        click("OK");
    }
    folder().write("mine.toml", "name = 'ngram-svm'\n" + body);
    click("Train");
    EXPECT_THAT(shownText(), mentions("name of a built-in recipe"));
    EXPECT_TRUE(runs().empty());
}

} // namespace
} // namespace ductus
