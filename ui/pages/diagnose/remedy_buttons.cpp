#include "ui/pages/diagnose/remedy_buttons.h"

#include "core/base/wording.h"
#include "ui/controls/controls.h"

#include <QGridLayout>
#include <QPushButton>

namespace ductus {

RemedyButtons::RemedyButtons(Workspace& workspace)
    : m_workspace(workspace), m_finding(workspace.jobs()), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    connect(&workspace.storage(), &Storage::changingChanged, this,
            [this] { setEnabled(!m_workspace.storage().isChanging()); });
}

void RemedyButtons::clear()
{
    m_finding.drop();
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->hide();
        button->deleteLater();
    }
}

void RemedyButtons::offerFor(const Diagnosis& diagnosis)
{
    clear();
    // If this fails, so does the sheet, which says why.
    m_finding.start(
        tr("Finding remedies"), [diagnosis](const Job& job) { return diagnosis.remedies(job); },
        [this, run = diagnosis.result().run](const std::vector<Remedy>& remedies) {
            constexpr int columns = 2;
            for (int index = 0; index < sizeOf(remedies); ++index) {
                const Remedy& remedy = remedies[index];
                QPushButton* button =
                    pushButton(withoutMnemonic(remedy.title.text()), this,
                               [this, run, remedy] { m_workspace.runActions().tryRemedy(run, remedy); });
                button->setToolTip(tooltipText(tr("Makes the system %1, and compares the two.")
                                                   .arg(inQuotes(remediedSystem(*run, remedy)))));
                m_grid->addWidget(button, index / columns, index % columns);
            }
        });
}

} // namespace ductus
