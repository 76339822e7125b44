#include "ui/shell/opening_failure.h"

#include "core/base/wording.h"
#include "ui/controls/dialogs.h"

#include <QPushButton>

namespace ductus {

void showOpeningFailure(QWidget* window, const Error& error, const std::function<void()>& chooseOptions)
{
    QMessageBox* box = showError(window, error);
    // A remedy that names a flag has its like among the import options.
    if (!error.remedy().contains(" --"))
        return;
    const QString title =
        error.remedy().contains("--encoding") ? tr("Choose encoding…") : tr("Import options…");
    QObject::connect(box->addButton(title, QMessageBox::ActionRole), &QPushButton::clicked, window,
                     chooseOptions);
}

} // namespace ductus
