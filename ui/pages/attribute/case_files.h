#pragma once

#include "core/base/output.h"
#include "core/report/attribute/case_report.h"

#include <QPicture>

namespace ductus {

/// A report on its way to files. Qt draws only on the GUI thread, so the figures are drawn there one at a time,
/// and any thread can do the rest.
class CaseFiles {
public:
    explicit CaseFiles(CaseReport report);

    /// False once all are drawn.
    bool drawNextFigure();
    /// The PDF, the HTML and the list of known texts.
    OutputFiles files(const Job& job) const;
    const QMap<QString, QString>& pseudonyms() const { return m_report.pseudonyms; }

private:
    QByteArray pdf(const Job& job) const;

    CaseReport m_report;
    std::vector<QByteArray> m_svgs;
    std::vector<QPicture> m_pictures;
    std::vector<QSizeF> m_sizes; ///< In points.
};

} // namespace ductus
