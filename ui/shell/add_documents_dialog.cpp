#include "ui/shell/add_documents_dialog.h"

#include "core/base/wording.h"
#include "core/formats/readers/added_documents.h"
#include "ui/controls/controls.h"
#include "ui/controls/dialogs.h"

#include <QDropEvent>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPointer>
#include <QSpinBox>

namespace ductus {

AddDocumentsDialog::AddDocumentsDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_files(new QListWidget), m_text(new QPlainTextEdit),
      m_name(new QLineEdit),
      m_labelling(comboBox({tr("Not known: they are questioned texts"), tr("Known, and the same for all"),
                            tr("As their sender, column or folder says")},
                           this, [this] { followLabelling(); })),
      m_label(new QComboBox), m_genre(new QComboBox), m_encoding(new QComboBox), m_sampleWords(new QSpinBox),
      m_remove(pushButton(tr("Re&move"), this,
                          [this] {
                              qDeleteAll(m_files->selectedItems());
                              enableButtons();
                          })),
      m_add(primaryButton(tr("&Add"), this, [this] { add(); }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Add documents"));
    setAcceptDrops(true);
    m_files->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_files->setTextElideMode(Qt::ElideLeft);
    m_files->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_text->setTabChangesFocus(true);
    m_text->setAcceptDrops(false); // It would take a dropped file's address for the text.

    QPushButton* choose = pushButton(tr("&Choose files…"), this, [this] { chooseFiles(); });
    QBoxLayout* layout = column(
        {row({labelFor(m_files, tr("&Files")), Stretch(), m_remove, choose}), m_files,
         noteLabel(tr("Choose or drop text, Word, PDF and mail files, tables or folders."), type_scale::small),
         labelFor(m_text, tr("Or paste a &text")), m_text, makeForm(),
         row({Stretch(), pushButton(tr("Cancel"), this, [this] { reject(); }), m_add})},
        pageMargin, 8);
    layout->setStretchFactor(m_files, 1);
    layout->setStretchFactor(m_text, 2);
    setLayout(layout);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    m_add->setDefault(true);
    resize(620, 580);

    connect(m_files, &QListWidget::itemSelectionChanged, this, &AddDocumentsDialog::enableButtons);
    connect(m_text, &QPlainTextEdit::textChanged, this, &AddDocumentsDialog::enableButtons);
    connect(m_label, &QComboBox::editTextChanged, this, &AddDocumentsDialog::enableButtons);
    connect(&workspace.storage(), &Storage::changingChanged, this, &AddDocumentsDialog::enableButtons);
    connect(&workspace, &Workspace::opened, this, &QDialog::reject);
    followLabelling();
}

QLayout* AddDocumentsDialog::makeForm()
{
    const Corpus& corpus = *m_workspace.study().corpus;
    m_name->setPlaceholderText(tr("Optional"));
    m_label->setEditable(true);
    m_label->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_label->addItems(corpus.classes().values);
    m_label->setCurrentIndex(-1);
    m_label->lineEdit()->setPlaceholderText(tr("One of the classes, or a new one"));
    m_encoding->setEditable(true);
    m_encoding->addItems({"UTF-8", "windows-1252", "ISO-8859-15", "macintosh"});
    m_sampleWords->setRange(0, 10'000'000);
    m_sampleWords->setSingleStep(500);
    m_sampleWords->setSpecialValueText(tr("Whole texts"));

    auto* form = new QFormLayout;
    form->addRow(labelFor(m_name, tr("&Name of that text")), m_name);
    form->addRow(labelFor(m_labelling, tr("Their &label is")), m_labelling);
    form->addRow(labelFor(m_label, tr("Cla&ss")), m_label);
    const Column* genres = corpus.target != attribute::genre ? corpus.findColumn(attribute::genre) : nullptr;
    form->addRow(labelFor(m_genre, tr("&Genre")), m_genre);
    form->setRowVisible(m_genre, genres != nullptr);
    m_genre->addItems(QStringList{QString()} + (genres != nullptr ? genres->values : QStringList()));
    form->addRow(labelFor(m_sampleWords, tr("Sample &words")), m_sampleWords);
    form->addRow(labelFor(m_encoding, tr("&Encoding")), m_encoding);
    return form;
}

void AddDocumentsDialog::addFiles(const QStringList& paths)
{
    for (const QString& path : paths) {
        if (m_files->findItems(path, Qt::MatchExactly).isEmpty())
            m_files->addItem(path);
    }
    enableButtons();
}

void AddDocumentsDialog::setText(const QString& text)
{
    m_text->setPlainText(text);
}

void AddDocumentsDialog::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localPaths(event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void AddDocumentsDialog::dropEvent(QDropEvent* event)
{
    addFiles(localPaths(event->mimeData()));
}

void AddDocumentsDialog::chooseFiles()
{
    askForPaths(this, tr("Add documents"), [this](const QStringList& paths) { addFiles(paths); });
}

Addition AddDocumentsDialog::addition() const
{
    Addition addition{.pastedText = exactTextOf(*m_text),
                      .pastedName = m_name->text(),
                      .label = m_labelling->currentIndex() == Known ? m_label->currentText() : QString(),
                      .keepsLabels = m_labelling->currentIndex() == AsInFiles,
                      .sampleWords = m_sampleWords->value(),
                      .reading = {.encoding = m_encoding->currentText().trimmed()}};
    for (int row = 0; row < m_files->count(); ++row)
        addition.paths.append(m_files->item(row)->text());
    if (!m_genre->currentText().isEmpty())
        addition.attributes[attribute::genre] = m_genre->currentText();
    return addition;
}

void AddDocumentsDialog::followLabelling()
{
    m_label->setEnabled(m_labelling->currentIndex() == Known);
    m_sampleWords->setValue(
        usualSampleWords(*m_workspace.study().corpus, m_labelling->currentIndex() != Questioned));
    enableButtons();
}

void AddDocumentsDialog::enableButtons()
{
    m_remove->setEnabled(!m_files->selectedItems().isEmpty());
    m_name->setEnabled(!m_text->document()->isEmpty());
    m_add->setEnabled((m_files->count() > 0 || m_name->isEnabled()) && !m_workspace.storage().isChanging() &&
                      (!m_label->isEnabled() || !m_label->currentText().trimmed().isEmpty()));
}

void AddDocumentsDialog::add()
{
    m_workspace.corpusEditor().edit(
        [wanted = addition()](const Corpus& corpus, std::vector<Warning>& warnings, const Job& job) {
            return editToAdd(corpus, wanted, warnings, job);
        },
        [dialog = QPointer(this)] {
            if (dialog)
                dialog->accept();
        });
}

} // namespace ductus
