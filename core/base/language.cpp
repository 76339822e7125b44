#include "core/base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QPointer>
#include <QTranslator>

#include <atomic>
#include <clocale>
#include <memory>
#include <utility>

namespace ductus {
namespace {

std::atomic<Language> languageOfProgram = Language::English;
thread_local std::optional<Language> languageOfScope;

std::unique_ptr<QTranslator> loadedCatalogue(const QString& name, const QString& folder)
{
    auto catalogue = std::make_unique<QTranslator>();
    // One that is missing leaves its texts in English.
    std::ignore = catalogue->load(name + '_' + languageCode(currentLanguage()), folder);
    return catalogue;
}

struct Catalogues {
    std::unique_ptr<QTranslator> own;
    std::unique_ptr<QTranslator> qt;
};

const Catalogues& currentCatalogues()
{
    return oncePerLanguage([] {
        return Catalogues{loadedCatalogue("ductus", ":/translations"),
                          loadedCatalogue("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath))};
    });
}

/// Serves the tr() of QObjects, which gives its class as the context, from the one context of our catalogue.
class CurrentTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* text, const char* sense, int count) const override
    {
        if (currentLanguage() == Language::English)
            return {};
        const QString ofQt = currentCatalogues().qt->translate(context, text, sense, count);
        return ofQt.isEmpty() ? catalogued(text, sense, count) : ofQt;
    }
};

} // namespace

QString languageCode(Language language)
{
    return QLocale::languageToCode(localeOf(language).language());
}

QString nativeName(Language language)
{
    return language == Language::Italian ? "Italiano" : "English";
}

QLocale localeOf(Language language)
{
    static const PerLanguage<QLocale> locales{
        {QLocale(QLocale::English, QLocale::UnitedStates), QLocale(QLocale::Italian, QLocale::Italy)}};
    return locales[language];
}

Language languageOfTag(const QString& tag)
{
    for (const Language language : allLanguages) {
        if (tag.section('-', 0, 0) == languageCode(language))
            return language;
    }
    return Language::English;
}

void setProgramLanguage(Language language)
{
    languageOfProgram = language;
    QLocale::setDefault(localeOf(language));
    // Qt hands the system's locale to the C libraries, which then read, write and complain by it.
    std::setlocale(LC_NUMERIC, "C");
#ifdef LC_MESSAGES
    std::setlocale(LC_MESSAGES, language == Language::English ? "C" : "");
#endif
    static QPointer<QTranslator> installed;
    if (installed.isNull()) {
        installed = new CurrentTranslator(QCoreApplication::instance());
        QCoreApplication::installTranslator(installed);
    }
}

Language programLanguage()
{
    return languageOfProgram;
}

Language currentLanguage()
{
    return languageOfScope.value_or(programLanguage());
}

LanguageScope::LanguageScope(Language language) : m_outer(std::exchange(languageOfScope, language)) {}

LanguageScope::~LanguageScope()
{
    languageOfScope = m_outer;
}

QString catalogued(const char* text, const char* sense, int count)
{
    return currentLanguage() == Language::English
               ? QString()
               : currentCatalogues().own->translate("ductus", text, sense, count);
}

} // namespace ductus
