#include "ui/shell/reading_form.h"

#include "core/base/wording.h"
#include "ui/controls/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace ductus {
namespace {

QComboBox* openChoiceBox(const QStringList& items, const QString& current)
{
    auto* box = new QComboBox;
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->addItems(items);
    box->setCurrentText(current);
    return box;
}

QComboBox* narrowChoiceBox()
{
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

} // namespace

ReadingForm::ReadingForm(const ReadOptions& options)
    : m_roles(options.roles), m_group(options.group), m_form(new QFormLayout(this)),
      m_format(narrowChoiceBox()), m_header(narrowChoiceBox()), m_sampleWords(new QSpinBox)
{

    m_form->setContentsMargins({});
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_format->addItem(tr("Automatic"), QString());
    for (const Format& format : formats())
        m_format->addItem(format.title == format.name ? format.title
                                                      : QString(format.title + " (" + format.name + ')'),
                          format.name);
    m_format->setCurrentIndex(std::max(0, m_format->findData(options.layout.format)));
    addRow(ReadingOption::Format, tr("&Format"), m_format, tr("Overrules the format that was recognised"));
    m_sheet = addLine(ReadingOption::Sheet, tr("Workboo&k sheet"), options.sheet,
                      tr("By name or number, where a workbook has several"));
    m_header->addItems({tr("Automatic"), tr("Yes"), tr("No")});
    m_header->setCurrentIndex(int(options.layout.header));
    addRow(ReadingOption::Header, tr("&Header"), m_header, tr("Whether the first row holds headings"));
    addRole(ReadingOption::Text, m_roles.text, tr("&Text"), tr("The column that holds the documents"));
    addRole(ReadingOption::Target, m_roles.target, tr("T&arget"), tr("What a model is to predict"));
    addRole(ReadingOption::Id, m_roles.id, tr("&Id"),
            tr("What gold and predictions call a document; without it, rows are numbered"));
    addRole(ReadingOption::Genre, m_roles.genre, tr("&Genre"),
            tr("Gives an in- and a cross- task for each of its values"));
    addRole(ReadingOption::Split, m_roles.split, tr("&Split"),
            tr("Says train, dev or test; without it, tasks are cross-validated"));
    addRole(ReadingOption::Group, m_group, tr("Gr&oup"),
            tr("Documents with the same value stay on one side of every split"));
    m_namePattern = addLine(ReadingOption::NamePattern, tr("File &names"), options.layout.namePattern,
                            tr("Each field in braces becomes an attribute, and * is skipped"));
    m_namePattern->setPlaceholderText("*_{label}");
    m_sampleWords->setRange(0, 10'000'000);
    m_sampleWords->setSingleStep(500);
    m_sampleWords->setSpecialValueText(tr("Whole files"));
    m_sampleWords->setKeyboardTracking(false);
    m_sampleWords->setValue(options.layout.sampleWords);
    addRow(ReadingOption::SampleWords, tr("Sample &words"), m_sampleWords,
           tr("Cuts each file into samples of so many words"));
    m_keptLabels = addLine(ReadingOption::KeptLabel, tr("Keep as &class"), m_roles.keptLabels.join("; "),
                           tr("Labels such as NA or unknown, separated by a semicolon and a space"));
    m_oneVsRest = addLine(ReadingOption::OneVsRest, tr("One &versus rest"), m_roles.oneVsRest,
                          tr("The one label to tell from all others"));
    m_encoding = openChoiceBox({"UTF-8", "windows-1252", "ISO-8859-1", "ISO-8859-15", "macintosh",
                                "windows-1250", "windows-1251", "UTF-16LE", "Shift_JIS", "GB18030"},
                               options.encoding);
    addRow(ReadingOption::Encoding, tr("&Encoding"), m_encoding, tr("For the files that are not UTF-8"));
    m_language = openChoiceBox({"", "en", "it", "de", "es", "fr", "nl", "pt"}, options.language);
    m_language->setToolTip(tr("An ISO 639 code. With none, only features that suit any language are used."));
    m_form->addRow(labelFor(m_language, tr("&Language")), m_language);
    for (const QComboBox* box : {m_encoding, m_language})
        connect(box, &QComboBox::currentTextChanged, this, &ReadingForm::changed);
    for (const QComboBox* box : {m_format, m_header})
        connect(box, &QComboBox::currentIndexChanged, this, &ReadingForm::changed);
    connect(m_sampleWords, &QSpinBox::valueChanged, this, &ReadingForm::changed);
    showPreview({});
}

void ReadingForm::addRow(ReadingOption option, const QString& title, QWidget* control, const QString& help)
{
    control->setToolTip(help);
    m_form->addRow(labelFor(control, title), control);
    m_controls[option] = control;
}

void ReadingForm::addRole(ReadingOption option, QString& chosen, const QString& title, const QString& help)
{
    QComboBox* box = narrowChoiceBox();
    connect(box, &QComboBox::currentIndexChanged, this, [this, box, &chosen] {
        chosen = box->currentData().toString();
        emit changed();
    });
    addRow(option, title, box, help);
    m_roleBoxes.push_back({option, &chosen, box});
}

QLineEdit* ReadingForm::addLine(ReadingOption option, const QString& title, const QString& text,
                                const QString& help)
{
    auto* line = new QLineEdit(text);
    connect(line, &QLineEdit::textChanged, this, &ReadingForm::changed);
    addRow(option, title, line, help);
    return line;
}

ReadOptions ReadingForm::options() const
{
    ReadOptions chosen{.language = m_language->currentText().trimmed(),
                       .roles = m_roles,
                       .group = m_group,
                       .layout = {m_format->currentData().toString(), Header(m_header->currentIndex()),
                                  m_namePattern->text().trimmed(), m_sampleWords->value()},
                       .sheet = m_sheet->text().trimmed()};
    if (const QString encoding = m_encoding->currentText().trimmed(); !encoding.isEmpty())
        chosen.encoding = encoding;
    chosen.roles.keptLabels = m_keptLabels->text().trimmed().split("; ", Qt::SkipEmptyParts);
    chosen.roles.oneVsRest = m_oneVsRest->text().trimmed();
    return chosen;
}

void ReadingForm::assign(ReadingOption part, const QString& column)
{
    for (const RoleBox& each : m_roleBoxes) {
        if (QString& chosen = *each.chosen; each.option == part)
            chosen = column;
        else if (chosen == column)
            chosen.clear();
    }
    emit changed();
}

QString ReadingForm::adviceFor(const OptionHint& hint) const
{
    if (!m_controls.contains(hint.option))
        return {};
    const QString control = m_controls[hint.option]->accessibleName();
    const QString example = hint.example == noRole                 ? tr("None")
                            : hint.option == ReadingOption::Header ? QString()
                                                                   : hint.example;
    return example.isEmpty() ? tr("Choose it under “%1”.").arg(control)
                             : tr("Choose it under “%1”, for example %2.").arg(control, inQuotes(example));
}

void ReadingForm::showPreview(const ImportPreview& preview)
{
    // A source that cannot be read now keeps the choices that it had.
    if (!preview.columns.isEmpty())
        m_columns = preview.columns;
    if (!preview.format.isEmpty())
        m_unit = preview.unit;
    offerColumns(preview);
    showApplicableRows(preview);
    m_format->setItemText(0, preview.format.isEmpty() || m_format->currentIndex() > 0
                                 ? tr("Automatic")
                                 : tr("Automatic: %1").arg(formatTitle(preview.format)));
    if (!preview.error && !preview.format.isEmpty())
        m_language->lineEdit()->setPlaceholderText(
            tr("Automatic: %1").arg(preview.language.isEmpty() ? tr("unknown") : preview.language));
}

void ReadingForm::offerColumns(const ImportPreview& preview)
{
    const Roles& recognised = preview.recognised;
    const QMap<ReadingOption, QString> automatic{
        {ReadingOption::Text, recognised.text},   {ReadingOption::Target, recognised.target},
        {ReadingOption::Id, recognised.id},       {ReadingOption::Genre, recognised.genre},
        {ReadingOption::Split, recognised.split}, {ReadingOption::Group, preview.groupedBy.join(", ")}};
    for (const auto& [option, choice, box] : m_roleBoxes) {
        const QSignalBlocker notTheUsersChoice(box);
        const QString& chosen = *choice;
        const QString found = automatic[option];
        box->clear();
        box->addItem(!chosen.isEmpty() || preview.format.isEmpty() || (found.isEmpty() && preview.error)
                         ? tr("Automatic")
                         : tr("Automatic: %1").arg(found.isEmpty() ? tr("none") : found),
                     QString());
        if (option != ReadingOption::Text && option != ReadingOption::Target)
            box->addItem(tr("None"), noRole);
        for (const QString& name : std::as_const(m_columns))
            box->addItem(name, name);
        const QString meant = columnMeantBy(chosen, m_columns);
        const QString current = meant.isEmpty() || chosen == noRole ? chosen : meant;
        if (!current.isEmpty() && box->findData(current) < 0)
            box->addItem(current, current);
        box->setCurrentIndex(current.isEmpty() ? 0 : box->findData(current));
    }
}

/// A control that has a value, or that a message points to, is always shown.
void ReadingForm::showApplicableRows(const ImportPreview& preview)
{
    const ReadOptions chosen = options();
    const bool isTable = m_unit == DocumentUnit::Row;
    const bool isTexts = m_unit == DocumentUnit::File;
    QMap<ReadingOption, bool> shown{
        {ReadingOption::Sheet, preview.table.isWorkbook || !chosen.sheet.isEmpty()},
        {ReadingOption::Header, isTable || chosen.layout.header != Header::Automatic},
        {ReadingOption::Text, isTable || !chosen.roles.text.isEmpty()},
        {ReadingOption::Id, isTable || !chosen.roles.id.isEmpty()},
        {ReadingOption::NamePattern, isTexts || !chosen.layout.namePattern.isEmpty()},
        {ReadingOption::SampleWords, isTexts || chosen.layout.sampleWords > 0},
        {ReadingOption::KeptLabel,
         !chosen.roles.keptLabels.isEmpty() ||
             (preview.error && preview.error->hint().option == ReadingOption::OneVsRest)},
        {ReadingOption::OneVsRest, isTable || !chosen.roles.oneVsRest.isEmpty()}};
    for (const Warning& warning : preview.warnings)
        shown[warning.hint.option] = true;
    if (preview.error)
        shown[preview.error->hint().option] = true;
    for (const auto& [option, control] : m_controls.asKeyValueRange())
        m_form->setRowVisible(control, shown.value(option, true) || control->hasFocus());
}

} // namespace ductus
