#pragma once

#include "core/formats/predictions/submission.h"

#include <QWidget>

class QComboBox;
class QTableWidget;

namespace ductus {

/// Lets the user say which columns of a file hold what, how its rows name documents, and which classes it
/// means.
class SubmissionMapping : public QWidget {
    Q_OBJECT

public:
    using Change = std::function<void(SubmissionOptions&)>;

    SubmissionMapping();

    /// Its table of classes, for the dialog to place. It is hidden where the file names them as the corpus
    /// does.
    QWidget* classesPanel() const { return m_classesPanel; }
    /// `alignment` is how the rows were joined; nothing while that is in doubt.
    void showFile(const Corpus& corpus, const Submission& submission, const SubmissionOptions& options,
                  std::optional<Alignment> alignment);

signals:
    /// For all files that have the same columns.
    void layoutChosen(const ductus::SubmissionMapping::Change& change);
    void alignmentChosen(ductus::Alignment alignment);

private:
    void showClasses(const Corpus& corpus, const Submission& submission, const SubmissionOptions& options);

    QComboBox* m_id;
    QComboBox* m_answer;
    QComboBox* m_alignment;
    QTableWidget* m_classes;
    QWidget* m_classesPanel;
    QStringList m_sortedClasses;
};

} // namespace ductus
