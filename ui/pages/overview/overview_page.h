#pragma once

#include "ui/pages/sheet_page.h"

namespace ductus {

class OverviewPage : public SheetPage {
    Q_OBJECT

public:
    explicit OverviewPage(Workspace& workspace) : SheetPage(workspace) {}

protected:
    void refresh() override;
};

} // namespace ductus
