#include "ui/shell/layers_dialog.h"

#include "core/features/tagging.h"
#include "core/formats/layers/read_layer.h"
#include "core/report/overview/layers_table.h"
#include "core/study/study_filter.h"
#include "ui/controls/controls.h"
#include "ui/controls/dialogs.h"
#include "ui/controls/plain_table.h"
#include "ui/controls/table_model.h"
#include "ui/documents/filter_bar.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace ductus {

LayersDialog::LayersDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace),
      m_empty(noteLabel(tr("The study has no layers yet. A layer holds a parser’s lemmas, tags, relations and "
                           "names from CoNLL-U, or one vector for each document."))),
      m_view(new PlainTable),
      m_remove(pushButton(tr("&Remove"), this,
                          [this] {
                              m_workspace.corpusEditor().removeLayer(
                                  m_view->currentIndex().siblingAtColumn(0).data().toString());
                          })),
      m_language(comboBox(taggerLanguages, this, [] {})),
      m_tag(pushButton(tr("&Tag with Apertium"), this, [this] { tag(); })), m_path(new QLineEdit),
      m_name(new QLineEdit),
      m_filter(new FilterBar(workspace, tr("Documents"), tr("All, or a filter: set:test"))),
      m_order(new QLineEdit), m_replace(new QCheckBox(tr("Re&place a layer of that name"))),
      m_add(primaryButton(tr("Add the layer"), this, [this] { add(); }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Layers and vectors"));
    m_view->setAccessibleName(tr("Layers"));
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_language->setAccessibleName(tr("Language"));
    m_language->setCurrentText(plainLanguageCode(workspace.study().corpus->language));
    setLayout(column({m_empty, m_view, row({m_remove, Stretch(), m_language, m_tag}),
                      titleLabel(tr("Add from a file")), addingForm(),
                      row({m_replace, Stretch(), pushButton(tr("Close"), this, [this] { reject(); }), m_add})},
                     12, 10));
    m_add->setDefault(true);
    m_path->setFocus();
    resize(820, 480);

    connect(m_path, &QLineEdit::textChanged, this, &LayersDialog::enableButtons);
    connect(m_view, &PlainTable::activated, this, [this](const QModelIndex& index) {
        m_workspace.requests().openLink(m_model->linkAt(index));
        accept();
    });
    connect(&workspace, &Workspace::opened, this, &QDialog::reject);
    connect(&workspace, &Workspace::corpusChanged, this, [this] {
        for (QLineEdit* edit : {m_path, m_name, m_order})
            edit->clear();
        refresh();
    });
    connect(&workspace.storage(), &Storage::changingChanged, this, &LayersDialog::enableButtons);
    refresh();
}

QLayout* LayersDialog::addingForm()
{
    const auto chooser = [this](const QString& text, QLineEdit* edit, QFileDialog::FileMode mode) {
        return pushButton(text, this, [this, edit, mode] {
            askForPath(this, windowTitle(), mode, [edit](const QString& path) { edit->setText(path); });
        });
    };
    m_path->setPlaceholderText(tr("CoNLL-U, or vectors as .npy, CSV or JSON Lines"));
    m_name->setPlaceholderText(tr("That of the file"));
    m_order->setPlaceholderText(tr("For rows without keys: the export that they were made from"));
    auto* form = new QFormLayout;
    form->addRow(labelFor(m_path, tr("&File")),
                 row({m_path, chooser(tr("File…"), m_path, QFileDialog::ExistingFile),
                      chooser(tr("Folder…"), m_path, QFileDialog::Directory)}));
    form->addRow(labelFor(m_name, tr("&Name")), m_name);
    form->addRow(labelFor(m_filter->edit(), tr("&Documents")), m_filter);
    form->addRow(labelFor(m_order, tr("&Order")),
                 row({m_order, chooser(tr("File…"), m_order, QFileDialog::ExistingFile)}));
    return form;
}

void LayersDialog::refresh()
{
    const Corpus& corpus = *m_workspace.study().corpus;
    m_empty->setVisible(corpus.layers.empty());
    m_model = m_view->showTable(layersTable(corpus));
    m_view->fitColumns(200);
    m_view->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &LayersDialog::enableButtons);
    enableButtons();
}

void LayersDialog::enableButtons()
{
    const bool isIdle = !m_workspace.storage().isChanging();
    m_remove->setEnabled(isIdle && m_view->currentIndex().isValid());
    m_tag->setEnabled(isIdle);
    m_add->setEnabled(isIdle && !m_path->text().trimmed().isEmpty());
}

void LayersDialog::add()
{
    const LayerRequest asked{
        {m_path->text().trimmed()}, m_name->text(), {}, m_order->text().trimmed(), m_replace->isChecked()};
    m_workspace.corpusEditor().addLayer(
        [asked, filter = m_filter->text()](const Study& study, std::vector<Warning>& warnings, const Job& job) {
            LayerRequest request = asked;
            request.documents = filterStudy(study, filter, job).documents;
            return readLayer(*study.corpus, request, warnings, job);
        },
        asked.replaces);
}

void LayersDialog::tag()
{
    m_workspace.corpusEditor().addLayer(
        [language = m_language->currentText(),
         filter = m_filter->text()](const Study& study, std::vector<Warning>&, const Job& job) {
            return tagCorpus(*study.corpus, filterStudy(study, filter, job).documents, language, job);
        },
        false);
}

} // namespace ductus
