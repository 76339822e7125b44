#pragma once

#include "core/report/documents/annotated_document.h"
#include "ui/controls/theme.h"

#include <QWidget>

class QLabel;

namespace ductus {

/// Turns contributions into tints. The deepest goes to the strongest few in the text.
class EvidenceTints {
public:
    EvidenceTints(const ShownEvidence& evidence, const Theme& theme);

    QColor tint(double contribution) const;
    double strongest() const { return m_strongest; }

private:
    QColor m_paper;
    QColor m_favouring;
    QColor m_opposing;
    double m_strongest = 1;
};

/// What a token's tooltip says.
QString describeContribution(const ShownEvidence& evidence, const QString& text, int offset);

/// The scale of the tints, the strongest words, and how the score adds up.
class EvidenceLegend : public QWidget {
    Q_OBJECT

public:
    EvidenceLegend();

    /// Hides itself if there is nothing to say.
    void describe(const AnnotatedDocument& annotated);

private:
    QLabel* m_opposing;
    QLabel* m_scale;
    QLabel* m_favouring;
    QLabel* m_words;
    QLabel* m_sum;
};

} // namespace ductus
