#include "ui/pages/blind/blind_page.h"

#include "core/base/wording.h"
#include "core/report/blind/blind_sheet.h"
#include "core/report/blind/blind_spreadsheet.h"
#include "ui/controls/dialogs.h"
#include "ui/controls/masking.h"
#include "ui/pages/blind/blind_design_dialog.h"
#include "ui/pages/blind/blind_reading_dialog.h"
#include "ui/sheets/sheet_view.h"

#include <QMenu>

namespace ductus {

BlindPage::BlindPage(Workspace& workspace)
    : SheetPage(workspace),
      m_sample(comboBox({}, this, [this] { choose(m_experiments[m_sample->currentIndex()].sample.design); })),
      m_readings(new QToolButton), m_preparing(workspace.jobs())
{
    QMenu* menu = attachMenu(m_readings, tr("Readings"));
    m_controls =
        addControls({labelFor(m_sample, tr("Sample")), m_sample, m_readings, Stretch(),
                     pushButton(tr("Import a filled spreadsheet…"), this, [this] { askForSpreadsheet(); }),
                     pushButton(tr("&New reading…"), this, [this] { askForDesign(); })});
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillReadingsMenu(menu); });
    connect(&m_preparing, &Worker::failed, &workspace, &Workspace::report);
    connect(&workspace.focus(), &Focus::choiceChanged, this, &BlindPage::followTask);
}

void BlindPage::reset()
{
    followRevision();
    m_design = {};
}

void BlindPage::followRevision()
{
    SheetPage::reset();
    m_preparing.drop();
    m_showsResultsAnyway = false;
    if (m_openReading)
        m_openReading->close();
}

void BlindPage::choose(const BlindDesign& design)
{
    m_design = design;
    m_showsResultsAnyway = false;
    invalidate();
}

void BlindPage::followTask()
{
    const Corpus& corpus = *study().corpus;
    const auto isOfChosenTask = [&](const QString& task) {
        const QString& chosen = workspace().focus().task();
        return corpus.taskNames().contains(task) && corpus.taskNames().contains(chosen) &&
               asksTheSame(corpus, corpus.task(task), corpus.task(chosen));
    };
    for (const BlindExperiment& experiment : blindExperiments(corpus, study().annotations)) {
        if (!isOfChosenTask(m_design.task) && isOfChosenTask(experiment.sample.design.task))
            choose(experiment.sample.design);
    }
}

void BlindPage::refresh()
{
    const Corpus& corpus = *study().corpus;
    m_experiments = blindExperiments(corpus, study().annotations);
    m_controls->setVisible(!m_experiments.empty());
    if (tasksToRead(corpus).isEmpty()) {
        view()->showAdvice(
            tr("There is nothing to read: that needs labelled documents of at least two classes."));
        return;
    }
    if (m_experiments.empty()) {
        view()->showAdvice(tr("Can a person do better than the models? Have someone label a balanced sample "
                              "without seeing its labels."),
                           tr("&New reading…"), [this] { askForDesign(); });
        return;
    }
    const DisplayScope named(workspace().annotator().displayNames());
    QStringList titles;
    int chosen = 0;
    for (const BlindExperiment& experiment : m_experiments) {
        // Whoever comes back to a reading must not land on results that may show its labels.
        if (m_design.task.isEmpty() && !experiment.readersWho(BlindReading::Unfinished).isEmpty())
            m_design = experiment.sample.design;
        chosen = experiment.sample.design == m_design ? sizeOf(titles) : chosen;
        titles.append(blindSampleTitle(corpus, experiment.sample));
    }
    setItems(m_sample, titles, {});
    m_sample->setCurrentIndex(chosen);
    const BlindExperiment& experiment = m_experiments[chosen];
    m_design = experiment.sample.design;
    const bool hasFinished = !experiment.readersWho(BlindReading::Finished).isEmpty();
    const bool hasUnfinished = !experiment.readersWho(BlindReading::Unfinished).isEmpty();
    m_readings->setEnabled(hasFinished || hasUnfinished);
    if (m_openReading)
        view()->showAdvice(tr("A reading is under way."));
    else if (hasFinished && (!hasUnfinished || m_showsResultsAnyway))
        ask(blindQuestion(m_design));
    else
        adviseReading(experiment);
}

void BlindPage::adviseReading(const BlindExperiment& experiment)
{
    const QStringList unfinished = experiment.readersWho(BlindReading::Unfinished);
    if (unfinished.isEmpty()) {
        view()->showAdvice(tr("Nobody has finished reading this sample."), tr("Import a filled spreadsheet…"),
                           [this] { askForSpreadsheet(); });
        return;
    }
    // Every number of the results opens documents with their labels.
    const bool hasResults = !experiment.readersWho(BlindReading::Finished).isEmpty();
    const auto titleFor = [](const QString& reader) {
        return tr("Continue as %1").arg(withoutMnemonic(reader));
    };
    view()->showAdvice(describeUnfinished(experiment) +
                           (hasResults
                                ? ' ' + tr("The results are hidden meanwhile, since they show the labels.")
                                : QString()),
                       titleFor(unfinished[0]), [this, reader = unfinished[0]] { read(m_design, reader); });
    for (const QString& reader : unfinished.sliced(1))
        view()->addAdviceButton(titleFor(reader), [this, reader] { read(m_design, reader); });
    if (hasResults)
        view()->addAdviceButton(tr("Show the results anyway"), [this] {
            m_showsResultsAnyway = true;
            invalidate();
        });
}

void BlindPage::fillReadingsMenu(QMenu* menu)
{
    menu->clear();
    const BlindExperiment experiment = m_experiments[m_sample->currentIndex()];
    const QStringList unfinished = experiment.readersWho(BlindReading::Unfinished);
    for (const QString& reader : unfinished)
        menu->addAction(tr("Continue as %1").arg(withoutMnemonic(reader)), this,
                        [this, reader] { read(m_design, reader); });
    for (const QString& reader : unfinished + experiment.readersWho(BlindReading::Finished))
        menu->addAction(tr("Discard the reading by %1…").arg(withoutMnemonic(reader)), this,
                        [this, experiment, reader] { askToDiscard(experiment, reader); });
}

QStringList BlindPage::knownReaders() const
{
    QStringList readers;
    for (const BlindExperiment& experiment : m_experiments)
        readers +=
            experiment.readersWho(BlindReading::Unfinished) + experiment.readersWho(BlindReading::Finished);
    readers.removeDuplicates();
    return readers;
}

void BlindPage::askForDesign()
{
    // A further reader is to get the sample that is shown.
    const BlindDesign design = m_experiments.empty() ? BlindDesign{workspace().focus().task()} : m_design;
    auto* dialog = new BlindDesignDialog(workspace(), design, knownReaders(), this);
    connect(dialog, &BlindDesignDialog::readingWanted, this, &BlindPage::read);
    connect(dialog, &BlindDesignDialog::spreadsheetWanted, this, [this](const BlindDesign& chosen) {
        askWhereToSave(this, tr("Spreadsheet for a reader"), "blind-sample.csv", "CSV (*.csv)",
                       [this, chosen](const QString& path) { writeSpreadsheet(chosen, path); });
    });
    dialog->open();
}

void BlindPage::read(const BlindDesign& design, const QString& reader)
{
    struct Prepared {
        BlindSample sample;
        BlindReading reading;
        BlindMaterial material;
    };
    m_preparing.start(
        tr("Drawing the sample"),
        [study = study(), design, reader](const Job& job) {
            const BlindExperiment experiment = blindExperimentFor(*study.corpus, study.annotations, design);
            return Prepared{experiment.sample, readingToContinue(*study.corpus, experiment, reader),
                            blindMaterial(*study.corpus, experiment.sample, job)};
        },
        [this](Prepared prepared) {
            const BlindSample sample = prepared.sample;
            workspace().annotator().annotate({editToStore(sample), editToStore(sample, prepared.reading)});
            workspace().requests().openLink({}); // Closes the panel, which shows labels.
            const DisplayScope named(workspace().annotator().displayNames());
            auto* dialog = new BlindReadingDialog(std::move(prepared.material), prepared.reading, this);
            connect(dialog, &BlindReadingDialog::answered, this, [this, sample](const BlindReading& reading) {
                workspace().annotator().annotate({editToStore(sample, reading)});
            });
            connect(dialog, &QDialog::finished, this, [this, sample, dialog](int result) {
                if (result == QDialog::Accepted)
                    workspace().annotator().annotate(
                        {editToStore(sample, finishedReading(*study().corpus, study().annotations, sample,
                                                             dialog->reading()))});
                m_openReading.clear();
                invalidate();
            });
            m_openReading = dialog;
            choose(sample.design);
            dialog->open();
        });
}

void BlindPage::writeSpreadsheet(const BlindDesign& design, const QString& path)
{
    m_preparing.start(
        tr("Drawing the sample"),
        [study = study(), design](const Job& job) {
            const BlindSample sample = blindExperimentFor(*study.corpus, study.annotations, design).sample;
            return std::pair(sample, blindMaterial(*study.corpus, sample, job));
        },
        [this, path](const std::pair<BlindSample, BlindMaterial>& drawn) {
            // First, since a spreadsheet is of no use without its sample.
            workspace().annotator().annotate({editToStore(drawn.first)});
            choose(drawn.first.design);
            m_preparing.start(
                tr("Writing"),
                [file = destinationFor(study(), path, true), material = drawn.second,
                 mask = exportMask()](const Job&) {
                    writeOutputFile(file, Purpose::Documents, blindSpreadsheet(material, mask));
                    return material;
                },
                [this, path, design = drawn.first.design](const BlindMaterial& material) {
                    workspace().announce(describeBlindSpreadsheet(material, design, path));
                });
        });
}

void BlindPage::askForSpreadsheet()
{
    askForPath(this, tr("Filled spreadsheet"), QFileDialog::ExistingFile, [this](const QString& path) {
        askForName(this, tr("Who filled it in?"), knownReaders(),
                   [this, path](const QString& reader) { readSpreadsheet(path, reader); });
    });
}

void BlindPage::readSpreadsheet(const QString& path, const QString& reader)
{
    m_preparing.start(
        tr("Reading"),
        [study = study(), path, reader](const Job& job) {
            return readBlindSpreadsheet(*study.corpus, study.annotations, {path, reader}, job);
        },
        [this](const FilledSpreadsheet& filled) {
            workspace().annotator().annotate({editToStore(filled.sample, filled.reading)});
            if (filled.reading.state == BlindReading::Unfinished)
                workspace().announce(filled.warnings.back().message);
            choose(filled.sample.design);
        });
}

void BlindPage::askToDiscard(const BlindExperiment& experiment, const QString& reader)
{
    const QMessageBox* box = showMessage(
        this, QMessageBox::Question, tr("Discard the answers of %1?").arg(inQuotes(reader)),
        tr("This cannot be undone. If the reading was finished, the results will say that one was discarded."),
        QMessageBox::Discard | QMessageBox::Cancel);
    connect(box, &QMessageBox::finished, this, [this, edit = editToDiscard(experiment, reader)](int answer) {
        if (answer != QMessageBox::Discard)
            return;
        workspace().annotator().annotate({edit});
        invalidate();
    });
}

} // namespace ductus
