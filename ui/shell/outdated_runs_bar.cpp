#include "ui/shell/outdated_runs_bar.h"

#include "core/base/wording.h"
#include "core/report/edits/edit_tables.h"
#include "ui/controls/card.h"
#include "ui/controls/controls.h"

namespace ductus {

QWidget* outdatedRunsBar(Workspace& workspace)
{
    auto* bar = new Bar(Qt::BottomEdge);
    bar->setObjectName("outdatedRuns");
    QLabel* sentence = textLabel();
    const auto ask = [&workspace](Step::Target target) {
        emit workspace.requests().stepWanted({.target = target});
    };
    QPushButton* retrain = pushButton(tr("Train again"), bar, [ask] { ask(Step::Retraining); });
    QBoxLayout* line = row({new IconLabel("warning_amber", true), sentence,
                            linkButton(tr("Show the edits"), bar, [ask] { ask(Step::EditLog); }), retrain});
    line->setStretch(1, 1);
    line->setContentsMargins(pageMargin, 3, pageMargin, 4);
    bar->setLayout(line);
    const auto follow = [&workspace, bar, sentence, retrain] {
        const Study& study = workspace.study();
        sentence->setText(workspace.isOpen() ? outdatedRunsSentence(*study.corpus, study.runs, study.olderRuns)
                                             : QString());
        bar->setHidden(sentence->text().isEmpty());
        retrain->setEnabled(!workspace.storage().isChanging());
    };
    QObject::connect(&workspace.storage(), &Storage::changingChanged, bar, follow);
    QObject::connect(&workspace.runActions(), &RunActions::runsChanged, bar, follow);
    bar->hide();
    return bar;
}

} // namespace ductus
