#include "ui/pages/blind/blind_design_dialog.h"

#include "core/analysis/blind/blind_reading.h"
#include "core/base/wording.h"
#include "ui/controls/appearance.h"
#include "ui/controls/controls.h"

#include <QFormLayout>
#include <QSpinBox>

namespace ductus {

BlindDesignDialog::BlindDesignDialog(Workspace& workspace, const BlindDesign& usual, const QStringList& readers,
                                     QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_drawing(workspace.jobs()),
      m_task(comboBox({}, this, [this] { describeSample(); })), m_size(new QSpinBox), m_seed(new QSpinBox),
      m_reader(new QComboBox), m_description(textLabel())
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Blind reading"));
    setItems(m_task, tasksToRead(*workspace.study().corpus), usual.task);
    m_size->setRange(2, BlindDesign::maxSize);
    m_size->setValue(usual.size);
    m_seed->setRange(0, std::numeric_limits<int>::max());
    m_seed->setValue(int(usual.seed));
    m_reader->setEditable(true);
    m_reader->setCompleter(nullptr); // It would turn Ann into Anna.
    m_reader->addItems(readers);
    m_reader->setCurrentIndex(-1);
    m_description->setObjectName("sampleDescription");
    m_description->setAlignment(Qt::AlignTop);
    m_description->setMinimumHeight(3 * fontMetrics().lineSpacing());

    auto* form = new QFormLayout;
    form->addRow(labelFor(m_task, tr("&Task")), m_task);
    form->addRow(labelFor(m_size, tr("Most documents")), m_size);
    form->addRow(labelFor(m_seed, tr("Seed")), m_seed);
    form->addRow(labelFor(m_reader, tr("Reader")), m_reader);
    QPushButton* write = pushButton(tr("Write a spreadsheet…"), this, [this] {
        accept();
        emit spreadsheetWanted(design());
    });
    write->setToolTip(tr("For a reader who has no Ductus"));
    QPushButton* begin = primaryButton(tr("Start reading"), this, [this] { start(); });
    setLayout(
        column({noteLabel(tr("The same task, size and seed give every reader the same texts. A reader who has "
                             "seen their labels elsewhere is not blind.")),
                form, m_description,
                row({write, Stretch(), pushButton(tr("Cancel"), this, [this] { reject(); }), begin})},
               cardPadding, 10));
    begin->setDefault(true);
    setMinimumWidth(forTextSize(480));
    m_reader->setFocus();

    for (const QSpinBox* box : {m_size, m_seed})
        connect(box, &QSpinBox::valueChanged, this, &BlindDesignDialog::describeSample);
    connect(&m_drawing, &Worker::failed, this,
            [this](const Error& error) { m_description->setText(error.message()); });
    connect(&workspace, &Workspace::opened, this, &QDialog::reject);
    describeSample();
}

BlindDesign BlindDesignDialog::design() const
{
    return {m_task->currentText(), m_size->value(), Seed(m_seed->value())};
}

void BlindDesignDialog::describeSample()
{
    m_drawing.start(
        tr("Drawing the sample"),
        [study = m_workspace.study(), design = design()](const Job&) {
            return blindExperimentFor(*study.corpus, study.annotations, design);
        },
        [this](const BlindExperiment& experiment) {
            const QStringList readers = experiment.readersWho(BlindReading::Finished);
            QString text = tr("The sample has %1.").arg(countedDocuments(sizeOf(experiment.sample.documents)));
            if (sizeOf(experiment.sample.documents) < experiment.sample.design.size)
                text += ' ' + tr("With more, up to %1, the classes would not be balanced.")
                                  .arg(formatCount(experiment.sample.design.size));
            if (!readers.isEmpty())
                text += ' ' + tr("It has been read by %1.").arg(listed(readers));
            m_description->setText(text);
        });
}

void BlindDesignDialog::start()
{
    const QString reader = m_reader->currentText();
    // A mistake is mended here, with the rest still filled in.
    m_drawing.start(
        tr("Drawing the sample"),
        [study = m_workspace.study(), design = design(), reader](const Job&) {
            readingToContinue(*study.corpus, blindExperimentFor(*study.corpus, study.annotations, design),
                              reader);
            return design;
        },
        [this, reader](const BlindDesign& chosen) {
            accept();
            emit readingWanted(chosen, reader);
        });
}

} // namespace ductus
