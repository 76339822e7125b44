#pragma once

#include "core/analysis/explain/cue_words.h"
#include "core/analysis/words/habit_shifts.h"
#include "core/analysis/words/key_words.h"
#include "core/base/job.h"
#include "core/corpus/corpus.h"
#include "core/experiment/result.h"

#include <QString>

#include <optional>
#include <vector>

namespace ductus {

/// What is known of one class or author.
struct ClassView {
    QString label;
    Selection documents;
    Selection training; ///< Of the tasks that are looked at. A document that is also tested is not among them.
    Selection test;
    Results results;           ///< Those that have gold and know the class.
    RunPtr explained;          ///< The one run that is looked at, if there is just one.
    std::vector<CueWord> cues; ///< Of that run.
    QString scoredAs;          ///< Its name in the results: the corpus's class p1/a is a in the problem p1.
    std::optional<Keyness> keyness; ///< Against the other classes.
    std::vector<HabitShift> habits;
    std::optional<Keyness> wordShifts; ///< Its test documents against its training documents.
};

/// Looks at the tasks of `results`, or at all if there are none. Throws Error for an unknown label.
ClassView classViewOf(const Corpus& corpus, Results results, const QString& asked, const Job& job);

} // namespace ductus
