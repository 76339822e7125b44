#include "core/questions/question_kinds.h"
#include "core/report/attribute/answers_sheet.h"
#include "core/report/attribute/clues_sheet.h"
#include "core/report/attribute/rolling_sheet.h"
#include "core/report/attribute/verdict_sheet.h"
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
    const MapOptions options{question.option("family"), question.options["features"].toInt(),
                             question.option("layer")};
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

Wording answerAttribution(const Answers& answers, const Question& question, const Job& job)
{
    const AuthorshipCasePtr authorship = answers.authorshipCase(question, job);
    const std::vector<QuestionedText>& texts = authorship->questioned();
    const QString key = question.option("text");
    if (key.isEmpty())
        return [authorship, all = sizeOf(unlabelledDocuments(*answers.study().corpus))](const Job&) {
            Sheet sheet = answersSheet(*authorship);
            if (const int shown = sizeOf(authorship->questioned()); shown < all)
                addCaution(sheet, {tr("These are the last %1 of %2 unlabelled documents.")
                                       .arg(formatCount(shown), formatCount(all))});
            return sheet;
        };
    const auto found = std::ranges::find(texts, key, &QuestionedText::key);
    if (found == texts.end())
        throw Error(tr("%1 is no longer a questioned text.").arg(inQuotes(key)));
    const int text = int(found - texts.begin());
    const QString view = question.option("view");
    if (view == "rolling")
        return [authorship, text, rolling = rollAlong(*authorship, text, 0, job)](const Job&) {
            return rollingSheet(*authorship, text, rolling);
        };
    return [authorship, text, view](const Job&) {
        return view == "evidence" ? cluesSheet(*authorship, text) : verdictSheet(*authorship, text);
    };
}

} // namespace ductus
