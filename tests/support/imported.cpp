#include "tests/support/imported.h"

#include "core/corpus/building.h"

namespace ductus {

Study studyOfRandomWords()
{
    constexpr int training = 100;
    Random random(11);
    std::vector<Document> documents;
    for (int number = 0; number < 300; ++number) {
        QStringList words;
        while (words.size() < 20)
            words.append(QString("w") + QChar('a' + random.below(12)) + QChar('a' + random.below(12)));
        if (random.below(3) == 0)
            words[random.below(20)] = "zebra";
        const QString set = number < training ? "training" : "test";
        documents.push_back({QString::number(number),
                             words.join(' '),
                             {{"gender", random.below(2) == 0 ? "F" : "M"}, {"set", set}, {"file", set}}});
    }
    Corpus corpus = buildCorpus(documents, "gender", Job());
    corpus.tasks = {{.name = "test",
                     .target = "gender",
                     .folds = {{indices(training), without(corpus.all(), indices(training))}}}};
    return {std::make_shared<const Corpus>(std::move(corpus))};
}

RunPtr importedRun(const Study& study, const QString& system, const std::function<bool(int document)>& isF)
{
    const Task& task = study.corpus->tasks[0];
    Run run{system, task, {"F", "M"}, task.test()};
    for (const int document : run.documents)
        run.predicted.push_back(isF(document) ? 0 : 1);
    return std::make_shared<const Run>(std::move(run));
}

RunPtr asSeed(const RunPtr& run, Seed seed)
{
    Run seeded = *run;
    seeded.seed = seed;
    seeded.isImportedSeed = true;
    return std::make_shared<const Run>(std::move(seeded));
}

} // namespace ductus
