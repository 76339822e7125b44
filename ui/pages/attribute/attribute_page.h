#pragma once

#include "core/questions/answers.h"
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
    void followRevision() override;

private:
    enum View : std::uint8_t { AnswerView, EvidenceView, RollingView };

    void fillChoices();
    void askForText();
    /// Without the text and the view.
    Question caseQuestion() const;
    /// Keeps the case through a change of text or view.
    Answers answersFor(const Question& question);
    /// Among the questioned texts; -1 for all.
    int chosenText() const;
    void writeReport(const QString& folder);
    void drawReport(const std::shared_ptr<CaseFiles>& report, const Destination& folder);
    void tellOfPseudonyms(const QMap<QString, QString>& pseudonyms);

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
    QJsonObject m_caseOptions;
    std::optional<Answers> m_answers; ///< They keep only the case of those options, as cases are large.
};

} // namespace ductus
