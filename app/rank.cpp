#include "app/command.h"
#include "core/base/wording.h"
#include "core/experiment/runner.h"
#include "core/formats/predictions/published_scores.h"
#include "core/report/ranking/ranking_sheet.h"
#include "core/study/study_filter.h"

namespace ductus {
namespace {

/// The study with the published scores that the command line asks for. Its file changes only on request.
Study changePublishedAsAsked(Study study, const Arguments& arguments, Console& console)
{
    if (study.path.isEmpty() && (arguments.keepPublished || !arguments.removePublished.isEmpty()))
        throw Error({arguments.source}, tr("Only a study can keep quoted scores, and this is a corpus."),
                    tr("Make one with run --study."));
    std::vector<Warning> warnings;
    PublishedScores added;
    if (!arguments.published.isEmpty())
        added = readPublishedScores(arguments.published, *study.corpus, warnings, arguments.reading.encoding);
    if (!arguments.removePublished.isEmpty())
        study = deletePublished(study, arguments.removePublished, console.job());
    if (!arguments.keepPublished)
        study.path.clear();
    study = storePublished(study, added, console.job(), warnings);
    console.warn(warnings);
    return study;
}

} // namespace

void rankCommand(const Arguments& arguments, Console& console)
{
    const Study opened = openForCommand(arguments, console);
    const Corpus& corpus = *opened.corpus;
    RankingRequest request{.tasks = tasksMatching(corpus, arguments.tasks),
                           .selectionName = arguments.where,
                           .older = opened.olderRuns};
    if (!arguments.measure.isEmpty())
        request.measure = measureNamed(arguments.measure);
    if (!arguments.where.isEmpty())
        request.selection = filterStudy(opened, arguments.where, console.job()).documents;
    request.published = changePublishedAsAsked(opened, arguments, console).published;
    if (opened.runs.empty() && request.published.empty() && arguments.removePublished.isEmpty())
        throw Error({arguments.source}, tr("There is no run to rank."),
                    tr("Give a study that run --study or score --study has made."));

    const TestedRanking tested(corpus, opened.runs, request, console.job());
    console.warn(tested.ranking.warnings);
    if (console.wantsJson())
        console.addJson(rankingJson(corpus, tested));
    if (console.wantsJson() && arguments.out.isEmpty())
        return;
    const Sheet sheet = rankingSheet(corpus, tested, RankingView::All, console.job());
    console.print(sheet);
    if (!arguments.out.isEmpty())
        writeSheets(opened, {sheet}, arguments, console);
}

} // namespace ductus
