#include "core/analysis/explain/evidence.h"
#include "core/analysis/explain/similar.h"
#include "core/study/study.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

#include <numeric>

namespace ductus {
namespace {

void expectPartsToAddUp(const Study& study)
{
    ASSERT_FALSE(study.runs.empty());
    for (const RunPtr& run : study.runs) {
        for (int position = 0; position < sizeOf(run->documents); ++position) {
            const int document = run->documents[position];
            const Scorer& model = run->models[foldOf(run->task, document)].scorer(Job());
            const QString text = study.corpus->text(document);
            EXPECT_EQ(evidenceFor(model, Passage(text), predictedLabel, Job()).label, run->predicted[position]);
            for (int label = 0; label < run->classes.size(); ++label) {
                const Evidence parts = evidenceFor(model, Passage(text), label, Job());
                EXPECT_NEAR(std::accumulate(parts.contributions.begin(), parts.contributions.end(),
                                            parts.bias + parts.spacing),
                            run->scoresAt(position)[label], 1e-4);
            }
        }
    }
}

void expectPartsToAddUpBeforeAndAfterSaving(const CorpusPtr& corpus)
{
    const Study study{corpus, trainAll(*corpus)};
    expectPartsToAddUp(study);
    const TempFolder folder;
    saveStudyAs(study, folder.path("a.ductus"), Job());
    expectPartsToAddUp(openSource(folder.path("a.ductus"), {}, Job()));
}

TEST(Explanations, AddUpToTheStoredScoreWithTwoClasses)
{
    std::vector<Document> documents = genreDocuments();
    for (Document& document : documents)
        document.text += document.attributes["gender"] == "F" ? "      😀 <NAME/>" : "\n";
    expectPartsToAddUpBeforeAndAfterSaving(std::make_shared<const Corpus>(genreCorpus(documents)));
}

TEST(Explanations, AddUpToTheStoredScoreWithManyClassesInEveryFold)
{
    QByteArray messages;
    const std::vector<Document> documents = genreDocuments();
    for (int index = 0; index < 50; ++index)
        messages += panText(QByteArray::number(index), 'a' + QByteArray::number(index % 10),
                            documents[index].text.toUtf8());
    const TempFolder folder;
    expectPartsToAddUpBeforeAndAfterSaving(
        corpusAt(folder.write("Train.xml", "<training>\n" + messages + "</training>\n")));
}

TEST(Explanations, PutTheEvidenceOnTheTellingWords)
{
    const Corpus corpus = genreCorpus();
    const RunPtr run = findRun(trainAll(corpus), "default", "cross-news");
    const QString text = "xyz stanca xyz stanco";
    const auto words = contributionsByWord(
        evidenceFor(run->models[0].scorer(Job()), Passage(text), int(run->classes.indexOf("F")), Job()), text);
    ASSERT_EQ(words.size(), 3U);
    EXPECT_EQ(words.front().word, "stanca");
    EXPECT_EQ(words.back().word, "stanco");
}

TEST(Explanations, SumWordsWhateverTheirCase)
{
    const QString text = "No sì no";
    const auto words =
        contributionsByWord({.tokens = tokenise(text), .contributions = {0.5, 0.625, 0.25}}, text);
    ASSERT_EQ(words.size(), 2U);
    EXPECT_EQ(words[0].word, "no");
    EXPECT_EQ(words[0].value, 0.75);
}

TEST(Explanations, NeedTheModel)
{
    EXPECT_FALSE(hasExactEvidence(*Staged({{"test", "FM", "FM"}}).runs[0], Job()));
}

TEST(Explanations, ATrainingDocumentIsItsOwnNearestNeighbour)
{
    const Corpus corpus = genreCorpus();
    const RunPtr run = findRun(trainAll(corpus), "default", "in-diary");
    const std::vector<Neighbour> nearest = similarTraining(corpus, *run, 0, Passage(corpus, 33), 3, Job());
    ASSERT_EQ(nearest.size(), 3U);
    EXPECT_EQ(nearest[0].document, 33);
    EXPECT_NEAR(nearest[0].measure, 1, 1e-5);
    EXPECT_GT(nearest[1].measure, nearest[2].measure);
}

} // namespace
} // namespace ductus
