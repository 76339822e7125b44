#include "ui/shell/submission_mapping.h"

#include "core/base/wording.h"
#include "core/formats/predictions/class_spellings.h"
#include "core/formats/tables/roles.h"
#include "ui/controls/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

namespace ductus {

SubmissionMapping::SubmissionMapping()
    : m_id(comboBox({}, this,
                    [this] {
                        emit layoutChosen([column = m_id->currentIndex() == 0 ? noRole : m_id->currentText()](
                                              SubmissionOptions& options) { options.idColumn = column; });
                    })),
      m_answer(comboBox({}, this,
                        [this] {
                            emit layoutChosen(
                                [column = m_answer->currentIndex() == 0 ? QString() : m_answer->currentText()](
                                    SubmissionOptions& options) { options.answerColumn = column; });
                        })),
      m_alignment(comboBox({}, this,
                           [this] {
                               if (const QVariant chosen = m_alignment->currentData(); chosen.isValid())
                                   emit alignmentChosen(Alignment(chosen.toInt()));
                           })),
      m_classes(new QTableWidget(0, 2)), m_classesPanel(new QWidget)
{
    setLayout(row({labelFor(m_id, tr("I&d column")), m_id, labelFor(m_answer, tr("A&nswer column")), m_answer,
                   labelFor(m_alignment, tr("&Join rows")), m_alignment, Stretch()}));
    m_alignment->setMinimumContentsLength(36);
    m_classes->setHorizontalHeaderLabels({tr("In the file"), tr("Class")});
    m_classes->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_classes->verticalHeader()->hide();
    m_classes->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_classes->setTabKeyNavigation(false);
    QPushButton* sorted = pushButton(tr("Numbers follow the sorted classes"), this, [this] {
        emit layoutChosen([classes = m_sortedClasses](SubmissionOptions& options) {
            options.classes = classes;
            options.labels.clear();
        });
    });
    sorted->setToolTip(tr("As scikit-learn numbers them"));
    m_classesPanel->setLayout(column({labelFor(m_classes, tr("C&lasses")), m_classes, sorted}));
}

void SubmissionMapping::showFile(const Corpus& corpus, const Submission& submission,
                                 const SubmissionOptions& options, std::optional<Alignment> alignment)
{
    const auto offerColumns = [&](QComboBox* box, const QString& none, const QString& chosen) {
        setItems(box, QStringList{none} + submission.columns, {});
        box->setCurrentIndex(int(submission.columns.indexOf(chosen)) + 1);
        box->setEnabled(!submission.columns.isEmpty());
    };
    offerColumns(m_id, tr("none"), submission.idColumn);
    offerColumns(m_answer, submission.scoredClasses.isEmpty() ? tr("Choose…") : tr("the best score"),
                 submission.answerColumn);
    m_alignment->clear();
    if (!alignment)
        m_alignment->addItem(tr("Choose…"));
    for (int way = 0; way < alignmentNames().size(); ++way) {
        const bool needsIds = Alignment(way) != Alignment::InOrder && Alignment(way) != Alignment::Texts;
        if (needsIds ? submission.hasIds : Alignment(way) == Alignment::InOrder || submission.hasTexts)
            m_alignment->addItem(alignmentPhrase(Alignment(way)), way);
    }
    m_alignment->setCurrentIndex(alignment ? m_alignment->findData(int(*alignment)) : 0);
    m_alignment->setEnabled(!submission.rows.empty());
    showClasses(corpus, submission, options);
}

void SubmissionMapping::showClasses(const Corpus& corpus, const Submission& submission,
                                    const SubmissionOptions& options)
{
    constexpr int mostShown = 100;
    const QStringList& classes = corpus.classes().values;
    QStringList written = submission.writtenClasses;
    written.removeIf([&](const QString& name) {
        return name == unknownAuthor || (classes.contains(name) && !classNumberIn(name));
    });
    written = written.mid(0, mostShown);
    written.sort();
    m_sortedClasses = classes;
    m_sortedClasses.sort();
    ClassSpellings spellings(corpus, options);
    spellings.noteNumbering(submission.writtenClasses);
    m_classesPanel->setVisible(!written.isEmpty());
    m_classes->setRowCount(0);
    m_classes->setRowCount(sizeOf(written));
    for (int row = 0; row < written.size(); ++row) {
        QComboBox* box = comboBox(QStringList{tr("Choose…")} + classes, this, [] {});
        box->setAccessibleName(tr("Class for %1").arg(written[row]));
        box->setCurrentIndex(int(classes.indexOf(spellings.classOf(written[row]))) + 1);
        connect(box, &QComboBox::activated, this, [this, name = written[row], classes](int index) {
            emit layoutChosen([name, label = classes.value(index - 1, name)](SubmissionOptions& chosen) {
                chosen.labels[name] = label;
            });
        });
        m_classes->setItem(row, 0, new QTableWidgetItem(written[row]));
        m_classes->setCellWidget(row, 1, box);
    }
}

} // namespace ductus
