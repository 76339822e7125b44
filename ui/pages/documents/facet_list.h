#pragma once

#include "core/corpus/filter.h"

#include <QTreeWidget>

namespace ductus {

/// Fields and their values with counts, to tick instead of typing a filter.
class FacetList : public QTreeWidget {
    Q_OBJECT

public:
    FacetList();

    void showFacets(const std::vector<Facet>& facets);

signals:
    /// `chosen` holds the field's values that were ticked before.
    void toggled(const QString& field, const QString& value, const QStringList& chosen);

private:
    void styleItems();
    QMap<QString, bool> m_openedByUser;
};

} // namespace ductus
