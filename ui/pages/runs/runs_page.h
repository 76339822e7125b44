#pragma once

#include "ui/pages/sheet_page.h"

namespace ductus {

/// The scores of every system on every task.
class RunsPage : public SheetPage {
    Q_OBJECT

public:
    explicit RunsPage(Workspace& workspace);

protected:
    void refresh() override;
};

} // namespace ductus
