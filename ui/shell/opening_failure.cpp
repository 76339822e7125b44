#include "ui/shell/opening_failure.h"

#include "core/base/wording.h"
#include "ui/controls/dialogs.h"

#include <QPushButton>

namespace ductus {

void showOpeningFailure(QWidget* window, const Error& error, const std::function<void()>& chooseOptions)
{
    QMessageBox* box = showError(window, error);
    if (error.hint().option == ReadingOption::None)
        return;
    const QString title =
        error.hint().option == ReadingOption::Encoding ? tr("Choose encoding…") : tr("Import options…");
    QObject::connect(box->addButton(title, QMessageBox::ActionRole), &QPushButton::clicked, window,
                     chooseOptions);
}

} // namespace ductus
