#include "core/corpus/verification_problems.h"

namespace ductus {

std::vector<VerificationProblem> problemsOf(const Corpus& corpus, const Task& task)
{
    const Column& names = corpus.column(attribute::problem);
    const std::vector<Selection> known = names.split(task.training());
    std::vector<VerificationProblem> problems;
    for (const int unknown : task.test())
        problems.push_back({names.has(unknown) ? known[names.codes[unknown]] : Selection(), unknown});
    return problems;
}

} // namespace ductus
