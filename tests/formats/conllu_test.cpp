#include "core/base/random.h"
#include "core/formats/layers/read_layer.h"
#include "core/formats/readers/read_corpus.h"
#include "tests/support/corpora.h"
#include "tests/support/layers.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

using testing::ElementsAre;

const QByteArray wentToSea =
    conlluOf({"Andai andare VERB V Tense=Past 0 root", "2-3 al", "a a ADP E _ 4 case", "il il DET RD _ 4 det",
              "mare mare NOUN S _ 1 obl _ SpaceAfter=No", ". . PUNCT FS _ 1 punct"});

QByteArray sentenceOf(const QByteArray& words)
{
    QByteArrayList lines;
    for (const QByteArray& word : words.split(' '))
        lines.append(word + ' ' + word.toUpper());
    return conlluOf(lines);
}

CorpusPtr tableOfTexts(const QByteArray& rows)
{
    const TempFolder folder;
    return corpusAt(folder.write("t.csv", "id,text\n" + rows));
}

QStringList lemmasOf(const Corpus& corpus, const Layer& layer)
{
    QStringList texts;
    for (const int document : layer.documents)
        texts.append(wordsWith(corpus, layer, document, WordField::Lemma).join('|'));
    return texts;
}

TEST(ConlluCorpus, HasADocumentForEachSentenceWithItsCommentsAsAttributes)
{
    const TempFolder folder;
    const CorpusPtr corpus = corpusAt(folder.write(
        "a.conllu", "# sent_id = s1\n# gender = F\n" + wentToSea +
                        "# sent_id = s2\n# text = no  way\n# gender = M\n" + sentenceOf("no way")));
    EXPECT_THAT(corpus->ids, ElementsAre("s1", "s2"));
    EXPECT_THAT(textsOf(*corpus), ElementsAre("Andai al mare.", "no  way"));
    EXPECT_THAT(valuesOf(*corpus, corpus->target), ElementsAre("F", "M"));
    const Layer& layer = *corpus->layers.at(0);
    EXPECT_THAT(wordsWith(*corpus, layer, 0, WordField::Tag),
                ElementsAre("Andai VERB", "al ADP", "al DET", "mare NOUN", ". PUNCT"));
    EXPECT_EQ(layer.wordsOf(0, Job()).words.at(1).head, 3);
    EXPECT_FALSE(layer.has(WordField::Entity));
}

TEST(ConlluCorpus, MayBeginASentenceWithSeveralWordsInOne)
{
    const TempFolder folder;
    const CorpusPtr corpus = corpusAt(folder.write("a.conllu", conlluOf({"1-2 Don't", "Do do", "n't not"})));
    EXPECT_THAT(wordsWith(*corpus, *corpus->layers.at(0), 0, WordField::Lemma),
                ElementsAre("Do do", "n't not"));
}

TEST(ConlluCorpus, JoinsTheSentencesOfADocumentHoweverTheFileWasSaved)
{
    const QByteArray clean = "# newdoc id = a\n# meta::author = Ann\n" + sentenceOf("one") + "# newpar\n" +
                             sentenceOf("two") + sentenceOf("three") +
                             "# newdoc id = b\n# meta::author = Bo\n" + sentenceOf("four");
    const TempFolder folder;
    for (const QByteArray& saved :
         QByteArrayList{clean, "\xEF\xBB\xBF" + QByteArray(clean).replace("\n", "\r\n"), clean.trimmed(),
                        QByteArray(clean).replace('\n', '\r'), QByteArray(clean).replace("\n\n", "\n"),
                        QByteArray(clean).replace("\n\n", "\n\t\t\t\n\n")}) {
        const CorpusPtr corpus = corpusAt(folder.write(saved == clean ? "a.txt" : "a.conllu", saved));
        EXPECT_THAT(textsOf(*corpus), ElementsAre("one\n\ntwo three", "four"));
        EXPECT_THAT(valuesOf(*corpus, corpus->target), ElementsAre("Ann", "Bo"));
    }
}

TEST(ConlluCorpus, TakesAFileAmongSeveralForADocumentAndItsFolderForItsClass)
{
    const TempFolder folder;
    for (const char* name : {"c/ann/x.conllu", "c/ann/y.conllu", "c/bo/z.conllu"})
        folder.write(name, sentenceOf("so") + sentenceOf(name));
    const CorpusPtr corpus = corpusAt(folder.path("c"));
    EXPECT_THAT(corpus->ids, ElementsAre("x", "y", "z"));
    EXPECT_THAT(valuesOf(*corpus, corpus->target), ElementsAre("ann", "ann", "bo"));
}

TEST(ConlluCorpus, RefusesABrokenLineByItsNumber)
{
    const TempFolder folder;
    const std::vector<std::tuple<QByteArray, QByteArray, int, QString>> faults{
        {"mare\tmare\t", "mare mare\t", 5, "9 columns"},
        {"4\tmare", "5\tmare", 5, "4 should follow"},
        {"\t1\tobl", "\t9\tobl", 5, "word 9"},
        {"\t1\tobl", "\tx\tobl", 5, "not the number"},
        {"2-3", "2-7", 2, "ends before"},
        {"1\tAndai", "# text = Andai via\n1\tAndai", 3, "“via”"}};
    for (const auto& [sound, broken, line, words] : faults) {
        const QString path = folder.write("a.conllu", QByteArray(wentToSea).replace(sound, broken));
        EXPECT_TRUE(failsAt({"a.conllu", line}, words, [&] { corpusAt(path); }));
    }
}

TEST(ConlluCorpus, ReadsEveryWayToMarkNames)
{
    const TempFolder folder;
    for (const char* marks : {"NER=B-PER NER=I-PER NER=B-PER NER=O", "ner=B-PER ner=E-PER ner=S-PER ner=O",
                              "NE=PER_1 NE=PER_1 NE=PER_2 _"}) {
        QByteArrayList lines;
        for (const QByteArray& mark : QByteArray(marks).split(' '))
            lines.append("w _ _ _ _ _ _ _ " + mark);
        const CorpusPtr corpus = corpusAt(folder.write("a.conllu", conlluOf(lines)));
        EXPECT_THAT(wordsWith(*corpus, *corpus->layers.at(0), 0, WordField::Entity),
                    ElementsAre("w B-PER", "w I-PER", "w B-PER", "w"))
            << marks;
    }
}

TEST(ConlluOverlay, FindsEachDocumentByItsTextWhateverTheOrderAndTheIds)
{
    const CorpusPtr corpus = tableOfTexts("1,so\n2,\"so,\n  long\"\n3,\n4,bye now\n");
    const QByteArray so = sentenceOf("so");
    const QByteArray soLong = sentenceOf("so ,") + sentenceOf("long");
    const QByteArray bye = sentenceOf("bye now");
    for (const QByteArray& file :
         QByteArrayList{so + soLong + bye, "# newdoc\n" + sentenceOf("so so , long bye now"), bye + soLong + so,
                        "# newdoc id = 1\n" + soLong + "# newdoc id = 2\n" + bye + "# newdoc id = x\n" + so})
        EXPECT_THAT(lemmasOf(*corpus, *layerFrom(*corpus, "a.conllu", file)),
                    ElementsAre("so SO", "so SO|, ,|long LONG", "", "bye BYE|now NOW"))
            << file.toStdString();
}

TEST(ConlluOverlay, TellsDocumentsWithTheSameTextApartByTheirKeys)
{
    const CorpusPtr corpus = tableOfTexts("1,so\n2,so\n");
    const QByteArray file = "# newdoc id = t.csv#2\n" + conlluOf({"so second"}) + "# newdoc id = t.csv#1\n" +
                            conlluOf({"so first"});
    EXPECT_THAT(lemmasOf(*corpus, *layerFrom(*corpus, "a.conllu", file)), ElementsAre("so first", "so second"));
}

TEST(ConlluOverlay, SaysWhereTheTextDiffers)
{
    const CorpusPtr corpus = tableOfTexts("1,so long\n2,write to ann@example.org\n");
    const auto lay = [&](const QByteArray& file) {
        return [&, file] { layerFrom(*corpus, "a.conllu", file); };
    };
    const QByteArray first = sentenceOf("so long");
    EXPECT_TRUE(failsAt({"a.conllu", 5}, "has “from” here, but t.csv#2 has “to ann",
                        lay(first + sentenceOf("write from"))));
    EXPECT_TRUE(failsAt({"a.conllu", 5}, "t.csv#2 goes on with “ann@", lay(first + sentenceOf("write to"))));
    EXPECT_TRUE(failsAt({"a.conllu", 6}, "masked addresses", lay(first + sentenceOf("write to <EMAIL/>"))));
    EXPECT_TRUE(failsAt({"a.conllu", 0}, "nothing here for 1 document, such as t.csv#2", lay(first)));
    EXPECT_TRUE(failsAt({"a.conllu", 8}, "belong to no document",
                        lay(first + sentenceOf("write to ann@example.org") + first)));
}

TEST(ConlluOverlay, GivesEachWordItsOwnSpanHoweverTheTextIsSpacedAndCut)
{
    Random random(7);
    const QStringList pieces{"a", "è", "😀", "-", "bc"};
    const QStringList gaps{"", " ", "\n\n", "\u00a0", "\t"};
    for (int trial = 0; trial < 30; ++trial) {
        QString text;
        QByteArray file;
        QStringList expected;
        for (int sentence = 0; sentence < 3; ++sentence) {
            QByteArrayList lines;
            for (int word = 0; word < 4; ++word) {
                const QString form = pieces[random.below(5)] + pieces[random.below(5)];
                text += gaps[random.below(5)] + form;
                lines.append(QString(form + " l%1").arg(expected.size()).toUtf8());
                expected.append(QString(form + " l%1").arg(expected.size()));
            }
            file += conlluOf(lines);
        }
        const CorpusPtr corpus = tableOfTexts("1,\"" + text.toUtf8() + "\"\n");
        EXPECT_EQ(wordsWith(*corpus, *layerFrom(*corpus, "a.conllu", file), 0, WordField::Lemma), expected);
    }
}

} // namespace
} // namespace ductus
