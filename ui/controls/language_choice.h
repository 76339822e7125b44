#pragma once

#include "core/base/language.h"

#include <QObject>

class QComboBox;

namespace ductus {

/// The languages that the user chose, which are remembered between sessions.
class LanguageChoice : public QObject {
    Q_OBJECT

public:
    static LanguageChoice& instance();

    /// Nothing if the window follows the system.
    static std::optional<Language> ofWindow();
    static void chooseForWindow(std::optional<Language> language);
    /// What the window starts in.
    static Language atStart(const QLocale& system = QLocale::system());

    /// Of figures and tables that leave the window; English until another is chosen.
    static Language ofExports();
    static void chooseForExports(Language language);

signals:
    void exportsChanged();
};

/// Shows and sets the language of exports.
QComboBox* exportLanguageBox();

} // namespace ductus
