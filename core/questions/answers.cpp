#include "core/questions/answers.h"

#include "core/analysis/attribution/authorship_case.h"
#include "core/analysis/blind/blind_reading.h"
#include "core/analysis/ranking/system_comparison.h"
#include "core/questions/question_kinds.h"
#include "core/study/study_filter.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ductus {
namespace {

/// `options` are those that make a difference.
QByteArray cacheKeyOf(const Question& question, const QStringList& options)
{
    QJsonArray parts{question.kind, question.system, QJsonArray::fromStringList(question.tasks)};
    for (const QString& option : options)
        parts.append(QJsonArray{option, question.options[option]});
    return QJsonDocument(parts).toJson(QJsonDocument::Compact);
}

} // namespace

struct Answers::Kept {
    template <typename T>
    using Slots = QHash<QByteArray, Lazy<T>>;

    template <typename T>
    Lazy<T> slot(Slots<T>& all, const QByteArray& key)
    {
        const std::scoped_lock lock(mutex);
        return all[key];
    }

    std::mutex mutex;
    Slots<Diagnosis> diagnoses;
    Slots<std::shared_ptr<const TestedRanking>> rankings;
    Slots<Runs> developmentRuns;
    Slots<AuthorshipCasePtr> cases;
    Slots<Wording> wordings;
    DisplayNames names; ///< Of `translators`.
    QHash<QByteArray, std::shared_ptr<const Translator>> translators;
};

Answers::Answers(Study study) : m_study(std::move(study)), m_kept(std::make_shared<Kept>()) {}

Answers Answers::updatedTo(const Study& study) const
{
    const auto basisOf = [](const Study& each) {
        return std::tie(each.corpus, each.runs, each.olderRuns, each.annotations.tagged, each.annotations.notes,
                        each.annotations.filters);
    };
    Answers updated(study);
    if (basisOf(study) == basisOf(m_study) && haveSameReadings(study.annotations, m_study.annotations))
        updated.m_kept = m_kept;
    return updated;
}

Wording Answers::to(const Question& question, const Job& job) const
{
    const std::vector<QuestionKind>& kinds = questionKinds();
    const auto kind = std::ranges::find(kinds, question.kind, &QuestionKind::name);
    if (kind == kinds.end())
        throw Error(tr("A pin uses %1, which this Ductus does not know.").arg(inQuotes(question.kind)),
                    tr("Open the study with a newer Ductus."));
    return kind->answer(*this, question, job);
}

std::shared_ptr<const Translator> Answers::translator(const Question& question, const DisplayNames& names,
                                                      const Job& job) const
{
    const QByteArray key = cacheKeyOf(question, question.options.keys());
    const Wording wording = m_kept->slot(m_kept->wordings, key).get(job, [&] { return to(question, job); });
    const std::scoped_lock lock(m_kept->mutex);
    if (std::exchange(m_kept->names, names) != names)
        m_kept->translators.clear();
    std::shared_ptr<const Translator>& translator = m_kept->translators[key];
    if (!translator)
        translator = std::make_shared<const Translator>(wording, names);
    return translator;
}

Runs Answers::runsOf(const Question& question) const
{
    Runs runs = m_study.runs;
    std::erase_if(runs, [&](const RunPtr& run) {
        return run->system != question.system ||
               (!question.tasks.isEmpty() && !question.tasks.contains(run->task.name));
    });
    for (const QString& task : question.tasks) {
        if (!findRun(runs, question.system, task))
            throw Error(tr("The study has no run of %1 on %2.").arg(inQuotes(question.system), task));
    }
    if (runs.empty())
        throw Error(tr("There is no run of %1.").arg(inQuotes(question.system)));
    return runs;
}

Diagnosis Answers::diagnosis(const Question& question) const
{
    return m_kept->slot(m_kept->diagnoses, cacheKeyOf(question, {"label"})).get([&] {
        return Diagnosis(m_study.corpus, m_study.runs, runsOf(question)[0], question.option("label"),
                         m_study.olderRuns);
    });
}

std::shared_ptr<const TestedRanking> Answers::ranking(const Question& question, const Job& job) const
{
    return m_kept->slot(m_kept->rankings, cacheKeyOf(question, {"board", "measure", "filter"})).get(job, [&] {
        RankingRequest request{.tasks = question.tasks,
                               .selectionName = question.option("filter"),
                               .published = m_study.published,
                               .older = m_study.olderRuns};
        if (const auto measure = measureNames().indexOf(question.option("measure")); measure >= 0)
            request.measure = ScoreMeasure(measure);
        for (const Task& task : m_study.corpus->tasks) {
            if (boardOf(task) == question.option("board"))
                request.tasks.append(task.name);
        }
        if (!request.selectionName.isEmpty())
            request.selection = filterStudy(m_study, request.selectionName, job, question.system).documents;
        return std::make_shared<const TestedRanking>(*m_study.corpus, m_study.runs, request, job);
    });
}

Runs Answers::developmentRuns(const Question& question, const Job& job) const
{
    return m_kept->slot(m_kept->developmentRuns, cacheKeyOf(question, {"before"})).get(job, [&] {
        return ductus::developmentRuns(*m_study.corpus, comparedRuns(*this, question),
                                       question.option("before"), question.system, job);
    });
}

AuthorshipCasePtr Answers::authorshipCase(const Question& question, const Job& job) const
{
    const QByteArray key = cacheKeyOf(question, {"suspect", "filter", "keeps_names", "masks_topic"});
    return m_kept->slot(m_kept->cases, key).get(job, [&] {
        const Corpus& corpus = *m_study.corpus;
        const QString filter = question.option("filter");
        CaseSettings settings{
            question.option("suspect"),
            {},
            filter,
            {!question.options["keeps_names"].toBool(), question.options["masks_topic"].toBool()}};
        if (!filter.isEmpty())
            settings.known = filterStudy(m_study, filter, job).documents;
        return std::make_shared<const AuthorshipCase>(
            m_study.corpus, questionedDocuments(corpus, latestQuestioned(corpus), job), settings, job);
    });
}

} // namespace ductus
