#include "tests/bench/any_model.h"

#include "core/analysis/explain/surrogate.h"
#include "core/experiment/runner.h"

namespace ductus {

Timing fitSlowestSurrogate(const Study& study)
{
    Timing slowest;
    for (const RunPtr& trained : study.runs) {
        const Run run{trained->system,    trained->task,      trained->classes,
                      trained->documents, trained->predicted, trained->scores};
        double fidelity = 0;
        const Timing timing = timed([&] { fidelity = surrogateOf(*study.corpus, run, 0, Job())->fidelity; });
        if (timing.milliseconds > slowest.milliseconds)
            slowest = {timing.milliseconds,
                       QString("%1, fidelity %2, target 2000 ms").arg(run.task.name).arg(fidelity, 0, 'f', 2)};
    }
    return slowest;
}

Timing occludeThousandWords(const Corpus& gxg, const Recipe& recipe)
{
    constexpr int words = 1000;
    const Job job;
    const RunPtr run = runRecipe(gxg, recipe, {gxg.task("in-journalism")}, {}, job)[0];
    const int longest = std::ranges::max(run->documents, {}, [&](int each) { return gxg.wordCounts[each]; });
    const QString text = gxg.text(longest);
    std::vector<Token> tokens = tokenise(text);
    std::erase_if(tokens, std::not_fn(&Token::isWord));
    const Passage passage(text.left(tokens.at(words - 1).end));
    const Scorer& scorer = run->models[0].scorer(job);
    Timing timing = median([&] { return timed([&] { evidenceFor(scorer, passage, predictedLabel, job); }); });
    timing.note = recipe.learner.learner->name + ", target 1000 ms";
    return timing;
}

} // namespace ductus
