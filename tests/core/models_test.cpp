#include "core/analysis/explain/evidence.h"
#include "core/experiment/runner.h"
#include "core/features/feature_matrix.h"
#include "core/report/blocks/translation.h"
#include "core/report/documents/annotated_document.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

/// Only F write "dunque".
Corpus corpusWithAMarker()
{
    std::vector<Document> documents = genreDocuments();
    for (int index = 0; index < sizeOf(documents); ++index)
        documents[index].text = QString("oggi %1 piove %2")
                                    .arg(index % 2 == 0 ? "dunque" : "invece",
                                         documents[index].text.left(3) + QString::number(index * 7919, 36));
    return genreCorpus(documents);
}

RunPtr runWithLearner(const Corpus& corpus, const QString& learner)
{
    const Recipe recipe{"r",
                        {},
                        {FamilyChoice::withDefaults(familyNamed("word-ngrams"))},
                        LearnerChoice::withDefaults(learnerNamed(learner))};
    return runRecipe(corpus, recipe, {corpus.task("cross-blog")}, {}, Job()).at(0);
}

TEST(Models, PredictATextThatIsInNoCorpus)
{
    const RunPtr run = runWithLearner(corpusWithAMarker(), "svm");
    const Model model = run->models.at(0).get(Job());
    EXPECT_EQ(run->classes.value(model.predict(Passage("dunque piove")).answer), "F");
    EXPECT_EQ(run->classes.value(model.predict(Passage("invece piove")).answer), "M");
}

TEST(Models, HaveEvidenceFromWeightsOrElseFromOcclusion)
{
    const Corpus corpus = corpusWithAMarker();
    const QString text = "oggi dunque piove";
    for (const auto& [learner, source] :
         {std::pair("svm", Evidence::Weights), {"trees", Evidence::Occlusion}}) {
        const RunPtr run = runWithLearner(corpus, learner);
        const Evidence evidence = evidenceFor(run->models.at(0).scorer(Job()), Passage(text), 0, Job());
        EXPECT_EQ(evidence.source, source);
        EXPECT_EQ(contributionsByWord(evidence, text).at(0).word, "dunque") << learner;
    }
}

TEST(Models, EvidenceThatMissesTheStoredScoreSaysSo)
{
    const Corpus corpus = corpusWithAMarker();
    ductus::Run run = *runWithLearner(corpus, "svm");
    const auto sumShown = [&] {
        const AnnotatedDocument shown = annotateDocument(
            corpus, run.documents[0], {.run = std::make_shared<const ductus::Run>(run)}, Job());
        return QString(shown.evidence.value_or(ShownEvidence()).sum + shown.whyNot);
    };
    const QString notice = changedScoreNotice(0, 1).right(30);
    EXPECT_THAT(sumShown(), testing::Not(mentions(notice)));
    for (float& score : run.scores)
        score += 0.5F;
    EXPECT_THAT(sumShown(), mentions(notice));
}

TEST(Models, ASelectionHasAFeatureMatrixWithoutTraining)
{
    FamilyChoice words = FamilyChoice::withDefaults(familyNamed("word-ngrams"));
    const FeatureMatrix matrix = featureMatrix(corpusWithAMarker(), indices(6), {words}, defaultSeed, Job());
    const auto columnsOf = [&](int row) {
        std::vector<int> columns;
        for (const Entry& entry : matrix.rows.row(row))
            columns.push_back(entry.column);
        return columns;
    };
    ASSERT_EQ(matrix.rows.rowCount(), 6);
    EXPECT_GT(intersected(columnsOf(0), columnsOf(2)).size(), intersected(columnsOf(0), columnsOf(1)).size());
}

TEST(Translation, WordsAnAnalysisOnceInEachLanguage)
{
    int wordings = 0;
    const Sheet sheet = worded(
        [&](const Job&) {
            ++wordings;
            return Sheet{.blocks = {Table{"t", tr("Accuracy")}}};
        },
        Job());
    const ShownBlock shown{sheet.blocks[0], sheet.translator};
    for (int time = 0; time < 3; ++time)
        EXPECT_EQ(std::get<Table>(shown.in(Language::Italian, Job())).title, "Accuratezza");
    EXPECT_EQ(wordings, 2);
}

} // namespace
} // namespace ductus
