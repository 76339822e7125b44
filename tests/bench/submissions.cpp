#include "tests/bench/submissions.h"

#include "core/formats/predictions/submission_writing.h"
#include "core/formats/readers/read_corpus.h"

#include <QTemporaryDir>

namespace ductus {

Timing scoreGeneratedSubmissions(const QString& gxg)
{
    const CorpusPtr corpus = readCorpus(gxg, {}, Job());
    Random random(defaultSeed);
    Runs runs;
    for (int team = 1; team <= 5; ++team) {
        for (const Task& task : corpus->tasks) {
            Run run{QString("Team%1").arg(team), task, corpus->classes().values, task.test()};
            while (run.predicted.size() < run.documents.size())
                run.predicted.push_back(random.below(sizeOf(run.classes)));
            runs.push_back(std::make_shared<const Run>(std::move(run)));
        }
    }
    const QTemporaryDir folder;
    const qsizetype files =
        writeOutput({folder.path()}, Purpose::Predictions, submissionFiles(*corpus, runs, {}), Job()).size();
    Timing timing = timedProgram({"score", gxg, folder.path()});
    timing.note = QString("%1 files, target 1000 ms, %2").arg(files).arg(timing.note);
    return timing;
}

} // namespace ductus
