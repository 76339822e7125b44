#include "core/analysis/explain/evidence.h"
#include "core/analysis/explain/similar.h"
#include "core/corpus/task_design.h"
#include "core/experiment/runner.h"
#include "core/text/word_classes.h"
#include "tests/support/diagnoses.h"

namespace ductus {
namespace {

/// Single words as features, on training texts that are alternately F and M.
Study unigramStudy(const QStringList& training, const QStringList& test)
{
    std::vector<Document> documents;
    for (const QString& text : training + test)
        documents.push_back({QString::number(documents.size()),
                             text,
                             {{"gender", documents.size() % 2 == 0 ? "F" : "M"},
                              {"genre", "blog"},
                              {"file", "blog.txt"},
                              {"set", sizeOf(documents) < sizeOf(training) ? "training" : "test"}}});
    const auto corpus = std::make_shared<const Corpus>(genreCorpus(documents));
    const Recipe recipe = parseRecipe(
        "[[features]]\nfamily = 'word-ngrams'\nmax_n = 1\nmin_documents = 1\n[learner]\nkind = 'svm'", "words");
    return {corpus, runRecipe(*corpus, recipe, corpus->tasks, {}, Job())};
}

/// The means come from whole documents' scores, which involve no token.
void expectShiftToAddUp(const Study& study, const QString& task, const QString& name)
{
    const Diagnosis diagnosis = diagnosisOf(study, task, name);
    const Run& run = diagnosis.run();
    double testMean = 0;
    for (int position = 0; position < sizeOf(run.documents); ++position)
        testMean += double(run.scoresAt(position)[diagnosis.label()]) / sizeOf(run.documents);
    double trainingMean = 0;
    for (int fold = 0; fold < sizeOf(run.models); ++fold) {
        const Scorer& model = run.models[fold].scorer(Job());
        const auto& [training, test] = run.task.folds[fold];
        for (const int document : training) {
            const auto scores = model.scores(Passage(study.corpus->text(document)));
            trainingMean += double(scores[model.classes().indexOf(name)]) / sizeOf(training) * sizeOf(test) /
                            sizeOf(run.documents);
        }
    }
    ASSERT_GT(std::abs(testMean - trainingMean), 1e-3);

    const Shift& shift = diagnosis.shift(Job());
    double ofGroups = 0;
    double ofWords = 0;
    for (const Shift::Group& group : shift.groups) {
        ofGroups += group.value;
        for (const Shift::Word& word : group.words) {
            ofWords += word.value();
            EXPECT_NEAR(std::reduce(word.test.values.begin(), word.test.values.end()) / sizeOf(run.documents),
                        word.inTest, 1e-9);
        }
    }
    EXPECT_NEAR(shift.testMean, testMean, 1e-5);
    EXPECT_NEAR(shift.trainingMean, trainingMean, 1e-5);
    EXPECT_NEAR(ofGroups, testMean - trainingMean, 1e-5);
    EXPECT_NEAR(ofWords, testMean - trainingMean, 1e-5);
}

TEST(Shifts, MatchAHandCalculation)
{
    // Minimising w² + 2(1 − w)² gives the weights ∓2/3. In "aa bb" each word has the value 1/√2.
    const Study study = unigramStudy({"aa", "bb"}, {"bb", "aa bb", "bb"});
    const Shift shift = shiftOf(*study.corpus, *study.runs[0], "M", Job());
    EXPECT_NEAR(shift.total(), 4.0 / 9, 0.02);
    ASSERT_EQ(shift.groups.size(), 1U);
    const std::vector<Shift::Word>& words = shift.groups[0].words;
    ASSERT_EQ(words.size(), 2U);
    EXPECT_EQ(words[0].text, "bb");
    EXPECT_NEAR(words[0].value(), 0.2682, 0.02);
    EXPECT_NEAR(words[1].value(), 0.1762, 0.02);
    EXPECT_THAT(words[1].test.documents, testing::ElementsAre(3));
    EXPECT_THAT(words[1].training.documents, testing::ElementsAre(0));
}

TEST(Shifts, AddUpWithTwoClassesAndEveryKindOfToken)
{
    std::vector<Document> documents = genreDocuments();
    for (int index = 0; index < sizeOf(documents); index += 4)
        documents[index].text += "       😀 <NAME/> 12 @anna #Roma https://example.org/a\n";
    documents[1].text = documents[81].text = "";
    const Study study = trainedStudy(genreCorpus(documents));
    expectShiftToAddUp(study, "cross-news", "F");
    expectShiftToAddUp(study, "cross-news", "M");
    QStringList names;
    const Diagnosis diagnosis = diagnosisOf(study, "cross-news");
    for (const Shift::Group& group : diagnosis.shift(Job()).groups)
        names.append(group.name);
    EXPECT_THAT(names, testing::IsSupersetOf(
                           {"White space", "Emoji", "Redactions", "Numbers", "URLs, @, #", "Punctuation"}));
}

TEST(Shifts, AddUpWithManyClasses)
{
    expectShiftToAddUp(trainedStudy(genreCorpus(documentsOfClasses(9))), "cross-news", "E");
}

TEST(Shifts, AddUpOverUnevenFolds)
{
    Corpus corpus = buildCorpus(firstOf(documentsOfClasses(3), 29), "gender", Job());
    addCrossValidationIfNoTask(corpus);
    ASSERT_EQ(corpus.task("cv").folds.size(), 5U);
    expectShiftToAddUp(trainedStudy(corpus), "cv", "B");
}

TEST(Shifts, AddUpInAReopenedStudy)
{
    const TempFolder folder;
    saveStudyAs(plantedStudy(), folder.path("a.ductus"), Job());
    expectShiftToAddUp(openSource(folder.path("a.ductus"), {}, Job()), "cross-news", "M");
}

TEST(Shifts, RecoverAPlantedCause)
{
    const Diagnosis diagnosis = diagnosisOf(plantedStudy(), "cross-news");
    EXPECT_EQ(diagnosis.className(), "M");
    const Sheet sheet = causeSheet(diagnosis, {}, Job());
    EXPECT_THAT(sheet.headline, mentions("comes from “Articles, prepositions”"));
    double byFamily = 0;
    const Table families = blockOf<Table>(sheet, "shift-families-cross-news");
    for (const Table::Row& row : families.rows)
        byFamily += row.cells[1].value;
    EXPECT_NEAR(byFamily, diagnosis.shift(Job()).total(), 1e-5);
    const Table::Row top = blockOf<Table>(sheet, "shift-words-cross-news").rows.at(0);
    EXPECT_EQ(top.cells[0].text, "attraverso");
    EXPECT_GT(top.cells[1].value, diagnosis.shift(Job()).total() / 2);
    EXPECT_EQ(top.link.documents, diagnosis.run().documents);
}

TEST(Shifts, FallBackOnFrequentWordsInAnUnknownLanguage)
{
    for (const QString language : {"", "fi", "no such language"}) {
        const Diagnosis diagnosis = diagnosisOf(plantedStudy(language), "cross-news");
        const Shift::Group& top = diagnosis.shift(Job()).groups.at(0);
        EXPECT_EQ(top.name, "Most frequent words") << qPrintable(language);
        EXPECT_EQ(top.words.at(0).text, "attraverso");
    }
}

TEST(WordClassLists, FollowTheLanguage)
{
    const auto nameOfClass = [](const QString& language, const QString& word) {
        const WordClasses classes(language, {});
        return classes.names()[classes.classOf(word, TokenKind::Word)];
    };
    EXPECT_EQ(nameOfClass("en", "the"), "Articles, prepositions");
    EXPECT_EQ(nameOfClass("en-GB", "i"), "1st/2nd-person words");
    EXPECT_EQ(nameOfClass("it", "i"), "Articles, prepositions");
    EXPECT_EQ(nameOfClass("it", "governo"), "Other words, shorter");
    EXPECT_EQ(nameOfClass("it", "ministro"), "Other words, 8+ letters");
}

TEST(SimilarDocuments, AreRankedByCosineAndShareAFeature)
{
    // Every word has the same idf, so the query is (1, 1 + ln 2) and each document (1, 1), at unit length.
    const Study study = unigramStudy({"aa cc", "aa bb", "dd ee", "bb cc", "dd ee"}, {"aa"});
    const auto nearest = [&](const QString& text) {
        return similarTraining(*study.corpus, *study.runs[0], 0, Passage(text), 5, Job());
    };
    const auto is = [](int document, double cosine) {
        return testing::FieldsAre(document, testing::DoubleNear(cosine, 1e-5));
    };
    EXPECT_THAT(nearest("aa bb bb"), testing::ElementsAre(is(1, 0.968439), is(3, 0.608845), is(0, 0.359594)));
    EXPECT_TRUE(nearest("zz").empty());
    EXPECT_TRUE(nearest("").empty());
}

} // namespace
} // namespace ductus
