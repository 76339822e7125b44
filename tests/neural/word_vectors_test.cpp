#include "core/analysis/explain/evidence.h"
#include "core/experiment/runner.h"
#include "core/features/word_vectors/vector_files.h"
#include "core/sharing/sharing.h"
#include "tests/features/extraction.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

#include <fasttext/fasttext.h>

namespace ductus {
namespace {

using testing::FloatNear;
using testing::Pointwise;

/// Empty if the word has none.
std::vector<float> vectorIn(const NamedBlobs& blobs, const QString& word)
{
    std::vector<float> vector(storedDimensions(blobs));
    return VectorTable(wordTable, blobs, sizeOf(vector)).addTo(vector, keyOf(word)) ? vector
                                                                                    : std::vector<float>();
}

class VectorFiles : public testing::Test {
protected:
    NamedBlobs read(const QByteArray& bytes, const QString& name = "v.vec", int firstWords = 0) const
    {
        return readWordVectors(folder.write(name, bytes), corpusWithTexts({"Però il gatto", "città"}),
                               firstWords, Job());
    }

    TempFolder folder;
};

TEST_F(VectorFiles, AreReadAsTheirMakersAndEditorsWriteThem)
{
    const NamedBlobs plain = read("3 2\ncane 1 0 \ngatto 3 -4 \nperò 0 2 \n");
    EXPECT_THAT(vectorIn(plain, "gatto"), Pointwise(FloatNear(1e-3F), {0.6F, -0.8F}));
    EXPECT_THAT(vectorIn(plain, "però"), Pointwise(FloatNear(1e-3F), {0.0F, 1.0F}));
    for (const char* variant :
         {"gatto 3 -4\nperò 0 2",
          "\xef\xbb\xbf"
          "2 2\r\ngatto 3 -4\r\n\r\nperò 0 2\r\n",
          "gatto\t+3e0\t-4.0\n. . . 1 1\npero\u0300 0 2\n", "Gatto 3 -4\ngatto 1 1\nperò 0 2\nper\xc3 1 1\n"})
        EXPECT_EQ(read(variant), plain) << variant;
    const QByteArray binary = "2 2\ngatto " + copiedBytesOf(std::vector{3.0F, -4.0F}) + "\nperò " +
                              copiedBytesOf(std::vector{0.0F, 2.0F}) + '\n';
    EXPECT_EQ(read(binary, "word2vec.bin"), plain);
    EXPECT_TRUE(failsAt({"word2vec.bin"}, "cut short", [&] { read(binary.chopped(3), "word2vec.bin"); }));
}

TEST_F(VectorFiles, KeepOnlyTheCorpusWordsAndTheFirst)
{
    const NamedBlobs blobs = read("cane 1 0\ntopo 1 1\ngatto 0 1\n", "v.vec", 1);
    EXPECT_FALSE(vectorIn(blobs, "cane").empty());
    EXPECT_TRUE(vectorIn(blobs, "topo").empty());
    EXPECT_FALSE(vectorIn(blobs, "gatto").empty());
}

TEST_F(VectorFiles, AreRefusedByLineEvenForAWordThatIsNotNeeded)
{
    const auto refuses = [&](const QByteArray& bytes, int line, const char* words) {
        return failsAt({"v.vec", line}, words, [&] { read(bytes); });
    };
    EXPECT_TRUE(refuses("gatto 1 2\n\ntopo 1 2 3\n", 3, "length 3, but the first has length 2"));
    EXPECT_TRUE(refuses("2 3\ngatto 1 2\ntopo 1 2\n", 2, "the header gives 3"));
    EXPECT_TRUE(refuses("gatto 1 2\ntopo nan 2\n", 2, "not a finite number"));
    EXPECT_TRUE(refuses("gatto 1 2\ntopo 1e99 2\n", 2, "not a finite number"));
    EXPECT_TRUE(refuses("gatto 0,1 0,2\n", 1, "0,1"));
    EXPECT_TRUE(refuses("gatto 1 2\ntopo\n", 2, "no vector"));
    EXPECT_TRUE(refuses("3 2\ngatto 1 2\ntopo 1 2\n", 1, "the file has 2"));
    EXPECT_TRUE(refuses("gatto 1 2\rtopo 1 2\r", 1, "bare CR"));
    EXPECT_TRUE(refuses("", 0, "no word vectors"));
    EXPECT_TRUE(refuses("gatto 1 2\nper\xf2 1 2\n", 0, "UTF-8"));
    EXPECT_TRUE(refuses("cat 1 2\n", 0, "None of the corpus's words"));
    EXPECT_TRUE(refuses("\x1f\x8b\x08", 0, "compressed"));
}

TEST_F(VectorFiles, AModelGivesWhatFastTextGivesAndIsRefusedIfCutShort)
{
    fasttext::Args arguments;
    arguments.input =
        folder.write("text", QByteArray("il gatto però dorme\nla gatta mangia\n").repeated(20)).toStdString();
    arguments.dim = 6;
    arguments.bucket = 50;
    arguments.minn = 1;
    arguments.epoch = 1;
    arguments.thread = 11; // This version fills a tenth of its matrix on each thread.
    arguments.verbose = 0;
    fasttext::FastText model;
    model.train(arguments);
    model.saveModel(folder.path("model.bin").toStdString());
    const QByteArray bytes = folder.read("model.bin");
    const NamedBlobs blobs = read(bytes, "v.bin");
    for (const QString word : {"gatto", "però", "città"}) {
        fasttext::Vector expected(6);
        model.getWordVector(expected, word.toStdString());
        expected.mul(1 / expected.norm());
        EXPECT_THAT(vectorIn(blobs, word),
                    Pointwise(FloatNear(1e-3F), std::vector(expected.data(), expected.data() + 6)));
    }
    for (qsizetype size = 4; size < bytes.size(); size += 37)
        EXPECT_TRUE(failsAt({"v.bin"}, "cut short", [&] { read(bytes.first(size), "v.bin"); })) << size;
}

TEST_F(VectorFiles, AreReadBeforeTrainingAndNotNeededAfterwards)
{
    const auto corpus = std::make_shared<const Corpus>(genreCorpus());
    const QString toml = "[learner]\nkind = 'svm'\n[[features]]\nfamily = 'word-vectors'\nfile = 'v.vec'";
    const Recipe recipe = recipeInFile(folder.write("mine.toml", toml.toUtf8()));
    const auto train = [&](const Job& job) {
        return runRecipe(*corpus, recipe, {corpus->task("in-blog")}, {}, job);
    };
    const Job watching(1,
                       [](const QString& stage, int /*done*/, int /*total*/) { EXPECT_NE(stage, "Training"); });
    EXPECT_TRUE(failsAt({folder.path("v.vec")}, "no such file", [&] { train(watching); }));

    folder.write("v.vec", "stanca 1 0\nstanco -1 1\noggi 0 1\n");
    const QString earlier = train(Job())[0]->models[0].identity();
    folder.write("v.vec", "stanca 1 0\nstanco -1 0\noggi 0 1\nesausta 2 0\n");
    const Study study{corpus, train(Job())};
    EXPECT_NE(study.runs[0]->models[0].identity(), earlier);
    EXPECT_FALSE(study.runs[0]->isTransductive);
    saveStudyAs(study, folder.path("a.ductus"), Job());
    ASSERT_TRUE(QFile::remove(folder.path("v.vec")));

    const Study reopened = openSource(folder.path("a.ductus"), {}, Job());
    const Scorer& scorer = reopened.runs[0]->models[0].scorer(Job());
    EXPECT_EQ(scorer.scores(Passage(corpus->text(study.runs[0]->documents[0])))[0], study.runs[0]->scores[0]);
    // The corpus lacks "esausta", which has the vector of its mark of F.
    const std::vector<double> parts =
        evidenceFor(scorer, Passage("stanca esausta stanco"), 0, Job()).contributions;
    EXPECT_GT(parts[0], 0);
    EXPECT_DOUBLE_EQ(parts[1], parts[0]);
    EXPECT_LT(parts[2], 0);
    const QString shared = redactedStudy(reopened, {}, Job()).study.runs.at(0)->recipe;
    EXPECT_THAT(shared, mentions("file = 'vectors'"));
}

TEST(WordVectors, WordsOfTheSameContextsComeToLieTogether)
{
    // Two topics, whose words share no run of three characters.
    Random random(1);
    const auto wordOf = [](int topic, int number) {
        return QString(QChar(0x430 + topic)) + QChar(0x100 + 2 * number + 1);
    };
    QStringList texts;
    for (int text = 0; text < 400; ++text) {
        QStringList words;
        for (int word = 0; word < 100; ++word)
            words.append(wordOf(text % 2, random.below(20)));
        texts.append(words.join(' '));
    }
    const FamilyChoice choice = recipeOfFamily("word-vectors", "dimensions = 8\npasses = 10").features[0];
    const NamedBlobs blobs = choice.family->learn(choice, corpusWithTexts(texts), indices(400), 1, Job());
    const auto cosine = [&](const QString& one, const QString& other) {
        const std::vector<float> first = vectorIn(blobs, one);
        return std::inner_product(first.begin(), first.end(), vectorIn(blobs, other).begin(), 0.0);
    };
    for (int number = 1; number < 20; ++number)
        EXPECT_GT(cosine(wordOf(0, 0), wordOf(0, number)), cosine(wordOf(0, 0), wordOf(1, number)) + 0.3);
}

TEST(WordVectors, AnUnseenWordHasTheVectorOfItsParts)
{
    const QStringList training{"andata tornata andata tornata blu blu", "solo uno"};
    const auto lengthFor = [&](const QString& word) {
        double squares = 0;
        for (const auto& [name, amount] : amountsIn(word, "word-vectors", {}, training))
            squares += amount * amount;
        return squares;
    };
    EXPECT_GT(lengthFor("cantata"), 0);
    EXPECT_EQ(lengthFor("xyz"), 0);
    EXPECT_EQ(amountsIn("uno", "word-vectors", {}, {"uno uno uno"}).size(), 64U);
}

TEST(WordVectors, TrainingStopsWhenCancelled)
{
    const FamilyChoice choice = recipeOfFamily("word-vectors").features[0];
    int passes = 0;
    Job job(1, [&](const QString& /*stage*/, int /*done*/, int /*total*/) {
        ++passes;
        job.cancel();
    });
    EXPECT_THROW(choice.family->learn(choice, genreCorpus(), indices(20), 1, job), Cancelled);
    EXPECT_EQ(passes, 1);
}

TEST(WordVectors, OtherTextsCountOnlyInATransductiveRun)
{
    const auto runWith = [](const QString& texts, int changed) {
        std::vector<Document> documents = genreDocuments();
        documents[changed].text += " altro altro";
        const Corpus corpus = genreCorpus(documents);
        return runRecipe(corpus, recipeOfFamily("word-vectors", "trained_on = '" + texts + "'"),
                         {corpus.task("cross-blog")}, {}, Job())[0];
    };
    // Of the tested genre, 0 is a training and 28 a test document. 58 and 89 have no part in the task.
    for (const auto& [texts, used] : std::map<QString, QList<int>>{
             {"training", {}}, {"tested-genre", {0}}, {"test", {28}}, {"all", {0, 28, 58}}}) {
        const RunPtr plain = runWith(texts, 89);
        EXPECT_EQ(plain->isTransductive, !used.isEmpty());
        EXPECT_EQ(isNamedTransductive(plain->system), !used.isEmpty());
        for (const int changed : {0, 28, 58})
            EXPECT_EQ(runWith(texts, changed)->scores[0] != plain->scores[0], used.contains(changed))
                << qPrintable(texts) << changed;
    }
}

TEST(TokenForms, NameKindCapitalsLengthAndSpacing)
{
    expectAmounts(amountsIn("Ciaooo, OK 12\nbellissima", "token-forms"),
                  {{"a capitalised word", 1},
                   {"a number", 1},
                   {"a punctuation mark", 1},
                   {"a token that begins a line", 2},
                   {"a token that touches the one before", 1},
                   {"a word", 3},
                   {"a word in capitals", 1},
                   {"a word of 1–3 letters", 1},
                   {"a word of 8 or more letters", 1},
                   {"a word with a tripled letter", 1}});
}

} // namespace
} // namespace ductus
