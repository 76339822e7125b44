#include "core/analysis/errors/transfer.h"

#include "core/analysis/words/word_counts.h"
#include "core/corpus/task_design.h"
#include "core/experiment/runner.h"

namespace ductus {

Transfer transferOf(const Corpus& corpus, const Recipe& recipe, Seed seed, const Job& job)
{
    Selection training;
    Selection test;
    for (const Task& task : corpus.tasks) {
        if (!task.genre.isEmpty()) {
            training = united(training, task.training());
            test = united(test, task.test());
        }
    }
    if (test.empty())
        return {};

    const Column& genres = corpus.column(attribute::genre);
    const std::vector<Selection> trainingByGenre = genres.split(training);
    const std::vector<Selection> testByGenre = genres.split(test);
    Transfer transfer{.testedOn = genres.valuesIn(test)};
    std::vector<Task> tasks;
    for (int from = 0; from < genres.values.size(); ++from) {
        if (corpus.classes().valuesIn(trainingByGenre[from]).size() < 2)
            continue;
        transfer.trainedOn.append(genres.values[from]);
        for (const QString& to : transfer.testedOn) {
            std::vector<Fold> folds{{trainingByGenre[from], testByGenre[genres.values.indexOf(to)]}};
            // Where the corpus has no split, a genre would be tested on what it was trained on.
            if (!intersected(folds[0].training, folds[0].test).empty())
                folds = crossValidationFolds(corpus, corpus.classes(), trainingByGenre[from]);
            tasks.push_back(
                {.name = genres.values[from] + " → " + to, .target = corpus.target, .folds = folds});
        }
    }
    const WordIndex& index = wordIndex(corpus, job);
    Recipe onAnyGenre = recipe;
    onAnyGenre.genres.clear();
    for (const RunPtr& run : runRecipe(corpus, onAnyGenre, tasks, {seed, false}, job))
        transfer.cells.push_back({evaluate(corpus, run), vocabularyOverlap({index, run->task.training(), job},
                                                                           {index, run->documents, job})});
    return transfer;
}

} // namespace ductus
