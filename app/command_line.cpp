#include "app/command_line.h"

#include "core/base/version.h"
#include "core/paper/paper_style.h"
#include "ui/figures/export.h"

#include <QFileInfo>

#include <CLI/CLI.hpp>

namespace ductus {
namespace {

constexpr int wrongUsage = 2;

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

void addReadingFlags(CLI::App& app, Arguments& arguments)
{
    addMailFlags(app, arguments.reading.mail);
    addText(app, "--encoding", arguments.reading.encoding,
            "Encoding of files without a byte-order mark (UTF-8)");
    addText(app, "--language", arguments.reading.language,
            "Language of the corpus, such as it or en (the format's usual one)");
    Roles& roles = arguments.reading.roles;
    addText(app, "--text", roles.text, "A table's column of text (text, body, …)")->type_name("COLUMN");
    addText(app, "--target", roles.target, "Column or attribute to predict (label, gender, author, …)")
        ->type_name("NAME");
    addText(app, "--genre", roles.genre, "Column or attribute that plays the genre, or none (genre)")
        ->type_name("NAME");
    addText(app, "--split", roles.split,
            "Column or attribute that says train, dev or test, or none (split, set)")
        ->type_name("NAME");
}

void addSeedFlag(CLI::App& app, Arguments& arguments)
{
    app.add_option("--seed", arguments.seed, "Seed for training (1)")
        ->check(CLI::Range(0.0, 4294967295.0).description(""));
}

void addTrainingFlags(CLI::App& app, Arguments& arguments)
{
    addRepeatable(app, "--recipe", arguments.recipes, "Built-in recipe or TOML file; may be repeated (default)")
        ->type_name("NAME|FILE");
    addRepeatable(app, "--task", arguments.tasks, "Tasks by name, with * and ?; may be repeated (all)")
        ->type_name("GLOB");
    addRepeatable(app, "--train-genres", arguments.trainingGenres,
                  "Train on these genres only (those of each task)")
        ->type_name("A,B")
        ->delimiter(',');
    addSeedFlag(app, arguments);
}

CLI::Option* addDevelopmentFlag(CLI::App& app, Arguments& arguments)
{
    return app.add_flag("--dev", arguments.development,
                        "Score on training and validation documents, never on a test set");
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

void addPaperFlags(CLI::App& app, Arguments& arguments)
{
    std::vector<std::string> presets;
    for (const PaperPreset& preset : paperPresets())
        presets.push_back(preset.name.toStdString());
    addText(app, "--preset", arguments.preset, "Size of figures (the study's, or acl-page)")
        ->check(CLI::IsMember(presets))
        ->excludes("--width");
    const auto addSwitch = [&](const char* names, std::optional<bool>& choice, const char* help) {
        app.add_flag_function(
            names, [&choice](std::int64_t count) { choice = count > 0; }, help);
    };
    addSwitch("--serif,!--sans", arguments.serif, "Type (the study's, or sans)");
    addSwitch("--grey,!--colour", arguments.grey, "Ink (the study's, or colour)");
    addSwitch("--titles,!--no-titles", arguments.titled,
              "Captions inside figures too (the study's choice, or not)");
    app.add_flag("--overview", arguments.overview, "Write the overview even if the study has pins");
    addText(app, "--system", arguments.system, "The system that the overview shows in detail (the best)")
        ->type_name("NAME");
    app.add_flag("--no-mask", arguments.unmasked, "Leave e-mail addresses and phone numbers as they are");
}

CLI::App& addSubcommand(CLI::App& app, Invocation& invocation, const char* name, const char* help,
                        decltype(Invocation::command) command)
{
    Arguments& arguments = invocation.arguments;
    CLI::App& sub = *app.add_subcommand(name, help);
    sub.callback([&invocation, command] { invocation.command = command; });
    addText(sub, "SOURCE", arguments.source, "A corpus (file, folder or archive) or a study")->required();
    sub.add_flag("--json", arguments.json, "Print one JSON object instead of tables");
    sub.add_option("--threads", arguments.threads, "Threads to use; results do not depend on it (all cores)")
        ->check(CLI::Range(1, 1024));
    addReadingFlags(sub, arguments);
    return sub;
}

void addSelectionFlags(CLI::App& app, Arguments& arguments)
{
    addText(app, "--where", arguments.where, "Only the documents that pass this filter")->type_name("FILTER");
    app.add_flag("--no-mask", arguments.unmasked, "Leave e-mail addresses and phone numbers as they are");
}

void addLimitFlag(CLI::App& app, Arguments& arguments)
{
    app.add_option("--limit", arguments.limit, "Most rows to print; 0 for all")
        ->check(CLI::Range(0, 1'000'000'000).description(""));
}

void addCorpusSubcommands(CLI::App& app, Invocation& invocation)
{
    Arguments& arguments = invocation.arguments;
    addSubcommand(app, invocation, "inspect", "Describe a corpus: sets, classes, lengths and tasks",
                  inspectCommand);

    CLI::App& search =
        addSubcommand(app, invocation, "search", "Print a concordance and count its hits", searchCommand);
    addText(search, "PATTERN", arguments.pattern, "A word or phrase, with * and ? as wildcards")->required();
    search.add_flag("--regex", arguments.regex, "PATTERN is an ICU regular expression");
    search.add_flag("--case", arguments.matchCase, "Tell upper from lower case");
    search.add_flag("--ignore-accents", arguments.ignoreAccents, "Let letters match with and without accents");
    addText(search, "--sort", arguments.sort, "Order of the lines (corpus)")
        ->check(CLI::IsMember({"corpus", "left", "match", "right"}));
    search.add_flag("--collocates", arguments.collocates, "Also list the words found near the hits");
    addSelectionFlags(search, arguments);
    addLimitFlag(search, arguments);

    CLI::App& words = addSubcommand(app, invocation, "words",
                                    "List frequent words, key words or a class's profile", wordsCommand);
    words.add_option("--ngram", arguments.ngram, "Words in a row (1)")->check(CLI::Range(1, 5));
    CLI::Option* keyness =
        words.add_flag("--keyness", arguments.keyness, "Key words of --where against the rest");
    CLI::Option* against =
        addText(words, "--against", arguments.against, "Key words of --where against this filter")
            ->type_name("FILTER");
    addText(words, "--profile", arguments.profile, "Openings, closings and key words of an author or class")
        ->type_name("LABEL")
        ->excludes(keyness)
        ->excludes(against);
    addSelectionFlags(words, arguments);
    addLimitFlag(words, arguments);
    addOutputFlags(words, arguments);

    CLI::App& audit = addSubcommand(app, invocation, "audit", "Find what could distort a score", auditCommand);
    CLI::Option* leaveOut =
        addText(audit, "--leave-out", arguments.leaveOut, "Score with and without these documents")
            ->type_name("FILTER");
    addText(audit, "--of", arguments.leftOutOf, "What to leave them out of (scoring)")
        ->check(CLI::IsMember({"scoring", "training", "both"}))
        ->needs(leaveOut);
    addText(audit, "--system", arguments.system,
            "A system of the study, or a recipe (the study's first, or default)")
        ->type_name("NAME")
        ->needs(leaveOut);
    addRepeatable(audit, "--task", arguments.tasks, "Tasks by name, with * and ?; may be repeated (all)")
        ->type_name("GLOB")
        ->needs(leaveOut);
    addSeedFlag(audit, arguments);
    addOutputFlags(audit, arguments);

    CLI::App& exporting =
        addSubcommand(app, invocation, "export", "Write documents with their tags and notes", exportCommand);
    addText(exporting, "--out", arguments.out, "A .csv or .jsonl file, or a new folder for the other formats")
        ->type_name("PATH")
        ->required();
    addText(exporting, "--format", arguments.format, "Overrules the ending of PATH")
        ->check(CLI::IsMember({"csv", "jsonl", "folder", "gxg", "pan11"}));
    addSelectionFlags(exporting, arguments);
}

void addGridSubcommand(CLI::App& app, Invocation& invocation)
{
    Arguments& arguments = invocation.arguments;
    CLI::App& grid =
        addSubcommand(app, invocation, "grid",
                      "Score each family with each learner, or a recipe without each family", gridCommand);
    CLI::Option* families =
        addRepeatable(grid, "--families", arguments.families, "Feature families, or all (a few quick ones)");
    CLI::Option* learners =
        addRepeatable(grid, "--learners", arguments.learners, "Learners, or all (a few quick ones)");
    addText(grid, "--ablate", arguments.ablated, "Leave each family out of this built-in recipe or TOML file")
        ->type_name("RECIPE")
        ->excludes(families->type_name("A,B")->delimiter(','))
        ->excludes(learners->type_name("X,Y")->delimiter(','));
    addRepeatable(grid, "--task", arguments.tasks, "Tasks by name, with * and ?; may be repeated (all)")
        ->type_name("GLOB");
    addDevelopmentFlag(grid, arguments);
    addSeedFlag(grid, arguments);
    addOutputFlags(grid, arguments);
}

void addRankSubcommand(CLI::App& app, Invocation& invocation)
{
    Arguments& arguments = invocation.arguments;
    CLI::App& rank = addSubcommand(app, invocation, "rank", "Rank the systems of a study", rankCommand);
    addRepeatable(rank, "--task", arguments.tasks, "Tasks by name, with * and ?; may be repeated (all)")
        ->type_name("GLOB");
    addText(rank, "--where", arguments.where, "Score only the documents that pass this filter")
        ->type_name("FILTER");
    CLI::Option* quoted = addText(rank, "--quoted", arguments.quoted, "A table of published scores to rank too")
                              ->type_name("FILE");
    rank.add_flag("--keep-quoted", arguments.keepQuoted, "Store them in the study")->needs(quoted);
    addText(rank, "--remove-quoted", arguments.removeQuoted,
            "Remove the stored scores that came from this file")
        ->type_name("NAME");
    addOutputFlags(rank, arguments);
}

void addSubmissionFlags(CLI::App& run, Arguments& arguments)
{
    CLI::Option* folder =
        addText(run, "--submissions", arguments.submissions, "Write each run as an official submission")
            ->type_name("DIR");
    addText(run, "--submission-format", arguments.format, "Their format (that of the corpus's shared task)")
        ->check(CLI::IsMember({"gxg", "pan11"}))
        ->needs(folder);
}

void addScoreSubcommand(CLI::App& app, Invocation& invocation)
{
    Arguments& arguments = invocation.arguments;
    CLI::App& score =
        addSubcommand(app, invocation, "score", "Check and score files of predictions", scoreCommand);
    addRepeatable(score, "FILES", arguments.files, "Files of predictions, or folders of them")
        ->type_name("FILE|DIR")
        ->allow_extra_args()
        ->required();
    addRepeatable(score, "--task", arguments.tasks, "The task or genre that the files are for; may be repeated")
        ->type_name("NAME");
    addText(score, "--system", arguments.system, "The system that made them (from each file's name)")
        ->type_name("NAME");
    addText(score, "--where", arguments.where, "Score only the documents that pass this filter")
        ->type_name("FILTER");
    CLI::Option* study = addText(score, "--study", arguments.study, "Create this study or add the runs to it")
                             ->type_name("FILE");
    score.add_flag("--replace", arguments.replace, "Replace the study's runs of the same system and task")
        ->needs(study);
}

void addResultSubcommands(CLI::App& app, Invocation& invocation)
{
    Arguments& arguments = invocation.arguments;
    CLI::App& run = addSubcommand(app, invocation, "run", "Train recipes and score them", runCommand);
    addTrainingFlags(run, arguments);
    addText(run, "--predictions", arguments.predictions, "Write DIR/TASK.tsv for each run")->type_name("DIR");
    addText(run, "--study", arguments.study, "Create this study or add the runs to it")
        ->type_name("FILE")
        ->excludes(addDevelopmentFlag(run, arguments));
    addSubmissionFlags(run, arguments);
    addScoreSubcommand(app, invocation);

    CLI::App& report =
        addSubcommand(app, invocation, "report",
                      "Write a study's pins or an overview, training first if it has no runs", reportCommand);
    addTrainingFlags(report, arguments);
    addOutputFlags(report, arguments)->required();
    addPaperFlags(report, arguments);

    CLI::App& diagnose = addSubcommand(
        app, invocation, "diagnose",
        "Say which class a run over-predicts and why, training it if the source has none", diagnoseCommand);
    addText(diagnose, "--task", arguments.task, "The run's task")->type_name("NAME")->required();
    addText(diagnose, "--system", arguments.system,
            "A system of the study, or a recipe (the study's first, or default)")
        ->type_name("NAME");
    addText(diagnose, "--class", arguments.label, "The class to examine (the one predicted most in excess)")
        ->type_name("LABEL");
    addText(diagnose, "--against", arguments.against,
            "Compare with another system, or with the same on another task")
        ->type_name("NAME");
    addSeedFlag(diagnose, arguments);
    addOutputFlags(diagnose, arguments);
}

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
    addRankSubcommand(app, invocation);
    addGridSubcommand(app, invocation);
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
