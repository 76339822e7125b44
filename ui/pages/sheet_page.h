#pragma once

#include "core/report/blocks/sheet.h"
#include "ui/controls/controls.h"
#include "ui/pages/page.h"

namespace ductus {

class SheetView;

/// A page that shows a sheet, computed off the GUI thread, under rows of controls.
class SheetPage : public Page {
    Q_OBJECT

protected:
    explicit SheetPage(Workspace& workspace);

    SheetView* view() const { return m_view; }
    /// Adds a row under the earlier ones.
    QWidget* addControls(const std::vector<LayoutItem>& controls);
    void ask(const Question& question);
    /// For a page that keeps analyses of its own. `analyse` must own all that it reads, and give the answer to
    /// `question`.
    void compute(const Analysis& analyse, const Question& question);
    /// What a page of results says while there is no run.
    void adviseTraining();
    void reset() override;

private:
    SheetView* m_view;
    QBoxLayout* m_controls;
};

} // namespace ductus
