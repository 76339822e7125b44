#include "app/flags.h"

namespace ductus {
namespace {

void addFetchSubcommand(CLI::App& app, Invocation& invocation)
{
    Arguments& arguments = invocation.arguments;
    CLI::App& fetch = *app.add_subcommand("fetch", "Download a published corpus, or say where to get it");
    fetch.callback([&invocation] { invocation.command = fetchCommand; });
    addText(fetch, "CORPUS", arguments.source, "gxg is downloaded; for pan11 it gives the address")
        ->check(CLI::IsMember({"gxg", "pan11"}))
        ->required();
    addText(fetch, "--out", arguments.out, "Folder to put it in (gxg)")->type_name("DIR");
    addText(fetch, "--from", arguments.mirror, "A mirror (DUCTUS_MIRROR, or the organisers' repository)")
        ->type_name("URL");
    fetch.add_flag("--json", arguments.json, "Print one JSON object instead of text");
}

} // namespace

void addCorpusSubcommands(CLI::App& app, Invocation& invocation)
{
    Arguments& arguments = invocation.arguments;
    CLI::App& inspect = addSubcommand(app, invocation, "inspect",
                                      "Describe a corpus: sets, classes, lengths and tasks", inspectCommand);
    addText(inspect, "--study", arguments.study, "Also save it as a study, which opens faster")
        ->type_name("FILE");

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
    addTasksFlag(audit, arguments)->needs(leaveOut);
    addSeedFlag(audit, arguments);
    addOutputFlags(audit, arguments);
    addMaskFlag(audit, arguments);

    CLI::App& exporting =
        addSubcommand(app, invocation, "export", "Write documents with their tags and notes", exportCommand);
    addText(exporting, "--out", arguments.out, "A .csv or .jsonl file, or a new folder for the other formats")
        ->type_name("PATH")
        ->required();
    addText(exporting, "--format", arguments.format, "Overrules the ending of PATH")
        ->check(CLI::IsMember({"csv", "jsonl", "folder", "gxg", "pan11"}));
    addSelectionFlags(exporting, arguments);

    addMapSubcommand(app, invocation);
    addFetchSubcommand(app, invocation);
}

} // namespace ductus
