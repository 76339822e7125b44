#include "core/formats/predictions/submission_run.h"

#include "core/base/version.h"
#include "core/base/wording.h"
#include "core/corpus/contact_mask.h"
#include "core/corpus/verification_problems.h"
#include "core/experiment/fitting.h"
#include "core/formats/predictions/class_spellings.h"
#include "core/formats/predictions/submission_spans.h"

namespace ductus {
namespace {

/// Per document of a run, the row that answers for it, or null.
using AnsweringRows = std::vector<const Submission::Row*>;

int rejectionIn(const Task& task)
{
    return task.kind == TaskKind::Verification ? 1 : someoneElse;
}

/// Turns the labels of one file into predictions, and says once how each odd spelling was read.
class SubmittedLabels {
public:
    SubmittedLabels(const Corpus& corpus, Run& run, const Submission& submission,
                    std::vector<Warning>& warnings, std::vector<Error>& faults)
        : m_corpus(corpus), m_run(run), m_submission(submission), m_warnings(warnings), m_faults(faults),
          m_tested(corpus.column(run.task.target).valuesIn(run.documents))
    {
    }

    int predictionOf(const Submission::Row& row)
    {
        QString label = row.label;
        if (!m_submission.hasLabels && !row.classScores.empty())
            label =
                m_submission.scoredClasses[std::ranges::max_element(row.classScores) - row.classScores.begin()];
        if (!m_known.contains(label))
            m_known.insert(label, read(behindPseudonym(m_corpus, label), {m_submission.file, row.line}));
        return m_known[label];
    }

private:
    /// The one class that `label` is another spelling of, or -1.
    int respelled(const QString& label) const
    {
        const auto plain = [](const QString& text) {
            const QString folded = looseSpelling(text).toCaseFolded();
            return folded == "female" || folded == "male" ? folded.left(1) : folded;
        };
        QStringList classes;
        std::ranges::transform(m_run.classes, std::back_inserter(classes), plain);
        return classes.count(plain(label)) == 1 ? int(classes.indexOf(plain(label))) : -1;
    }

    void refuse(const QString& label, const Place& place)
    {
        const auto isAboutOrder = [](const Error& fault) {
            return fault.hint().option == ReadingOption::Classes;
        };
        if (classNumberIn(label).value_or(std::numeric_limits<int>::max()) > m_run.classes.size())
            addFault(m_faults,
                     {place, tr("The label %1 is not a class of %2.").arg(inQuotes(label), m_run.task.name),
                      suggest(label, m_run.classes)});
        else if (std::ranges::none_of(m_faults, isAboutOrder))
            m_faults.push_back(classOrderQuestion(
                m_corpus, place,
                tr("The answers are numbers, such as %1, and not classes.").arg(inQuotes(label))));
    }

    int read(const QString& label, const Place& place)
    {
        const Task& task = m_run.task;
        const auto isAmong = [&](const QStringList& words) {
            return words.contains(looseSpelling(label), Qt::CaseInsensitive);
        };
        if (m_run.classes.contains(label))
            return int(m_run.classes.indexOf(label));
        if (task.kind == TaskKind::Closed && m_tested.contains(label)) {
            m_run.classes.append(label); // An outside system may know a class that the training set lacks.
            return sizeOf(m_run.classes) - 1;
        }
        if (const int other = respelled(label); other >= 0) {
            m_warnings.push_back(
                {place,
                 tr("The label %1 was read as %2.").arg(inQuotes(label), inQuotes(m_run.classes[other]))});
            return other;
        }
        if (isAmong({"", "?"}))
            return noAnswer;
        if (task.kind == TaskKind::Verification && isAmong({"y", "yes", "true", "1", "n", "no", "false", "0"}))
            return isAmong({"y", "yes", "true", "1"}) ? 0 : 1;
        if (isAmong({"<UNK>", "unk", "unknown", outsiderClass})) {
            if (task.kind != TaskKind::Closed)
                return rejectionIn(task);
            m_warnings.push_back({place, tr("The task %1 has no “someone else”, so %2 counts as no answer.")
                                             .arg(task.name, inQuotes(label))});
            return noAnswer;
        }
        if (!m_tested.contains(label)) {
            refuse(label, place);
            return noAnswer;
        }
        if (!std::exchange(m_namesOutsiders, true))
            m_warnings.push_back({place, tr("Authors without training documents, such as %1, were read as "
                                            "“someone else”.")
                                             .arg(inQuotes(label))});
        return rejectionIn(task);
    }

    const Corpus& m_corpus;
    Run& m_run;
    const Submission& m_submission;
    std::vector<Warning>& m_warnings;
    std::vector<Error>& m_faults;
    QStringList m_tested;
    QHash<QString, int> m_known;
    bool m_namesOutsiders = false;
};

AnsweringRows takeAnswers(Run& run, const Corpus& corpus, const Submission& submission,
                          const SubmissionFit& fit, std::vector<Warning>& warnings, std::vector<Error>& faults)
{
    SubmittedLabels labels(corpus, run, submission, warnings, faults);
    AnsweringRows rows(run.documents.size());
    bool hasRepeats = false;
    for (int index = 0; index < sizeOf(submission.rows); ++index) {
        const Submission::Row& row = submission.rows[index];
        const int position = fit.positions.empty() ? -1 : fit.positions[index];
        const int predicted = labels.predictionOf(row);
        if (position < 0)
            continue;
        if (rows[position] == nullptr) {
            rows[position] = &row;
            run.predicted[position] = predicted;
        } else if (predicted != run.predicted[position]) {
            addFault(faults, {{submission.file, row.line},
                              tr("The id %1 is repeated with another answer: first %2, then %3.")
                                  .arg(inQuotes(row.id), inQuotes(rows[position]->label), inQuotes(row.label)),
                              tr("Keep one row for each document.")});
        } else if (row.spans.empty() && !std::exchange(hasRepeats, true)) {
            warnings.push_back(
                {{submission.file, row.line},
                 tr("The id %1 is repeated. Rows that repeat an id and its answer count once: %2.")
                     .arg(inQuotes(row.id), formatCount(sizeOf(submission.rows) - fit.covered))});
        }
    }
    return rows;
}

/// Gives a two-class run the scores of both classes, from those of `label` and the point where they balance.
void mirrorScores(Run& run, const std::vector<float>& scores, const std::vector<int>& labels, float balance)
{
    run.scores.resize(2 * scores.size());
    for (std::size_t position = 0; position < scores.size(); ++position) {
        run.scores[2 * position + labels[position]] = scores[position];
        run.scores[2 * position + 1 - labels[position]] = 2 * balance - scores[position];
    }
}

void setBestScores(Run& run)
{
    run.confidences.resize(run.documents.size());
    for (int position = 0; position < sizeOf(run.documents); ++position)
        run.confidences[position] = std::ranges::max(run.scoresAt(position));
}

bool liesWithin(const std::vector<float>& scores, float least, float most)
{
    return std::ranges::all_of(scores, [&](float score) { return score >= least && score <= most; });
}

/// With two classes one score tells both, whether it is the confidence in the answer or one class's score.
void spreadConfidences(Run& run, const Place& place, std::vector<Warning>& warnings)
{
    const std::vector<float> scores = run.confidences;
    if (run.task.kind != TaskKind::Closed || run.classes.size() != 2 ||
        std::ranges::count(run.predicted, noAnswer) > 0)
        return;
    const float balance = liesWithin(scores, 0, 1) ? 0.5F : 0;
    for (const int label : {0, 1}) {
        const bool tellsTheAnswer = std::ranges::all_of(indices(sizeOf(scores)), [&](int position) {
            return scores[position] == balance ||
                   (scores[position] > balance) == (run.predicted[position] == label);
        });
        if (tellsTheAnswer && std::ranges::min(scores) < balance && std::ranges::max(scores) > balance) {
            mirrorScores(run, scores, std::vector(scores.size(), label), balance);
            setBestScores(run);
            warnings.push_back(
                {place, tr("The score is above %1 just where the answer is %2, so it was read as "
                           "the score of that class.")
                            .arg(formatNumber(balance, 1), inQuotes(run.classes[label]))});
            return;
        }
    }
    if (std::ranges::min(scores) >= 0)
        mirrorScores(run, scores, run.predicted, liesWithin(scores, 0.5F, 1) ? 0.5F : 0);
}

/// False if the file's classes are too few for the task.
bool takeClassScores(Run& run, const Submission& submission, const AnsweringRows& rows)
{
    const auto scoresOf = [&](int label) {
        std::vector<float> scores;
        if (const qsizetype column = submission.scoredClasses.indexOf(run.classes[label]); column >= 0)
            std::ranges::transform(rows, std::back_inserter(scores),
                                   [&](const Submission::Row* row) { return row->classScores[column]; });
        return scores;
    };
    if (run.task.kind == TaskKind::Verification) {
        run.confidences = scoresOf(0);
        return !run.confidences.empty();
    }
    std::vector<int> given = indices(sizeOf(run.classes));
    std::erase_if(given, [&](int label) { return !submission.scoredClasses.contains(run.classes[label]); });
    if (run.classes.size() == 2 && given.size() == 1) {
        const std::vector<float> scores = scoresOf(given[0]);
        mirrorScores(run, scores, std::vector(scores.size(), given[0]), liesWithin(scores, 0, 1) ? 0.5F : 0);
    } else if (sizeOf(given) == run.classes.size() && given.size() > 1) {
        run.scores.resize(rows.size() * given.size());
        for (const int label : given) {
            const std::vector<float> scores = scoresOf(label);
            for (std::size_t position = 0; position < scores.size(); ++position)
                run.scores[position * given.size() + label] = scores[position];
        }
    } else {
        return false;
    }
    setBestScores(run);
    return true;
}

/// A run has a score for every document or for none, so that no curve rests on a part or on invented numbers.
void takeScores(Run& run, const Submission& submission, const AnsweringRows& rows,
                std::vector<Warning>& warnings)
{
    const Place place{submission.file};
    const int documents = sizeOf(rows);
    const auto byClass = std::ranges::count_if(
        rows, [](const Submission::Row* row) { return row != nullptr && !row->classScores.empty(); });
    const auto single = std::ranges::count_if(
        rows, [](const Submission::Row* row) { return row != nullptr && isDefined(row->score); });
    if (byClass == documents) {
        if (takeClassScores(run, submission, rows))
            return;
        warnings.push_back(
            {place, tr("The scores by class are left out: some classes of %1 have none.").arg(run.task.name)});
    }
    if (single == documents) {
        for (const Submission::Row* row : rows)
            run.confidences.push_back(float(row->score));
        spreadConfidences(run, place, warnings);
    } else if (const auto scored = std::max(byClass, single); scored > 0 && scored < documents) {
        warnings.push_back({place, tr("The scores are left out, as they are missing for %1. The answers count.")
                                       .arg(countedDocuments(documents - scored))});
    }
}

/// By PAN's rules, a problem that is left out scores 0.5, and that score is no answer. False unless every
/// answer has a score from 0 to 1.
bool takeProblemScores(Run& run, const AnsweringRows& rows)
{
    std::vector<float> scores;
    for (int position = 0; position < sizeOf(rows); ++position) {
        const double given = rows[position] != nullptr ? rows[position]->score : undefined;
        scores.push_back(
            float(!isDefined(given) && run.predicted[position] == noAnswer ? undecidedScore : given));
    }
    if (!liesWithin(scores, 0, 1))
        return false;
    for (int position = 0; position < sizeOf(rows); ++position) {
        if (rows[position] != nullptr && rows[position]->score == undecidedScore)
            run.predicted[position] = noAnswer;
    }
    run.confidences = std::move(scores);
    return true;
}

} // namespace

Run submittedRun(const Corpus& corpus, const Task& task, const Submission& submission, const SubmissionFit& fit,
                 std::vector<Warning>& warnings, std::vector<Error>& faults)
{
    Run run{.task = task, .documents = task.test(), .corpusHash = corpus.hash, .version = version()};
    run.task.background.clear();
    run.classes = classesLearned(corpus, run.task, task.training());
    if (task.kind == TaskKind::Verification && !run.classes.contains(outsiderClass))
        run.classes.append(outsiderClass);
    const bool absentIsRejected = submission.omitsRejections && task.kind != TaskKind::Closed;
    run.predicted.assign(run.documents.size(), absentIsRejected ? rejectionIn(task) : noAnswer);

    const AnsweringRows rows = takeAnswers(run, corpus, submission, fit, warnings, faults);
    if (!fit.fits() || !faults.empty())
        return run;
    run.attributions = attributionsOf(corpus, run, submission, fit.positions, faults);
    if (const auto absent = std::ranges::find(rows, nullptr); absent != rows.end() && !absentIsRejected) {
        warnings.push_back({{submission.file},
                            tr("The file covers %1 of the %2 of %3; the first missing is %4. The rest count as "
                               "unanswered.")
                                .arg(formatCount(fit.covered), countedDocuments(fit.documents), task.name,
                                     inQuotes(corpus.ids[run.documents[absent - rows.begin()]]))});
    }
    if (!rows.empty() && !(holdsProblems(corpus, task) && takeProblemScores(run, rows)))
        takeScores(run, submission, rows, warnings);
    return run;
}

} // namespace ductus
