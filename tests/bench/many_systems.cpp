#include "tests/bench/many_systems.h"

#include <QTemporaryDir>

namespace ductus {

Timing reportOnManySystems(Study study, int systems)
{
    const Runs trained = std::exchange(study.runs, {});
    for (int system = 0; system < systems; ++system) {
        Random random(defaultSeed, system);
        for (const RunPtr& original : trained) {
            Run run = *original;
            run.system = QString("team-%1").arg(system + 1);
            run.models.clear();
            for (int& predicted : run.predicted)
                predicted = random.below(4) == 0 ? random.below(sizeOf(run.classes)) : predicted;
            study.runs.push_back(std::make_shared<const Run>(std::move(run)));
        }
    }
    const QTemporaryDir folder;
    const QString path = saveStudyAs(study, folder.filePath("many.ductus"), Job()).path;
    Timing timing = timedProgram({"report", path, "--out", folder.filePath("report")});
    timing.note += QString(", %1 runs; the target is 3,000 ms").arg(study.runs.size());
    return timing;
}

} // namespace ductus
