#include "ui/pages/diagnose/diagnose_page.h"

#include "core/analysis/errors/rejection.h"
#include "core/questions/answers.h"
#include "ui/pages/diagnose/remedy_buttons.h"
#include "ui/pages/diagnose/review_bar.h"
#include "ui/pages/diagnose/scratch_pad.h"
#include "ui/sheets/sheet_view.h"

#include <QDoubleSpinBox>
#include <QLabel>

namespace ductus {

DiagnosePage::DiagnosePage(Workspace& workspace)
    : SheetPage(workspace), m_class(comboBox({}, this,
                                             [this] {
                                                 m_chosenClass = m_class->currentText();
                                                 invalidate();
                                             })),
      m_taskNote(noteLabel()),
      m_views(tabBar({tr("Skew"), tr("Cause"), tr("Remedies"), tr("Model"), tr("Slices"), tr("Errors"),
                      tr("Review"), tr("Transfer"), tr("Two runs"), tr("Scratch pad")},
                     this, [this] { invalidate(); })),
      m_threshold(new QDoubleSpinBox), m_rival(comboBox({}, this, [this] { invalidate(); })),
      m_remedies(new RemedyButtons(workspace)), m_review(new ReviewBar(workspace)),
      m_choiceRow(addControls({labelFor(m_class, tr("&Class")), m_class, m_taskNote, Stretch()})),
      m_viewRow(addControls({m_views})),
      m_thresholdRow(addControls({labelFor(m_threshold, tr("&What-if threshold")), m_threshold,
                                  flatButton(tr("Reset"), this, [this] { resetThreshold(); }),
                                  plainLabel(tr("or drag the top of the line in the figure")), Stretch()})),
      m_rivalRow(addControls({labelFor(m_rival, tr("&Against")), m_rival, Stretch()})),
      m_remediesRow(addControls({m_remedies, Stretch()})), m_reviewRow(addControls({m_review})),
      m_scratchPad(new ScratchPad(workspace)), m_moving(workspace.jobs())
{
    layout()->addWidget(m_scratchPad);
    m_taskNote->setWordWrap(false);
    m_rival->setMaximumWidth(400);
    m_threshold->setSingleStep(0.05);
    connect(m_threshold, &QDoubleSpinBox::valueChanged, this, &DiagnosePage::moveThreshold);
    connect(m_review, &ReviewBar::sampleChanged, this, &DiagnosePage::invalidate);
    connect(&workspace.annotator(), &Annotator::annotationsChanged, this, [this] {
        if (m_views->currentIndex() == ReviewView)
            invalidate();
    });
    connect(view(), &SheetView::slid, m_threshold, &QDoubleSpinBox::setValue);
    connect(view(), &SheetView::linkActivated, this, &DiagnosePage::openDetail);
    connect(&workspace.focus(), &Focus::choiceChanged, this, [this] {
        m_chosenClass.clear();
        invalidate();
    });
}

void DiagnosePage::reset()
{
    SheetPage::reset();
    m_diagnosis.reset();
    m_chosenClass.clear();
    m_scratchPad->clear();
    m_remedies->clear();
    m_review->clear();
}

void DiagnosePage::makeDiagnosis()
{
    const QString& system = workspace().focus().system();
    const Runs chosen = workspace().focus().runs();
    const RunPtr run = chosen.size() == 1 ? chosen[0] : mostSkewedRun(*study().corpus, study().runs, system);
    m_taskNote->setText(chosen.size() == 1 ? QString()
                                           : tr("in %1, the task with the largest skew").arg(run->task.name));
    const Diagnosis wanted(study().corpus, study().runs, run,
                           run->classes.contains(m_chosenClass) ? m_chosenClass : QString(), study().olderRuns);
    if (m_diagnosis && m_diagnosis->runs() == wanted.runs() && m_diagnosis->older() == wanted.older() &&
        m_diagnosis->result().run == run && m_diagnosis->label() == wanted.label())
        return;

    m_diagnosis = wanted;
    m_openGroup.clear();
    const QSignalBlocker notByTheUser(m_threshold);
    const bool isProbability = hasThreshold(*run) && run->isCalibrated;
    double reach = 99;
    for (const float confidence : run->confidences)
        reach = std::fmax(reach, 2 * std::abs(confidence));
    m_threshold->setDecimals(hasThreshold(*run) ? 3 : 2);
    m_threshold->setRange(isProbability ? 0 : -reach, isProbability ? 1 : reach);
    resetThreshold();
    setItems(m_class, run->classes, wanted.className());
    QStringList rivals;
    for (const RunPtr& rival : rivalsOf(wanted))
        rivals.append(rival->system + " · " + rival->task.name);
    setItems(m_rival, rivals, m_rival->currentText());
}

void DiagnosePage::refresh()
{
    m_moving.drop();
    const bool hasRuns = !study().runs.empty();
    if (hasRuns)
        makeDiagnosis();
    const auto current = View(m_views->currentIndex());
    const bool scratching = hasRuns && current == ScratchView;
    m_choiceRow->setVisible(hasRuns);
    m_class->setEnabled(current != ReviewView); // The sample is of all errors.
    m_viewRow->setVisible(hasRuns);
    m_thresholdRow->setVisible(hasRuns && current == SkewView &&
                               (m_diagnosis->run().hasScores() || hasThreshold(m_diagnosis->run())));
    m_rivalRow->setVisible(hasRuns && current == RivalView && m_rival->count() > 0);
    m_remediesRow->setVisible(hasRuns && current == RemediesView);
    m_reviewRow->setVisible(hasRuns && current == ReviewView && m_diagnosis->result().hasGold() &&
                            !m_diagnosis->result().errors().empty());
    m_remedies->clear();
    if (hasRuns && current == RemediesView)
        m_remedies->offerFor(*m_diagnosis);
    if (hasRuns && current == ReviewView)
        m_review->follow(*m_diagnosis);
    m_scratchPad->setVisible(scratching);
    view()->setVisible(!scratching);

    if (!hasRuns)
        adviseTraining();
    else if (scratching)
        m_scratchPad->setRun(m_diagnosis->result().run, m_chosenClass);
    else
        compute([wording = diagnosisWording(*m_diagnosis, question(current), study().annotations)](
                    const Job&) { return wording; },
                question(current));
}

Question DiagnosePage::question(View view) const
{
    const Run& run = m_diagnosis->run();
    // With the class named, a pin stays about it when another becomes the over-predicted one.
    QJsonObject options{{"view", choices::diagnosisViews[view]}, {"label", m_diagnosis->className()}};
    if (view == SkewView && isDefined(whatIfThreshold()))
        options["threshold"] = whatIfThreshold();
    if (view == CauseView)
        options["group"] = m_openGroup;
    if (view == ModelView && m_openGroup.toInt() > 1)
        options["fold"] = m_openGroup.toInt();
    if (view == ReviewView)
        options["sample"] = m_review->sample().text();
    if (view == RivalView && m_rival->count() > 0) {
        const RunPtr rival = rivalsOf(*m_diagnosis)[m_rival->currentIndex()];
        options["rival_system"] = rival->system;
        options["rival_task"] = rival->task.name;
    }
    return {"diagnosis", run.system, {run.task.name}, options};
}

double DiagnosePage::whatIfThreshold() const
{
    // The field rounds, and the run's own threshold must give the run's own result.
    const double rounding = 0.5001 * std::pow(10.0, -m_threshold->decimals());
    const double shown = m_threshold->value();
    return std::abs(shown - ownThreshold(m_diagnosis->run())) < rounding ? undefined : shown;
}

void DiagnosePage::resetThreshold()
{
    m_threshold->setValue(ownThreshold(m_diagnosis->run()));
}

void DiagnosePage::moveThreshold()
{
    // One at a time and then the latest: restarting on every move would show nothing until the drag ends.
    if (m_moving.isBusy() || !m_diagnosis)
        return;
    const double threshold = m_threshold->value();
    const Wording figures = [diagnosis = *m_diagnosis, whatIf = whatIfThreshold()](const Job&) {
        Sheet sheet;
        std::ranges::move(thresholdFigures(diagnosis, whatIf), std::back_inserter(sheet.blocks));
        return withCautions(std::move(sheet), diagnosis.corpus(), {diagnosis.result()});
    };
    m_moving.start(
        tr("Computing"),
        [figures, asked = question(SkewView), names = workspace().annotator().displayNames()](const Job& job) {
            return worded(figures, job, names, asked);
        },
        [this, threshold](const Sheet& sheet) {
            view()->replaceFigures(sheet);
            if (threshold != m_threshold->value())
                moveThreshold();
        });
}

void DiagnosePage::openDetail(const Link& link)
{
    if (!link.detail.isEmpty() && std::exchange(m_openGroup, link.detail) != link.detail)
        invalidate();
}

} // namespace ductus
