#include "ui/sheets/export_dialog.h"

#include "core/base/files.h"
#include "core/base/wording.h"
#include "core/paper/report.h"
#include "core/study/study.h"
#include "ui/controls/controls.h"
#include "ui/controls/dialogs.h"
#include "ui/controls/language_choice.h"
#include "ui/controls/masking.h"
#include "ui/figures/drawing.h"
#include "ui/session/workspace.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>

namespace ductus {
namespace {

const QList<double> presetWidths{7.7, 12.2, 16};
const QStringList figureSuffixes{"pdf", "svg", "png"};

/// The width of the last export, as tall as a figure needs.
PrintSize lastPrintSize()
{
    return {std::clamp(QSettings().value("figureWidth", PrintSize().widthCm).toDouble(), PrintSize::narrowestCm,
                       PrintSize::largestCm)};
}

QDoubleSpinBox* centimetreBox(double least, double value)
{
    auto* box = new QDoubleSpinBox;
    box->setRange(least, PrintSize::largestCm);
    box->setDecimals(1);
    box->setSuffix(" cm");
    box->setValue(value);
    return box;
}

} // namespace

ExportDialog::ExportDialog(ShownBlock figure, Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_shown(std::move(figure)), m_translating(workspace.jobs()),
      m_preset(
          comboBox({tr("One column (ACL)"), tr("Text width (LNCS)"), tr("Two columns (ACL)"), tr("Custom")},
                   this, [this] { applyPreset(); })),
      m_width(centimetreBox(PrintSize::narrowestCm, lastPrintSize().widthCm)), m_height(centimetreBox(0, 0)),
      m_format(comboBox({"PDF", "SVG", "PNG"}, this, [this] { applyFormat(); })),
      m_path(new QLineEdit(QDir(lastFolder()).filePath(safeFileName(idOf(m_shown.block) + ".pdf")))),
      m_preview(plainLabel()), m_status(noteLabel()), m_worded(new QCheckBox(tr("&Title and method inside"))),
      m_caption(textLabel())
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Export figure"));
    m_height->setSpecialValueText(tr("as needed"));
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setFixedSize(680, 400);
    m_caption->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    connect(m_worded, &QCheckBox::toggled, this, &ExportDialog::applyLanguage);
    for (const QDoubleSpinBox* box : {m_width, m_height})
        connect(box, &QDoubleSpinBox::valueChanged, this, &ExportDialog::showPreview);
    connect(m_path, &QLineEdit::textChanged, this, [this](const QString& text) {
        if (const auto format = figureSuffixes.indexOf(QFileInfo(text).suffix().toLower()); format >= 0)
            m_format->setCurrentIndex(int(format));
    });

    QPushButton* browse = pushButton(tr("&Browse…"), this, [this] {
        askWhereToSave(this, windowTitle(), QFileInfo(path()).fileName(), tr("Figures (*.pdf *.svg *.png)"),
                       [this](const QString& chosen) {
                           m_path->setText(chosen);
                           write();
                       });
    });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* writeButton = buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::confirmAndWrite);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setLayout(column({row({labelFor(m_preset, tr("&Size")), m_preset, labelFor(m_width, tr("&Width")), m_width,
                           labelFor(m_height, tr("&Height")), m_height, Stretch(), exportLanguageBox()}),
                      m_preview, m_caption, row({m_worded, Stretch()}), m_status,
                      row({labelFor(m_path, tr("&File")), m_path, m_format, browse}), buttons},
                     12, 10));
    writeButton->setDefault(true);
    m_writingButtons = {browse, writeButton};
    connect(&LanguageChoice::instance(), &LanguageChoice::exportsChanged, this, &ExportDialog::applyLanguage);
    connect(&m_translating, &Worker::failed, this,
            [this](const Error& error) { m_status->setText(error.message()); });
    applyLanguage();
}

void ExportDialog::applyLanguage()
{
    const auto take = [this](std::optional<Figure> figure) {
        QString caption;
        if (figure && !m_worded->isChecked()) {
            const Exhibit exhibit = exhibitOf(m_workspace.study(), {}, {*figure}, figure->language);
            figure = std::get<Figure>(exhibit.block);
            caption = tr("Caption: %1").arg(exportMask()(printedCaption(exhibit)));
        }
        setTextOrHide(m_caption, caption);
        m_figure = figure ? std::get<Figure>(forExport(std::move(*figure))) : std::optional<Figure>();
        for (QWidget* button : m_writingButtons)
            button->setEnabled(m_figure.has_value());
        showPreview();
    };
    const Language language = LanguageChoice::ofExports();
    m_translating.drop();
    if (language == languageOf(m_shown.block)) {
        take(std::get<Figure>(m_shown.block));
        return;
    }
    take(std::nullopt);
    m_preview->clear();
    m_status->setText(tr("Computing…"));
    m_translating.start(
        tr("Translating"),
        [shown = m_shown, language](const Job& job) { return std::get<Figure>(shown.in(language, job)); },
        take);
}

PrintSize ExportDialog::printSize() const
{
    return {m_width->value(), m_height->value()};
}

QString ExportDialog::path() const
{
    QString typed = m_path->text().trimmed();
    if (typed.startsWith("~/"))
        typed.replace(0, 1, QDir::homePath());
    const bool hasSuffix = figureSuffixes.contains(QFileInfo(typed).suffix().toLower());
    return QDir(lastFolder())
        .filePath(hasSuffix ? typed : typed + '.' + figureSuffixes[m_format->currentIndex()]);
}

void ExportDialog::applyPreset()
{
    m_width->setValue(presetWidths.value(m_preset->currentIndex(), m_width->value()));
}

void ExportDialog::applyFormat()
{
    m_path->setText(path().chopped(3) + figureSuffixes[m_format->currentIndex()]);
}

void ExportDialog::showPreview()
{
    const auto preset = presetWidths.indexOf(m_width->value());
    m_preset->setCurrentIndex(int(preset >= 0 ? preset : presetWidths.size()));
    if (!m_figure)
        return;
    try {
        const std::unique_ptr<Canvas> canvas = drawForPrint(*m_figure, printSize());
        const double pixelsPerPoint =
            std::min({1.5, m_preview->width() / canvas->width(), m_preview->height() / canvas->height()});
        QPixmap picture = QPixmap::fromImage(toImage(*canvas, 72 * pixelsPerPoint * devicePixelRatio()));
        picture.setDevicePixelRatio(devicePixelRatio());
        m_preview->setPixmap(picture);
        m_status->setText(tr("%1 × %2 cm. PDF and SVG are vectors; PNG has 300 dots per inch.")
                              .arg(formatNumber(m_width->value(), 1),
                                   formatNumber(canvas->height() / pointsPerCentimetre, 1)));
    } catch (const Error& error) {
        m_preview->clear();
        m_status->setText(error.message());
    }
}

void ExportDialog::confirmAndWrite()
{
    if (!QFileInfo::exists(path())) {
        write();
        return;
    }
    const QMessageBox* box = showMessage(this, QMessageBox::Question, tr("Replace %1?").arg(path()), {},
                                         QMessageBox::Yes | QMessageBox::No);
    connect(box, &QMessageBox::finished, this, [this](int answer) {
        if (answer == QMessageBox::Yes)
            write();
    });
}

void ExportDialog::write()
{
    const QString file = path();
    try {
        writeOutputFile(destinationFor(m_workspace.study(), file, true), Purpose::Exhibits,
                        figureBytes(*drawForPrint(m_figure.value(), printSize()), file));
    } catch (const Error& error) {
        showError(this, error);
        return;
    }
    rememberFolderOf(file);
    QSettings().setValue("figureWidth", m_width->value());
    emit exported(file);
    accept();
}

void copyFigure(const Figure& figure)
{
    const Figure masked = std::get<Figure>(forExport(figure));
    const std::unique_ptr<Canvas> canvas = drawForPrint(masked, lastPrintSize());
    auto* data = new QMimeData;
    data->setImageData(toImage(*canvas));
    data->setData("image/svg+xml", toSvg(*canvas));
    data->setData("application/pdf", toPdf(*canvas));
    QApplication::clipboard()->setMimeData(data);
}

} // namespace ductus
