#pragma once

#include "core/formats/predictions/submission.h"

#include <QHash>

namespace ductus {

/// How a submission's ids meet one test set.
struct SubmissionFit {
    QStringList tasks;          ///< All that test this set.
    int documents = 0;          ///< In the set.
    int covered = 0;            ///< Those of them that have a row.
    int unknown = 0;            ///< Rows that name none of them.
    std::vector<int> positions; ///< Per row: where its document is in the set, or -1. Kept if any is known.

    bool fits() const { return unknown == 0; }
    bool isExact() const { return fits() && covered == documents; }
    /// 1 for the same ids, 0 for none in common.
    double overlap() const { return double(covered) / std::max(1, documents + unknown); }
};

/// The corpus's distinct test sets, by their documents' ids and keys.
class TestSetIndex {
public:
    explicit TestSetIndex(const Corpus& corpus);

    /// One for each test set.
    std::vector<SubmissionFit> fitsOf(const Submission& submission) const;

private:
    struct TestSet {
        QStringList tasks;
        Selection documents;
        QHash<QString, int> exact; ///< -1 for an id that several documents have.
        QHash<QString, int> loose;
    };

    std::vector<TestSet> m_sets;
};

/// An id or label without what spreadsheets and XML writers do to it, as "12" for "012.0".
QString looseSpelling(QString text);

} // namespace ductus
