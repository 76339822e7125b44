#include "core/corpus/duplicates.h"
#include "core/corpus/task_design.h"
#include "core/report/audit/audit_sheets.h"
#include "core/study/study_filter.h"
#include "tests/support/audits.h"
#include "tests/support/diagnoses.h"
#include "tests/support/matchers.h"

#include <QJsonDocument>

#include <set>

namespace ductus {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// "w0 w1 …" from `first`.
QString numberedWords(int count, int first = 0)
{
    QStringList words;
    for (int word = first; word < first + count; ++word)
        words.append('w' + QString::number(word));
    return words.join(' ');
}

/// Messages as (author, text), by set.
CorpusPtr auditedMail(const QMap<QString, QList<std::pair<QByteArray, QByteArray>>>& sets)
{
    const TempFolder folder;
    for (const auto& [set, messages] : sets.asKeyValueRange()) {
        const bool isTest = set.endsWith("Test");
        QByteArray texts;
        QByteArray truth;
        for (int number = 0; number < messages.size(); ++number) {
            texts += panText(QByteArray::number(number), isTest ? "" : messages[number].first,
                             messages[number].second);
            truth += panText(QByteArray::number(number), messages[number].first);
        }
        folder.write(set + ".xml",
                     isTest ? "<testing>" + texts + "</testing>" : "<training>" + texts + "</training>");
        if (isTest)
            folder.write("GroundTruth" + set + ".xml", "<results>" + truth + "</results>");
    }
    return corpusAt(folder.path());
}

TEST(Audit, ASoundCorpusHasNoFindingAndStillListsEveryCheck)
{
    const Corpus corpus = genreCorpus();
    EXPECT_THAT(audit(corpus, Job()), IsEmpty());
    const Sheet sheet = checksSheet({});
    EXPECT_EQ(sheet.headline, "None of the 14 checks found anything.");
    EXPECT_EQ(blockOf<Table>(sheet, "audit-checks").rows.size(), 14U);
}

TEST(Audit, CopiesAreDuplicatesLeaksOrConflicts)
{
    const Corpus corpus = genreCorpus(
        {genreDocument("a", "training", "F", "uno due"), genreDocument("a", "training", "F", " uno\n due"),
         genreDocument("a", "training", "M", "tre"), genreDocument("a", "training", "M", " "),
         genreDocument("a", "training", "F", ""), genreDocument("a", "test", "F", "tre "),
         genreDocument("a", "test", "F", "Uno due"), genreDocument("a", "test", "M", "")});
    EXPECT_THAT(findingsOf(corpus, "duplicate").keys(), ElementsAre("a · training"));
    EXPECT_THAT(findingsOf(corpus, "duplicate")["a · training"].documents, ElementsAre(0, 1));
    const Finding leak = findingsOf(corpus, "leak")["a · test"];
    EXPECT_THAT(leak.documents, ElementsAre(5));
    EXPECT_THAT(leak.involved(), ElementsAre(2, 5));
    EXPECT_EQ(leak.summary.text(), "a · test: 1 test document also occurs in training.");
    EXPECT_DOUBLE_EQ(leak.share, 1.0 / 3);
    EXPECT_THAT(findingsOf(corpus, "conflict").keys(), ElementsAre("a · test"));
    EXPECT_THAT(findingsOf(corpus, "conflict")["a · test"].documents, ElementsAre(5));
    EXPECT_THAT(findingsOf(corpus, "empty")["a · training"].documents, ElementsAre(3, 4));
}

TEST(Audit, InCrossValidationCopiesLeakBetweenFolds)
{
    std::vector<Document> documents;
    for (int number = 0; number < 4; ++number)
        documents.push_back(
            genreDocument("a", "all", number < 2 ? "F" : "M", numberedWords(std::max(1, number))));
    Corpus corpus = buildCorpus(documents, "gender", Job());
    addCrossValidationIfNoTask(corpus);
    EXPECT_THAT(findingsOf(corpus, "leak")["a · all"].documents, ElementsAre(0, 1));
}

TEST(Audit, NearDuplicatesBeginAtFourFifthsAndTenWords)
{
    // 8 of 10 trigrams; 11 of 14; the same 7 of nine words; and exact copies.
    const Corpus corpus = genreCorpus({genreDocument("a", "training", "F", numberedWords(12)),
                                       genreDocument("a", "test", "F", numberedWords(10).toUpper() + '!'),
                                       genreDocument("a", "training", "M", numberedWords(16, 100)),
                                       genreDocument("a", "test", "M", numberedWords(13, 100)),
                                       genreDocument("a", "test", "M", numberedWords(9, 200)),
                                       genreDocument("a", "test", "M", numberedWords(9, 200) + '.'),
                                       genreDocument("a", "test", "M", numberedWords(20, 300)),
                                       genreDocument("a", "test", "M", numberedWords(20, 300))});
    EXPECT_THAT(findingsOf(corpus, "near-duplicate").keys(), ElementsAre("a · test"));
    EXPECT_THAT(findingsOf(corpus, "near-duplicate")["a · test"].involved(), ElementsAre(0, 1));
}

TEST(Audit, CrowdsOfVariantsStayApartUnlessOneTextBridgesThem)
{
    // Across the crowds 78 of 120 trigrams are shared; the bridge shares 93 of 114 with each.
    const auto groupsWith = [](const QStringList& others) {
        std::vector<Document> documents;
        for (int number = 0; number < 600; ++number) {
            const QString text = numberedWords(100, 20 * (number % 2)) + " x" + QString::number(number);
            documents.push_back(genreDocument("a", "training", "F", text));
        }
        for (const QString& text : others)
            documents.push_back(genreDocument("a", "training", "F", text));
        const Corpus corpus = genreCorpus(documents);
        return NearDuplicates(*corpus.texts, corpus.size(), Job()).groupsAmong(corpus.all(), Job());
    };
    EXPECT_THAT(groupsWith({}), ElementsAre(testing::SizeIs(300), testing::SizeIs(300)));
    EXPECT_THAT(groupsWith({numberedWords(110, 5)}), ElementsAre(testing::SizeIs(601)));
}

TEST(Audit, PrefixFilteringFindsWhatComparingAllPairsFinds)
{
    Random random(3);
    std::vector<Document> documents;
    std::vector<std::set<QString>> trigrams;
    for (int number = 0; number < 250; ++number) {
        QStringList words =
            numberedWords(12 + random.below(40), 30 * random.below(4) + random.below(8)).split(' ');
        words[random.below(sizeOf(words))] = 'x' + QString::number(random.below(3));
        documents.push_back(genreDocument("a", "training", "F", words.join(' ')));
        trigrams.emplace_back();
        for (int first = 0; first + 3 <= words.size(); ++first)
            trigrams.back().insert(words.mid(first, 3).join(' '));
    }
    std::vector<int> groupOf = indices(sizeOf(documents));
    for (int a = 0; a < sizeOf(documents); ++a) {
        for (int b = 0; b < a; ++b) {
            const auto shared = std::ranges::count_if(
                trigrams[a], [&](const QString& each) { return trigrams[b].contains(each); });
            if (5 * shared >= 4 * (sizeOf(trigrams[a]) + sizeOf(trigrams[b]) - shared))
                std::ranges::replace(groupOf, int(groupOf[a]), int(groupOf[b]));
        }
    }
    const Corpus corpus = genreCorpus(documents);
    std::vector<Selection> expected;
    for (const int group : corpus.all())
        expected.push_back(where(corpus.all(), [&](int document) { return groupOf[document] == group; }));
    std::erase_if(expected, [](const Selection& group) { return group.size() < 2; });
    ASSERT_GT(expected.size(), 10U);
    EXPECT_THAT(NearDuplicates(*corpus.texts, corpus.size(), Job()).groupsAmong(corpus.all(), Job()),
                testing::UnorderedElementsAreArray(expected));
}

TEST(Audit, FlippedWordsComeFirstAndNameTheirGenre)
{
    const Corpus corpus = genreCorpus(flawedDocuments());
    const Finding& first = audit(corpus, Job()).at(0);
    EXPECT_EQ(first.kind, "label-flip");
    EXPECT_EQ(first.summary.text(),
              "blog: 2 words change gender between training and test: “dunque” and “quindi”.");
    EXPECT_EQ(first.documents.size(), 80U);
    EXPECT_EQ(first.instances.at(0).detail.text(), "training: F in 20 of 20; test: M in 20 of 20");
    EXPECT_EQ(first.marked.at(0).text, "dunque");
}

TEST(Audit, AWordThatKeepsItsClassOrHasNoGoldDoesNotFlip)
{
    std::vector<Document> steady = flawedDocuments();
    std::vector<Document> unlabelled = steady;
    for (int document = 130; document < 170; ++document) {
        steady[document].attributes["gender"] = document % 2 == 0 ? "M" : "F";
        unlabelled[document].attributes.remove("gender");
    }
    EXPECT_THAT(findingsOf(genreCorpus(steady), "label-flip").keys(), IsEmpty());
    EXPECT_THAT(findingsOf(genreCorpus(unlabelled), "label-flip").keys(), IsEmpty());
}

TEST(Audit, LengthsStandOutAloneOrAsAWholeTestSet)
{
    std::vector<Document> documents = genreDocuments();
    documents[3].text = numberedWords(500);
    for (int document = 80; document < 90; ++document)
        documents[document].text = numberedWords(30, 100 * document);
    const Corpus corpus = genreCorpus(documents);
    EXPECT_THAT(findingsOf(corpus, "length-outlier").keys(), ElementsAre("blog · training"));
    EXPECT_THAT(findingsOf(corpus, "length-outlier")["blog · training"].documents, ElementsAre(3));
    EXPECT_THAT(findingsOf(corpus, "length-shift").keys(), ElementsAre("news"));
    EXPECT_THAT(findingsOf(corpus, "length-shift")["news"].summary.text(),
                mentions("longer than training documents, with a median of 30 words"));
    const Study study{std::make_shared<const Corpus>(corpus)};
    EXPECT_THAT(filterStudy(study, "audit:length-shift", Job()).documents, testing::Contains(85));
    EXPECT_THAT(filterStudy(study, "audit:*", Job()).documents,
                testing::AllOf(testing::Contains(3), testing::Not(testing::Contains(85))));
}

TEST(Audit, AnAuthorOnBothSidesOfAGenderTaskIsShared)
{
    std::vector<Document> documents = genreDocuments();
    documents[0].attributes["author"] = documents[20].attributes["author"] = "ann";
    documents[21].attributes["author"] = documents[23].attributes["author"] = "bob";
    const auto found = findingsOf(genreCorpus(documents), "shared-author");
    EXPECT_THAT(found.keys(), ElementsAre("blog · test"));
    EXPECT_THAT(found["blog · test"].documents, ElementsAre(20));
    EXPECT_THAT(found["blog · test"].summary.text(), mentions("1 author also writes in training: “ann”"));
}

TEST(Audit, ASignatureIsShortFrequentAndOneAuthors)
{
    QList<std::pair<QByteArray, QByteArray>> training;
    const auto add = [&](const QByteArray& author, const QByteArray& line, int count) {
        while (count-- > 0)
            training.append({author, "Note " + QByteArray::number(training.size()) + '\n' + line + '\n'});
    };
    add("ann", "-- A.  (desk)", 9);
    add("bob", "-- A. (desk)", 1);
    add("bob", "Bob", 4);
    add("ann", "Thanks", 8);
    add("bob", "Thanks", 1);
    add("bob", "one two three four five six", 5);
    const CorpusPtr corpus = auditedMail(
        {{"BigTrain", training},
         {"BigTest", {{"ann", "Hi\n-- A.  (desk)"}, {"bob", "Yo\n-- A. (desk)"}, {"bob", "Hi\nBob"}}},
         {"TinyTrain", {{"bob", "a"}, {"cy", "b"}}},
         {"TinyTest", {{"cy", "Oh\n-- A. (desk)"}}}});
    const auto found = findingsOf(*corpus, "signature");
    ASSERT_THAT(found.keys(), ElementsAre("BigTest", "BigTrain"));
    EXPECT_EQ(found["BigTrain"].documents.size(), 10U);
    EXPECT_EQ(found["BigTest"].summary.text(),
              "BigTest: 2 documents end in a signature from training, which alone "
              "attributes 1 correctly: “-- A. (desk)”.");
    EXPECT_THAT(matchesIn("Hi\n-- A.  (desk)\n", found["BigTest"].marked.at(0), Job()),
                ElementsAre(Span{3, 16}));
    EXPECT_THAT(instanceNames(findingsOf(*corpus, "shared-author")["TinyTrain"]), ElementsAre("bob"));
}

TEST(Audit, ContactsAreCountedAndNeverShown)
{
    QList<std::pair<QByteArray, QByteArray>> training(5, {"ann@example.com", "Hello\n202-555-0143"});
    training += {2, {"bob", QByteArray(70, 'x') + " bob@example.com"}};
    const CorpusPtr corpus = auditedMail({{"BigTrain", training}, {"BigTest", {{"bob", "Hi"}}}});
    EXPECT_EQ(findingsOf(*corpus, "unredacted")["BigTrain"].summary.text(),
              "BigTrain: there are phone numbers in 5 documents and e-mail addresses in 2 documents.");
    EXPECT_THAT(findingsOf(*corpus, "signature")["BigTrain"].summary.text(), mentions("<PHONE/>"));
    const QString json = QJsonDocument(auditJson(*corpus, audit(*corpus, Job()))).toJson();
    EXPECT_THAT(json, testing::Not(testing::AnyOf(mentions("@"), mentions("555-"))));
}

TEST(Audit, ACancelledAuditIsMadeAgainAndThenKept)
{
    const Corpus corpus = genreCorpus(flawedDocuments());
    Job cancelled;
    cancelled.cancel();
    EXPECT_THROW(audit(corpus, cancelled), Cancelled);
    const std::vector<Finding>& findings = audit(corpus, Job());
    EXPECT_FALSE(findings.empty());
    EXPECT_EQ(&audit(corpus, cancelled), &findings);
}

} // namespace
} // namespace ductus
