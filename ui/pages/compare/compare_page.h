#pragma once

#include "core/questions/answers.h"
#include "ui/pages/sheet_page.h"

class QCheckBox;

namespace ductus {

/// The chosen system against another, before and after; or alone, its in-genre against its cross-genre runs.
class ComparePage : public SheetPage {
    Q_OBJECT

public:
    explicit ComparePage(Workspace& workspace);

protected:
    void refresh() override;
    void reset() override;
    void followRevision() override;

private:
    void showRemedy(const QString& before);
    void showTwoSystems(const QString& before);

    QComboBox* m_against;
    QComboBox* m_measure;
    QCheckBox* m_development;
    QWidget* m_againstRow;
    std::optional<QString> m_before; ///< What the user chose; empty for no other system.
    /// Training takes a while, so its runs outlast a change of measure.
    std::optional<Answers> m_answers;
};

} // namespace ductus
