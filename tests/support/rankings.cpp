#include "tests/support/rankings.h"

namespace ductus {

RunPtr letteredRun(const RunPtr& like, const QString& system, const QString& predicted)
{
    Run run{system, like->task, like->classes, like->documents};
    run.isTransductive = isNamedTransductive(system);
    for (const QChar letter : predicted)
        run.predicted.push_back(letter == '?' ? noAnswer : int(run.classes.indexOf(letter)));
    return std::make_shared<const Run>(run);
}

Study fourSystems()
{
    const QString blog = "FFMM";
    const QString news = "FFFFFMMMMM";
    const Staged staged({{"in-blog", blog, blog},
                         {"in-news", news, news},
                         {"cross-blog", blog, blog},
                         {"cross-news", news, news}});
    Study study{std::make_shared<const Corpus>(staged.corpus)};
    const auto add = [&](const QString& system, const QStringList& answers) {
        for (int task = 0; task < answers.size(); ++task)
            study.runs.push_back(letteredRun(staged.runs[task], system, answers[task]));
    };
    add("dud", {blog});
    add("cub (transductive)", {"MMMM", "MMMMMFFFFM", blog, "MMMMMFFFFF"});
    add("bee", {"FFFF", news, "FFFF", news});
    add("ace", {blog, "FFFFFFFFFM", "MMMM", "MMMMMMMMMM"});
    return study;
}

Study crowdOfSystems(int count)
{
    QString classes;
    for (int index = 0; index < 72; ++index)
        classes += QChar(0x4e00 + index);
    const QString truth = classes.repeated(3);
    const Staged staged({{"test", truth, truth, classes}});
    Study study{std::make_shared<const Corpus>(staged.corpus)};
    Random random(defaultSeed);
    for (int system = 0; system < count; ++system) {
        QString answers = truth;
        for (QChar& answer : answers)
            answer = random.below(count + 10) <= system ? classes[random.below(72)] : answer;
        const QString name =
            QString("University of Somewhere Rather Far Away, character n-grams, run %1").arg(system);
        study.runs.push_back(letteredRun(staged.runs[0], name, answers));
    }
    return study;
}

} // namespace ductus
