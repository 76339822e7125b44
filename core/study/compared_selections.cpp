#include "core/study/compared_selections.h"

#include "core/base/wording.h"

namespace ductus {

NamedSelection filteredSelection(const Study& study, const QString& filter, const Job& job,
                                 const QString& system)
{
    if (filter.trimmed().isEmpty())
        return {[] { return tr("all documents"); }, study.corpus->all()};
    return {filter.trimmed(), filterStudy(study, filter, job, system).documents};
}

NamedSelection referenceSelection(const Study& study, const QString& filter, const Job& job,
                                  const QString& system)
{
    try {
        NamedSelection selection = filteredSelection(study, filter, job, system);
        selection.isTheRest = filter.trimmed().isEmpty();
        if (selection.isTheRest)
            selection.name = [] { return tr("the rest"); };
        return selection;
    } catch (const FilterError& error) {
        throw SecondFilterError(error);
    }
}

std::vector<KeynessPreset> keynessPresets(const Study& study, const QString& system)
{
    const Corpus& corpus = *study.corpus;
    const QStringList& classes = corpus.classes().values;
    const Column* genreColumn = corpus.findColumn(attribute::genre);
    const QStringList genres =
        genreColumn != nullptr && genreColumn->values.size() > 1 ? genreColumn->values : QStringList();
    const auto term = [](const QString& field, const QString& value) {
        return field + ':' + filterValue(value);
    };
    std::vector<KeynessPreset> presets;
    if (classes.size() == 2) {
        const KeynessPreset pair{tr("%1 against %2").arg(classes[0], classes[1]),
                                 term(corpus.target, classes[0]), term(corpus.target, classes[1])};
        presets.push_back(pair);
        for (const QString& genre : genres) {
            const QString within = ' ' + term(attribute::genre, genre);
            presets.push_back(
                {tr("%1 in %2").arg(pair.title, genre), pair.first + within, pair.second + within});
        }
    }
    for (const RunPtr& run : study.runs) {
        const QString task = term("task", run->task.name);
        if (run->system == system)
            presets.push_back({tr("Errors against correct in %1").arg(run->task.name), task + " correct:no",
                               task + " correct:yes"});
    }
    // A longer list is no help: typing the filter is quicker.
    constexpr int maxListed = 500;
    const auto addAgainstRest = [&](const QString& field, const QStringList& values) {
        for (const QString& value : values.mid(0, maxListed))
            presets.push_back({tr("%1 against the rest").arg(value), term(field, value), {}});
    };
    addAgainstRest(attribute::genre, genres);
    if (classes.size() > 2)
        addAgainstRest(corpus.target, classes);
    return presets;
}

} // namespace ductus
