#pragma once

#include "core/formats/predictions/submission.h"

#include <QSet>

namespace ductus {

/// The number in "2", "2.0", "LABEL_2" or "class 2".
std::optional<int> classNumberIn(const QString& written);

/// The message for classes that a file gives only by number.
Error classOrderQuestion(const Corpus& corpus, const Place& place, const QString& cause);

/// Finds the corpus's classes behind what a file writes for them. Its arguments must outlive it.
class ClassSpellings {
public:
    ClassSpellings(const Corpus& corpus, const SubmissionOptions& options);

    /// Takes class numbers to start at 1 if `written` has the last of those and no 0.
    void noteNumbering(const QStringList& written);

    /// The class, or else `written` itself.
    QString classOf(const QString& written) const;
    bool isClass(const QString& written) const;
    /// A class, or a number that could stand for one.
    bool mayBeClass(const QString& written) const;
    /// What a heading such as "F", "p_F", "P(F)", "probs.1" or "F score" calls a class; empty if none.
    QString writtenInHeading(const QString& heading) const;

private:
    const Corpus& m_corpus;
    const SubmissionOptions& m_options;
    QSet<QString> m_folded;
    int m_firstNumber = 0;
};

} // namespace ductus
