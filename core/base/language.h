#pragma once

#include <QLocale>

#include <array>
#include <concepts>
#include <mutex>
#include <optional>

namespace ductus {

/// Of Ductus's own words and numbers. It has nothing to do with the language of a corpus.
enum class Language : std::uint8_t { English, Italian };

constexpr std::array allLanguages{Language::English, Language::Italian};

/// "en" or "it".
QString languageCode(Language language);
/// "English" or "Italiano".
QString nativeName(Language language);
QLocale localeOf(Language language);
/// The language of a code or a tag such as "it-CH"; English if Ductus does not have it.
Language languageOfTag(const QString& tag);

/// The language of every thread outside a LanguageScope, and of Qt's own widgets. Set it once the application
/// exists and before anything else, since some texts are made only once.
void setProgramLanguage(Language language);
Language programLanguage();

/// What tr() and the format functions follow on this thread.
Language currentLanguage();

/// Sets this thread's language while it lives. A Job passes it on to its helpers.
class LanguageScope {
public:
    explicit LanguageScope(Language language);
    ~LanguageScope();
    Q_DISABLE_COPY_MOVE(LanguageScope)

private:
    std::optional<Language> m_outer;
};

/// One value for each language.
template <typename T>
struct PerLanguage {
    std::array<T, allLanguages.size()> values;

    const T& operator[](Language language) const { return values[std::size_t(language)]; }
};

/// Words that an analysis needs while it runs, kept in every language so that it need not run again.
class LocalizedText {
public:
    LocalizedText() = default;
    /// Text that is the same in every language, such as the user's own.
    template <std::convertible_to<QString> Text>
    LocalizedText(const Text& text)
    {
        m_texts.values.fill(text);
    }

    /// Calls `word` once in each language.
    template <std::invocable Word>
    LocalizedText(const Word& word)
    {
        for (const Language language : allLanguages) {
            const LanguageScope scope(language);
            m_texts.values[std::size_t(language)] = word();
        }
    }

    /// In the current language.
    const QString& text() const { return m_texts[currentLanguage()]; }
    bool isEmpty() const { return text().isEmpty(); }

private:
    PerLanguage<QString> m_texts;
};

/// For a list with translated text that is made once: each lambda keeps a result for each language.
template <typename Make>
const auto& oncePerLanguage(const Make& make)
{
    static std::array<std::once_flag, allLanguages.size()> made;
    static std::array<decltype(make()), allLanguages.size()> results;
    const auto index = std::size_t(currentLanguage());
    std::call_once(made[index], [&] { results[index] = make(); });
    return results[index];
}

/// From the current language's catalogue; empty if it lacks the text. A `count` chooses among plural forms.
QString catalogued(const char* text, const char* sense, int count = -1);

} // namespace ductus
