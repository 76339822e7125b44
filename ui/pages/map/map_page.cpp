#include "ui/pages/map/map_page.h"

#include "core/base/registry.h"
#include "core/corpus/layers.h"
#include "core/features/family.h"
#include "core/questions/answers.h"
#include "core/report/map/map_colours.h"
#include "core/report/map/tree_sheet.h"
#include "ui/documents/filter_bar.h"
#include "ui/sheets/sheet_view.h"

#include <QCheckBox>
#include <QSpinBox>

namespace ductus {

MapPage::MapPage(Workspace& workspace)
    : SheetPage(workspace), m_views(tabBar({tr("Map"), tr("Tree"), tr("Consensus"), tr("Distances")}, this,
                                           [this] { invalidate(); })),
      m_filter(
          new FilterBar(workspace, tr("Documents to compare"), tr("All documents, or a filter: words>100 …"))),
      m_family(comboBox(namesOf(families()), this, [this] { invalidate(); })),
      m_features(numberBox(2, maxStyleFeatures, 100, MapOptions().features)),
      m_layer(comboBox({}, this, [this] { invalidate(); })), m_layerLabel(labelFor(m_layer, tr("La&yer"))),
      m_colour(comboBox({}, this, [this] { invalidate(); })),
      m_distance(comboBox({tr("Cosine Delta"), tr("Burrows’s Delta")}, this, [this] { invalidate(); })),
      m_words(numberBox(2, maxStyleFeatures, 100, TreeOptions().words)),
      m_consensusFrom(numberBox(2, maxStyleFeatures, 100, TreeOptions().consensusFrom)),
      m_consensusLabel(labelFor(m_consensusFrom, tr("Fe&west"))),
      m_culling(numberBox(0, 100, 10, TreeOptions().culling)), m_lettersOnly(new QCheckBox(tr("&Letters only")))
{
    m_lettersOnly->setChecked(TreeOptions().lettersOnly);
    m_culling->setSuffix("%");
    m_culling->setToolTip(tr("Keeps the words that are in at least this share of the documents"));
    addControls({m_views, m_filter})->layout()->setAlignment(m_views, Qt::AlignTop);
    m_mapRow = addControls({labelFor(m_family, tr("Fa&mily")), m_family, m_layerLabel, m_layer,
                            labelFor(m_features, tr("Feat&ures")), m_features,
                            labelFor(m_colour, tr("&Colour by")), m_colour, Stretch()});
    m_treeRow = addControls({labelFor(m_distance, tr("&Distance")), m_distance, labelFor(m_words, tr("W&ords")),
                             m_words, m_consensusLabel, m_consensusFrom, labelFor(m_culling, tr("Culli&ng")),
                             m_culling, m_lettersOnly, Stretch()});
    m_treeRow->hide();

    connect(m_filter, &FilterBar::changed, this, &MapPage::invalidate);
    connect(m_lettersOnly, &QCheckBox::clicked, this, &MapPage::invalidate);
    connect(&workspace.focus(), &Focus::choiceChanged, this, [this] {
        if (colour() == byErrors)
            invalidate();
    });
}

QSpinBox* MapPage::numberBox(int least, int most, int step, int value)
{
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setSingleStep(step);
    box->setValue(value);
    box->setKeyboardTracking(false);
    connect(box, &QSpinBox::valueChanged, this, &MapPage::invalidate);
    return box;
}

void MapPage::reset()
{
    SheetPage::reset();
    m_colour->clear();
    m_views->setCurrentIndex(0);
    m_family->setCurrentIndex(0);
    m_filter->setText({});
}

void MapPage::offerColours()
{
    const Corpus& corpus = *study().corpus;
    const QVariant chosen = m_colour->currentData();
    m_colour->clear();
    if (const Column* genres = corpus.findColumn(attribute::genre);
        genres != nullptr && genres != &corpus.classes() && genres->values.size() > 1)
        m_colour->addItem(listed({genres->name, corpus.target}), QString());
    m_colour->addItem(corpus.target, byClass);
    for (const Column& column : corpus.columns) {
        if (column.name != corpus.target && column.values.size() > 1 && column.values.size() < corpus.size())
            m_colour->addItem(column.name, column.name);
    }
    if (!study().runs.empty())
        m_colour->addItem(tr("errors"), byErrors);
    m_colour->setCurrentIndex(std::max(0, m_colour->findData(chosen)));
}

void MapPage::offerLayers()
{
    const Family& family = familyNamed(m_family->currentText());
    QStringList names;
    for (const LayerPtr& layer : layersByPreference(*study().corpus)) {
        if (namesOf(family.own).contains("layer") && (layer->dimensions > 0) == family.measures)
            names.append(layer->name);
    }
    setItems(m_layer, names, m_layer->currentText());
    m_layer->setVisible(names.size() > 1);
    m_layerLabel->setVisible(names.size() > 1);
}

QString MapPage::colour() const
{
    return m_colour->currentData().toString();
}

void MapPage::refresh()
{
    const bool isMap = m_views->currentIndex() == 0;
    const auto shown = TreeView(std::max(0, m_views->currentIndex() - 1));
    offerColours();
    offerLayers();
    m_mapRow->setVisible(isMap);
    m_treeRow->setVisible(!isMap);
    m_features->setEnabled(!familyNamed(m_family->currentText()).measures);
    m_consensusLabel->setVisible(shown == TreeView::Consensus);
    m_consensusFrom->setVisible(shown == TreeView::Consensus);

    const QString filter = m_filter->text().trimmed();
    Question question = workspace().focus().question(isMap ? "map" : "tree");
    if (isMap)
        question.options = {
            {"family", m_family->currentText()}, {"features", m_features->value()}, {"colour", colour()}};
    else
        question.options = {{"view", choices::treeViews[int(shown)]},
                            {"distance", m_distance->currentIndex() == 0 ? "cosine" : "burrows"},
                            {"words", m_words->value()},
                            {"consensus_from", m_consensusFrom->value()},
                            {"culling", m_culling->value()},
                            {"letters_only", m_lettersOnly->isChecked()}};
    if (isMap && m_layer->count() > 1)
        question.options["layer"] = m_layer->currentText();
    question.options["filter"] = filter;
    // Only a filter or the errors depend on the chosen system.
    if (filter.isEmpty() && (!isMap || colour() != byErrors))
        question = {.kind = question.kind, .options = question.options};
    ask(question);
}

} // namespace ductus
