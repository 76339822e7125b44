#include "app/flags.h"

#include "ui/figures/export.h"

namespace ductus {
namespace {

void addMailFlags(CLI::App& app, MailOptions& mail)
{
    const auto merge = [&mail](const std::vector<std::string>& lists) {
        for (const std::string& list : lists)
            mail.mergedAddresses.push_back(QString::fromStdString(list).split(',', Qt::SkipEmptyParts));
    };
    app.add_option_function<std::vector<std::string>>(
           "--merge", merge, "Addresses of one author, named after the first; may be repeated")
        ->allow_extra_args(false)
        ->type_name("A,B")
        ->group("Raw mail");
    app.add_flag("--own-text", mail.ownTextOnly, "Leave out quoted and forwarded text")->group("Raw mail");
    app.add_flag("--redact", mail.redact, "Write <NAME/> and <EMAIL/>; imperfect, so some names remain")
        ->group("Raw mail");
}

void addLayoutFlags(CLI::App& app, ReadOptions& reading)
{
    LayoutOptions& layout = reading.layout;
    // The --format of `export` is that of its output.
    addText(app, app.get_name() == "export" ? "--source-format" : "--format,--source-format", layout.format,
            "Format of SOURCE: table, texts, lines, fasttext, conllu, mail, gxg, pan11, pan18, pan-profiling, "
            "pan-verification or pan-pairs")
        ->type_name("NAME");
    const auto setHeader = [&layout](const std::string& value) {
        layout.header = value == "yes" ? Header::Present : Header::Absent;
    };
    app.add_option_function<std::string>("--header", setHeader, "Whether a table has a header (recognised)")
        ->check(CLI::IsMember({"yes", "no"}));
    addText(app, "--sheet", reading.sheet, "Sheet of a workbook that has several, by name or number")
        ->type_name("NAME");
    addText(app, "--name-pattern", layout.namePattern,
            "Attributes in the names of text files, as in '*_{year}_{label}'")
        ->type_name("PATTERN");
    app.add_option("--sample-words", layout.sampleWords, "Cut text files into samples of so many words")
        ->check(CLI::Range(10, 10'000'000).description(""));
}

CLI::Validator centimetresFrom(double least)
{
    return {[least](const std::string& text) {
                const double length = QString::fromStdString(text).toDouble();
                return length >= least && length <= PrintSize::largestCm
                           ? std::string()
                           : tr("give a number of centimetres from %1 to %2, such as 7.7, with no unit")
                                 .arg(formatNumber(least, 0), formatNumber(PrintSize::largestCm, 0))
                                 .toStdString();
            },
            {}};
}

} // namespace

CLI::Option* addText(CLI::App& app, const char* name, QString& text, const char* help)
{
    return app
        .add_option_function<std::string>(
            name, [&text](const std::string& value) { text = QString::fromStdString(value); }, help)
        ->check([](const std::string& value) { return value.empty() ? "it is empty" : ""; });
}

CLI::Option* addRepeatable(CLI::App& app, const char* name, QStringList& texts, const char* help)
{
    const auto append = [&texts](const std::vector<std::string>& values) {
        for (const std::string& value : values)
            texts.append(QString::fromStdString(value));
    };
    return app.add_option_function<std::vector<std::string>>(name, append, help)->allow_extra_args(false);
}

CLI::Option* addRenameFlag(CLI::App& app, QStringList& names, const char* help)
{
    const auto setNames = [&names](const std::pair<std::string, std::string>& given) {
        names = QStringList{QString::fromStdString(given.first), QString::fromStdString(given.second)};
    };
    return app.add_option_function<std::pair<std::string, std::string>>("--rename", setNames, help);
}

void addReadingFlags(CLI::App& app, Arguments& arguments)
{
    addMailFlags(app, arguments.reading.mail);
    addLayoutFlags(app, arguments.reading);
    addText(app, "--encoding", arguments.reading.encoding,
            "Encoding of the files that are not UTF-8 and have no byte-order mark");
    addText(app, "--language", arguments.reading.language,
            "Language of the corpus, such as it or en (the format's usual one)");
    Roles& roles = arguments.reading.roles;
    addText(app, "--text", roles.text, "A table's column of text, by heading or number (text, body, …)")
        ->type_name("COLUMN");
    addText(app, "--id", roles.id, "A table's column of ids, or none to number the rows (id, doc_id, …)")
        ->type_name("COLUMN");
    addText(app, "--target", roles.target, "Column or attribute to predict (label, gender, author, …)")
        ->type_name("NAME");
    addText(app, "--genre", roles.genre, "Column or attribute that plays the genre, or none (genre)")
        ->type_name("NAME");
    addText(app, "--split", roles.split,
            "Column or attribute that says train, dev or test, or none (split, set)")
        ->type_name("NAME");
    addRepeatable(app, "--keep-label", roles.keptLabels,
                  "Keep a label such as NA or unknown as a class; may be repeated")
        ->type_name("LABEL");
    addText(app, "--one-vs-rest", roles.oneVsRest,
            "Tell this label from all others, also where rows hold several")
        ->type_name("LABEL");
    addText(app, "--group", arguments.reading.group,
            "Column or attribute whose documents stay on one side of a split, or none (found from the data)")
        ->type_name("NAME");
}

void addSeedFlag(CLI::App& app, Arguments& arguments)
{
    app.add_option("--seed", arguments.seed, "Seed for training (1)")
        ->check(CLI::Range(0.0, 4294967295.0).description(""));
}

CLI::Option* addTasksFlag(CLI::App& app, Arguments& arguments)
{
    return addRepeatable(app, "--task", arguments.tasks, "Tasks by name, with * and ?; may be repeated (all)")
        ->type_name("GLOB");
}

void addTrainingFlags(CLI::App& app, Arguments& arguments)
{
    addRepeatable(app, "--recipe", arguments.recipes, "Built-in recipe or TOML file; may be repeated (default)")
        ->type_name("NAME|FILE");
    addTasksFlag(app, arguments);
    addText(app, "--layer", arguments.trainingLayer, "The layer that the recipes read (the latest)")
        ->type_name("NAME");
    addRepeatable(app, "--train-genres", arguments.trainingGenres,
                  "Train on these genres only (those of each task)")
        ->type_name("A,B")
        ->delimiter(',');
    addSeedFlag(app, arguments);
    app.add_option("--seeds", arguments.seeds, "Train with so many seeds, from --seed on, as one system (1)")
        ->check(CLI::Range(1, 100).description(""));
}

CLI::Option* addDevelopmentFlag(CLI::App& app, Arguments& arguments)
{
    return app.add_flag("--dev", arguments.development,
                        "Score on training and validation documents, never on a test set");
}

CLI::Option* addOutputFlags(CLI::App& app, Arguments& arguments)
{
    CLI::Option* out =
        addText(app, "--out", arguments.out, "Folder to write figures and tables into")->type_name("DIR");
    app.add_option("--width", arguments.widthCm, "Width of figures in cm (16)")
        ->check(centimetresFrom(PrintSize::narrowestCm))
        ->needs(out);
    app.add_option("--height", arguments.heightCm, "Height of figures in cm (as each needs)")
        ->check(centimetresFrom(1))
        ->needs(out);
    return out;
}

CLI::App& addBareSubcommand(CLI::App& app, Invocation& invocation, const char* name, const char* help,
                            decltype(Invocation::command) command)
{
    Arguments& arguments = invocation.arguments;
    CLI::App& sub = *app.add_subcommand(name, help);
    sub.callback([&invocation, command] { invocation.command = command; });
    sub.add_flag("--json", arguments.json, "Print one JSON object instead of tables");
    sub.add_option("--threads", arguments.threads, "Threads to use; results do not depend on it (all cores)")
        ->check(CLI::Range(1, 1024));
    return sub;
}

CLI::App& addSubcommand(CLI::App& app, Invocation& invocation, const char* name, const char* help,
                        decltype(Invocation::command) command)
{
    CLI::App& sub = addBareSubcommand(app, invocation, name, help, command);
    addText(sub, "SOURCE", invocation.arguments.source,
            "A corpus (file, folder or archive), a study, or :/samples/genres or :/samples/mailbox")
        ->required();
    addReadingFlags(sub, invocation.arguments);
    return sub;
}

void addSelectionFlags(CLI::App& app, Arguments& arguments)
{
    addText(app, "--where", arguments.where, "Only the documents that pass this filter")->type_name("FILTER");
    addMaskFlag(app, arguments);
}

void addMaskFlag(CLI::App& app, Arguments& arguments)
{
    app.add_flag("--no-mask", arguments.unmasked, "Leave e-mail addresses and phone numbers as they are");
}

void addLimitFlag(CLI::App& app, Arguments& arguments)
{
    app.add_option("--limit", arguments.limit, "Most rows to print; 0 for all")
        ->check(CLI::Range(0, 1'000'000'000).description(""));
}

} // namespace ductus
