#include "core/text/contacts.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

TEST(Contacts, AddressesAreMaskedWholeAndMarkedAlike)
{
    for (const QString address :
         {"ann@example.com", "ann.o'hara+x@mail.example.co.uk", "niccolò@città.example"}) {
        const QString text = "Write to <" + address + ">.";
        EXPECT_TRUE(hasAddress(text));
        EXPECT_EQ(withContactsMasked(text), "Write to <<EMAIL/>>.");
        EXPECT_EQ(matchesIn(text, addressPattern(), Job()), contactsIn(text));
    }
}

TEST(Contacts, PhoneNumbersAreMaskedWholeAndMarkedAlike)
{
    for (const QString phone : {"(202) 555-0143", "202-555-0143", "202.555.0143", "1-800-555-0143", "555-0143",
                                "+44 20 7946 0958", "020 7946 0958", "06 5550143", "333 5550143"}) {
        const QString text = "Call " + phone + ", please.";
        EXPECT_TRUE(hasPhoneNumber(text)) << phone.toStdString();
        EXPECT_EQ(withContactsMasked(text), "Call <PHONE/>, please.");
        EXPECT_EQ(matchesIn(text, phonePattern(), Job()), contactsIn(text));
    }
}

TEST(Contacts, BareDigitsArePhoneNumbersOnlyIfAnnounced)
{
    const QString text = "My Cell is 555 0143, not 555 0144.";
    EXPECT_EQ(withContactsMasked(text), "My Cell is <PHONE/>, not 555 0144.");
    EXPECT_EQ(matchesIn(text, phonePattern(), Job()), contactsIn(text));
}

TEST(Contacts, MentionsDatesAndAmountsAreLeftAlone)
{
    for (const QString text : {"@ann ciao", "10 @ 3.50", "Ann/HOU/ECT@ECT", "on 01/02/2001", "05-12-2017",
                               "2001-05-14", "$3,125,550,143", "500-1000 words", "1999-2001", "3.14159265358",
                               "at 09:30", "@3335550143", "?id=0655501430", "it is 5550143"}) {
        EXPECT_EQ(withContactsMasked(text), text);
        EXPECT_FALSE(hasAddress(text) || hasPhoneNumber(text)) << text.toStdString();
    }
}

TEST(Contacts, AContactIsFoundAfterAMegabyteOfNearMisses)
{
    const QString noise = QString("a.").repeated(250'000) + ' ' + QString("1").repeated(500'000);
    EXPECT_TRUE(withContactsMasked(noise + " ann@example.com 202-555-0143") == noise + " <EMAIL/> <PHONE/>");
}

TEST(Contacts, AreFoundBesidePlaceholdersSignsAndEachOther)
{
    EXPECT_EQ(withContactsMasked("to <NAME/>.Rossi@example.com"), "to <NAME/>.<EMAIL/>");
    EXPECT_EQ(withContactsMasked("to mario.<NAME/>@example.com"), "to <EMAIL/>");
    EXPECT_EQ(withContactsMasked("~44-207-946-0000~9-011-202-555-0100~"), "~<PHONE/>~<PHONE/>~");
    EXPECT_EQ(
        withContactsMasked("[mailto:" + QString("+22Ann+20").repeated(10) + "@example.com] 44.207.946.0000"),
        "[mailto:<EMAIL/>] <PHONE/>");
    EXPECT_EQ(withContactsMasked("fax #202-555-0172"), "fax #<PHONE/>");
    EXPECT_EQ(withContactsMasked("call 011-44-207-946-0000"), "call <PHONE/>");
    EXPECT_EQ(withContactsMasked("202-555-0172/202-555-0173 or 2025550172"), "<PHONE/>/<PHONE/> or <PHONE/>");
    EXPECT_EQ(withContactsMasked("cell 333 000 00 00, 02.0000.0000"), "cell <PHONE/>, <PHONE/>");
}

TEST(Contacts, StreetAddressesAreToldFromOtherNumbers)
{
    for (const char* street : {"1400 Example Street, Suite 300", "12 W. 5th Ave", "P.O. Box 1188",
                               "Houston, TX 77002", "via dei Mille 12", "10, rue de la Paix", "Musterstraße 7"})
        EXPECT_EQ(withStreetsMasked(QString("at %1; soon").arg(street)), "at <ADDRESS/>; soon");
    for (const char* other : {"In 2001 Enron fell.", "via e-mail at 10", "3 more ways", "$5 Million Way above"})
        EXPECT_EQ(withStreetsMasked(other), other);
}

} // namespace
} // namespace ductus
