#include "core/analysis/explain/evidence.h"
#include "core/analysis/explain/weights.h"
#include "core/base/registry.h"
#include "core/experiment/recipe_lookup.h"
#include "core/experiment/runner.h"
#include "core/study/study.h"
#include "core/text/wordnet.h"
#include "tests/features/extraction.h"
#include "tests/support/corpora.h"
#include "tests/support/layers.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

namespace ductus {
namespace {

QStringList awkwardTexts()
{
    return {"",
            " \n\t\n",
            "😀",
            "👩‍👩‍👧 🇮🇹!!! :-) ❤️",
            "...",
            "  Ciao <NAME/>,\n\n\tsono andata dall'amica il 3 maggio 2011 (€ 5,50)... Però nn so :)\n",
            "I don't know, John’s colour is grey.  OK?\n-- \nhttp://a.b/c @me #tag",
            "^a/b<n>$ [x] \\ {y} *z+w# " + QString(QChar()) + " fine",
            "𝐀𝐁𝐂 𐐀𐐨 e\u0301 \u0301 你好世界 مرحبا",
            QString(3000, 'a') + ' ' + QString(3000, '1') + QString(300, '!')};
}

/// Each F text is marked in a way that every family can see.
CorpusPtr markedCorpus(const QString& language = "it")
{
    std::vector<Document> documents = genreDocuments();
    for (Document& document : documents) {
        if (document.attributes["gender"] == "F")
            document.text += "!!!\n\nIo sono andata, cmq, da Maria il 3 maggio :) 😀";
    }
    documents[1].text.clear();
    documents[21].text.clear();
    documents[23].text = "😀";
    Corpus corpus = genreCorpus(documents);
    corpus.language = language;
    return std::make_shared<const Corpus>(withInventedLayers(std::move(corpus)));
}

bool readsLayer(const Family& family)
{
    return namesOf(family.own).contains("layer");
}

void expectExplanationsToGiveTheScores(const Study& study)
{
    const ductus::Run& run = *study.runs.at(0);
    for (int position = 0; position < sizeOf(run.documents); ++position) {
        const Scorer& scorer = run.models.at(0).scorer(Job());
        const int document = run.documents[position];
        const bool needsDocument =
            std::ranges::any_of(scorer.vocabulary().blocks, [](const Vocabulary::Block& block) {
                return readsLayer(*block.choice.family);
            });
        const Evidence blobs = evidenceFor(
            scorer, needsDocument ? Passage(*study.corpus, document) : Passage(study.corpus->text(document)), 0,
            Job());
        const double sum = std::accumulate(blobs.contributions.begin(), blobs.contributions.end(), 0.0);
        EXPECT_NEAR(sum + blobs.bias + blobs.spacing, run.scoresAt(position)[0], 1e-4);
    }
}

class EveryFamily : public testing::TestWithParam<QString> {
protected:
    void SetUp() override
    {
        if (GetParam() == "part-of-speech" && !whyCannotTag().isEmpty())
            GTEST_SKIP() << qPrintable(whyCannotTag());
        if (GetParam() == "word-senses" && !hasWordNet())
            GTEST_SKIP() << "It needs wordnet-base.";
    }

    static QString language() { return familyNamed(GetParam()).languages == QStringList{"en"} ? "en" : "it"; }

    static Runs train(const Corpus& corpus, int threads)
    {
        return runRecipe(corpus, recipeOfFamily(GetParam()), {corpus.task("in-blog")}, {}, Job(threads));
    }
};

TEST_P(EveryFamily, PointsIntoAnyTextAndGivesEachFeatureOneName)
{
    QStringList settings;
    for (const QString& language : familyNamed(GetParam()).languages)
        settings.append("language = '" + language + "'");
    const Family& family = familyNamed(GetParam());
    if (readsLayer(family))
        settings.append(family.measures ? "layer = 'vectors'" : "layer = 'words'");
    const Corpus corpus = withInventedLayers(corpusWithTexts(awkwardTexts()));
    for (const QString& options : settings.isEmpty() ? QStringList{""} : settings) {
        const auto extractor = extractorOf(GetParam(), options, awkwardTexts() + awkwardTexts().mid(5, 2));
        std::map<FeatureKey, QString> names;
        for (const int document : corpus.all()) {
            const QString text = corpus.text(document);
            const Passage passage = readsLayer(family) ? Passage(corpus, document) : Passage(text);
            std::vector<Occurrence> found;
            extractor->extract(passage, found);
            for (const Occurrence& occurrence : found) {
                const auto [begin, end] = occurrence.span;
                ASSERT_TRUE(0 <= begin && begin <= end && end <= text.size()) << qPrintable(text);
                EXPECT_TRUE(occurrence.span.in(text).isValidUtf16());
                EXPECT_TRUE(std::isfinite(occurrence.amount));
                const QString name = extractor->describe(passage, occurrence);
                EXPECT_FALSE(name.isEmpty());
                ASSERT_EQ(names.try_emplace(occurrence.key, name).first->second, name);
            }
        }
    }
}

TEST_P(EveryFamily, LearnsTheSameOnAnyNumberOfThreads)
{
    const CorpusPtr corpus = markedCorpus(language());
    const RunPtr run = train(*corpus, 1).at(0);
    EXPECT_EQ(run->scores, train(*corpus, 4).at(0)->scores);
    int correct = 0;
    for (int position = 0; position < sizeOf(run->documents); ++position)
        correct += int(run->predictionAt(position) == corpus->classes().valueOf(run->documents[position]));
    EXPECT_GE(correct, 7) << "of 10";
}

TEST_P(EveryFamily, ExplainsItsScoresBeforeAndAfterSaving)
{
    const CorpusPtr corpus = markedCorpus(language());
    const Study study{corpus, train(*corpus, 0)};
    expectExplanationsToGiveTheScores(study);
    const TempFolder folder;
    saveStudyAs(study, folder.path("a.ductus"), Job());
    const Study reopened = openSource(folder.path("a.ductus"), {}, Job());
    expectExplanationsToGiveTheScores(reopened);

    const ductus::Run& run = *reopened.runs.at(0);
    const Scorer& model = run.models.at(0).scorer(Job());
    for (const NamedFeature& feature :
         nameFeatures(*corpus, model, indices(model.vocabulary().columnCount()), run.task.training(), Job())) {
        EXPECT_FALSE(feature.name.isEmpty());
        EXPECT_EQ(feature.family, GetParam());
    }
}

TEST_P(EveryFamily, TrainsOnTextsThatAreAllEmpty)
{
    std::vector<Document> documents = genreDocuments();
    for (Document& document : std::span(documents).first(20))
        document.text.clear();
    Corpus corpus = withInventedLayers(genreCorpus(documents));
    corpus.language = language();
    const RunPtr run = train(corpus, 0).at(0);
    EXPECT_TRUE(std::ranges::all_of(run->scores, [](float score) { return std::isfinite(score); }));
}

INSTANTIATE_TEST_SUITE_P(Families, EveryFamily, testing::ValuesIn(namesOf(families())),
                         [](const auto& test) { return QString(test.param).replace('-', '_').toStdString(); });

TEST(FamilyRecipes, ThoseAfterTheParticipantsExplainTheirScores)
{
    const CorpusPtr corpus = markedCorpus();
    for (const char* name : {"ngram-bleaching", "rich-maxent"})
        expectExplanationsToGiveTheScores(
            {corpus, runRecipe(*corpus, findRecipe(name, {}), {corpus->task("cross-blog")}, {}, Job())});
}

TEST(FamilyRecipes, AreRefusedBeforeTrainingIfAPackageIsMissing)
{
    const CorpusPtr corpus = markedCorpus();
    const TempFolder empty;
    const auto failsFor = [&](const char* package, const char* family, const char* options) {
        const Job job(1,
                      [](const QString& stage, int /*done*/, int /*total*/) { EXPECT_NE(stage, "Training"); });
        return failsWith(package, [&] {
            runRecipe(*corpus, recipeOfFamily(family, options), {corpus->task("in-blog")}, {}, job);
        });
    };
    const QByteArray shared = qgetenv("XDG_DATA_DIRS");
    const QByteArray own = qgetenv("XDG_DATA_HOME");
    qputenv("XDG_DATA_DIRS", empty.path().toUtf8());
    qputenv("XDG_DATA_HOME", empty.path().toUtf8());
    EXPECT_TRUE(failsFor("hunspell-it", "spelling", ""));
    EXPECT_TRUE(failsFor("hunspell-en-us", "spelling", "language = 'en'"));
    EXPECT_TRUE(failsFor("apertium-cat-ita and cg3", "part-of-speech", ""));
    EXPECT_TRUE(failsFor("apertium-eng-spa", "part-of-speech", "language = 'en'"));
    EXPECT_TRUE(failsFor("wordnet-base", "word-senses", "language = 'en'"));
    Corpus english = *corpus;
    english.language = "en";
    EXPECT_FALSE(recipeFor(findRecipe("rich-maxent", {}), english, english.task("in-blog"))
                     .toToml()
                     .contains("word-senses"));
    qputenv("XDG_DATA_DIRS", shared);
    qputenv("XDG_DATA_HOME", own);
}

} // namespace
} // namespace ductus
