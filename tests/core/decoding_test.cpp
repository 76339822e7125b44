#include "core/text/decoding.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

namespace ductus {
namespace {

using namespace std::string_literals;

QString decoded(const std::string& bytes, const QString& encoding = "UTF-8")
{
    return readTextFile(TempFolder().write("text.txt", QByteArray::fromStdString(bytes)), encoding);
}

TEST(Decoding, AByteOrderMarkNamesTheEncodingAndIsDropped)
{
    for (const std::string& bytes :
         {"\xEF\xBB\xBF\xC3\xA8\n\xF0\x9F\x98\x80"s, "\xFF\xFE\xE8\0\n\0\x3D\xD8\0\xDE"s,
          "\xFE\xFF\0\xE8\0\n\xD8\x3D\xDE\0"s}) {
        EXPECT_EQ(decoded(bytes), "è\n😀");
        EXPECT_EQ(decoded(bytes, "windows-1252"), "è\n😀");
    }
}

TEST(Decoding, ANamedEncodingIsUsed)
{
    EXPECT_EQ(decoded("citt\xE0 \x80", "windows-1252"), "città €");
    EXPECT_TRUE(failsWith("“klingon” is unknown", [] { decoded("a", "klingon"); }));
}

TEST(Decoding, EveryLineEndBecomesLf)
{
    EXPECT_EQ(decoded("a\r\nb\rc\nd\r\n\r\n"), "a\nb\nc\nd\n\n");
}

TEST(Decoding, AccentsAreComposed)
{
    EXPECT_EQ(decoded("perche\u0301"), "perch\u00e9");
}

TEST(Decoding, AllElseStaysAsTyped)
{
    const std::string typed = "  \ufb01ne\u00a0x\u00b2\t\u2026 &amp; \0 end \n"s;
    EXPECT_EQ(decoded(typed), QString::fromStdString(typed));
    EXPECT_EQ(decoded(""), "");
}

TEST(Decoding, BadBytesAreReportedWithTheirLine)
{
    const std::vector<std::tuple<std::string, int, QString>> cases{
        {"\xFF", 1, "not valid UTF-8"},
        {"one\ntwo\ncitt\xE0 e\nfour", 3, "not valid UTF-8"},
        {"one\r\ntwo\rcut \xF0\x9F", 3, "not valid UTF-8"},
        {"overlong\n\xC0\xAF", 2, "not valid UTF-8"},
        {"surrogate\n\xED\xA0\x80", 2, "not valid UTF-8"},
        {"\xFF\xFEx\0\n\0\x3D\xD8x\0"s, 2, "not valid UTF-16"},
    };
    for (const auto& bad : cases)
        EXPECT_TRUE(
            failsAt({"text.txt", std::get<1>(bad)}, std::get<2>(bad), [&] { decoded(std::get<0>(bad)); }));
}

TEST(Decoding, AHeadForRecognitionToleratesBadBytes)
{
    EXPECT_EQ(readTextHead(TempFolder().write("text.txt", "citt\xE0 x"), "UTF-8"), "citt\ufffd x");
}

TEST(Decoding, AMissingFileIsNamed)
{
    EXPECT_TRUE(failsAt({"gone.txt"}, "cannot be read", [] { readTextFile(TempFolder().path("gone.txt")); }));
}

} // namespace
} // namespace ductus
