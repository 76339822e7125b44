#include "core/base/language.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include <gmock/gmock.h>

int main(int argc, char** argv)
{
    testing::InitGoogleMock(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("DUCTUS_MIRROR", "none"); // Not an address, so that no test can download by mistake.
    const QTemporaryDir home;
    qputenv("XDG_RUNTIME_DIR", qUtf8Printable(home.path()));
    qputenv("XDG_DATA_HOME", qUtf8Printable(home.path()));
    const QApplication application(argc, argv);
    ductus::setProgramLanguage(ductus::Language::English);
    // Tests must not touch the user's recent files.
    QApplication::setOrganizationName("Ductus");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    return RUN_ALL_TESTS();
}
