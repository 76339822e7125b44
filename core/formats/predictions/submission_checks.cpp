#include "core/formats/predictions/submission_checks.h"

#include "core/base/wording.h"

namespace ductus {
namespace {

/// How a column of the file stands to the corpus's gold, over the rows where both name a class.
struct GoldAgreement {
    int compared = 0;
    int differing = 0;
    int firstLine = 0;
};

GoldAgreement agreementWithGold(const Corpus& corpus, const Task& task, const Submission& submission,
                                const SubmissionFit& fit, QString Submission::Row::*column)
{
    const Column& gold = corpus.column(task.target);
    const Selection documents = task.test();
    GoldAgreement agreement;
    for (int index = 0; index < sizeOf(fit.positions); ++index) {
        const Submission::Row& row = submission.rows[index];
        const int document = documents[fit.positions[index]];
        if ((row.*column).isEmpty() || !gold.has(document) || !gold.values.contains(row.*column))
            continue;
        ++agreement.compared;
        if (gold.valueOf(document) != row.*column && ++agreement.differing == 1)
            agreement.firstLine = row.line;
    }
    return agreement;
}

Error alignmentQuestion(const Submission& submission, const SubmissionFit& fit)
{
    QStringList ways;
    QStringList names;
    for (const Alignment alignment : fit.possible) {
        ways.append(alignmentPhrase(alignment));
        names.append(alignmentNames()[int(alignment)]);
    }
    const QString cause =
        ways.size() > 1
            ? tr("The numbers do not say which documents they mean. The rows can be joined %1.")
                  .arg(ways.join(tr(" or ")))
            : tr("The numbers only count the file's rows, and cover %1 of %2, so they may not name documents.")
                  .arg(formatCount(fit.covered), countedDocuments(fit.documents));
    return {{submission.file},
            cause,
            tr("Say how to join the rows (%1), or give each its document's id or text.")
                .arg(names.join(tr(" or "))),
            {ReadingOption::Rows, names.back()}};
}

} // namespace

void checkJoin(const Corpus& corpus, const Task& task, const Submission& submission, const SubmissionFit& fit,
               std::vector<Warning>& warnings, std::vector<Error>& faults)
{
    if (!fit.possible.empty()) {
        faults.push_back(alignmentQuestion(submission, fit));
        return;
    }
    const bool isSure = submission.alignment || fit.isByOwnIds || fit.alignment == Alignment::Texts;
    if (!isSure && fit.alignment != Alignment::Ids && submission.hasIds)
        warnings.push_back(
            {{submission.file}, tr("The rows were joined %1.").arg(alignmentPhrase(fit.alignment))});

    const GoldAgreement gold = agreementWithGold(corpus, task, submission, fit, &Submission::Row::gold);
    const Place place{submission.file, gold.firstLine};
    const QString differs = tr("The file's gold differs from the corpus's in %1 of %2, first here.")
                                .arg(formatCount(gold.differing), counted(gold.compared, "%n row", "%n rows"));
    if (!isSure && 10 * gold.differing > gold.compared)
        faults.emplace_back(place, differs,
                            tr("The rows may be in another order. Give each its document's id or text, or say "
                               "how to join them."),
                            OptionHint{ReadingOption::Rows, alignmentNames()[int(fit.alignment)]});
    else if (gold.differing > 0)
        warnings.push_back({place, differs + ' ' + tr("The corpus's gold counts.")});

    if (submission.otherAnswers.isEmpty() || !submission.hasLabels)
        return;
    if (const GoldAgreement own = agreementWithGold(corpus, task, submission, fit, &Submission::Row::label);
        own.compared > 0 && own.differing == 0)
        faults.emplace_back(Place{submission.file, 1},
                            tr("The column %1 equals the gold, so the predictions may be in %2.")
                                .arg(inQuotes(submission.answerColumn), listed(submission.otherAnswers)),
                            tr("Say which column has them."),
                            OptionHint{ReadingOption::AnswerColumn, submission.otherAnswers[0]});
}

} // namespace ductus
