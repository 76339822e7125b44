#pragma once

#include "ui/pages/sheet_page.h"

namespace ductus {

/// A sheet about the chosen system's runs on the chosen task, or on all.
class ResultsPage : public SheetPage {
    Q_OBJECT

protected:
    explicit ResultsPage(Workspace& workspace);

    virtual Question question() const = 0;
    void refresh() override;
};

class ConfusionPage : public ResultsPage {
    Q_OBJECT

public:
    explicit ConfusionPage(Workspace& workspace);

protected:
    Question question() const override;
    void refresh() override;

private:
    QComboBox* m_measure;
    QComboBox* m_order;
};

/// All classes side by side, or the view of one.
class ClassesPage : public ResultsPage {
    Q_OBJECT

public:
    explicit ClassesPage(Workspace& workspace);

    QString subject() const override { return m_label; }
    void setSubject(const QString& label) override;

protected:
    Question question() const override;
    void reset() override;
    void refresh() override;

private:
    QComboBox* m_class;
    QString m_label; ///< Empty for all.
};

} // namespace ductus
