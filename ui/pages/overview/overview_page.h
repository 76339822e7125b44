#pragma once

#include "ui/pages/sheet_page.h"

namespace ductus {

class OverviewPage : public SheetPage {
    Q_OBJECT

public:
    explicit OverviewPage(Workspace& workspace);

protected:
    void reset() override;
    void refresh() override;

private:
    Worker m_auditing;
    bool m_isAudited = false;
};

} // namespace ductus
