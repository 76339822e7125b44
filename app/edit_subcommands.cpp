#include "app/flags.h"

namespace ductus {
namespace {

/// For a subcommand that reads no corpus, and so has no use for the flags of reading.
CLI::App& addStudySubcommand(CLI::App& app, Invocation& invocation, const char* name, const char* help,
                             decltype(Invocation::command) command)
{
    CLI::App& sub = addBareSubcommand(app, invocation, name, help, command);
    addText(sub, "STUDY", invocation.arguments.source, "A study")->required();
    return sub;
}

CLI::Option* addFiles(CLI::App& app, Arguments& arguments, const char* help)
{
    return addRepeatable(app, "FILE", arguments.files, help)->allow_extra_args();
}

void addRetrainFlag(CLI::App& app, Arguments& arguments)
{
    app.add_flag("--retrain", arguments.edit.retrains, "Train the runs of earlier revisions again");
}

void addAddSubcommand(CLI::App& app, Invocation& invocation)
{
    Arguments& arguments = invocation.arguments;
    EditArguments& asked = arguments.edit;
    CLI::App& add = addStudySubcommand(app, invocation, "add", "Add documents to a study", addCommand);
    addFiles(add, arguments, "Texts, messages, tables, folders or archives")->required();
    CLI::Option* label = addText(add, "--label", asked.label, "Their class (none: they are questioned texts)")
                             ->type_name("LABEL");
    add.add_flag("--keep-labels", asked.keepsLabels, "Take each class from its sender, column or folder")
        ->excludes(label);
    addRepeatable(add, "--attribute", asked.attributes, "Give them a value, as in genre=diary; may be repeated")
        ->type_name("NAME=VALUE")
        ->check([](const std::string& given) {
            return std::string(given.find('=') == std::string::npos ? "Write NAME=VALUE" : "");
        });
    addReadingFlags(add, arguments);
    add.add_flag("--whole", asked.keepsWhole, "Do not cut labelled texts as the study's own were cut")
        ->excludes("--sample-words");
    addRetrainFlag(add, arguments);
}

void addEditSubcommand(CLI::App& app, Invocation& invocation)
{
    Arguments& arguments = invocation.arguments;
    EditArguments& asked = arguments.edit;
    CLI::App& edit = addStudySubcommand(app, invocation, "edit",
                                        "Relabel, merge, exclude or cut documents, undo that, or print the log",
                                        editCommand);
    CLI::Option* where =
        addText(edit, "--where", arguments.where, "The documents to edit")->type_name("FILTER");
    const std::vector<CLI::Option*> edits{
        addText(edit, "--label", asked.label, "Give them this class")->type_name("LABEL")->needs(where),
        edit.add_flag("--unlabel", asked.unlabels, "Take their labels off, which makes them questioned texts")
            ->needs(where),
        edit.add_flag("--exclude", asked.excludes, "Keep them out of every task, count and score")
            ->needs(where),
        edit.add_flag("--include", asked.includes, "Bring back those that are excluded"),
        edit.add_option("--cut", asked.cutWords, "Cut them into samples of so many words")
            ->check(CLI::Range(10, 10'000'000).description("")),
        addRenameFlag(edit, asked.renamed, "Give a class another name, or merge it into the class of that name")
            ->type_name("CLASS NAME")
            ->excludes(where),
        edit.add_flag("--undo", asked.undoes, "Undo the latest edit that holds")->excludes(where),
        edit.add_flag("--redo", asked.redoes, "Make the edit that was last undone again")->excludes(where)};
    edit.parse_complete_callback([edits] {
        if (std::ranges::count_if(edits, [](const CLI::Option* option) { return option->count() > 0; }) > 1)
            throw CLI::ValidationError("Make one edit at a time.");
    });
    addRetrainFlag(edit, arguments);
}

void addLayerSubcommand(CLI::App& app, Invocation& invocation)
{
    Arguments& arguments = invocation.arguments;
    EditArguments& asked = arguments.edit;
    CLI::App& layer = addStudySubcommand(
        app, invocation, "layer", "Add CoNLL-U, document vectors or Apertium's tags to a study, or list them",
        layerCommand);
    CLI::Option* files = addFiles(layer, arguments, "CoNLL-U, or vectors as .npy, CSV or JSON Lines");
    addText(layer, "--name", asked.layerName, "The layer's name (the file's)")->type_name("NAME")->needs(files);
    addText(layer, "--where", arguments.where, "The documents that it is for (all)")->type_name("FILTER");
    addText(layer, "--order", asked.layerOrder, "A table or list that names the document of each vector")
        ->type_name("FILE")
        ->needs(files);
    addText(layer, "--encoding", arguments.reading.encoding, "Of files that are not UTF-8")
        ->type_name("NAME")
        ->needs(files);
    addText(layer, "--sheet", arguments.reading.sheet, "Of a workbook that has several")
        ->type_name("NAME")
        ->needs(files);
    layer
        .add_flag("--replace", arguments.replace,
                  "Replace the layer of that name, instead of adding documents to it")
        ->needs(files);
    CLI::Option* tag =
        layer.add_flag("--tag", asked.tags, "Tag English or Italian with Apertium")->excludes(files);
    addText(layer, "--language", arguments.reading.language, "en or it (the corpus's)")
        ->type_name("CODE")
        ->needs(tag);
    addText(layer, "--remove", asked.removedLayer, "Remove this layer")
        ->type_name("NAME")
        ->excludes(files)
        ->excludes(tag);
}

void addShareSubcommand(CLI::App& app, Invocation& invocation)
{
    Arguments& arguments = invocation.arguments;
    CLI::App& share = addStudySubcommand(app, invocation, "share",
                                         "Write a redacted copy of a study, with pseudonyms", shareCommand);
    addText(share, "--out", arguments.out, "The copy")->type_name("FILE")->required();
    share.add_flag("--replace", arguments.replace, "Replace a study that is there");
    addRepeatable(share, "--keep", arguments.edit.keptAttributes,
                  "Attributes that name nobody, and need no pseudonyms")
        ->type_name("A,B")
        ->delimiter(',');
    addRepeatable(share, "--remove", arguments.edit.removedWords, "Further words and numbers to take out")
        ->type_name("A,B")
        ->delimiter(',');
    addLimitFlag(share, arguments);
}

} // namespace

void addEditSubcommands(CLI::App& app, Invocation& invocation)
{
    addAddSubcommand(app, invocation);
    addEditSubcommand(app, invocation);
    addLayerSubcommand(app, invocation);
    addShareSubcommand(app, invocation);
}

} // namespace ductus
