#include "core/analysis/errors/class_view.h"

#include "core/analysis/words/profile.h"
#include "core/base/wording.h"

#include <algorithm>

namespace ductus {
namespace {

constexpr int maxClassWords = 30;

std::optional<Keyness> keynessIfAny(const Corpus& corpus, const NamedSelection& first,
                                    const NamedSelection& second, const Job& job)
{
    const auto hasWords = [&](const NamedSelection& side) {
        return std::ranges::any_of(side.documents,
                                   [&](int document) { return corpus.wordCounts[document] > 0; });
    };
    if (!hasWords(first) || !hasWords(second))
        return std::nullopt;
    return keynessOf(corpus, first, second, 1, maxClassWords, job);
}

/// The corpus's name for what a lone result calls `label`.
QString classInCorpus(const Corpus& corpus, const Results& results, const QString& label)
{
    if (results.size() != 1 || corpus.classes().values.contains(label))
        return label;
    const Task& task = results[0].task();
    const Selection own = where(
        task.training(), [&](int document) { return corpus.column(task.target).valueOf(document) == label; });
    return own.empty() ? label : corpus.classes().valueOf(own[0]);
}

} // namespace

ClassView classViewOf(const Corpus& corpus, Results results, const QString& asked, const Job& job)
{
    const QString label = classInCorpus(corpus, results, asked);
    const Column& column = profiledColumn(corpus, label);
    const auto code = int(column.values.indexOf(label));
    ClassView view{label, where(corpus.all(), [&](int document) { return column.codes[document] == code; })};

    Selection used;
    for (const Task& task : corpus.tasks) {
        const auto isOfTask = [&](const Result& result) { return result.task().name == task.name; };
        if (results.empty() || std::ranges::any_of(results, isOfTask)) {
            view.training = united(view.training, intersected(task.training(), view.documents));
            view.test = united(view.test, intersected(task.test(), view.documents));
            used = united(used, united(task.training(), task.test()));
        }
    }
    view.training = without(view.training, view.test);

    view.scoredAs = label;
    if (&column == &corpus.classes() && !results.empty() && results[0].task().target != corpus.target) {
        std::erase_if(results, [&](const Result& result) {
            return intersected(result.task().training(), view.documents).empty();
        });
        if (!results.empty())
            view.scoredAs = corpus.column(results[0].task().target).valueOf(view.documents[0]);
    }
    std::erase_if(results, [&](const Result& result) { return !result.labels.contains(view.scoredAs); });
    std::ranges::copy_if(results, std::back_inserter(view.results), &Result::hasGold);
    if (const Results& explained = view.results.empty() ? results : view.results; explained.size() == 1) {
        view.explained = explained[0].run;
        view.cues = cueWordsOf(corpus, *view.explained, view.scoredAs, job);
    }

    // A document without a label may be the class's own.
    const Selection others = where(without(used.empty() ? corpus.all() : used, view.documents),
                                   [&](int document) { return column.has(document); });
    view.keyness =
        keynessIfAny(corpus, {label, view.documents}, {[] { return tr("the others"); }, others}, job);
    view.wordShifts = keynessIfAny(corpus, {[] { return tr("test"); }, view.test},
                                   {[] { return tr("training"); }, view.training}, job);
    if (view.wordShifts)
        view.habits = habitShiftsOf(corpus, view.training, view.test, job);
    return view;
}

} // namespace ductus
