#include "app/command_line.h"
#include "core/base/version.h"
#include "core/formats/source.h"

#include <QApplication>

namespace {

using namespace ductus;

int runWithoutWindow(const Invocation& invocation, char** argv)
{
    int argc = 1;
    std::unique_ptr<QCoreApplication> application;
    if (invocation.drawsFigures) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        application = std::make_unique<QApplication>(argc, argv);
    } else {
        application = std::make_unique<QCoreApplication>(argc, argv);
    }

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
        invocation.command = demonstrateCommand;
        invocation.drawsFigures = true;
    }
    return runWithoutWindow(invocation, argv);
}
