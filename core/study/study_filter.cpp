#include "core/study/study_filter.h"

#include "core/analysis/audit/audit.h"
#include "core/analysis/errors/review.h"
#include "core/analysis/ranking/measures.h"
#include "core/base/wording.h"
#include "core/experiment/result.h"
#include "core/text/ordering.h"

namespace ductus {
namespace {

/// Those of `names` that every term for `field` allows.
QStringList allowedBy(const Filter& filter, const QString& field, const QStringList& names)
{
    QStringList allowed = names;
    for (const Term& term : filter) {
        if (term.field.compare(field, Qt::CaseInsensitive) != 0 || term.negated)
            continue;
        QStringList named;
        for (const QString& typed : term.values) {
            for (const int value : valuesNamed(names, typed))
                named.append(names[value]);
        }
        allowed.removeIf([&](const QString& name) { return !named.contains(name); });
    }
    return allowed;
}

QString whyNoPredictions(const Runs& runs)
{
    if (runs.empty())
        return tr("There is no run whose predictions could be read. Train one, or open a study that has one.");
    Selection seen;
    for (const RunPtr& run : runs) {
        if (!intersected(seen, run->documents).empty()) {
            return tr("Several runs predict the same documents. Say which you mean, as in %1.")
                .arg((systemsOf(runs).size() > 1 ? "system:" + filterValue(run->system) + ' ' : QString()) +
                     "task:" + filterValue(run->task.name));
        }
        seen = united(seen, run->documents);
    }
    return {};
}

Fields predictionFields(const Corpus& corpus, const Runs& runs)
{
    QMap<QString, Selection> predicted;
    std::vector<Selection> correct(2);
    const QString whyNot = whyNoPredictions(runs);
    for (const RunPtr& run : whyNot.isEmpty() ? runs : Runs()) {
        const Column& truth = corpus.column(run->task.target);
        for (const QString& label : run->classes)
            predicted[label];
        if (run->task.kind == TaskKind::Open)
            predicted[outsiderClass];
        for (int position = 0; position < sizeOf(run->documents); ++position) {
            const int document = run->documents[position];
            predicted[run->predictionAt(position)].push_back(document);
            if (truth.has(document))
                correct[isRightAbout(*run, position, truth.valueOf(document)) ? 0 : 1].push_back(document);
        }
    }
    const QStringList labels = naturallySorted(predicted.keys());
    std::vector<Selection> members;
    for (const QString& label : labels)
        std::ranges::sort(members.emplace_back(predicted[label]));
    std::ranges::for_each(correct, std::ranges::sort);

    Fields fields{fieldOfSelections("predicted", labels, members),
                  fieldOfSelections("correct", {"yes", "no"}, correct)};
    for (Field& field : fields)
        field.whyNot = whyNot;
    return fields;
}

/// `misses`, the number of seeds that get a document wrong, and `errors`, a sample of those that are wrong.
Fields errorFields(const Study& study, const Runs& runs)
{
    const auto missesOfAll = [corpus = study.corpus, older = study.olderRuns, runs] {
        std::vector<double> all(corpus->size(), undefined);
        for (const RunPtr& run : runs) {
            const SeedResults seeds = evaluateSeeds(*corpus, run, older);
            const std::vector<int> misses = missesOf(seeds);
            for (int position = 0; position < sizeOf(seeds[0].truth); ++position)
                all[run->documents[position]] = misses[position];
        }
        return all;
    };
    const auto sampled = [corpus = study.corpus, runs](const QString& typed, const Job&) {
        const std::optional<ErrorSample> sample = ErrorSample::parse(typed);
        if (!sample)
            throw Error(tr("%1 is not the size of a sample.").arg(inQuotes(typed)),
                        tr("Write errors:50, or errors:50/7 for the seed 7."));
        Selection found;
        for (const RunPtr& run : runs)
            std::ranges::copy(sample->drawFrom(evaluate(*corpus, run)), std::back_inserter(found));
        std::ranges::sort(found);
        return found;
    };
    const QString whyNot = whyNoPredictions(runs);
    return {{.name = "misses",
             .number = [missesOfAll, all = Lazy<std::vector<double>>()](
                           int document) { return all.get(missesOfAll)[document]; },
             .isFacet = false,
             .whyNot = whyNot},
            {.name = "errors", .select = sampled, .isFacet = false, .whyNot = whyNot}};
}

Field systemField(const Runs& runs)
{
    const QStringList systems = systemsOf(runs);
    std::vector<Selection> predicted(systems.size());
    for (const RunPtr& run : runs) {
        Selection& documents = predicted[systems.indexOf(run->system)];
        documents = united(documents, run->documents);
    }
    Field field = fieldOfSelections("system", systems, predicted);
    field.isFacet = systems.size() > 1;
    return field;
}

Field tagField(const Annotations& annotations)
{
    std::vector<Selection> members;
    for (const QString& tag : annotations.tags)
        members.push_back(annotations.tagged.value(tag));
    return fieldOfSelections("tag", annotations.tags, members);
}

Field noteField(const Annotations& annotations)
{
    const auto containing = [notes = annotations.notes](const QString& typed, const Job&) {
        Selection found;
        for (const auto& [document, note] : notes.asKeyValueRange()) {
            if (typed == "*" || note.contains(typed, Qt::CaseInsensitive))
                found.push_back(document);
        }
        return found;
    };
    return {.name = "note", .select = containing, .isFacet = false};
}

Field auditField(const CorpusPtr& corpus)
{
    QStringList kinds;
    for (const Check& check : checks())
        kinds.append(check.kind);
    const auto flagged = [corpus, kinds](const QString& typed, const Job& job) {
        Selection found;
        for (const int kind : knownValuesNamed(tr("kind of finding"), kinds, typed)) {
            // A length shift would take every document of a genre with it. The others are chosen by their
            // labels, and any score would look better without them.
            if (typed == "*" && QStringList{"length-shift", "habit-shift", "wrong-label"}.contains(kinds[kind]))
                continue;
            for (const Finding& finding : audit(*corpus, job)) {
                if (finding.kind == kinds[kind])
                    found = united(found, finding.involved());
            }
        }
        return found;
    };
    return {.name = "audit", .values = kinds, .select = flagged, .isFacet = false};
}

Field savedFilterField(const Study& study, const QString& system)
{
    const QStringList names = study.annotations.filters.keys();
    const auto passing = [study, system, names](const QString& typed, const Job& job) {
        Selection found;
        for (const int index : knownValuesNamed(tr("saved filter"), names, typed)) {
            // A filter cannot see itself, so one that names itself is a mistake and not a loop.
            Study inner = study;
            const QString text = inner.annotations.filters.take(names[index]);
            try {
                found = united(found, filterStudy(inner, text, job, system).documents);
            } catch (const Error& error) {
                throw Error(tr("In the saved filter %1: %2").arg(inQuotes(names[index]), error.cause()),
                            error.remedy());
            }
        }
        return found;
    };
    return {.name = "saved", .values = names, .select = passing, .isFacet = false};
}

Selection documentsPassing(const Study& study, const Filter& filter, const QString& system, const Job& job)
{
    Fields fields = studyFields(study, filter, system);
    for (Field& field : fields)
        field.isFacet = false;
    return applyFilter(*study.corpus, fields, filter, job).documents;
}

/// Choosing a system changes what terms such as `correct:no` select, so each is counted by its own predictions.
void recountSystems(Facet& facet, const Study& study, const Filter& filter, const Job& job)
{
    static const QStringList aboutPredictions{"predicted", "correct", "misses", "errors", "saved"};
    Filter common;
    Filter own;
    for (const Term& term : filter) {
        const QString field = term.field.toLower();
        if (field != "system" || term.negated)
            (aboutPredictions.contains(field) || field == "task" ? own : common).push_back(term);
    }
    if (std::ranges::all_of(own, [](const Term& term) { return term.field.toLower() == "task"; }))
        return;
    const Selection candidates = documentsPassing(study, common, {}, job);
    for (Facet::Value& value : facet.values) {
        Filter ofSystem = own;
        ofSystem.push_back(parseFilter("system:" + filterValue(value.name)).at(0));
        try {
            value.documents =
                sizeOf(intersected(candidates, documentsPassing(study, ofSystem, value.name, job)));
        } catch (const FilterError&) {
            value.documents = 0; // Its runs cannot answer these terms, as choosing it will say.
        }
    }
}

} // namespace

Runs runsNamedBy(const Study& study, const Filter& filter, const QString& system)
{
    const QStringList all = systemsOf(study.runs);
    const bool namesSystem = std::ranges::any_of(
        filter, [](const Term& term) { return !term.negated && term.field.toLower() == "system"; });
    const QStringList systems = namesSystem ? allowedBy(filter, "system", all)
                                            : QStringList{all.contains(system) ? system : all.value(0)};
    const QStringList tasks = allowedBy(filter, "task", study.corpus->taskNames());
    Runs runs = study.runs;
    std::erase_if(runs, [&](const RunPtr& run) {
        return !systems.contains(run->system) || !tasks.contains(run->task.name);
    });
    return runs;
}

Fields studyFields(const Study& study, const Filter& filter, const QString& system)
{
    Fields fields = corpusFields(*study.corpus);
    fields.push_back(systemField(study.runs));
    const Runs named = runsNamedBy(study, filter, system);
    std::ranges::move(predictionFields(*study.corpus, named), std::back_inserter(fields));
    std::ranges::move(errorFields(study, named), std::back_inserter(fields));
    fields.insert(fields.end(), {tagField(study.annotations), noteField(study.annotations),
                                 auditField(study.corpus), savedFilterField(study, system)});
    return fields;
}

QStringList studyCompletions(const Study& study, const QString& typed, const QString& system)
{
    Filter earlierTerms;
    try {
        earlierTerms = parseFilter(typed.left(typed.lastIndexOf(' ') + 1));
    } catch (const FilterError&) {
        return {};
    }
    return filterCompletions(studyFields(study, earlierTerms, system), typed);
}

Filtered filterStudy(const Study& study, const QString& text, const Job& job, const QString& system)
{
    const Filter filter = parseFilter(text);
    Filtered filtered = applyFilter(*study.corpus, studyFields(study, filter, system), filter, job);
    if (const auto facet = std::ranges::find(filtered.facets, "system", &Facet::field);
        facet != filtered.facets.end())
        recountSystems(*facet, study, filter, job);
    return filtered;
}

} // namespace ductus
