#include "app/flags.h"
#include "core/experiment/runner.h"
#include "core/paper/stored_block.h"
#include "core/report/map/map_json.h"
#include "core/report/map/map_sheet.h"
#include "core/report/map/tree_sheet.h"
#include "core/study/compared_selections.h"

namespace ductus {
namespace {

Runs runsToColourBy(const Study& study, const Arguments& arguments)
{
    const QStringList systems = systemsOf(study.runs);
    const QString system = arguments.system.isEmpty() ? systems.value(0) : arguments.system;
    if (!arguments.system.isEmpty() && !systems.contains(system))
        throw Error(tr("The study has no system %1.").arg(inQuotes(system)), suggest(system, systems));
    Runs runs = runsOnTasks(*study.corpus, study.runs, arguments.tasks);
    std::erase_if(runs, [&](const RunPtr& run) { return run->system != system; });
    return runs;
}

void mapCommand(const Arguments& arguments, Console& console)
{
    const Study study = openForCommand(arguments, console);
    const Corpus& corpus = *study.corpus;
    const Job& job = console.job();
    const Runs runs = runsToColourBy(study, arguments);
    const Selection documents = filteredSelection(study, arguments.where, job, arguments.system).documents;

    std::optional<StyleTree> tree;
    try {
        tree = clusterDocuments(corpus, documents, arguments.tree, job);
    } catch (const Error& error) {
        if (arguments.needsTree || documents.size() < 2)
            throw;
        console.warn({{{}, tr("There is no tree.") + ' ' + error.cause() + ' ' + error.remedy()}});
    }
    const StyleMap map = mapDocuments(corpus, documents, arguments.map, job);

    const ContactMask mask(corpus, !arguments.unmasked);
    std::vector<Sheet> sheets{mapSheet(corpus, map, arguments.colour, runs, arguments.where)};
    if (console.wantsJson()) {
        console.addJson(mapJson(corpus, map, mask));
        console.addJson(treeJson(corpus, tree));
    }
    console.print(withSheetMasked(sheets[0], mask));
    for (int axis = 0; axis < 2; ++axis) {
        QStringList drivers;
        for (const StyleMap::Driver& driver : map.axes[axis].drivers)
            drivers.append(inQuotes(mask(driver.name)) + ' ' + formatSigned(driver.loading, 2));
        if (!drivers.isEmpty())
            console.say(tr("Component %1 is driven by %2.").arg(formatCount(axis + 1), listed(drivers)));
    }
    if (tree) {
        for (const TreeView view : {TreeView::Tree, TreeView::Consensus})
            console.print(
                withSheetMasked(sheets.emplace_back(treeSheet(corpus, *tree, view, arguments.where)), mask));
        // Its last table is the tree's.
        sheets.emplace_back(treeSheet(corpus, *tree, TreeView::Distances, arguments.where)).blocks.pop_back();
    }
    if (!arguments.out.isEmpty())
        writeSheets(study, sheets, arguments, console);
}

} // namespace

void addMapSubcommand(CLI::App& app, Invocation& invocation)
{
    Arguments& arguments = invocation.arguments;
    CLI::App& map =
        addSubcommand(app, invocation, "map", "Map documents by their style, and cluster them", mapCommand);
    const CLI::Range featureCount(2, maxStyleFeatures);
    addText(map, "--family", arguments.map.family, "The feature family to map (word-ngrams)")
        ->type_name("NAME");
    map.add_option("--features", arguments.map.features, "Its most frequent features to use (300)")
        ->check(featureCount);
    addText(map, "--layer", arguments.map.layer, "Its layer, if it reads one (the latest)")->type_name("NAME");
    addText(map, "--colour", arguments.colour,
            "class, errors, or an attribute such as genre or set (genre and class)")
        ->type_name("NAME");
    addText(map, "--system", arguments.system, "Whose errors to show (the study's first)")->type_name("NAME");
    addRepeatable(map, "--task", arguments.tasks,
                  "The tasks of those errors, with * and ?; may be repeated (all)")
        ->type_name("GLOB");
    map.add_flag("--tree", arguments.needsTree, "Fail if there can be no tree");
    addText(map, "--distance", arguments.tree.distance, "The tree's Delta (cosine)")
        ->check(CLI::IsMember({"cosine", "burrows"}));
    map.add_option("--words", arguments.tree.words, "The tree's most frequent words (1000)")
        ->check(featureCount);
    map.add_option("--consensus-from", arguments.tree.consensusFrom, "The fewest words in the consensus (100)")
        ->check(featureCount);
    map.add_option("--culling", arguments.tree.culling,
                   "The percentage of the texts that a word must be in (0)")
        ->check(CLI::Range(0, 100));
    map.add_flag_callback(
        "--all-tokens", [&arguments] { arguments.tree.lettersOnly = false; },
        "Count punctuation and numbers in the tree too");
    addSelectionFlags(map, arguments);
    addOutputFlags(map, arguments);
}

} // namespace ductus
