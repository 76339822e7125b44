#include "ui/documents/reader.h"

#include "core/base/wording.h"
#include "ui/controls/appearance.h"
#include "ui/controls/controls.h"
#include "ui/controls/flat_style.h"
#include "ui/documents/evidence_legend.h"
#include "ui/documents/text_view.h"

#include <QSettings>

namespace ductus {
namespace {

enum EvidenceChoice : std::uint8_t { ForPredicted, ForTruth, PredictedAgainstTruth, NoEvidence, FirstClass };

constexpr const char* reflowKey = "reflow";

} // namespace

Reader::Reader(Workspace& workspace)
    : m_workspace(workspace), m_loading(workspace.jobs()), m_comparing(workspace.jobs()),
      m_heading(titleLabel()), m_headingRow(row({m_heading}, 0, 0)),
      m_attributes(noteLabel({}, type_scale::small)), m_details(noteLabel({}, type_scale::small)),
      m_truth(classChip(&AnnotatedDocument::truth)), m_called(classChip(&AnnotatedDocument::called)),
      m_verdict(noteLabel({}, type_scale::small)), m_runRow(new QWidget),
      m_evidence(comboBox({}, this, [this] { load(); })), m_text(new TextView), m_partRow(new QWidget),
      m_partNumber(plainLabel()), m_legend(new EvidenceLegend),
      m_reflow(iconButton("wrap_text", tr("Join wrapped lines"), this, [this] {
          QSettings().setValue(reflowKey, m_reflow->isChecked());
          m_text->setReflowing(m_reflow->isChecked());
      }))
{
    m_verdict->setObjectName("verdict");
    m_details->setObjectName("details");
    m_details->hide();
    QToolButton* details = iconButton("info_outline", tr("All attributes"), this,
                                      [this] { m_details->setHidden(!m_details->isHidden()); });
    details->setCheckable(true);
    m_reflow->setCheckable(true);
    m_reflow->setChecked(QSettings().value(reflowKey, true).toBool());
    m_text->setReflowing(m_reflow->isChecked());
    QToolButton* alike =
        iconButton("scatter_plot", tr("Similar by document vectors"), this, [this] { findSimilarVectors(); });
    alike->setObjectName("similarVectors");
    addButton(alike);
    addButton(m_reflow);
    addButton(details);

    QToolButton* similar = linkButton(tr("Similar"), this, [this] { findSimilar(); });
    similar->setObjectName("similar");
    similar->setToolTip(tr("List the training documents most like this one"));
    m_runRow->setLayout(row({labelFor(m_evidence, tr("Evidence")), m_evidence, Stretch(), similar}));
    m_partRow->setLayout(
        row({flatButton(tr("Previous"), this, [this] { m_text->showPart(m_text->part() - 1); }), Stretch(),
             m_partNumber, Stretch(),
             flatButton(tr("Next"), this, [this] { m_text->showPart(m_text->part() + 1); })}));
    m_chips = row({m_truth, m_called, Stretch()}, 0, 4);
    m_text->setMinimumHeight(90);
    QBoxLayout* layout = column(
        {m_headingRow, m_attributes, m_details, m_chips, m_verdict, m_runRow, m_text, m_partRow, m_legend}, 0,
        3);
    layout->setStretchFactor(m_text, 1);
    setLayout(layout);

    connect(m_text, &TextView::partChanged, this, &Reader::showPartNumber);
    for (const Worker* worker : {&m_loading, &m_comparing})
        connect(worker, &Worker::failed, &workspace, &Workspace::report);
    // The last document must not pass for the one that could not be shown.
    connect(&m_loading, &Worker::failed, this, [this] { display({}); });
    connect(&m_loading, &Worker::cancelled, this, [this] { display({}); });
    connect(&workspace, &Workspace::opened, this, [this] { read(-1, {}); });
    connect(&workspace, &Workspace::corpusChanged, this, [this] {
        offerClasses();
        load();
    });
    onLookChange(this, [this] { m_legend->describe(m_text->annotated()); });
    display({});
}

QToolButton* Reader::classChip(QString AnnotatedDocument::*name)
{
    QToolButton* chip = flatButton({}, this, [this, name] {
        const QString label = m_text->annotated().*name;
        if (m_workspace.study().corpus->classes().values.contains(label))
            m_workspace.requests().openClass(label);
    });
    chip->setCursor(Qt::PointingHandCursor);
    chip->setMinimumWidth(40);
    setLook(chip, ButtonLook::Chip);
    return chip;
}

void Reader::resizeEvent(QResizeEvent*)
{
    fitChips();
}

void Reader::fitChips()
{
    const bool fit = m_truth->sizeHint().width() + m_called->sizeHint().width() + m_chips->spacing() <= width();
    m_chips->setDirection(fit ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_chips->setStretch(2, int(fit));
}

void Reader::addButton(QWidget* button)
{
    m_headingRow->addWidget(button, 0, Qt::AlignTop);
    m_headingRow->setStretch(0, 1);
}

RunPtr Reader::run() const
{
    return m_document < 0 ? nullptr : m_context.runAmong(m_workspace.study().runs);
}

void Reader::read(int document, const Link& context, int focus)
{
    const bool sameChoices =
        run() && run() == context.runAmong(m_workspace.study().runs) && context.label == m_context.label;
    m_document = document;

    m_focus = focus;
    m_context = context.withoutDocuments();
    if (!sameChoices)
        offerClasses();
    load();
}

void Reader::offerClasses()
{
    const int before = m_evidence->currentIndex();
    const QStringList classes = run() ? run()->classes : QStringList();
    const bool verifies = run() && run()->task.kind == TaskKind::Verification;
    setItems(m_evidence,
             QStringList{verifies ? tr("known author") : tr("predicted class"), tr("true class"),
                         tr("predicted against true"), tr("none")} +
                 classes,
             {});
    if (classes.contains(m_context.label))
        m_evidence->setCurrentIndex(FirstClass + int(classes.indexOf(m_context.label)));
    else if (before > ForPredicted && before < FirstClass)
        m_evidence->setCurrentIndex(before);
}

void Reader::load()
{
    m_comparing.drop();
    if (m_document < 0) {
        m_loading.drop();
        display({});
        return;
    }
    const int choice = m_evidence->currentIndex();
    const AnnotationRequest request{m_context.marked, run(), choice != NoEvidence,
                                    choice >= FirstClass ? m_evidence->currentText() : QString(),
                                    choice == ForTruth                ? AnnotationRequest::Truth
                                    : choice == PredictedAgainstTruth ? AnnotationRequest::PredictedAgainstTruth
                                                                      : AnnotationRequest::Label};
    m_loading.start(
        tr("Reading"),
        [corpus = m_workspace.study().corpus, document = m_document, request,
         names = m_workspace.annotator().displayNames()](const Job& job) {
            const DisplayScope coloured(names);
            return annotateDocument(*corpus, document, request, job);
        },
        [this](AnnotatedDocument annotated) { display(std::move(annotated)); });
}

void Reader::display(AnnotatedDocument annotated)
{
    m_heading->setText(annotated.heading);
    m_attributes->setText(annotated.attributes);
    m_details->setText(annotated.details);
    m_truth->setText(withoutMnemonic(tr("True: %1").arg(annotated.truth)));
    m_truth->setHidden(annotated.truth.isEmpty());
    m_called->setText(withoutMnemonic(tr("Called: %1").arg(annotated.called)));
    m_called->setHidden(annotated.called.isEmpty());
    setLook(m_called, annotated.isWrong ? ButtonLook::ErrorChip : ButtonLook::Chip);
    fitChips();
    setTextOrHide(m_verdict, annotated.verdict);
    m_reflow->setHidden(annotated.wrappingBreaks.empty());
    findChild<QWidget*>("similarVectors")->setVisible(annotated.hasVector);
    m_runRow->setVisible(run() != nullptr);
    findChild<QWidget*>("similar")->setVisible(run() && !run()->models.empty());
    m_legend->describe(annotated);
    m_text->showAnnotated(std::move(annotated), m_focus);
}

void Reader::showPartNumber()
{
    m_partRow->setVisible(m_text->partCount() > 1);
    m_partNumber->setText(
        tr("Part %1 of %2").arg(formatCount(m_text->part() + 1), formatCount(m_text->partCount())));
}

void Reader::findSimilar()
{
    m_comparing.start(
        tr("Comparing with training documents"),
        [corpus = m_workspace.study().corpus, run = run(), document = m_document](const Job& job) {
            return similarTrainingLink(*corpus, *run, document, corpus->text(document), job);
        },
        [this](const Link& link) { m_workspace.requests().openLink(link); });
}

void Reader::findSimilarVectors()
{
    m_comparing.start(
        tr("Comparing vectors"),
        [corpus = m_workspace.study().corpus, document = m_document](const Job& job) {
            return similarVectorsLink(*corpus, document, job);
        },
        [this](const Link& link) { m_workspace.requests().openLink(link); });
}

} // namespace ductus
