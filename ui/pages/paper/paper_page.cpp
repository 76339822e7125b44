#include "ui/pages/paper/paper_page.h"

#include "core/base/wording.h"
#include "ui/controls/appearance.h"
#include "ui/controls/card.h"
#include "ui/controls/controls.h"
#include "ui/controls/dialogs.h"
#include "ui/controls/language_choice.h"
#include "ui/controls/masking.h"
#include "ui/controls/theme.h"
#include "ui/pages/paper/names_editor.h"
#include "ui/pages/paper/pin_editor.h"
#include "ui/pages/paper/preview_pane.h"
#include "ui/pages/paper/style_form.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace ductus {
namespace {

void keepWidth(QWidget* pane, int pixels)
{
    const auto fit = [pane, pixels] { pane->setFixedWidth(forTextSize(pixels)); };
    fit();
    onLookChange(pane, fit);
}

QString paperHeadline(const Report& report)
{
    std::array<int, 3> counts{};
    for (const Exhibit* exhibit : report.exhibits())
        ++counts[exhibit->pin.isNumber() ? 2 : int(!exhibit->isFigure())];
    QStringList parts{counted(counts[0], "%n figure", "%n figures"),
                      counted(counts[1], "%n table", "%n tables"),
                      counted(counts[2], "%n number", "%n numbers")};
    parts.removeIf([](const QString& part) { return part.startsWith('0'); });
    return QString((report.overview.empty() ? tr("The paper has %1.").arg(listed(parts))
                                            : tr("Nothing is pinned, so the export is this overview.")) +
                   ' ' + report.languageWarning())
        .trimmed();
}

} // namespace

PaperPage::PaperPage(Workspace& workspace)
    : Page(workspace), m_list(new ExhibitList), m_headline(noteLabel({}, type_scale::small)),
      m_editor(new PinEditor), m_unpinned(noteLabel(tr("Pins can be edited. Press Pin beside any figure or "
                                                       "table, or Pin all to start from this overview."))),
      m_style(new StyleForm), m_names(new NamesEditor), m_export(workspace.jobs()),
      m_preview(new PreviewPane(makeExporting())), m_snapshots(workspace.jobs())
{
    m_preview->setContentsMargins(4, cardGap, cardGap, cardGap);
    QBoxLayout* layout = row({m_listPane = makeListPane(), m_preview, makeEditingPane()}, 0, 0);
    layout->setStretchFactor(m_preview, 1);
    setLayout(layout);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    connect(m_style, &StyleForm::chosen, this, [this](const PaperStyle& style) {
        change([&](const Annotations& now) { return editsToRestyle(now, style); });
    });
    connect(m_names, &NamesEditor::changed, this, [this](const DisplayNames& names) {
        change([&](const Annotations& now) { return editsToRename(now, names); });
    });
    connect(m_editor, &PinEditor::changed, this, [this](const Pin& pin) {
        change([&](const Annotations& now) { return editsToChange(now, pin); });
        m_isEcho = worker().isBusy();
    });
    connect(m_editor, &PinEditor::askedAgain, this, &PaperPage::takeSnapshot);
    connect(m_preview, &PreviewPane::changesSeen, this, [this] { takeSnapshot(m_list->current()->pin); });
    connect(m_preview, &PreviewPane::linkActivated, &workspace.requests(), &Requests::openLink);
    connect(m_list, &QListWidget::currentRowChanged, this, [this] {
        m_editor->handIn();
        showCurrent();
    });
    connect(m_list, &QListWidget::itemSelectionChanged, this,
            [this] { m_join->setEnabled(m_list->selectedKeys().size() > 1); });

    connect(&LanguageChoice::instance(), &LanguageChoice::exportsChanged, this, &PaperPage::invalidate);
    connect(&workspace, &Workspace::aboutToLeave, m_editor, &PinEditor::handIn);
    connect(&workspace, &Workspace::aboutToLeave, &m_snapshots, &Worker::await);
    connect(&workspace.runActions(), &RunActions::publishedChanged, this, [this] {
        m_answers.reset();
        invalidate();
    });
    connect(&workspace.annotator(), &Annotator::annotationsChanged, this, [this] {
        if (study().annotations.paper != m_entries)
            invalidate();
    });
    connect(&worker(), &Worker::failed, this, [this](const Error& error) {
        showReport(nullptr);
        m_headline->setText(error.message());
    });
    connect(&m_snapshots, &Worker::failed, this, [this](const Error& error) {
        this->workspace().report(error);
        showCurrent();
    });
}

QWidget* PaperPage::makeListPane()
{
    const auto move = [this](int steps) {
        change([&](const Annotations& now) { return editsToMovePin(now, m_list->current()->pin.key, steps); });
    };
    const auto remove = [this] {
        change([&](const Annotations& now) { return editsToUnpin(now, m_list->current()->pin.key); });
    };
    m_join = linkButton(tr("Join"), this, [this] {
        change([&](const Annotations& now) { return editsToJoin(now, m_list->selectedKeys()); });
    });
    m_join->setToolTip(tr("Choose figures with Ctrl or Shift, and join them as lettered panels. Removing the "
                          "joined figure parts them again."));
    m_arranging = new QWidget;
    m_arranging->setLayout(row({iconButton("arrow_upward", tr("Move up"), this, [move] { move(-1); }),
                                iconButton("arrow_downward", tr("Move down"), this, [move] { move(1); }),
                                iconButton("delete", tr("Remove"), this, remove), Stretch(), m_join},
                               0, 0));
    m_pinAll = pushButton(tr("&Pin all"), this, [this] { workspace().annotator().pin(m_report->overview); });
    m_pinAll->setToolTip(tr("Pin the overview, to arrange it and edit its captions"));
    m_headline->setObjectName("headline");

    auto* pane = new QWidget;
    pane->setLayout(column({m_headline, m_pinAll, m_arranging, m_list}, cardGap, 4));
    keepWidth(pane, 204);
    return pane;
}

QWidget* PaperPage::makeEditingPane()
{
    auto* ofPin = new QWidget;
    ofPin->setLayout(column({m_unpinned, m_editor, Stretch()}));
    auto* forms = new QStackedWidget;
    for (QWidget* form : std::initializer_list<QWidget*>{ofPin, m_style, m_names}) {
        auto* area = new QScrollArea;
        form->setContentsMargins(cardGap, 6, cardGap, cardGap);
        area->setWidget(form);
        area->setWidgetResizable(true);
        area->setFrameShape(QFrame::NoFrame);
        area->setFocusPolicy(Qt::NoFocus);
        area->setBackgroundRole(QPalette::Base);
        area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        forms->addWidget(area);
    }
    QTabBar* tabs = tabBar({tr("This pin"), tr("Style"), tr("Names")}, this, [] {});
    connect(tabs, &QTabBar::currentChanged, forms, &QStackedWidget::setCurrentIndex);

    auto* pane = new Bar(Qt::LeftEdge);
    pane->setLayout(column({row({tabs, Stretch()}, 6), forms}, 1, 0));
    keepWidth(pane, 300);
    return pane;
}

QLayout* PaperPage::makeExporting()
{
    QPushButton* start = primaryButton(tr("E&xport all…"), this, [this] {
        m_editor->handIn();
        askForPath(this, tr("Export into a folder"), QFileDialog::Directory, [this](const QString& folder) {
            m_export.start(reportMaker(masksExports()), destinationFor(study(), folder));
        });
    });
    auto* progress = new QProgressBar;
    progress->setTextVisible(false);
    progress->setMaximumWidth(90);
    QPushButton* cancel = pushButton(tr("Cancel"), this, [this] { m_export.cancel(); });
    const auto showExporting = [=](bool exporting) {
        start->setVisible(!exporting);
        progress->setVisible(exporting);
        cancel->setVisible(exporting);
    };
    progress->hide();
    cancel->hide();
    connect(&m_export, &ReportExport::progressed, this, [=](int done, int total) {
        progress->setRange(0, total);
        progress->setValue(done);
        showExporting(true);
    });
    connect(&m_export, &ReportExport::finished, this, [=, this](const QString& message) {
        showExporting(false);
        workspace().announce(message);
    });
    connect(&m_export, &ReportExport::failed, this, [=, this](const Error& error) {
        showExporting(false);
        workspace().report(error);
    });
    return row({progress, start, cancel});
}

const Answers& PaperPage::answers()
{
    m_answers = m_answers ? m_answers->updatedTo(study()) : Answers(study());
    return *m_answers;
}

std::function<Report(const Job&)> PaperPage::reportMaker(bool masked)
{
    return
        [answers = answers(),
         request = ReportRequest{paperStyleOf(study().annotations), {}, masked, LanguageChoice::ofExports()}](
            const Job& job) { return reportOf(answers, request, job); };
}

void PaperPage::change(const std::function<std::vector<Edit>(const Annotations&)>& editsFor)
{
    m_snapshots.await();
    m_isEcho = false;
    try {
        workspace().annotator().annotate(editsFor(study().annotations));
    } catch (const Error& error) {
        workspace().report(error);
    }
}

void PaperPage::takeSnapshot(const Pin& pin)
{
    m_snapshots.start(
        tr("Computing"),
        [answers = answers(), pin, names = workspace().annotator().displayNames()](const Job& job) {
            return NewPin{pin, answerTo(answers, pin, names, allLanguages, job)};
        },
        [this, runs = study().runs](const NewPin& taken) {
            workspace().annotator().annotate(editsToChange(study().annotations, taken, runs));
        });
}

void PaperPage::refresh()
{
    m_entries = study().annotations.paper;
    m_style->showStyle(paperStyleOf(study().annotations));
    m_names->showNames(study(), workspace().annotator().displayNames());
    // Unmasked, so that editing a caption or pinning the overview loses nothing. The preview masks its own
    // copy.
    worker().start(tr("Computing"), reportMaker(false),
                   [this](Report report) { showReport(std::make_shared<const Report>(std::move(report))); });
}

void PaperPage::resizeEvent(QResizeEvent* /*event*/)
{
    // Beside the document panel, the preview needs the list's room.
    constexpr int narrowest = 820;
    m_listPane->setHidden(width() < narrowest && width() < window()->width() * 0.7);
}

void PaperPage::reset()
{
    m_snapshots.drop();
    m_answers.reset();
    showReport(nullptr);
}

void PaperPage::showReport(const ReportPtr& report)
{
    m_report = report;
    m_list->showReport(report);
    m_headline->setText(report ? paperHeadline(*report) : QString());
    m_pinAll->setVisible(report && !report->overview.empty());
    m_arranging->setVisible(m_list->current() != nullptr && report->overview.empty());
    m_join->setEnabled(false);
    showCurrent();
}

void PaperPage::showCurrent()
{
    const Exhibit* exhibit = m_list->current();
    const bool isPinned = exhibit != nullptr && exhibit->isPinned();
    m_editor->setVisible(isPinned);
    m_unpinned->setVisible(!isPinned);
    if (isPinned)
        m_editor->showExhibit(*exhibit, systemsOf(study().runs), std::exchange(m_isEcho, false));
    m_preview->showExhibit(m_list->currentWhole(), exhibit, m_report ? m_report->style : PaperStyle(),
                           m_list->currentTitle());
}

} // namespace ductus
