#pragma once

#include "core/questions/answers.h"

namespace ductus {

struct QuestionKind {
    QString name;
    /// The wording must own all that it reads, but not `answers`, which keeps it.
    Wording (*answer)(const Answers& answers, const Question& question, const Job& job);
};

const std::vector<QuestionKind>& questionKinds();

/// The runs of a comparison's two systems on its tasks.
Runs comparedRuns(const Answers& answers, const Question& question);

/// The place of an option's value among `values`; the first if it is not given.
inline int choiceOf(const Question& question, const char* option, const QStringList& values)
{
    return std::max(0, int(values.indexOf(question.option(option))));
}

} // namespace ductus
