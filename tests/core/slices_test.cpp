#include "core/analysis/errors/slices.h"
#include "core/experiment/runner.h"
#include "tests/support/diagnoses.h"

namespace ductus {
namespace {

/// Test documents with one text and class, of which the first `errors` are given the other class.
struct SliceBatch {
    QString text;
    QString truth;
    int documents = 0;
    int errors = 0;
};

Diagnosis diagnosisOfBatches(const std::vector<SliceBatch>& batches)
{
    std::vector<Document> documents;
    const auto add = [&](const QString& text, const QString& truth, const QString& set) {
        documents.push_back({QString::number(documents.size()),
                             text,
                             {{"gender", truth}, {"genre", "blog"}, {"set", set}, {"file", set}}});
    };
    add("easy hard", "F", "training");
    add("easy hard", "M", "training");
    std::vector<int> predicted;
    for (const SliceBatch& batch : batches) {
        for (int index = 0; index < batch.documents; ++index) {
            add(batch.text, batch.truth, "test");
            predicted.push_back(int((batch.truth == "M") != (index < batch.errors)));
        }
    }
    const auto corpus = std::make_shared<const Corpus>(genreCorpus(documents));
    const Task& task = corpus->task("in-blog");
    const auto run = std::make_shared<const Run>(Run{"toy", task, {"F", "M"}, task.test(), predicted});
    return {corpus, {run}, run};
}

Diagnosis withHardText(const QString& text)
{
    return diagnosisOfBatches(
        {{text, "F", 50, 30}, {text, "M", 50, 20}, {"easy", "F", 100, 10}, {"easy", "M", 100, 20}});
}

Slice sliceNamed(const Diagnosis& diagnosis, const QString& name)
{
    for (const Slice& slice : findSlices(diagnosis.corpus(), diagnosis.result(), Job())) {
        if (slice.name.text() == name)
            return slice;
    }
    throw Error(QString("The slice “%1” was not tested.").arg(name));
}

TEST(Slices, APlantedHardOneStandsOut)
{
    const Diagnosis diagnosis = withHardText("hard");
    const Slice slice = sliceNamed(diagnosis, "has “hard”");
    EXPECT_EQ(slice.documents.size(), 100U);
    EXPECT_DOUBLE_EQ(slice.balancedError.value, 0.5);
    EXPECT_DOUBLE_EQ(slice.balancedErrorOutside.value, 0.15);
    // 2 * norm.sf(0.7 / sqrt(v)) in SciPy, v being the sum of the four Agresti–Caffo variances.
    EXPECT_NEAR(slice.p, 1.1760e-10, 1e-13);
    EXPECT_TRUE(slice.standsOut());
    EXPECT_THAT(slicesSheet(diagnosis, Job()).headline, mentions("The clearest is"));
}

TEST(Slices, EveryKindIsSearched)
{
    const std::vector<std::pair<QString, QString>> kinds{{"easy 😀", "has emoji"},
                                                         {"easy <NAME/>", "has a redaction"},
                                                         {"easy https://example.org", "has a URL"},
                                                         {"easy @anna", "has a mention"},
                                                         {"easy #roma", "has a hashtag"},
                                                         {"easy easy easy", "3 words"},
                                                         {"novel", "no token unseen in training"}};
    for (const auto& [text, name] : kinds)
        EXPECT_TRUE(sliceNamed(withHardText(text), name).standsOut()) << qPrintable(name);
}

TEST(Slices, ADifferentLabelMixAloneDoesNotStandOut)
{
    // F is missed 80% of the time and M 10%, everywhere. The raw errors are 66% and 24%.
    const Diagnosis diagnosis = diagnosisOfBatches(
        {{"hard", "F", 80, 64}, {"hard", "M", 20, 2}, {"easy", "F", 20, 16}, {"easy", "M", 80, 8}});
    const Slice slice = sliceNamed(diagnosis, "has “hard”");
    EXPECT_DOUBLE_EQ(slice.balancedError.value, 0.45);
    EXPECT_DOUBLE_EQ(slice.balancedErrorOutside.value, 0.45);
    EXPECT_THAT(slicesSheet(diagnosis, Job()).headline, mentions("Nothing stands out. None of"));
}

TEST(Slices, NeedFiveDocumentsOfTwoClassesOnEachSide)
{
    const auto headline = [](int few) {
        return slicesSheet(diagnosisOfBatches({{"hard", "F", 50, 50},
                                               {"hard", "M", few, few},
                                               {"easy", "F", 50, 0},
                                               {"easy", "M", 50, 0}}),
                           Job())
            .headline;
    };
    EXPECT_THAT(headline(4), mentions("too small"));
    EXPECT_THAT(headline(5), mentions("The clearest is"));
}

TEST(Slices, NothingStandsOutWithRandomLabels)
{
    for (const Seed seed : {1, 2, 3}) {
        Random random(seed);
        std::vector<Document> documents;
        for (int index = 0; index < 600; ++index) {
            QStringList words;
            for (int count = 10 + random.below(30); count > 0; --count)
                words.append("w" + QString::number(random.below(150)));
            const QString set = index < 200 ? "training" : "test";
            documents.push_back({QString::number(index),
                                 words.join(' '),
                                 {{"gender", random.below(2) == 0 ? "F" : "M"},
                                  {"genre", "blog"},
                                  {"set", set},
                                  {"file", set}}});
        }
        // The default would notice that there is nothing to learn, and give one answer.
        const auto corpus = std::make_shared<const Corpus>(genreCorpus(documents));
        const Runs runs = runRecipe(*corpus, builtInRecipe("ngram-svm"), corpus->tasks, {}, Job());
        const Diagnosis diagnosis{corpus, runs, runs.at(0)};
        // Without the correction, something would.
        EXPECT_LT(findSlices(diagnosis.corpus(), diagnosis.result(), Job()).at(0).p, 0.05);
        EXPECT_THAT(slicesSheet(diagnosis, Job()).headline, mentions("Nothing stands out. None of"));
    }
}

} // namespace
} // namespace ductus
