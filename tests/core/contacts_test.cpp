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

} // namespace
} // namespace ductus
