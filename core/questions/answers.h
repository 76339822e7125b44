#pragma once

#include "core/analysis/ranking/tested_ranking.h"
#include "core/report/blocks/translation.h"
#include "core/report/diagnose/diagnosis.h"
#include "core/study/study.h"

namespace ductus {

// Pages and pins ask a study the same questions, so a paper shows what the window does. Studies store the kinds
// and options below: never rename one.
//
//     corpus
//     summary       audited
//     runs, scores, classes, compare, learning
//     confusion     cells, order
//     class         label
//     comparison    before, measure, development
//     ranking       view, board, measure, filter
//     diagnosis     view, label, threshold, group, fold, sample, rival_system, rival_task
//     audit         view, finding
//     leave-out     of, and filter or documents with their caption
//     words         view, filter, length, label, second, pattern, or documents with their caption
//     tags          filter
//     map           filter, family, features, layer, colour
//     tree          filter, view, distance, words, consensus_from, culling, letters_only
//     attribution   text, view, suspect, filter, keeps_names, masks_topic
//     blind         size, seed

/// The values of options, in the order of their enumerators and controls.
namespace choices {
inline const QStringList cells{"row-shares", "column-shares", "counts"};
inline const QStringList classOrders{"training-size", "name", "recall", "errors-absorbed"};
inline const QStringList rankingViews{"standings", "intervals", "differences", "agreement"};
inline const QStringList diagnosisViews{"skew",   "cause",  "remedies", "model", "slices",
                                        "errors", "review", "transfer", "rival"};
inline const QStringList wordViews{"hits", "frequency", "collocates", "keyness", "profile"};
inline const QStringList treeViews{"tree", "consensus", "distances"};
inline const QStringList attributionViews{"answer", "evidence", "rolling"};
} // namespace choices

class AuthorshipCase;

/// Answers questions about a study as it is now. A cheap value: copies share what has been computed.
class Answers {
public:
    explicit Answers(Study study);

    const Study& study() const { return m_study; }

    /// For a later state of the same study, with the same published scores. What has been computed is kept if
    /// only the paper differs.
    Answers updatedTo(const Study& study) const;

    /// Throws Error if the study has no answer, as when the system is gone.
    Wording to(const Question& question, const Job& job) const;
    /// The same, kept for as long as it is asked for under the same names.
    std::shared_ptr<const Translator> translator(const Question& question, const DisplayNames& names,
                                                 const Job& job) const;

    /// The current runs of the question's system on its tasks. Throws Error if one is missing.
    Runs runsOf(const Question& question) const;
    /// Once for all views of one run and class.
    Diagnosis diagnosis(const Question& question) const;
    /// Once for all views.
    std::shared_ptr<const TestedRanking> ranking(const Question& question, const Job& job) const;
    /// Once for all measures.
    Runs developmentRuns(const Question& question, const Job& job) const;
    /// Of the corpus's latest questioned texts. Once for all texts and views.
    std::shared_ptr<const AuthorshipCase> authorshipCase(const Question& question, const Job& job) const;

private:
    struct Kept;

    Study m_study;
    std::shared_ptr<Kept> m_kept;
};

/// One view of a diagnosis, for a caller that keeps the diagnosis itself.
Wording diagnosisWording(const Diagnosis& diagnosis, const Question& question, const Annotations& annotations);

/// A link's documents as the options of a question.
QJsonObject documentOptions(const Link& link);
QJsonObject patternOption(const Pattern& pattern);

} // namespace ductus
