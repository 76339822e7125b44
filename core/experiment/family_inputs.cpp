#include "core/experiment/family_inputs.h"

namespace ductus {

void readFamilyFiles(const Corpus& corpus, std::vector<Trial>& trials, const Job& job)
{
    std::vector<FamilyChoice> done;
    for (Trial& trial : trials) {
        for (FamilyChoice& choice : trial.recipe.features) {
            if (!choice.family->read)
                continue;
            const auto twin = std::ranges::find_if(done, [&](const FamilyChoice& other) {
                return other.family == choice.family && other.options == choice.options;
            });
            choice.learned = twin != done.end() ? twin->learned : choice.family->read(choice, corpus, job);
            done.push_back(choice);
        }
    }
}

Selection textsToLearnFrom(const FamilyChoice& choice, const Corpus& corpus, const Task& task, const Fold& fold)
{
    if (!choice.isTransductive())
        return fold.training;
    const QString texts = choice.options["trained_on"].toString();
    if (texts == u"test")
        return united(fold.training, fold.test);
    if (texts == u"all")
        return corpus.all();
    const Column* genres = task.genre.isEmpty() ? nullptr : corpus.findColumn(attribute::genre);
    const auto isOfTestedGenre = [&](int document) {
        return genres != nullptr && genres->valueOf(document) == task.genre;
    };
    return united(fold.training, where(without(corpus.all(), fold.test), isOfTestedGenre));
}

} // namespace ductus
