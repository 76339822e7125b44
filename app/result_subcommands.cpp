#include "app/flags.h"
#include "core/analysis/ranking/measures.h"
#include "core/paper/paper_style.h"

namespace ductus {
namespace {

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
    std::vector<std::string> codes;
    for (const Language language : allLanguages)
        codes.push_back(languageCode(language).toStdString());
    addText(app, "--figure-language", arguments.figureLanguage, "Language of the figures and tables (en)")
        ->check(CLI::IsMember(codes));
    app.add_flag("--overview", arguments.overview, "Write the overview even if the study has pins");
    addText(app, "--system", arguments.system, "The system that the overview shows in detail (the best)")
        ->type_name("NAME");
    addMaskFlag(app, arguments);
}

std::vector<std::string> choicesOf(const QStringList& names)
{
    std::vector<std::string> choices;
    for (const QString& name : names)
        choices.push_back(name.toStdString());
    return choices;
}

CLI::Option* addMeasureFlag(CLI::App& app, Arguments& arguments, const char* help)
{
    return addText(app, "--measure", arguments.measure, help)
        ->transform(CLI::IsMember(choicesOf(measureNames()), [](const std::string& name) {
            return QString::fromStdString(name).toLower().replace('_', '-').toStdString();
        }));
}

void addCompareSubcommand(CLI::App& app, Invocation& invocation)
{
    Arguments& arguments = invocation.arguments;
    CLI::App& compare =
        addSubcommand(app, invocation, "compare", "Compare two systems on all their tasks", compareCommand);
    addText(compare, "BEFORE", arguments.system, "A system of the study, or a recipe to train")->required();
    addText(compare, "AFTER", arguments.against, "The system to hold against it")->required();
    addMeasureFlag(compare, arguments, "What to compare (accuracy)");
    addTasksFlag(compare, arguments);
    compare.add_flag("--dev", arguments.developmentFirst,
                     "Train both on development tasks too, and show those scores first");
    addOutputFlags(compare, arguments);
    addMaskFlag(compare, arguments);
}

void addRemedyFlags(CLI::App& diagnose, Arguments& arguments)
{
    CLI::Option* remedy = addText(diagnose, "--remedy", arguments.remedy,
                                  "Try one of the listed remedies, and compare before and after")
                              ->type_name("NAME")
                              ->excludes("--against");
    addMeasureFlag(diagnose, arguments, "What to compare them by (accuracy)")->needs(remedy);
    addText(diagnose, "--study", arguments.study, "Create this study or add the remedy's runs to it")
        ->type_name("FILE")
        ->needs(remedy);
    diagnose
        .add_option("--review", arguments.reviewed, "Draw so many errors with --seed, and count their tags")
        ->check(CLI::Range(1, 1'000'000).description(""))
        ->excludes(remedy);
}

void addSubmittedFileFlags(CLI::App& score, Arguments& arguments)
{
    SubmissionOptions& options = arguments.submitted;
    addRepeatable(score, "--classes", options.classes,
                  "The classes behind class numbers and unheaded probabilities, in order")
        ->type_name("A,B")
        ->delimiter(',');
    const auto mapLabels = [&options](const std::vector<std::string>& pairs) {
        for (const std::string& pair : pairs)
            options.labels[QString::fromStdString(pair).section('=', 0, 0)] =
                QString::fromStdString(pair).section('=', 1);
    };
    score
        .add_option_function<std::vector<std::string>>(
            "--map-label", mapLabels, "Read a label of the files as this class; may be repeated")
        ->allow_extra_args(false)
        ->type_name("LABEL=CLASS");
    const auto setRows = [&options](const std::string& name) {
        options.alignment = Alignment(alignmentNames().indexOf(QString::fromStdString(name)));
    };
    score.add_option_function<std::string>("--rows", setRows, "How the rows name their documents (recognised)")
        ->check(CLI::IsMember(choicesOf(alignmentNames())));
    addText(score, "--id-column", options.idColumn, "The files' column of ids, or none (recognised)")
        ->type_name("COLUMN");
    addText(score, "--answer-column", options.answerColumn, "The files' column of predictions (recognised)")
        ->type_name("COLUMN");
    score.add_flag("--as-seeds", arguments.areSeeds, "Take files of the same system and task as its seeds");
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
    CLI::Option* ablate = addText(grid, "--ablate", arguments.ablated,
                                  "Leave each family out of this built-in recipe or TOML file")
                              ->type_name("RECIPE")
                              ->excludes(families->type_name("A,B")->delimiter(','))
                              ->excludes(learners->type_name("X,Y")->delimiter(','));
    CLI::Option* sweep = addText(grid, "--sweep", arguments.sweep, "Try these values of one option of a recipe")
                             ->type_name("OPTION=A,B")
                             ->excludes(families)
                             ->excludes(learners)
                             ->excludes(ablate);
    addRepeatable(grid, "--recipe", arguments.recipes, "The recipe to sweep (default)")
        ->type_name("RECIPE")
        ->needs(sweep);
    addTasksFlag(grid, arguments);
    addDevelopmentFlag(grid, arguments);
    addSeedFlag(grid, arguments);
    addOutputFlags(grid, arguments);
    addMaskFlag(grid, arguments);
}

void addRankSubcommand(CLI::App& app, Invocation& invocation)
{
    Arguments& arguments = invocation.arguments;
    CLI::App& rank = addSubcommand(app, invocation, "rank", "Rank the systems of a study", rankCommand);
    addTasksFlag(rank, arguments);
    addText(rank, "--where", arguments.where, "Score only the documents that pass this filter")
        ->type_name("FILTER");
    CLI::Option* published =
        addText(rank, "--quoted", arguments.published, "A table of published scores to rank too")
            ->type_name("FILE");
    rank.add_flag("--keep-quoted", arguments.keepPublished, "Store them in the study")->needs(published);
    addText(rank, "--remove-quoted", arguments.removePublished,
            "Remove the stored scores that came from this file")
        ->type_name("NAME");
    addMeasureFlag(rank, arguments, "Rank and test by this (the shared task's rules)");
    addOutputFlags(rank, arguments);
    addMaskFlag(rank, arguments);
}

void addRunsSubcommand(CLI::App& app, Invocation& invocation)
{
    CLI::App& runs = addSubcommand(app, invocation, "runs",
                                   "List a study's runs, or restore, rename, hide or delete some", runsCommand);
    CLI::Option* restore = addRepeatable(runs, "--restore", invocation.arguments.restored,
                                         "Make this run the current one; may be repeated")
                               ->type_name("KEY");
    addRepeatable(runs, "--delete", invocation.arguments.deleted, "Delete this run for good; may be repeated")
        ->type_name("KEY")
        ->excludes(restore);
    Arguments& arguments = invocation.arguments;
    addRenameFlag(runs, arguments.renamed, "Give a system another name")->type_name("SYSTEM NAME");
    addRepeatable(runs, "--hide", arguments.hidden,
                  "Keep a system out of every score and ranking; may be repeated")
        ->type_name("SYSTEM");
    addRepeatable(runs, "--show", arguments.shown, "Bring back a hidden system; may be repeated")
        ->type_name("SYSTEM");
    addRepeatable(runs, "--delete-system", arguments.deletedSystems,
                  "Delete all runs of a system for good; may be repeated")
        ->type_name("SYSTEM")
        ->excludes(restore);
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
    addRepeatable(score, "FILES", arguments.files, "Files of predictions, or folders or archives of them")
        ->type_name("FILE|DIR")
        ->allow_extra_args()
        ->required();
    addRepeatable(score, "--task", arguments.tasks, "The task or genre that the files are for; may be repeated")
        ->type_name("NAME");
    addText(score, "--system", arguments.system, "The system that made them (from each file's name)")
        ->type_name("NAME");
    addText(score, "--where", arguments.where, "Score only the documents that pass this filter")
        ->type_name("FILTER");
    addSubmittedFileFlags(score, arguments);
    CLI::Option* study = addText(score, "--study", arguments.study, "Create this study or add the runs to it")
                             ->type_name("FILE");
    score
        .add_flag("--replace", arguments.replace,
                  "Replace the study's runs of the same system and task, which stay as earlier versions")
        ->needs(study);
}

} // namespace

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
    addMaskFlag(run, arguments);
    addScoreSubcommand(app, invocation);
    addRunsSubcommand(app, invocation);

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
    addRemedyFlags(diagnose, arguments);
    addSeedFlag(diagnose, arguments);
    addOutputFlags(diagnose, arguments);
    addMaskFlag(diagnose, arguments);
    addCompareSubcommand(app, invocation);
    addRankSubcommand(app, invocation);
    addGridSubcommand(app, invocation);
}

} // namespace ductus
