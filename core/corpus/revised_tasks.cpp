#include "core/corpus/revised_tasks.h"

#include "core/corpus/task_design.h"

namespace ductus {
namespace {

class TaskReviser {
public:
    TaskReviser(const Corpus& revised, const Corpus& original, const std::vector<int>& roots)
        : m_corpus(revised), m_original(original), m_roots(roots), m_classes(revised.classes()),
          m_included(revised.all()), m_labelled(labelled(revised, m_included)),
          m_labelledAtFirst(successorsOf(labelled(original, original.all())))
    {
        Selection tested;
        for (const Task& task : original.tasks) {
            if (task.name != unlabelledTask)
                tested = united(tested, task.test());
        }
        // A test document that is given a label stays a test document.
        m_newcomers = without(without(m_labelled, m_labelledAtFirst), successorsOf(tested));
    }

    std::vector<Task> revise() &&
    {
        for (const Task& task : m_original.tasks) {
            if (task.name != unlabelledTask)
                m_tasks.push_back(withNewcomers(withSuccessors(task)));
        }
        alignGenreTasks();
        std::erase_if(m_tasks, [](const Task& task) { return task.training().empty() || task.test().empty(); });
        if (m_tasks.empty())
            addCrossValidation();
        addUnlabelledTask();
        return std::move(m_tasks);
    }

private:
    /// Those of the original's `documents` that are still there, and the samples of those that were cut.
    Selection successorsOf(Selection documents) const
    {
        const Selection wholes = documents;
        for (int added = 0; added < sizeOf(m_roots); ++added) {
            if (positionIn(wholes, m_roots[added]) >= 0)
                documents.push_back(m_original.size() + added);
        }
        return intersected(documents, m_included);
    }

    Selection usable(const Selection& documents) const
    {
        return intersected(successorsOf(documents), m_labelled);
    }

    Task withSuccessors(Task task) const
    {
        const Selection unlabelledSince = without(m_labelledAtFirst, m_labelled);
        for (Fold& fold : task.folds)
            fold = {usable(fold.training), without(successorsOf(fold.test), unlabelledSince)};
        std::erase_if(task.folds, [](const Fold& fold) { return fold.test.empty(); });
        task.validation = usable(task.validation);
        task.background = usable(task.background);
        return task;
    }

    /// The known author is whoever most of the known texts are now by.
    Task withOneKnownAuthor(Task task) const
    {
        const std::vector<Selection> byClass = m_classes.split(task.training());
        const auto author = int(std::ranges::max_element(byClass, {}, &Selection::size) - byClass.begin());
        const auto isKnown = [&](int document) { return m_classes.codes[document] == author; };
        for (Fold& fold : task.folds)
            fold.training = where(
                m_corpus.conventions.hasProblems ? fold.training : united(fold.training, m_newcomers), isKnown);
        task.background = without(task.background, where(task.background, isKnown));
        return task;
    }

    /// Where tasks have candidates of their own, a text goes to those that know its author, or to all if none
    /// does.
    Selection newcomersFor(const Task& task) const
    {
        if (!task.genre.isEmpty()) {
            const Column& genres = m_corpus.column(attribute::genre);
            return where(m_newcomers, [&](int document) {
                return genres.has(document) &&
                       (genres.valueOf(document) == task.genre) == (task.setting == Setting::InGenre);
            });
        }
        if (task.setting == Setting::CrossValidation)
            return m_newcomers;
        const std::vector<Selection> trained = m_classes.split(task.training());
        const std::vector<Selection> known = m_classes.split(without(m_labelled, m_newcomers));
        return where(m_newcomers, [&](int document) {
            return !trained[m_classes.codes[document]].empty() || known[m_classes.codes[document]].empty();
        });
    }

    Task withNewcomers(Task task) const
    {
        if (task.training().empty())
            return task;
        if (task.kind == TaskKind::Verification)
            return withOneKnownAuthor(std::move(task));
        // The same name is another person in each problem.
        if (m_newcomers.empty() || m_corpus.conventions.hasProblems)
            return task;
        const Selection own = newcomersFor(task);
        if (task.setting == Setting::InGenre) {
            const Column& genres = m_corpus.column(attribute::genre);
            task.background =
                united(task.background,
                       where(without(m_newcomers, own), [&](int document) { return genres.has(document); }));
        }
        if (own.empty())
            return task;
        if (task.folds.size() == 1) {
            task.folds[0].training = united(task.folds[0].training, own);
        } else if (task.setting == Setting::CrossGenre) {
            for (Fold& fold : task.folds)
                fold.training = united(fold.training, unrelatedTo(m_corpus, own, fold.test));
        } else if (std::vector<Fold> folds =
                       crossValidationFolds(m_corpus, m_classes, united(task.test(), own));
                   !folds.empty()) {
            task.folds = std::move(folds);
        }
        return task;
    }

    /// Both tasks of a genre test the same documents, so that they can be compared.
    void alignGenreTasks()
    {
        for (Task& cross : m_tasks) {
            for (const Task& within : m_tasks) {
                if (cross.setting != Setting::CrossGenre || within.setting != Setting::InGenre ||
                    cross.genre != within.genre || cross.folds.empty())
                    continue;
                const Selection gained = without(intersected(within.test(), m_newcomers), cross.test());
                cross.folds[0].test = united(cross.folds[0].test, gained);
            }
        }
    }

    void addCrossValidation()
    {
        const qsizetype classes = m_classes.values.size();
        if (classes < 2 || sizeOf(m_labelled) <= classes || m_corpus.conventions.hasProblems)
            return;
        if (std::vector<Fold> folds = crossValidationFolds(m_corpus, m_classes, m_labelled); !folds.empty())
            m_tasks.push_back({.name = crossValidationTask,
                               .target = m_corpus.target,
                               .setting = Setting::CrossValidation,
                               .folds = std::move(folds)});
    }

    void addUnlabelledTask()
    {
        Selection bare = without(m_included, m_labelled);
        Selection known = m_newcomers;
        const auto first = std::ranges::find(m_original.tasks, unlabelledTask, &Task::name);
        if (first != m_original.tasks.end()) {
            known = united(known, usable(first->training()));
        } else if (!m_original.tasks.empty()) {
            // What the corpus came with and no task predicted, such as mail without a sender, is no question.
            bare = without(bare, without(successorsOf(m_original.all()), m_labelledAtFirst));
        }
        for (const Task& task : m_tasks) {
            bare = without(bare, task.test());
            known = united(known, task.training());
        }
        if (m_tasks.empty())
            known = m_labelled;
        if (!bare.empty() && m_classes.valuesIn(known).size() >= 2 && !m_corpus.conventions.hasProblems)
            m_tasks.push_back({.name = unlabelledTask, .target = m_corpus.target, .folds = {{known, bare}}});
    }

    const Corpus& m_corpus;
    const Corpus& m_original;
    const std::vector<int>& m_roots;
    const Column& m_classes;
    Selection m_included;
    Selection m_labelled;
    Selection m_labelledAtFirst;
    Selection m_newcomers; ///< Labelled documents that no task has had.
    std::vector<Task> m_tasks;
};

} // namespace

std::vector<Task> revisedTasks(const Corpus& revised, const Corpus& original, const std::vector<int>& roots)
{
    return TaskReviser(revised, original, roots).revise();
}

} // namespace ductus
