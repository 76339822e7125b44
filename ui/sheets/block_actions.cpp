#include "ui/sheets/block_actions.h"

#include "core/paper/report_formats.h"
#include "core/report/blocks/table_writers.h"
#include "ui/controls/dialogs.h"
#include "ui/controls/language_choice.h"
#include "ui/controls/masking.h"
#include "ui/session/workspace.h"
#include "ui/sheets/export_dialog.h"
#include "ui/sheets/number_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace ductus {
namespace {

/// Spreadsheets and word processors take the HTML, and editors the text.
void copyTable(const Table& table)
{
    const LanguageScope scope(table.language);
    const Table masked = std::get<Table>(forExport(table));
    auto* data = new QMimeData;
    data->setText(delimitedText(masked, '\t'));
    data->setHtml(htmlTableDocument(masked));
    QApplication::clipboard()->setMimeData(data);
}

} // namespace

BlockActions::BlockActions(Workspace& workspace, QWidget* view)
    : m_workspace(workspace), m_view(view), m_translating(workspace.jobs())
{
    connect(&m_translating, &Worker::failed, &workspace, &Workspace::failed);
    connect(&m_translating, &Worker::cancelled, this,
            [this] { m_workspace.announce(tr("The export was cancelled.")); });
}

void BlockActions::inExportLanguage(const ShownBlock& shown, const std::function<void(const Block&)>& then)
{
    const Language language = LanguageChoice::ofExports();
    m_translating.drop();
    if (language == languageOf(shown.block))
        then(shown.in(language, Job()));
    else
        m_translating.start(
            tr("Translating"), [shown, language](const Job& job) { return shown.in(language, job); }, then);
}

void BlockActions::copy(const ShownBlock& shown)
{
    inExportLanguage(shown, [this](const Block& block) {
        const auto* table = std::get_if<Table>(&block);
        if (table != nullptr)
            copyTable(*table);
        else
            copyFigure(std::get<Figure>(block));
        const QString copied = table != nullptr ? tr("Copied the table.") : tr("Copied the figure.");
        m_workspace.announce(
            languageOf(block) == programLanguage()
                ? copied
                : QString(copied + ' ' + tr("Language of exports: %1.").arg(nativeName(languageOf(block)))));
    });
}

void BlockActions::pinNumber(const ShownBlock& shown, int suggested)
{
    auto* dialog = new NumberDialog(shown.block, suggested, m_view);
    connect(dialog, &NumberDialog::chosen, this, [this, shown](int number, const QString& name) {
        m_workspace.annotator().pin({{shown, 0, number, name}});
    });
    dialog->open();
}

void BlockActions::exportToFile(const ShownBlock& shown)
{
    const auto announceFile = [this](const QString& path) { m_workspace.announce(tr("Wrote %1.").arg(path)); };
    if (std::holds_alternative<Figure>(shown.block)) {
        auto* dialog = new ExportDialog(shown, m_workspace, m_view);
        connect(dialog, &ExportDialog::exported, this, announceFile);
        dialog->open();
        return;
    }
    inExportLanguage(shown, [this, announceFile](const Block& block) {
        askWhereToSave(m_view, tr("Export table"), idOf(block) + ".csv", tr("Comma-separated values (*.csv)"),
                       [this, announceFile, block](const QString& path) {
                           writeOutputFile(destinationFor(m_workspace.study(), path, true), Purpose::Exhibits,
                                           delimitedText(std::get<Table>(forExport(block))).toUtf8());
                           announceFile(path);
                       });
    });
}

} // namespace ductus
