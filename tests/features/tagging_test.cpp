#include "core/text/tagger.h"
#include "tests/features/extraction.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

class PartOfSpeechFamily : public testing::Test {
protected:
    void SetUp() override
    {
        if (const QString whyNot = whyCannotTag(); !whyNot.isEmpty())
            GTEST_SKIP() << qPrintable(whyNot);
    }

    static QStringList shown(const QString& text, const LayeredText& words)
    {
        QStringList lines;
        for (const LayerWord& word : words.words)
            lines.append(word.span.in(text).toString() + ' ' + words.value(word, WordField::FineTag));
        return lines;
    }
};

TEST_F(PartOfSpeechFamily, GivesClassesAndMorphology)
{
    expectAmounts(
        amountsIn("Sono andata all’università", "part-of-speech", "language = 'it'\nmin_n = 4\nmax_n = 4"),
        {{"classes: vbser vblex pr+det n", 1},
         {"morphology: vbser.pri.p1.sg vblex.pp.f.sg pr+det.def.mf.sg n.f.sp", 1}});
    EXPECT_EQ(coveredIn("😀 She stood in\n front of the xyzq", "classes: pr det unknown", "part-of-speech",
                        "language = 'en'"),
              QStringList{"in\n front of the xyzq"});
}

TEST_F(PartOfSpeechFamily, IsNotMisledByTheStreamFormatsOwnCharacters)
{
    const QStringList texts{"[ the ^dog$ \\", "", QString("the") + QChar() + "<dog/> @{", "the dog"};
    const std::vector<LayeredText> tagged = Tagger("en").tag(texts, Job());
    EXPECT_TRUE(tagged.at(1).words.empty());
    for (const int index : {0, 2, 3})
        EXPECT_EQ(shown(texts[index], tagged.at(index)), (QStringList{"the det.def.sp", "dog n.sg"}));
}

TEST_F(PartOfSpeechFamily, TagsATextAlikeWhateverCameBefore)
{
    // Words whose sets of readings the tagger was not trained on change how it treats later ones.
    const QStringList texts{"Thanks, I learned this Power.", "I think this xyzq works. Thanks",
                            "Xyzq this, I learned."};
    const Tagger tagger("en");
    const std::vector<LayeredText> together = tagger.tag(texts, Job());
    for (int index = 0; index < texts.size(); ++index)
        EXPECT_EQ(shown(texts[index], together[index]),
                  shown(texts[index], tagger.tag({texts[index]}, Job())[0]));
}

TEST_F(PartOfSpeechFamily, CanBeCancelled)
{
    Job job(1, [&](const QString& /*stage*/, int /*done*/, int /*total*/) { job.cancel(); });
    const Corpus corpus = corpusWithTexts({"A text that no other test has tagged."});
    EXPECT_THROW(extractorOf("part-of-speech", "language = 'en'", {})
                     ->prepare(corpus, corpus.all(), TextScope::Whole, job),
                 Cancelled);
}

} // namespace
} // namespace ductus
