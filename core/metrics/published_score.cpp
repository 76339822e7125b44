#include "core/metrics/published_score.h"

#include "core/base/wording.h"

namespace ductus {
namespace {

double harmonicMeanOfShares(double first, double second)
{
    first = std::clamp(first, 0.0, 1.0);
    second = std::clamp(second, 0.0, 1.0);
    return first + second == 0 ? 0 : 2 * first * second / (first + second);
}

QString doubtAboutAverage(const QString& name, const Average& given, double rounding, bool isMeanOverClasses)
{
    if (!isDefined(given.precision + given.recall + given.f1))
        return {};
    const double slack = rounding + 1e-9;
    const double most = harmonicMeanOfShares(given.precision + slack, given.recall + slack) + slack;
    const double least = harmonicMeanOfShares(given.precision - slack, given.recall - slack) - slack;
    if (given.f1 <= most && (isMeanOverClasses || given.f1 >= least))
        return {};
    return (isMeanOverClasses ? tr("%1 is %2, but precision %3 and recall %4 allow at most %5")
                              : tr("%1 is %2, but precision %3 and recall %4 give %5"))
        .arg(name, formatNumber(given.f1, 3), formatNumber(given.precision, 3), formatNumber(given.recall, 3),
             formatNumber(harmonicMeanOfShares(given.precision, given.recall), 3));
}

} // namespace

QString doubtAboutF1(const PublishedScore& score, bool isVerification)
{
    if (isVerification)
        return doubtAboutAverage(tr("F1"), score.macro, score.rounding, false);
    QStringList doubts{doubtAboutAverage(tr("macro F1"), score.macro, score.rounding, true),
                       doubtAboutAverage(tr("micro F1"), score.micro, score.rounding, false)};
    doubts.removeAll(QString());
    return doubts.join("; ");
}

QStringList sourcesOf(const PublishedScores& scores)
{
    QStringList sources;
    for (const PublishedScore& score : scores)
        sources.append(score.place.file);
    sources.removeDuplicates();
    return sources;
}

} // namespace ductus
