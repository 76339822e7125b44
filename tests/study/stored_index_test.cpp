#include "core/corpus/search.h"
#include "core/corpus/sort_ranks.h"
#include "core/corpus/word_index.h"
#include "core/study/database.h"
#include "core/study/study.h"
#include "core/study/study_file.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/support/program.h"

#include <QJsonObject>

namespace ductus {
namespace {

using testing::ElementsAre;

class StoredIndex : public testing::Test {
protected:
    void save(const QStringList& texts)
    {
        std::vector<Document> documents;
        for (const QString& text : texts)
            documents.push_back(
                {QString::number(11 - sizeOf(documents)), text, {{"file", "a"}, {"set", "all"}}});
        saveStudyAs({std::make_shared<const Corpus>(buildCorpus(documents, "label", Job()))}, path, Job());
    }
    CorpusPtr reopened() const { return openSource(path, {}, Job()).corpus; }

    TempFolder folder;
    const QString path = folder.path("a 100% odd? #name.ductus");
};

TEST_F(StoredIndex, GivesTheTokensOfTheText)
{
    QString manyForms; // More than one stored part of names holds.
    for (int number = 0; number < 40'000; ++number)
        manyForms += 'w' + QString::number(number) + ' ';
    const QStringList texts{"  Però,l’altro   <NAME/>😀" + QString(300, ' ') + "PERÒ", "", manyForms,
                            QString(1'100'000, '!'), "\n\nfine"};
    save(texts);
    const CorpusPtr corpus = reopened();
    const WordIndex& index = wordIndex(*corpus, Job());
    for (int document = 0; document < texts.size(); ++document) {
        const QString& text = texts[document];
        EXPECT_TRUE(std::ranges::equal(tokenise(text), index.tokensOf(document),
                                       [&](const Token& token, auto place) {
                                           return index.spanOf(place) == token &&
                                                  index.forms[place.form] == token.in(text) &&
                                                  index.kinds[index.wordAt(place)] == token.kind;
                                       }))
            << document;
    }
    EXPECT_EQ(search(*corpus, corpus->all(), {"però"}, Job()).size(), 2);
}

TEST_F(StoredIndex, KeepsTheOrderOfIdsAndTexts)
{
    save({"b", "  A", "b", "a10", "a9", ""});
    const CorpusPtr corpus = reopened();
    EXPECT_THAT(sortRanks(*corpus, Job()).ids, ElementsAre(5, 4, 3, 2, 1, 0));
    EXPECT_THAT(sortRanks(*corpus, Job()).texts, ElementsAre(3, 0, 3, 2, 1, -1));
}

TEST_F(StoredIndex, DamageIsReported)
{
    for (const char* damage :
         {"UPDATE word_index SET bytes = x'00' WHERE name = 'tokens'",
          "UPDATE word_index SET bytes = x'000000' WHERE name = 'tokens'",
          "UPDATE word_index SET bytes = x'7c7c' WHERE name = 'tokens'",
          "UPDATE word_index SET bytes = x'0080' WHERE name = 'tokens'",
          "DELETE FROM word_index WHERE name = 'tokens'", "DELETE FROM word_index WHERE name = 'words'"}) {
        save({"due parole"});
        Database(path, path).script(damage);
        EXPECT_TRUE(failsWith("damaged", [&] { wordIndex(*reopened(), Job()); })) << damage;
    }
}

TEST_F(StoredIndex, APrivateCopyIsReadWhileTheFileIsLocked)
{
    save({"prima", QString(50'000, 'x')});
    const Study study = openSource(path, {}, Job());
    study.file->keepPrivateCopy(Job());
    const CorpusPtr corpus = study.corpus;
    const Database writer(path, path);
    writer.script("BEGIN EXCLUSIVE; INSERT INTO model_parts VALUES ('m', 'w', 0, zeroblob(9000000))");
    EXPECT_EQ(corpus->text(0), "prima");
    writer.script("COMMIT");
    EXPECT_EQ(corpus->text(1), QString(50'000, 'x'));
}

TEST_F(StoredIndex, InspectSavesAStudyThatCanBeSearched)
{
    folder.write("a.csv", "text,label\nuno due,F\ndue due,M\n");
    ASSERT_EQ(runDuctus(folder, {"inspect", "a.csv", "--study", "a.ductus"}).status, 0);
    QFile::remove(folder.path("a.csv"));
    EXPECT_EQ(runDuctus(folder, {"search", "a.ductus", "due", "--json"}).json()["hits"].toInt(), 3);
}

} // namespace
} // namespace ductus
