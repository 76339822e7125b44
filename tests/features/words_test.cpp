#include "tests/features/extraction.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

TEST(FunctionWordsFamily, KeepsOnlyListedWords)
{
    expectAmounts(amountsIn("The cat and the dog", "function-words", "language = 'en'"),
                  {{"the", 2}, {"and", 1}});
    expectAmounts(amountsIn("È l'amica di Anna", "function-words", "language = 'it'"),
                  {{"è", 1}, {"l", 1}, {"di", 1}});
}

TEST(WordListsFamily, CountsEachEntryAndEachList)
{
    expectAmounts(amountsIn("In  fact I can’t, lol :-)", "word-lists", "language = 'en'"),
                  {{"discourse-markers: in fact", 1},
                   {"all discourse-markers", 1},
                   {"pronouns: i", 1},
                   {"all pronouns", 1},
                   {"modals: can't", 1},
                   {"all modals", 1},
                   {"contractions: can't", 1},
                   {"all contractions", 1},
                   {"slang: lol", 1},
                   {"all slang", 1},
                   {"emoticons: :-)", 1},
                   {"all emoticons", 1}});
    expectAmounts(amountsIn("Un po' dell’altro, io", "word-lists", "language = 'it'\nlist = 'contractions'"),
                  {{"contractions: po'", 1}, {"contractions: dell'", 1}, {"all contractions", 2}});
}

TEST(WordListsFamily, TakesEmoticonsWholeAndNotFromOtherPunctuation)
{
    EXPECT_EQ(coveredIn("ciao:)) :D ^_^ ore:Domani : ) http://a.it <3", "all emoticons", "word-lists",
                        "language = 'it'"),
              (QStringList{":))", ":D", "^_^", "<3"}));
}

TEST(SpellingFamily, TellsMisspellingsFromVarietiesAndNames)
{
    expectAmounts(amountsIn("The colour doesn’t recieve color, Zxqy 4you @wrng www.wrng.org", "spelling",
                            "language = 'en'"),
                  {{"any correct spelling", 2},
                   {"any misspelling", 1},
                   {"misspelling: recieve", 1},
                   {"any UK spelling", 1},
                   {"UK spelling: colour", 1},
                   {"any US spelling", 1},
                   {"US spelling: color", 1}});
}

TEST(SpellingFamily, AcceptsItalianElisionsAndAccents)
{
    EXPECT_EQ(coveredIn("perché quest'ultima è un po' dell’amica, propio l'amicca", "any misspelling",
                        "spelling", "language = 'it'"),
              (QStringList{"propio", "l'amicca"}));
}

TEST(EntitiesFamily, FindsEachKind)
{
    const QString text = "On May 3rd, 2001 at 10:30 am Mary Ann paid $1,200.50 or 5% of 42 to <NAME/>. "
                         "Il 3 maggio e il 12/05/2011 a Roma, 20 euro alle 9:15. You may go, B2B.";
    EXPECT_EQ(coveredIn(text, "any date", "entities"),
              (QStringList{"May 3rd, 2001", "3 maggio", "12/05/2011"}));
    EXPECT_EQ(coveredIn(text, "any time", "entities"), (QStringList{"10:30 am", "9:15"}));
    EXPECT_EQ(coveredIn(text, "any money", "entities"), (QStringList{"$1,200.50", "20 euro"}));
    EXPECT_EQ(coveredIn(text, "any percentage", "entities"), QStringList{"5%"});
    EXPECT_EQ(coveredIn(text, "any number", "entities"), QStringList{"42"});
    EXPECT_EQ(coveredIn(text, "any name", "entities"), (QStringList{"Mary Ann", "<NAME/>", "Roma"}));
}

TEST(EntitiesFamily, KeepsTheFormAndNotTheValue)
{
    expectAmounts(amountsIn("1/2/03, 4/5/06, 2011-05-12", "entities"),
                  {{"any date", 3}, {"date: 0/0/00", 2}, {"date: 0000-00-00", 1}});
}

TEST(SuffixesFamily, AreShorterThanTheirWords)
{
    expectAmounts(amountsIn("GOING king a 1234 città", "suffixes", "min_n = 3"),
                  {{"-ing", 2}, {"-oing", 1}, {"-ttà", 1}, {"-ittà", 1}});
}

TEST(EdgesFamily, GrowsInwardsFromBothEnds)
{
    expectAmounts(amountsIn(" Hi Bob, see you 😀\n", "openings-closings", "characters = 3\nwords = 0"),
                  {{"begins: H", 1},
                   {"begins: Hi", 1},
                   {"begins: Hi·", 1},
                   {"ends: 😀", 1},
                   {"ends: ·😀", 1},
                   {"ends: u·😀", 1}});
    expectAmounts(amountsIn("Hi Bob, see You.", "openings-closings", "characters = 0\nwords = 2"),
                  {{"begins: hi", 1}, {"begins: hi bob", 1}, {"ends: .", 1}, {"ends: you .", 1}});
}

TEST(AgreementFamily, ReadsTheWritersGenderOutsideQuotations)
{
    const QString text = "Sono andata via. Mi sento molto stanco. Disse: «sono stanca». Sono andati. "
                         "Sono un disastro. Ero una ragazza.";
    EXPECT_EQ(coveredIn(text, "first person, feminine", "gender-agreement"),
              (QStringList{"Sono andata", "Ero una ragazza"}));
    EXPECT_EQ(coveredIn(text, "first person, masculine", "gender-agreement"),
              QStringList{"sento molto stanco"});
}

} // namespace
} // namespace ductus
