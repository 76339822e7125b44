#include "core/corpus/task_design.h"

#include "core/base/random.h"

namespace ductus {

Selection labelled(const Corpus& corpus, const Selection& documents)
{
    const Column& classes = corpus.classes();
    return where(documents, [&](int document) { return classes.has(document); });
}

std::vector<Task> genreTasks(const Corpus& corpus, const Selection& training, const Selection& test)
{
    const Column& genres = corpus.column(attribute::genre);
    const Selection usable = labelled(corpus, training);
    const std::vector<Selection> trainingByGenre = genres.split(usable);
    const std::vector<Selection> testByGenre = genres.split(test);

    std::vector<Task> tasks;
    for (const Setting setting : {Setting::InGenre, Setting::CrossGenre}) {
        const bool inGenre = setting == Setting::InGenre;
        for (int genre = 0; genre < genres.values.size(); ++genre) {
            Fold fold{inGenre ? trainingByGenre[genre] : without(usable, trainingByGenre[genre]),
                      testByGenre[genre]};
            if (fold.training.empty() || fold.test.empty())
                continue;
            tasks.push_back({.name = (inGenre ? "in-" : "cross-") + genres.values[genre],
                             .target = corpus.target,
                             .setting = setting,
                             .genre = genres.values[genre],
                             .folds = {std::move(fold)}});
        }
    }
    return tasks;
}

void addCrossValidationIfNoTask(Corpus& corpus)
{
    const Selection documents = labelled(corpus, corpus.all());
    if (!corpus.tasks.empty() || corpus.classes().values.size() < 2)
        return;

    std::vector<Fold> folds(std::min(5, sizeOf(documents)));
    Random random(defaultSeed);
    int dealt = 0;
    for (Selection& members : corpus.classes().split(documents)) {
        random.shuffle(members);
        for (const int document : members)
            folds[dealt++ % sizeOf(folds)].test.push_back(document);
    }
    for (Fold& fold : folds) {
        std::ranges::sort(fold.test);
        fold.training = without(documents, fold.test);
    }
    corpus.tasks.push_back({.name = "cv",
                            .target = corpus.target,
                            .setting = Setting::CrossValidation,
                            .folds = std::move(folds)});
}

} // namespace ductus
