#include "core/analysis/explain/rule_coverage.h"
#include "core/corpus/task_design.h"
#include "core/experiment/runner.h"
#include "core/paper/stored_block.h"
#include "core/report/diagnose/diagnosis_rules.h"
#include "core/report/documents/annotated_document.h"
#include "tests/support/diagnoses.h"
#include "tests/support/papers.h"
#include "tests/support/program.h"

namespace ductus {
namespace {

/// 40 training and 20 test documents in one genre, alternately of `first` and M. Two test documents of M read
/// like the others.
Corpus twoTexts(const QString& ofFirst, const QString& ofM, const QString& first = "F")
{
    std::vector<Document> documents;
    for (int number = 0; number < 60; ++number) {
        const bool isFirst = number % 2 == 0;
        documents.push_back({QString::number(number),
                             isFirst || number > 56 ? ofFirst : ofM,
                             {{"genre", "blog"},
                              {"file", "a"},
                              {"gender", isFirst ? first : "M"},
                              {"set", number < 40 ? "training" : "test"}}});
    }
    Corpus corpus = genreCorpus(documents);
    corpus.groups = {};
    return corpus;
}

Study ruleStudy(Corpus corpus, const QString& learner, const QString& features, const QString& task = "in-blog")
{
    const Recipe recipe =
        parseRecipe("name = 'own'\n[learner]\nkind = '" + learner + "'\n[[features]]\n" + features, "own.toml");
    const Runs runs = runRecipe(corpus, recipe, {corpus.task(task)}, {}, Job());
    return {std::make_shared<const Corpus>(std::move(corpus)), runs};
}

Diagnosis ruleDiagnosis(const Study& study)
{
    return {study.corpus, study.runs, study.runs[0], study.runs[0]->classes[0]};
}

QStringList cellTexts(const Table::Row& row)
{
    QStringList texts;
    for (const Cell& cell : row.cells)
        texts.append(cell.text);
    return texts;
}

const QString countedWords = "family = 'word-ngrams'\nmax_n = 1\nweighting = 'count'\nweight = 0.3";

TEST(ShownRules, HaveTheirTrainingAndTestDocuments)
{
    const Study study = ruleStudy(twoTexts("oggi baci", "oggi"), "rules", countedWords);
    const Sheet sheet = modelSheet(ruleDiagnosis(study), Job());
    EXPECT_EQ(sheet.headline, "The model has 2 rules. The widest for F is rule 1: has “baci”.");
    EXPECT_THAT(sheet.cautions, testing::IsEmpty());
    const Table table = blockOf<Table>(sheet, "rules-in-blog");
    ASSERT_EQ(sizeOf(table.rows), 2);
    EXPECT_EQ(cellTexts(table.rows[0]),
              (QStringList{"1", "has “baci”", "F", "20", "20", "1.000", "12", "10", "0.833"}));
    EXPECT_EQ(cellTexts(table.rows[1]),
              (QStringList{"2", "otherwise", "M", "20", "20", "1.000", "8", "8", "1.000"}));
    EXPECT_EQ(table.rows[0].link.documents, (Selection{40, 42, 44, 46, 48, 50, 52, 54, 56, 57, 58, 59}));
    EXPECT_EQ(table.rows[0].link.marked.at(0).text, "baci");
    const BarPlot bars = std::get<BarPlot>(blockOf<Figure>(sheet, "widest-rules-in-blog").plot);
    EXPECT_EQ(bars.rows.at(0).segments.at(1).link.documents, (Selection{57, 59}));
}

TEST(ShownRules, SayThresholdsInTheUnitsOfTheText)
{
    const auto ruleFor = [](const QString& ofF, const QString& ofM, const QString& features) {
        const Study study = ruleStudy(twoTexts(ofF, ofM), "rules", features);
        return blockOf<Table>(modelSheet(ruleDiagnosis(study), Job()), "rules-in-blog")
            .rows.at(0)
            .cells[1]
            .text;
    };
    const QString words = "family = 'word-ngrams'\nmax_n = 1\nweight = 3.0\nmax_features = 9\nweighting = ";
    EXPECT_EQ(ruleFor("no", "no ma", words + "'presence'"), "lacks “ma”");
    EXPECT_EQ(ruleFor("no no no", "no no", countedWords), "has “no” at least 3 times");
    EXPECT_EQ(ruleFor("no", "no no", countedWords), "has “no” at most once");
    for (const char* weighting : {"'relative'", "'z-score'"}) {
        EXPECT_EQ(ruleFor("no no no ma", "no no ma ma", words + weighting),
                  "“no” is over 50% of its word-ngrams");
        EXPECT_EQ(ruleFor("no", "ma", words + weighting), "has “no”");
    }
    EXPECT_EQ(ruleFor("no no", "no ma", words + "'tf-idf'").left(20), "tf-idf of “no” over ");
    EXPECT_EQ(ruleFor("abc", "ab", "family = 'char-ngrams'"), "has the characters “abc”");
    EXPECT_EQ(ruleFor("uno due tre", "uno due", "family = 'layout'"), "length of the text over 7 characters");
    EXPECT_EQ(ruleFor("a Bc De fg", "a Bc de fg", "family = 'layout'"), "capitalised words over 25%");
}

TEST(ShownRules, TheReaderNamesTheDecidingRuleAndTintsItsWords)
{
    const Study study = ruleStudy(twoTexts("oggi baci", "oggi"), "decision-tree", countedWords);
    const auto evidenceIn = [&](int document) {
        return annotateDocument(*study.corpus, document, {.run = study.runs[0]}, Job()).evidence.value();
    };
    EXPECT_EQ(evidenceIn(40).sum, "Decided by leaf 2: has “baci”.");
    // From even odds to 21 against 1.
    EXPECT_THAT(evidenceIn(40).contributions,
                testing::Pointwise(testing::DoubleNear(1e-5), {0.0, std::log(21)}));
    EXPECT_EQ(evidenceIn(41).sum, "Decided by leaf 1: lacks “baci”.");
    EXPECT_THAT(evidenceIn(41).contributions, testing::ElementsAre(0));
}

TEST(ShownRules, NamesAreFoundWhenTheExampleIsGone)
{
    Study study = ruleStudy(twoTexts("oggi baci", "oggi"), "rules", countedWords);
    ductus::Run run = *study.runs[0];
    const auto nameIn = [&] {
        const Condition condition = rulesOf(run.models[0].scorer(Job()))->rules()[0].conditions.at(0);
        return featuresTested(*study.corpus, run, 0, {condition}, Job()).at(condition.column).name.text();
    };
    run.task.folds[0].training = {1, 2, 3};
    EXPECT_EQ(nameIn(), "baci");
    run.task.folds[0].training = {1, 3};
    EXPECT_EQ(nameIn(), "unknown feature of word-ngrams");
}

TEST(ShownRules, WarnIfTheyNoLongerGiveTheStoredScores)
{
    Study study = ruleStudy(twoTexts("oggi baci", "oggi"), "rules", countedWords);
    auto run = std::make_shared<ductus::Run>(*study.runs[0]);
    run->scores[0] += 1;
    study.runs = {run};
    EXPECT_EQ(modelSheet(ruleDiagnosis(study), Job()).cautions.at(0).documents, Selection{40});
}

TEST(ShownRules, EachFoldHasItsOwnTreeAndTogetherTheyGiveTheRunsScore)
{
    Corpus corpus = genreCorpus(documentsOfClasses(3));
    corpus.tasks = {{.name = "cv",
                     .target = "gender",
                     .setting = Setting::CrossValidation,
                     .folds = crossValidationFolds(corpus, corpus.classes(), corpus.all())}};
    const Study study = ruleStudy(corpus, "decision-tree", countedWords, "cv");
    const Diagnosis diagnosis = ruleDiagnosis(study);
    const std::vector<Fold>& folds = diagnosis.run().task.folds;
    double right = 0;
    for (int fold = 0; fold < sizeOf(folds); ++fold) {
        const Sheet sheet = modelSheet(diagnosis, Job(), fold);
        const QString number = QString::number(fold + 1);
        Selection tested;
        for (const Table::Row& leaf : blockOf<Table>(sheet, "leaves-cv-" + number).rows) {
            tested = united(tested, leaf.cells[6].link.documents);
            right += leaf.cells[7].value;
            for (const int document : leaf.cells[6].link.documents) {
                const AnnotatedDocument read =
                    annotateDocument(corpus, document, {.run = study.runs[0]}, Job());
                EXPECT_EQ(read.called, leaf.cells[2].text);
                EXPECT_EQ(read.evidence.value().sum, QString("Decided by leaf %1 of fold %2: %3.")
                                                         .arg(leaf.cells[0].text, number, leaf.cells[1].text));
            }
        }
        EXPECT_EQ(tested, folds[fold].test);
        EXPECT_EQ(blockOf<Table>(sheet, "folds-cv-" + number).rows.at(2).link.detail, "3");
    }
    EXPECT_EQ(right, corpus.size() - sizeOf(diagnosis.result().errors()));
    EXPECT_EQ(rulesJson(diagnosis, Job()).size(), sizeOf(folds));
}

TEST(ShownRules, AnOpenTaskShowsWhichAreTooUnsureToAnswer)
{
    Study study = ruleStudy(twoTexts("oggi baci", "oggi"), "rules", countedWords);
    auto run = std::make_shared<ductus::Run>(*study.runs[0]);
    const ScorerPtr scorer = run->models[0].get(Job()).scorer;
    run->models = {
        {"strict", [scorer](const Job&) { return scorer; }, {.kind = TaskKind::Open, .threshold = 9}}};
    study.runs = {run};
    EXPECT_EQ(blockOf<Table>(modelSheet(ruleDiagnosis(study), Job()), "rules-in-blog").rows[0].cells[2].text,
              "Someone else (likeliest: F)");
}

TEST(ShownRules, ArePinnedReportedAndPrintedFromAStoredStudyWithContactsMasked)
{
    Study study = ruleStudy(twoTexts("jo@example.org", "ciao a tutti quanti", "anna@example.org"), "rules",
                            "family = 'char-ngrams'\nmin_n = 10\nmax_n = 10\nweighting = 'presence'");
    pinAnswer(study, {"diagnosis", "own", {"in-blog"}, {{"view", "model"}}}, "rules-in-blog");
    const TempFolder folder;
    saveStudyAs(study, folder.path("a.ductus"), Job());
    for (const QStringList& flags : {QStringList{"--out", "pins"}, {"--out", "all", "--overview"}}) {
        ASSERT_EQ(runDuctus(folder, QStringList{"report", "a.ductus"} + flags).status, 0);
        const QString page = folder.read(flags[1] + "/index.html");
        EXPECT_THAT(page, mentions("has the characters"));
        EXPECT_THAT(page, testing::Not(mentions("anna@example.org")));
    }
    const QStringList diagnose{"diagnose", "a.ductus", "--task", "in-blog"};
    EXPECT_THAT(runDuctus(folder, diagnose).out, mentions("otherwise"));
    const QJsonValue first =
        runDuctus(folder, diagnose + QStringList{"--json"}).json().value("rule_models")[0]["rules"][0];
    EXPECT_EQ(first["conditions"][0]["of"].toString(), "presence");
    EXPECT_EQ(first["training"].toInt(), 20);
}

} // namespace
} // namespace ductus
