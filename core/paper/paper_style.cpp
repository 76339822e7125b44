#include "core/paper/paper_style.h"

#include "core/base/wording.h"

namespace ductus {

QJsonObject styleJson(const PaperStyle& style)
{
    return {{"width_cm", style.widthCm},
            {"enlargement", style.enlargement},
            {"serif", style.serif},
            {"grey", style.grey},
            {"titles", style.titled}};
}

std::vector<PaperPreset> paperPresets()
{
    return {{"acl-column", tr("ACL column"), 7.7},
            {"acl-page", tr("ACL page"), 16},
            {"lncs", tr("LNCS"), 12.2},
            {"slide", tr("Slide"), 30, 2}};
}

} // namespace ductus
