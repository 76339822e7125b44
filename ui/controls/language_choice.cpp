#include "ui/controls/language_choice.h"

#include "core/base/wording.h"

#include <QComboBox>
#include <QSettings>

namespace ductus {
namespace {

constexpr const char* windowLanguageKey = "language";
constexpr const char* exportLanguageKey = "exportLanguage";

} // namespace

LanguageChoice& LanguageChoice::instance()
{
    static LanguageChoice choice;
    return choice;
}

std::optional<Language> LanguageChoice::ofWindow()
{
    const QString code = QSettings().value(windowLanguageKey).toString();
    return code.isEmpty() ? std::nullopt : std::optional(languageOfTag(code));
}

void LanguageChoice::chooseForWindow(std::optional<Language> language)
{
    QSettings().setValue(windowLanguageKey, language ? languageCode(*language) : QString());
}

Language LanguageChoice::atStart(const QLocale& system)
{
    return ofWindow().value_or(languageOfTag(system.uiLanguages().value(0)));
}

Language LanguageChoice::ofExports()
{
    return languageOfTag(QSettings().value(exportLanguageKey).toString());
}

void LanguageChoice::chooseForExports(Language language)
{
    if (language == ofExports())
        return;
    QSettings().setValue(exportLanguageKey, languageCode(language));
    emit instance().exportsChanged();
}

QComboBox* exportLanguageBox()
{
    auto* box = new QComboBox;
    for (const Language language : allLanguages)
        box->addItem(nativeName(language));
    box->setAccessibleName(tr("Language of exports"));
    box->setToolTip(tr("The language of every figure and table that is exported or copied"));
    const auto follow = [box] { box->setCurrentIndex(int(LanguageChoice::ofExports())); };
    follow();
    QObject::connect(&LanguageChoice::instance(), &LanguageChoice::exportsChanged, box, follow);
    QObject::connect(box, &QComboBox::activated, box,
                     [](int index) { LanguageChoice::chooseForExports(Language(index)); });
    return box;
}

} // namespace ductus
