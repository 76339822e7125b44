#include "core/questions/question_kinds.h"
#include "core/report/map/map_colours.h"
#include "core/report/map/map_sheet.h"
#include "core/report/map/tree_sheet.h"
#include "core/study/compared_selections.h"

namespace ductus {

Wording answerMap(const Answers& answers, const Question& question, const Job& job)
{
    const Study& study = answers.study();
    const QString filter = question.option("filter");
    const QString colour = question.option("colour");
    const MapOptions options{question.option("family"), question.options["features"].toInt()};
    return
        [corpus = study.corpus, filter, colour, runs = colour == byErrors ? answers.runsOf(question) : Runs(),
         map = mapDocuments(*study.corpus, filteredSelection(study, filter, job, question.system).documents,
                            options, job)](const Job&) {
            Sheet sheet = mapSheet(*corpus, map, colour, runs, filter);
            sheet.subline += ' ' + tr("Draw round documents to open them.");
            return sheet;
        };
}

Wording answerTree(const Answers& answers, const Question& question, const Job& job)
{
    const Study& study = answers.study();
    const QString filter = question.option("filter");
    const QJsonObject& asked = question.options;
    const TreeOptions options{question.option("distance"), asked["words"].toInt(),
                              asked["consensus_from"].toInt(), asked["culling"].toInt(),
                              asked["letters_only"].toBool()};
    return [corpus = study.corpus, filter, view = TreeView(choiceOf(question, "view", choices::treeViews)),
            tree = clusterDocuments(*study.corpus,
                                    filteredSelection(study, filter, job, question.system).documents, options,
                                    job)](const Job&) { return treeSheet(*corpus, tree, view, filter); };
}

} // namespace ductus
