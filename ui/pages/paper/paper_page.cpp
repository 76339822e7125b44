#include "ui/pages/paper/paper_page.h"

#include "core/base/wording.h"
#include "core/paper/stored_block.h"
#include "ui/controls/controls.h"
#include "ui/controls/dialogs.h"
#include "ui/controls/language_choice.h"
#include "ui/controls/masking.h"
#include "ui/pages/paper/print_preview.h"
#include "ui/pages/paper/style_bar.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>

namespace ductus {

PaperPage::PaperPage(Workspace& workspace)
    : Page(workspace), m_style(new StyleBar), m_headline(titleLabel({}, 1.15)), m_list(new QListWidget),
      m_caption(new QLineEdit), m_preview(new QScrollArea), m_size(noteLabel()), m_export(workspace.jobs())
{
    m_headline->setObjectName("headline");
    m_list->setAccessibleName(tr("Figures and tables"));
    m_list->setFixedHeight(fontMetrics().height() * 12);
    m_list->setSpacing(2);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setBackgroundRole(QPalette::Midlight);
    m_size->setObjectName("printedSize");
    QBoxLayout* layout = column({makeExporting(), m_headline, makeArranging(),
                                 row({labelFor(m_caption, tr("&Caption")), m_caption}), m_preview, m_size},
                                pageMargin, 8);
    layout->setStretchFactor(m_preview, 1);
    setLayout(layout);

    connect(m_style, &StyleBar::chosen, this, [this](const PaperStyle& style) {
        this->workspace().annotator().annotate(editsToRestyle(study().annotations, style));
    });
    connect(&LanguageChoice::instance(), &LanguageChoice::exportsChanged, this, &PaperPage::invalidate);
    connect(m_list, &QListWidget::currentRowChanged, this, &PaperPage::showCurrent);
    connect(m_caption, &QLineEdit::editingFinished, this, &PaperPage::handInCaption);
    connect(&workspace, &Workspace::aboutToLeave, this, &PaperPage::handInCaption);
    connect(&workspace.annotator(), &Annotator::annotationsChanged, this, [this] {
        if (study().annotations.paper != m_entries)
            invalidate();
    });
    connect(&worker(), &Worker::failed, this, [this](const Error& error) {
        showReport({});
        m_headline->setText(error.message());
    });
}

QLayout* PaperPage::makeArranging()
{
    const auto move = [this](int steps) {
        workspace().annotator().annotate(editsToMovePin(study().annotations, m_captioned, steps));
    };
    m_up = pushButton(tr("Move &up"), this, [move] { move(-1); });
    m_down = pushButton(tr("Move &down"), this, [move] { move(1); });
    m_remove = pushButton(tr("&Remove"), this,
                          [this] { workspace().annotator().annotate(editsToUnpin(m_captioned)); });
    m_pinAll = pushButton(tr("&Pin all"), this, [this] { pinOverview(); });
    m_pinAll->setToolTip(tr("Pin the overview, to arrange it and edit its captions"));
    for (QWidget* button : {m_up, m_down, m_remove, m_pinAll})
        button->hide();
    QBoxLayout* buttons = column({m_up, m_down, m_remove, m_pinAll});
    buttons->setAlignment(Qt::AlignTop);
    return row({m_list, buttons});
}

QLayout* PaperPage::makeExporting()
{
    QPushButton* start = primaryButton(tr("E&xport all…"), this, [this] {
        handInCaption();
        askForPath(this, tr("Export into a folder"), QFileDialog::Directory, [this](const QString& folder) {
            m_export.start(reportMaker(masksExports()), destinationFor(study(), folder));
        });
    });
    auto* progress = new QProgressBar;
    progress->setTextVisible(false);
    QPushButton* cancel = pushButton(tr("Cancel"), this, [this] { m_export.cancel(); });
    const auto showExporting = [=, this](bool exporting) {
        m_style->setVisible(!exporting);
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
    return row({m_style, Stretch(), progress, start, cancel});
}

std::function<Report(const Job&)> PaperPage::reportMaker(bool masked) const
{
    return [study = study(), masked, language = LanguageChoice::ofExports()](const Job& job) {
        return reportOf(*study.corpus, study.runs, study.annotations,
                        {.style = paperStyleOf(study.annotations),
                         .focus = {.published = study.published, .older = study.olderRuns},
                         .masked = masked,
                         .language = language},
                        job);
    };
}

void PaperPage::refresh()
{
    m_entries = study().annotations.paper;
    m_style->showStyle(paperStyleOf(study().annotations));
    // Unmasked, so that editing a caption or pinning the overview loses nothing. The preview masks its own
    // copy.
    worker().start(tr("Computing"), reportMaker(false), [this, corpus = study().corpus](Report report) {
        m_reportCorpus = corpus;
        showReport(std::move(report));
    });
}

void PaperPage::reset()
{
    showReport({});
    m_reportCorpus.reset();
    m_headline->clear();
}

const Exhibit* PaperPage::current() const
{
    const std::vector<const Exhibit*> exhibits = m_report.exhibits();
    const int index = m_list->currentRow();
    return index >= 0 && index < sizeOf(exhibits) ? exhibits[index] : nullptr;
}

void PaperPage::showReport(Report report)
{
    const QString chosenName = current() != nullptr ? current()->name : QString();
    m_report = std::move(report);
    const std::vector<const Exhibit*> exhibits = m_report.exhibits();
    int chosen = std::min(std::max(m_list->currentRow(), 0), sizeOf(exhibits) - 1);
    int figures = 0;
    int tables = 0;
    {
        const QSignalBlocker notAChoice(m_list);
        m_list->clear();
        for (const Exhibit* exhibit : exhibits) {
            chosen = exhibit->name == chosenName ? m_list->count() : chosen;
            m_list->addItem(std::holds_alternative<Figure>(exhibit->block)
                                ? tr("Figure %1: %2").arg(formatCount(++figures), exhibit->caption)
                                : tr("Table %1: %2").arg(formatCount(++tables), exhibit->caption));
        }
        m_list->setCurrentRow(chosen);
    }
    const bool pinned = !exhibits.empty() && !exhibits[0]->pin.isEmpty();
    m_headline->setText(
        pinned ? tr("The paper has %1 and %2.")
                     .arg(counted(figures, "%n figure", "%n figures"), counted(tables, "%n table", "%n tables"))
               : tr("Nothing is pinned, so the export is this overview. To choose your own, press "
                    "Pin beside any figure or table."));
    m_headline->setText((m_headline->text() + ' ' + m_report.languageWarning()).trimmed());
    for (QWidget* button : {m_up, m_down, m_remove})
        button->setVisible(pinned);
    m_pinAll->setVisible(!pinned && !exhibits.empty());
    showCurrent();
}

void PaperPage::showCurrent()
{
    const Exhibit* exhibit = current();
    const QString pin = exhibit != nullptr ? exhibit->pin : QString();
    if (std::exchange(m_captioned, pin) != pin || !m_caption->isModified()) {
        m_caption->setText(exhibit != nullptr ? exhibit->caption : QString());
        m_caption->setCursorPosition(0);
    }
    m_caption->setEnabled(!pin.isEmpty());
    m_up->setEnabled(m_list->currentRow() > 0);
    m_down->setEnabled(m_list->currentRow() + 1 < m_list->count());
    m_size->clear();
    if (QWidget* old = m_preview->takeWidget())
        old->deleteLater();
    if (exhibit != nullptr)
        showPreview(*exhibit);
}

void PaperPage::showPreview(const Exhibit& exhibit)
{
    const bool isTable = std::holds_alternative<Table>(exhibit.block);
    Exhibit shown = exhibit;
    if (!isTable)
        shown.block = printedFigure(exhibit, m_report.style);
    shown.block = forExport(shown.block);
    auto* preview = new PrintPreview(std::move(shown), m_report.style);
    connect(preview, &PrintPreview::linkActivated, &workspace().requests(), &Requests::openLink);
    m_preview->setWidget(preview);
    m_size->setText((isTable ? tr("%1 × %2 cm, shown at true size. tables/%3 as LaTeX, CSV and Markdown.")
                             : tr("%1 × %2 cm, shown at true size. figures/%3 as PDF, SVG and PNG."))
                        .arg(formatNumber(preview->centimetres().width(), 1),
                             formatNumber(preview->centimetres().height(), 1), exhibit.name));
}

void PaperPage::handInCaption()
{
    if (!m_caption->isModified())
        return;
    m_caption->setModified(false);
    workspace().annotator().annotate(editsToRecaption(study().annotations, m_captioned, m_caption->text()));
}

void PaperPage::pinOverview()
{
    if (!m_report.overview)
        return;

    const Translator translator =
        translatorOf([corpus = m_reportCorpus, overview = *m_report.overview](const Job& job) {
            Sheet whole;
            for (Sheet& sheet : overview.sheets(job))
                std::ranges::move(sheet.blocks, std::back_inserter(whole.blocks));
            return whole;
        });
    std::vector<ShownBlock> blocks;
    for (const Exhibit* exhibit : m_report.exhibits())
        blocks.push_back({exhibit->block, translator});
    workspace().annotator().pin(std::move(blocks));
}

} // namespace ductus
