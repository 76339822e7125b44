#pragma once

#include "core/report/diagnose/diagnosis.h"
#include "ui/pages/sheet_page.h"

class QDoubleSpinBox;
class QLabel;
class QTabBar;

namespace ductus {

class RemedyButtons;
class ReviewBar;
class ScratchPad;

/// Why one run favours one class, in several views.
class DiagnosePage : public SheetPage {
    Q_OBJECT

public:
    explicit DiagnosePage(Workspace& workspace);

protected:
    void reset() override;
    void refresh() override;

private:
    enum View : std::uint8_t {
        SkewView,
        CauseView,
        RemediesView,
        ModelView,
        SlicesView,
        ErrorsView,
        ReviewView,
        TransferView,
        RivalView,
        ScratchView
    };

    void makeDiagnosis();
    Question question(View view) const;
    /// Undefined while the field shows the run's own.
    double whatIfThreshold() const;
    void resetThreshold();
    void moveThreshold();
    void openDetail(const Link& link);

    QComboBox* m_class;
    QLabel* m_taskNote;
    QTabBar* m_views;
    QDoubleSpinBox* m_threshold;
    QComboBox* m_rival;
    RemedyButtons* m_remedies;
    ReviewBar* m_review;
    QWidget* m_choiceRow;
    QWidget* m_viewRow;
    QWidget* m_thresholdRow;
    QWidget* m_rivalRow;
    QWidget* m_remediesRow;
    QWidget* m_reviewRow;
    ScratchPad* m_scratchPad;
    Worker m_moving;

    QString m_chosenClass; ///< Empty for the one predicted most in excess.
    QString m_openGroup;
    std::optional<Diagnosis> m_diagnosis;
};

} // namespace ductus
