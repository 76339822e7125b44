#include "ui/documents/edit_actions.h"

#include "core/base/wording.h"
#include "core/corpus/revisions.h"
#include "core/corpus/task_design.h"
#include "ui/controls/dialogs.h"

#include <QInputDialog>
#include <QMenu>

namespace ductus {

void addEditActions(QMenu* menu, Workspace& workspace, const std::function<Selection()>& documents)
{
    CorpusEditor& editor = workspace.corpusEditor();
    QAction* relabel = menu->addAction(tr("Cha&nge the label…"), menu, [menu, &workspace, documents] {
        const Selection chosen = documents();
        askForName(menu->parentWidget(), tr("Label for %1:").arg(countedDocuments(sizeOf(chosen))),
                   workspace.study().corpus->classes().values, [&workspace, chosen](const QString& label) {
                       workspace.corpusEditor().relabel(chosen, label);
                   });
    });
    QAction* unlabel = menu->addAction(tr("Take the label off, to &question it"), menu,
                                       [&editor, documents] { editor.relabel(documents(), {}); });
    QAction* exclude = menu->addAction(tr("E&xclude from the corpus"), menu,
                                       [&editor, documents] { editor.setExcluded(documents(), true); });
    QAction* include = menu->addAction(tr("&Include again"), menu,
                                       [&editor, documents] { editor.setExcluded(documents(), false); });
    QAction* cut = menu->addAction(tr("C&ut into samples…"), menu, [menu, &workspace, documents] {
        askToCut(menu->parentWidget(), workspace, documents());
    });
    QObject::connect(menu, &QMenu::aboutToShow, menu, [=, &workspace] {
        const Corpus& corpus = *workspace.study().corpus;
        const Selection included = without(documents(), corpus.excluded);
        for (QAction* action : {relabel, exclude, cut})
            action->setEnabled(!included.empty());
        unlabel->setEnabled(!labelled(corpus, included).empty());
        include->setVisible(!intersected(documents(), excludedByUser(corpus)).empty());
    });
}

void askToCut(QWidget* parent, Workspace& workspace, const Selection& documents)
{
    constexpr int usualWords = 1000;
    const int known = workspace.study().corpus->reading.sampleWords;
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Cut into samples"));
    dialog->setLabelText(
        tr("Words in a sample. A shorter text stays whole, and what is left at the end is dropped:"));
    dialog->setIntRange(10, 10'000'000);
    dialog->setIntStep(500);
    dialog->setIntValue(known > 0 ? known : usualWords);
    QObject::connect(dialog, &QInputDialog::intValueSelected, &workspace, [&workspace, documents](int words) {
        workspace.corpusEditor().cutIntoSamples(documents, words);
    });
    dialog->open();
}

} // namespace ductus
