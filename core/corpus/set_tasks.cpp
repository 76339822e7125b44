#include "core/corpus/set_tasks.h"

#include "core/base/wording.h"
#include "core/corpus/task_design.h"

#include <QRegularExpression>

#include <array>

namespace ductus {
namespace {

class TaskPlanner {
public:
    TaskPlanner(Corpus& corpus, Place place)
        : m_corpus(corpus), m_place(std::move(place)), m_sets(corpus.column(attribute::set)),
          m_bySet(m_sets.split(corpus.all())), m_training(labelled(corpus, ofKind(SetKind::Training)))
    {
    }

    void plan(const TaskBasis& basis)
    {
        const Selection folded = without(labelled(m_corpus, m_corpus.all()), basis.leftOutOfFolds);
        const bool isSplit = basis.sets && !m_training.empty() &&
                             !(ofKind(SetKind::Test).empty() && ofKind(SetKind::Validation).empty());
        if (basis.genres)
            isSplit ? addSplitGenreTasks() : addFoldedGenreTasks(folded);
        if (isSplit) {
            if (m_corpus.tasks.empty())
                addSetTasks();
            warnOfUnused();
            return;
        }
        addCrossValidationIfNoTask(m_corpus, basis.leftOutOfFolds);
        addUnlabelledTask(folded);
    }

private:
    Selection ofKind(SetKind kind) const
    {
        Selection documents;
        for (int set = 0; set < sizeOf(m_bySet); ++set) {
            if (kindOfSet(m_sets.values[set]) == kind)
                documents = united(documents, m_bySet[set]);
        }
        return documents;
    }

    void warn(const QString& message) { m_corpus.warnings.push_back({m_place, message}); }

    void addSplitGenreTasks()
    {
        const Selection test = ofKind(SetKind::Test);
        const Selection validation = ofKind(SetKind::Validation);
        m_corpus.tasks = genreTasks(m_corpus, m_training, test.empty() ? validation : test);
        const Column& genres = m_corpus.column(attribute::genre);
        const std::vector<Selection> byGenre = genres.split(labelled(m_corpus, validation));
        for (Task& task : m_corpus.tasks) {
            if (!test.empty())
                task.validation = byGenre[genres.values.indexOf(task.genre)];
        }
        if (!m_corpus.tasks.empty())
            checkTestLabels(test.empty() ? validation : test,
                            nameOf(test.empty() ? SetKind::Validation : SetKind::Test), false);
    }

    /// Both tasks of a genre test all of it, so that they can be compared document by document.
    void addFoldedGenreTasks(const Selection& documents)
    {
        m_corpus.tasks = genreTasks(m_corpus, documents, documents);
        for (Task& task : m_corpus.tasks) {
            if (task.setting == Setting::InGenre)
                task.folds = crossValidationFolds(m_corpus, m_corpus.classes(), task.test());
        }
        std::erase_if(m_corpus.tasks, [](const Task& task) { return task.folds.empty(); });
    }

    void addSetTasks()
    {
        for (const SetKind kind : {SetKind::Test, SetKind::Validation}) {
            for (int set = 0; set < sizeOf(m_bySet); ++set) {
                if (kindOfSet(m_sets.values[set]) == kind)
                    m_corpus.tasks.push_back({.name = m_sets.values[set],
                                              .target = m_corpus.target,
                                              .kind = checkTestLabels(m_bySet[set], m_sets.values[set], true),
                                              .folds = {{m_training, m_bySet[set]}}});
            }
        }
        for (Task& task : m_corpus.tasks) {
            for (const Task& other : m_corpus.tasks) {
                if (kindOfSet(task.name) == SetKind::Test && kindOfSet(other.name) == SetKind::Validation &&
                    other.kind == task.kind)
                    task.validation = labelled(m_corpus, other.test());
            }
        }
    }

    /// Warns of labels that are missing or new. New authors make a task open; a new gender is a slip.
    TaskKind checkTestLabels(const Selection& tested, const QString& set, bool mayBeOpen)
    {
        if (const int bare = sizeOf(tested) - sizeOf(labelled(m_corpus, tested)); bare > 0)
            warn(tr("The set %1 has %2 with no %3, which can be predicted but not scored.")
                     .arg(inQuotes(set), countedDocuments(bare), m_corpus.target));
        const QStringList known = m_corpus.classes().valuesIn(m_training);
        const QSet<QString> trained(known.begin(), known.end());
        QStringList unseen = m_corpus.classes().valuesIn(tested);
        unseen.removeIf([&](const QString& label) { return trained.contains(label); });
        if (unseen.isEmpty())
            return TaskKind::Closed;
        const bool isOpen = mayBeOpen && (m_corpus.target == attribute::author || unseen.contains("<UNK>"));
        warn((isOpen
                  ? tr("The set %1 has labels that no training document has (%2), so its task is open: the "
                       "answer may be “someone else”.")
                  : tr("The set %1 has labels that no training document has (%2). They are scored as classes "
                       "of their own, which no model can predict."))
                 .arg(inQuotes(set), listed(unseen, 4)));
        return isOpen ? TaskKind::Open : TaskKind::Closed;
    }

    void warnOfUnused()
    {
        if (const int bare = sizeOf(ofKind(SetKind::Training)) - sizeOf(m_training); bare > 0)
            warn(tr("Training leaves out %1 with no %2.").arg(countedDocuments(bare), m_corpus.target));
        if (const Selection other = ofKind(SetKind::Other); !other.empty())
            warn(tr("No task uses %1 whose set (%2) is not training, validation or test.")
                     .arg(countedDocuments(sizeOf(other)), listed(m_sets.valuesIn(other), 4)));
    }

    void addUnlabelledTask(const Selection& known)
    {
        const Selection bare = without(m_corpus.all(), labelled(m_corpus, m_corpus.all()));
        if (bare.empty() || m_corpus.classes().values.size() < 2)
            return;
        m_corpus.tasks.push_back({.name = unlabelledTask, .target = m_corpus.target, .folds = {{known, bare}}});
        m_corpus.warnings.push_back({{},
                                     tr("The task “unlabelled” predicts %1 with no %2, and has no scores.")
                                         .arg(countedDocuments(sizeOf(bare)), m_corpus.target)});
    }

    Corpus& m_corpus;
    Place m_place;
    const Column& m_sets;
    std::vector<Selection> m_bySet;
    Selection m_training;
};

} // namespace

SetKind kindOfSet(const QString& name)
{
    static const QRegularExpression humps(R"((?<=\p{Ll})(?=\p{Lu}))");
    static const QRegularExpression word(
        R"((?<!\p{L})(?:(train(?:ing)?|addestramento|primary[ _-]?set)|(dev(?:el|elopment)?|val(?:id|idation|idazione)?)|)"
        R"((test(?:ing)?|secondary[ _-]?set))(?:set|data)?(?!\p{L}))",
        QRegularExpression::CaseInsensitiveOption);
    SetKind kind = SetKind::Other;
    for (const QRegularExpressionMatch& match : word.globalMatch(QString(name).replace(humps, " "))) {
        const auto found = SetKind(match.lastCapturedIndex());
        if (kind != SetKind::Other && kind != found)
            return SetKind::Other;
        kind = found;
    }
    return kind;
}

QString nameOf(SetKind kind)
{
    constexpr std::array names{"", "training", "validation", "test"};
    return names[int(kind)];
}

void addTasksFrom(const TaskBasis& basis, Corpus& corpus, const Place& place)
{
    TaskPlanner(corpus, place).plan(basis);
}

} // namespace ductus
