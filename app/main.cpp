#include "app/command_line.h"
#include "core/base/version.h"
#include "core/formats/readers/sample_corpora.h"
#include "ui/controls/language_choice.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QLoggingCategory>

namespace {

using namespace ductus;

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

int showWindow(const Arguments& arguments, char** argv)
{
    int argc = 1;
    const QApplication application(argc, argv);
    setProgramLanguage(LanguageChoice::atStart());
    styleApplication();
    MainWindow window;
    window.show();
    if (!arguments.sample.isEmpty())
        window.openSample(samplePath(arguments.sample));
    else if (!arguments.source.isEmpty())
        window.open(arguments.source, arguments.reading);
    window.offerRecovery();
    return QApplication::exec();
}

int runWithoutWindow(const Invocation& invocation, char** argv)
{
    int argc = 1;
    std::unique_ptr<QCoreApplication> application;
    const bool drawsFigures = !invocation.arguments.out.isEmpty();
    if (drawsFigures) {
        QLoggingCategory::setFilterRules(
            "default.warning=false"); // Qt misses a desktop's folders, which drawing does without.
        qputenv("QT_QPA_PLATFORM", "offscreen");
        application = std::make_unique<QApplication>(argc, argv);
    } else {
        application = std::make_unique<QCoreApplication>(argc, argv);
    }

    setProgramLanguage(Language::English); // Scripts read the messages.
    Console console(invocation.arguments.json, invocation.arguments.threads);
    try {
        invocation.command(invocation.arguments, console);
    } catch (const std::exception& failure) {
        console.fail(asError(failure));
    }
    return console.finish();
}

} // namespace

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape): only if even reporting a failure fails
{
    QCoreApplication::setOrganizationName("Ductus");
    QCoreApplication::setApplicationName("Ductus");
    QCoreApplication::setApplicationVersion(version());

    auto parsed = parseCommandLine(argc, argv);
    if (const int* status = std::get_if<int>(&parsed))
        return *status;
    auto& invocation = std::get<Invocation>(parsed);
    if (invocation.command == nullptr) {
        if (hasDisplay())
            return showWindow(invocation.arguments, argv);
        invocation.command = demonstrateCommand;
        invocation.arguments.out = "ductus-sample";
    }
    return runWithoutWindow(invocation, argv);
}
