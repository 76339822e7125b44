#include "core/report/overview/overview_json.h"

#include "core/analysis/summary/corpus_parts.h"
#include "core/corpus/revisions.h"
#include "core/corpus/task_design.h"
#include "core/report/overview/layers_table.h"

namespace ductus {
namespace {

QJsonObject classCounts(const Corpus& corpus, const Selection& documents)
{
    QJsonObject counts;
    const std::vector<Selection> members = corpus.classes().split(documents);
    for (int code = 0; code < sizeOf(members); ++code) {
        if (!members[code].empty())
            counts[corpus.classes().values[code]] = sizeOf(members[code]);
    }
    return counts;
}

} // namespace

QJsonObject inspectJson(const Corpus& corpus)
{
    QJsonArray sets;
    for (const CorpusPart& part : partsOf(corpus)) {
        sets.append(QJsonObject{{"set", part.set},
                                {"genre", textOrNull(part.genre)},
                                {"documents", sizeOf(part.documents)},
                                {"tokens", part.tokens},
                                {"words", part.words},
                                {"median_words", part.length.value},
                                {"empty", part.empty},
                                {"classes", classCounts(corpus, part.documents)}});
    }
    QJsonArray tasks;
    for (const Task& task : corpus.tasks) {
        tasks.append(QJsonObject{{"name", task.name},
                                 {"train", sizeOf(task.training())},
                                 {"test", sizeOf(task.test())},
                                 {"kind", nameOf(task.kind)},
                                 {"setting", nameOf(task.setting)},
                                 {"folds", sizeOf(task.folds)},
                                 {"gold", labelled(corpus, task.test()) == task.test()}});
    }
    return {{"name", corpus.name},
            {"format", corpus.format},
            {"language", textOrNull(corpus.language)},
            {"target", corpus.target},
            {"hash", corpus.hash},
            {"revision", sizeOf(editLogOf(corpus))},
            {"documents", corpus.includedCount()},
            {"classes", classCounts(corpus, corpus.all())},
            {"reading", toJson(corpus.reading)},
            {"layers", layersJson(corpus)},
            {"sets", sets},
            {"tasks", tasks}};
}

} // namespace ductus
