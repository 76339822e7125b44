#include "ui/pages/overview/overview_page.h"

#include "core/report/overview/overview_sheet.h"

#include <QFileInfo>

namespace ductus {

void OverviewPage::refresh()
{
    const Wording wording = [corpus = study().corpus](const Job&) {
        constexpr int maxWarnings = 4;
        std::vector<Block> remarks;
        for (const Warning& warning : firstOf(corpus->warnings, maxWarnings))
            remarks.emplace_back(
                Remark{tr("Warning: %1")
                           .arg(located({QFileInfo(warning.place.file).fileName(), warning.place.line},
                                        warning.message))});
        if (sizeOf(corpus->warnings) > maxWarnings)
            remarks.emplace_back(Remark{tr("The button at the bottom right lists the other warnings.")});
        Sheet sheet = overviewSheet(*corpus);
        sheet.blocks.insert(sheet.blocks.begin(), remarks.begin(), remarks.end());
        return sheet;
    };
    compute([wording](const Job&) { return wording; });
}

} // namespace ductus
