#include "core/analysis/explain/similar.h"

#include "core/base/wording.h"

#include <QHash>

namespace ductus {
namespace {

double lengthOf(const std::vector<Entry>& row)
{
    double squares = 0;
    for (const Entry& entry : row)
        squares += entry.value * entry.value;
    return std::sqrt(squares);
}

} // namespace

std::vector<Neighbour> similarTraining(const Corpus& corpus, const Run& run, int fold, const Passage& passage,
                                       int count, const Job& job)
{
    const Scorer& scorer = run.models[fold].scorer(job);
    const std::vector<Entry> query = scorer.weigher().row(passage);
    std::vector<double> unitQuery(scorer.vocabulary().columnCount());
    const double queryLength = lengthOf(query);
    for (const Entry& entry : query)
        unitQuery[entry.column] = entry.value / queryLength;

    const Selection& training = run.task.folds[fold].training;
    scorer.weigher().prepare(corpus, training, job);
    std::vector<double> cosines(training.size());
    job.forEachRange(sizeOf(training), 64, [&](int begin, int end) {
        job.report(tr("Comparing with training documents"), begin, sizeOf(training));
        for (int position = begin; position < end; ++position) {
            const std::vector<Entry> row = scorer.weigher().row(scorer.passage(corpus, training[position]));
            for (const Entry& entry : row)
                cosines[position] += unitQuery[entry.column] * entry.value;
            cosines[position] /= row.empty() ? 1 : lengthOf(row);
        }
    });
    std::vector<Neighbour> nearest;
    for (const int position :
         firstOf(descendingOrder(sizeOf(cosines), [&](int index) { return cosines[index]; }), count)) {
        if (cosines[position] > 0)
            nearest.push_back({training[position], cosines[position]});
    }
    return nearest;
}

} // namespace ductus
