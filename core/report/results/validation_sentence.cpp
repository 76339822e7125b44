#include "core/report/results/validation_sentence.h"

#include "core/base/wording.h"
#include "core/report/blocks/sheet.h"

#include <QSet>

namespace ductus {
namespace {

struct PooledValidation {
    int models = 0;
    qint64 documents = 0;
    qint64 correct = 0;
    QStringList views;          ///< Families; the uses of one count together.
    std::vector<double> shares; ///< Per view, summed over the models.

    void addShare(const QString& view, double share)
    {
        if (!views.contains(view)) {
            views.append(view);
            shares.push_back(0);
        }
        shares[views.indexOf(view)] += share;
    }
};

PooledValidation pooledValidation(const Results& results)
{
    PooledValidation pooled;
    QSet<QString> seen;
    for (const Result& result : results) {
        // In verification nearly all held-out documents are the background's, so the share right says nothing.
        if (result.verifies() || result.run->models.empty())
            continue;
        const std::vector<FamilyChoice> families = recipeOf(*result.run).features;
        for (const ModelHandle& model : result.run->models) {
            const auto& [documents, correct, viewShares] = model.rule().validation;
            if (documents == 0 || seen.contains(model.identity()))
                continue;
            seen.insert(model.identity());
            ++pooled.models;
            pooled.documents += documents;
            pooled.correct += correct;
            for (int view = 0; view < sizeOf(viewShares); ++view) {
                if (viewShares[view] > 0)
                    pooled.addShare(view < sizeOf(families) ? families[view].family->name
                                                            : tr("all families together"),
                                    viewShares[view]);
            }
        }
    }
    return pooled;
}

} // namespace

QString validationSentence(const Results& results)
{
    const PooledValidation pooled = pooledValidation(results);
    if (pooled.documents == 0)
        return {};
    const QString& system = results[0].run->system;
    const QString share = percentPhrase(double(pooled.correct) / double(pooled.documents));
    const QString documents = counted(pooled.documents, "%n answer for held-out training documents",
                                      "%n answers for held-out training documents");
    const QString over = pooled.models > 1
                             ? ' ' + tr("These figures pool its %1 models, so a document may count in several.")
                                         .arg(formatCount(pooled.models))
                             : QString();
    if (pooled.views.isEmpty())
        return tr("%1 was right in %2 of %3.").arg(shownSystem(system), share, documents) + over;

    const double total = std::accumulate(pooled.shares.begin(), pooled.shares.end(), 0.0);
    const auto shareOf = [&](int view) { return pooled.shares[view] / total; };
    QStringList heaviest;
    for (const int view : firstOf(descendingOrder(sizeOf(pooled.shares), shareOf), 3))
        heaviest.append(QString("%1 (%2)").arg(pooled.views[view], percentPhrase(shareOf(view))));
    return tr("%1 gave most weight to %2, and was right in %3 of %4, on which it also tuned itself.")
               .arg(shownSystem(system), listed(heaviest), share, documents) +
           over;
}

} // namespace ductus
