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
    Alignment alignment = Alignment::Ids;
    bool isByOwnIds = false; ///< By ids that the corpus gives, and that Ductus did not count off.
    /// Set if nothing tells how to join the rows: the ways that would do, this one first.
    std::vector<Alignment> possible;

    bool fits() const { return unknown == 0; }
    bool isExact() const { return fits() && covered == documents; }
    /// 1 for the same ids, 0 for none in common.
    double overlap() const { return double(covered) / std::max(1, documents + unknown); }
};

/// The corpus's distinct test sets, by all that can name their documents. The corpus must outlive it.
class TestSetIndex {
public:
    explicit TestSetIndex(const Corpus& corpus);

    /// One for each test set that its part allows. Answers play no part in how rows are joined.
    std::vector<SubmissionFit> fitsOf(const Submission& submission) const;
    /// The submission divided by test set, if its ids are those of several whole ones; else itself.
    std::vector<Submission> dividedByIds(Submission submission) const;

private:
    /// Positions by what names them; -1 for a name that several documents have.
    using Positions = QHash<QString, int>;

    struct TestSet {
        QStringList tasks;
        Selection documents;
        Positions exact;
        Positions loose;
        bool hasOwnIds = true;
        Lazy<QHash<QString, std::vector<int>>> byText;
    };

    static std::vector<int> positionsByIds(const TestSet& set, const Submission& submission);
    std::vector<int> positionsByIndex(const TestSet& set, const Submission& submission) const;
    std::vector<int> positionsByFileRows(const TestSet& set, const Submission& submission) const;
    std::vector<int> positionsByTexts(const TestSet& set, const Submission& submission) const;
    SubmissionFit fitBy(Alignment alignment, const TestSet& set, const Submission& submission) const;
    SubmissionFit likeliestFit(const TestSet& set, const Submission& submission) const;

    const Corpus& m_corpus;
    std::vector<int> m_fileRows; ///< Per document, from 0.
    std::vector<TestSet> m_sets;
};

/// An id or label without what spreadsheets and XML writers do to it, as "12" for "012.0".
QString looseSpelling(QString text);

} // namespace ductus
