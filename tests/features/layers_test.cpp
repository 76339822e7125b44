#include "core/analysis/explain/evidence.h"
#include "core/analysis/explain/similar.h"
#include "core/analysis/style/style_map.h"
#include "core/corpus/search.h"
#include "core/experiment/recipe_lookup.h"
#include "core/experiment/runner.h"
#include "core/report/documents/annotated_document.h"
#include "tests/features/extraction.h"
#include "tests/support/corpora.h"
#include "tests/support/layers.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

CorpusPtr parsedSentence()
{
    const TempFolder folder;
    return corpusAt(folder.write(
        "a.conllu",
        conlluOf({"Ann Ann PROPN SP _ 3 nsubj _ NER=B-PER", "Lee Lee PROPN SP _ 1 flat:name _ NER=I-PER",
                  "andò andare VERB V Number=Sing|Tense=Past 0 root", "4-5 al", "a a ADP E _ 6 case",
                  "il il DET RD _ 6 det", "Po Po PROPN SP _ 3 obl _ NER=B-LOC"})));
}

Amounts layerAmounts(const QString& family, const QString& options, const std::optional<Span>& gap = {})
{
    const CorpusPtr corpus = parsedSentence();
    const std::unique_ptr<Extractor> extractor = extractorOf(family, "layer = 'conllu'\n" + options, {});
    const Passage passage = gap ? Passage(*corpus, 0).without(*gap) : Passage(*corpus, 0);
    std::vector<Occurrence> found;
    extractor->extract(passage, found);
    Amounts amounts;
    for (const Occurrence& occurrence : found)
        amounts[extractor->describe(passage, occurrence) + " @" +
                occurrence.span.in(passage.text).toString()] += occurrence.amount;
    return amounts;
}

TEST(LayerFamilies, FindWhatTheParseSays)
{
    expectAmounts(layerAmounts("lemmas", "min_n = 5\nmax_n = 5"),
                  {{"lemmas: ann lee andare a il @Ann Lee andò al", 1},
                   {"lemmas: lee andare a il po @Lee andò al Po", 1}});
    expectAmounts(layerAmounts("tags", "view = 'morphology'"),
                  {{"morphology: VERB Number=Sing|Tense=Past @andò", 1}});
    expectAmounts(layerAmounts("relations", "view = 'arcs'"), {{"arcs: PROPN ←nsubj VERB @Ann", 1},
                                                               {"arcs: PROPN flat:name→ PROPN @Lee", 1},
                                                               {"arcs: ADP ←case PROPN @al", 1},
                                                               {"arcs: DET ←det PROPN @al", 1},
                                                               {"arcs: VERB obl→ PROPN @Po", 1}});
    expectAmounts(layerAmounts("relations", "view = 'shape'"), {{"shape: depth 1 @Ann", 1},
                                                                {"shape: depth 2 @Lee", 1},
                                                                {"shape: depth 2 @al", 2},
                                                                {"shape: depth 1 @Po", 1},
                                                                {"shape: distance 2 @Ann", 1},
                                                                {"shape: distance 1 @Lee", 1},
                                                                {"shape: distance 2 @al", 1},
                                                                {"shape: distance 1 @al", 1},
                                                                {"shape: distance 3 @Po", 1}});
    expectAmounts(layerAmounts("named-entities", ""), {{"types: PER @Ann Lee", 1}, {"types: LOC @Po", 1}});
}

TEST(LayerFamilies, SeeNothingOfWhatAPassageLeavesOut)
{
    expectAmounts(layerAmounts("relations", "view = 'arcs'", Span{4, 12}),
                  {{"arcs: ADP ←case PROPN @al", 1}, {"arcs: DET ←det PROPN @al", 1}});

    const Corpus corpus = withInventedLayers(corpusWithTexts({"Yes\n> quoted words\nindeed"}));
    std::vector<Occurrence> found;
    const Passage own(corpus, 0, TextScope::OwnText);
    extractorOf("lemmas", "layer = 'words'\nmax_n = 1", {})->extract(own, found);
    QStringList seen;
    for (const Occurrence& occurrence : found)
        seen.append(occurrence.span.in(own.text).toString());
    EXPECT_THAT(seen, ElementsAre("Yes", "indeed"));
}

TEST(LayerFamilies, AreRefusedBeforeTrainingUnlessTheyAreOptional)
{
    Corpus corpus = genreCorpus();
    const auto train = [&](const Recipe& recipe) {
        return runRecipe(corpus, recipe, {corpus.task("in-blog")}, {}, Job()).at(0);
    };
    EXPECT_TRUE(failsWith("no layer with lemmas", [&] { train(recipeOfFamily("lemmas")); }));
    EXPECT_FALSE(train(findRecipe("rich-maxent", {}))->recipe.contains("relations"));

    corpus = withInventedLayers(corpus);
    EXPECT_TRUE(train(findRecipe("rich-maxent", {}))->recipe.contains("relations"));
    EXPECT_TRUE(
        failsWith("no layer “word” with lemmas", [&] { train(recipeOfFamily("lemmas", "layer = 'word'")); }));

    LayerBuilder one;
    one.add(0, std::vector{1.0F});
    corpus.layers = {std::move(one).finish("few", {})};
    EXPECT_TRUE(failsWith("“few” lacks 29 documents", [&] { train(findRecipe("document-vectors", {})); }));
}

TEST(LayerFamilies, ExplainAnyLearnerButScoreNoTextThatLacksTheLayer)
{
    const Corpus corpus = withInventedLayers(genreCorpus());
    Recipe recipe = recipeOfFamily("lemmas");
    recipe.learner = LearnerChoice::withDefaults(learnerNamed("neighbours"));
    const RunPtr run = runRecipe(corpus, recipe, {corpus.task("in-blog")}, {}, Job()).at(0);
    const AnnotatedDocument annotated = annotateDocument(corpus, run->documents[0], {.run = run}, Job());
    ASSERT_TRUE(annotated.evidence);
    EXPECT_EQ(annotated.evidence->source, Evidence::Occlusion);
    EXPECT_TRUE(
        std::ranges::any_of(annotated.evidence->contributions, [](double value) { return value != 0; }));

    const AnnotatedDocument typed = annotateText(corpus, "ciao", {.run = run}, Job());
    EXPECT_THAT(typed.whyNot, mentions("reads the layer “words”"));
    EXPECT_EQ(typed.verdict, "");
}

TEST(LayeredWords, AreDescribedInTheReader)
{
    const AnnotatedDocument read = annotateDocument(*parsedSentence(), 0, {}, Job());
    EXPECT_THAT(read.annotationsAt(int(read.text.indexOf("andò"))),
                ElementsAre("andare · VERB · V · Number=Sing|Tense=Past · root"));
    EXPECT_THAT(read.annotationsAt(int(read.text.indexOf(" al")) + 1),
                ElementsAre("a · ADP · E · case", "il · DET · RD · det"));
    EXPECT_THAT(read.annotationsAt(3), IsEmpty());
}

TEST(LayerSearch, FindsWordsByAnyField)
{
    const CorpusPtr corpus = parsedSentence();
    const auto hits = [&](const QString& pattern) {
        QStringList found;
        for (const Hit& hit : search(*corpus, corpus->all(), {pattern}, Job()))
            found.append(hit.span.in(corpus->text(0)).toString());
        return found;
    };
    EXPECT_THAT(hits("[lemma=ANDARE]"), ElementsAre("andò"));
    EXPECT_THAT(hits("[tag=ADP|DET]"), ElementsAre("al"));
    EXPECT_THAT(hits("[tag=\"P.*\" & relation!=flat]"), ElementsAre("Ann", "Po"));
    EXPECT_THAT(hits("lee [feats=Tense=Past] [] [pos=RD]"), ElementsAre("Lee andò al"));
    EXPECT_THAT(hits("[entity=LOC]"), ElementsAre("Po"));
    EXPECT_THAT(hits("[lemma=and]"), IsEmpty());
    EXPECT_THAT(matchesIn(*corpus, 0, {"[lemma=and*]"}, Job()), ElementsAre(Span{8, 12}));
    EXPECT_TRUE(failsWith("not understood", [&] { hits("[lemma=a] []+"); }));
    EXPECT_TRUE(failsWith("not understood", [&] { hits("[lemma=a"); }));
    EXPECT_TRUE(failsWith("lemma", [&] { hits("[tag=a & lema=b]"); }));
    EXPECT_TRUE(
        failsWith("no layer with lemmas", [] { search(corpusWithTexts({"a"}), {0}, {"[lemma=a]"}, Job()); }));
}

TEST(DocumentVectors, AreMappedWithTheirOwnSpread)
{
    LayerBuilder builder;
    for (int document = 0;
         const std::vector<float>& vector : {std::vector<float>{5, 7, 1}, {5, 1, 1}, {6, 4, 1}, {4, 4, 1}})
        builder.add(document++, vector);
    const CorpusPtr corpus =
        withLayers(corpusWithTexts({"a", "b", "c", "d"}), {std::move(builder).finish("v", {})});
    const StyleMap map = mapDocuments(*corpus, corpus->all(), {"document-vectors"}, Job());
    EXPECT_NEAR(map.axes[0].varianceShare, 0.9, 1e-6);
    EXPECT_THAT(map.axes[0].positions, testing::Pointwise(testing::DoubleNear(1e-5), {3, -3, 0, 0}));
    EXPECT_EQ(map.axes[0].drivers.at(0).name, "dimension 2 of v");
}

TEST(DocumentVectors, RankSimilarDocumentsByTheirCosine)
{
    LayerBuilder builder;
    for (int document = 0;
         const std::vector<float>& vector : {std::vector<float>{3, 4}, {40, 30}, {0, 0}, {-3, -4}, {0, 1}})
        builder.add(document++, vector);
    const std::vector<Neighbour> nearest = similarVectors(corpusWithTexts({"a", "b", "c", "d", "e"}),
                                                          *std::move(builder).finish("v", {}), 0, 9, Job());
    EXPECT_THAT(nearest, ElementsAre(testing::FieldsAre(1, testing::DoubleEq(0.96)),
                                     testing::FieldsAre(4, testing::DoubleEq(0.8)),
                                     testing::FieldsAre(3, testing::DoubleEq(-1))));
}

} // namespace
} // namespace ductus
