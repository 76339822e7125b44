#pragma once

#include "core/formats/decoders/office_package.h"

#include <QStringList>

#include <vector>

namespace ductus {

/// What a workbook's cells show, given its shared strings and its styles.
class WorkbookCells {
public:
    WorkbookCells(const OfficePackage& package, const QString& workbookPart, bool countsFrom1904);

    /// Reads a cell from its start to its end. A formula gives its last result, and a date its ISO form.
    QString read(XmlReader& xml) const;

private:
    void readStyles(XmlReader& xml);
    QString shownNumber(const QString& stored, int style) const;

    QStringList m_strings;
    std::vector<bool> m_isDateStyle;
    bool m_countsFrom1904;
};

} // namespace ductus
