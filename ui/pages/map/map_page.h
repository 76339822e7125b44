#pragma once

#include "core/analysis/style/style_options.h"
#include "ui/pages/sheet_page.h"

class QCheckBox;
class QSpinBox;

namespace ductus {

class FilterBar;

/// Documents by their style: on a map, in a cluster tree and its consensus, and as distances.
class MapPage : public SheetPage {
    Q_OBJECT

public:
    explicit MapPage(Workspace& workspace);

protected:
    void reset() override;
    void refresh() override;

private:
    QSpinBox* numberBox(int least, int most, int step, int value);
    void offerColours();
    void offerLayers();
    QString colour() const;

    QTabBar* m_views;
    FilterBar* m_filter;
    QComboBox* m_family;
    QSpinBox* m_features;
    QComboBox* m_layer;
    QLabel* m_layerLabel;
    QComboBox* m_colour;
    QComboBox* m_distance;
    QSpinBox* m_words;
    QSpinBox* m_consensusFrom;
    QLabel* m_consensusLabel;
    QSpinBox* m_culling;
    QCheckBox* m_lettersOnly;
    QWidget* m_mapRow = nullptr;
    QWidget* m_treeRow = nullptr;
};

} // namespace ductus
