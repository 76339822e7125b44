#include "ui/shell/help_dialogs.h"

#include "core/base/version.h"
#include "core/base/wording.h"
#include "ui/controls/appearance.h"
#include "ui/controls/controls.h"
#include "ui/controls/dialogs.h"
#include "ui/controls/plain_table.h"
#include "ui/controls/table_model.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMainWindow>
#include <QMenuBar>

namespace ductus {
namespace {

Table keysTable(const QMenuBar& bar)
{
    Table table{.headings = {{tr("Shortcut")}, {tr("Action")}}};
    const auto add = [&](const QString& keys, const QString& action) {
        table.rows.push_back({{textCell(keys), textCell(action)}});
    };
    add(tr("Arrow keys, Enter"), tr("In a figure or table, move and open the documents"));
    add(tr("Space"), tr("Tick a value, in the list beside the documents"));
    add(tr("Esc"), tr("Close the document panel"));
    add("T, N", tr("Tag the open document; write a note on it"));
    add("1 – 9", tr("Put one of the first nine tags on it, or take it off"));
    for (const QAction* menu : bar.actions()) {
        for (const QAction* action : menu->menu()->actions()) {
            if (!action->shortcut().isEmpty())
                add(action->shortcut().toString(QKeySequence::NativeText),
                    menu->iconText() + " › " + action->iconText());
        }
    }
    return table;
}

} // namespace

void showKeys(QMainWindow& window)
{
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Shortcuts"));
    auto* table = new PlainTable;
    table->setAccessibleName(dialog->windowTitle());
    table->setModel(new TableModel(keysTable(*window.menuBar()), table));
    table->fitColumns(600);
    table->setMinimumWidth(table->horizontalHeader()->length() + 30);
    table->horizontalHeader()->setStretchLastSection(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->setLayout(column({table, buttons}, 12));
    dialog->resize(forTextSize(520), window.height() * 4 / 5);
    dialog->open();
}

void showAbout(QMainWindow& window)
{
    showMessage(&window, QMessageBox::Information, tr("Ductus %1").arg(version()),
                tr("A workbench for corpus inspection and error analysis. Free software under the GNU GPL, "
                   "version 3.") +
                    "\n\n" +
                    tr("What the models cannot support: the gender labels are the corpus’s binary ones, and "
                       "accuracy on them is near chance. No score, for gender or for authorship, is evidence "
                       "about a person."));
}

} // namespace ductus
