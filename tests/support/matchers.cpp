#include "tests/support/matchers.h"

#include <optional>

void PrintTo(const QString& text, std::ostream* out)
{
    *out << '"' << text.toStdString() << '"';
}

void PrintTo(const QByteArray& bytes, std::ostream* out)
{
    *out << testing::PrintToString(bytes.left(400).toStdString());
}

namespace ductus {
namespace {

MATCHER_P(Mentions, words, "")
{
    return arg.contains(words);
}

MATCHER_P3(WarnsAt, file, line, words, "")
{
    return arg.place.file.endsWith(file) && arg.place.line == line && arg.message.contains(words);
}

testing::AssertionResult throwsError(const std::optional<Place>& place, const QString& words,
                                     const std::function<void()>& action)
{
    try {
        action();
    } catch (const Error& error) {
        const bool isThere =
            !place || (error.place().file.endsWith(place->file) && error.place().line == place->line);
        if (isThere && (error.cause() + ' ' + error.remedy()).contains(words))
            return testing::AssertionSuccess();
        return testing::AssertionFailure()
               << "expected: " << located(place.value_or(Place()), words).toStdString()
               << "\n     got: " << error.what();
    }
    return testing::AssertionFailure() << "no error, instead of: " << words.toStdString();
}

} // namespace

void PrintTo(const Warning& warning, std::ostream* out)
{
    *out << located(warning.place, warning.message).toStdString();
}

testing::Matcher<const QString&> mentions(const QString& words)
{
    return Mentions(words);
}

testing::Matcher<const Warning&> warnsAt(const QString& file, int line, const QString& words)
{
    return WarnsAt(file, line, words);
}

testing::AssertionResult failsAt(const Place& place, const QString& words, const std::function<void()>& action)
{
    return throwsError(place, words, action);
}

testing::AssertionResult failsWith(const QString& words, const std::function<void()>& action)
{
    return throwsError(std::nullopt, words, action);
}

} // namespace ductus
