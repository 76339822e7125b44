#pragma once

#include "core/analysis/attribution/authorship_case.h"
#include "ui/pages/sheet_page.h"

class QCheckBox;

namespace ductus {

class CaseFiles;
class FilterBar;

/// Who wrote the corpus's unlabelled documents, or whether a suspect did.
class AttributePage : public SheetPage {
    Q_OBJECT

public:
    explicit AttributePage(Workspace& workspace);

    /// The key of the one questioned text that is shown, if any.
    QString subject() const override { return m_text; }
    void setSubject(const QString& key) override;

protected:
    void refresh() override;
    void reset() override;

private:
    enum View : std::uint8_t { AnswerView, EvidenceView, RollingView };
    /// All that a case depends on.
    struct Choices {
        CorpusPtr corpus;
        QString suspect;
        QString filter;
        MaskChoice masking;

        bool operator==(const Choices&) const = default;
    };

    void fillChoices();
    /// Makes the case, or recalls it. It owns all that it reads.
    std::function<AuthorshipCasePtr(const Job&)> caseMaker();
    /// Among the questioned texts; -1 for all.
    int chosenText() const;
    void writeReport(const QString& folder);
    void drawReport(const std::shared_ptr<CaseFiles>& report, const Destination& folder);

    QComboBox* m_texts;
    QTabBar* m_views;
    QPushButton* m_report;
    QComboBox* m_suspect;
    FilterBar* m_known;
    QCheckBox* m_masksIdentity;
    QCheckBox* m_masksTopic;
    QList<QWidget*> m_rows;
    Worker m_writing;

    Selection m_questioned;
    QString m_text;
    Choices m_choices;
    Lazy<AuthorshipCasePtr> m_case; ///< Of those choices. It outlasts a change of text or view.
};

} // namespace ductus
