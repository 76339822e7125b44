#include "core/report/blocks/link.h"

#include "core/base/wording.h"
#include "core/report/blocks/display_names.h"

namespace ductus {

Link allTestedLink(const Result& result)
{
    return linkTo(result, tr("all test documents"), result.run->documents);
}

Link predictedLink(const Result& result, int label)
{
    return linkTo(result, tr("predicted %1").arg(shownClass(result.labels[label])), result.predictedAs(label));
}

Link trulyLink(const Result& result, int label)
{
    return linkTo(result, tr("truly %1").arg(shownClass(result.labels[label])), result.belongingTo(label));
}

Link trulyOrPredictedLink(const Result& result, int label)
{
    return linkTo(result, tr("truly or predicted %1").arg(shownClass(result.labels[label])),
                  united(result.predictedAs(label), result.belongingTo(label)));
}

} // namespace ductus
