#include "app/command_line.h"

#include "app/flags.h"
#include "core/base/version.h"

#include <QFileInfo>

namespace ductus {
namespace {

constexpr int wrongUsage = 2;

} // namespace

std::variant<Invocation, int> parseCommandLine(int argc, char** argv)
{
    Invocation invocation;
    CLI::App app(
        "A workbench for corpus inspection and error analysis. With no subcommand it opens the window.",
        "ductus");
    app.set_version_flag("--version", "Ductus " + version().toStdString());
    app.require_subcommand(0, 1);
    CLI::Option* source = addText(app, "SOURCE", invocation.arguments.source,
                                  "A corpus (file, folder or archive) or a study to open");
    addText(app, "--sample", invocation.arguments.sample, "Open an invented sample with its results")
        ->check(CLI::IsMember({"genres", "mailbox"}))
        ->excludes(source);
    addReadingFlags(app, invocation.arguments);
    addCorpusSubcommands(app, invocation);
    addResultSubcommands(app, invocation);
    addAttributeSubcommand(app, invocation);
    addBlindSubcommand(app, invocation);
    addEditSubcommands(app, invocation);
    try {
        app.parse(argc, argv);
        if (invocation.command != nullptr && source->count() + app.count("--sample") > 0)
            throw CLI::ValidationError("The subcommand comes first, and then its SOURCE.");
    } catch (const CLI::ExtrasError& error) {
        // A mistyped subcommand is taken for SOURCE, and what follows it gets the blame.
        const QString& first = invocation.arguments.source;
        if (source->count() == 0 || !app.get_subcommands().empty() || QFileInfo::exists(first)) {
            app.exit(error);
            return wrongUsage;
        }
        QStringList names;
        for (const CLI::App* subcommand : app.get_subcommands({}))
            names.append(QString::fromStdString(subcommand->get_name()));
        app.exit(CLI::ValidationError(
            tr("%1 is not a subcommand. %2").arg(inQuotes(first), suggest(first, names)).toStdString()));
        return wrongUsage;
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : wrongUsage;
    }
    return invocation;
}

} // namespace ductus
