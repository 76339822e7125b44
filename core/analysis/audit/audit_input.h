#pragma once

#include "core/analysis/audit/audit.h"

namespace ductus {

/// The documents of one set and genre, and what they are tested against.
struct AuditPart {
    QString name;
    Selection documents;
    Selection training; ///< Of every task that tests some of them.
};

/// A task's training and test documents within one genre. Test documents of classes that training lacks are
/// left out, since they are meant to differ.
struct AuditSplit {
    QString name;
    Selection training;
    Selection test;
};

/// What the checks share.
struct AuditInput {
    AuditInput(const Corpus& audited, const Job& auditJob);

    const Corpus& corpus;
    const Job& job;
    std::vector<AuditPart> parts;
    std::vector<AuditSplit> splits;
    /// Per document, the first with the same text after collapsing white space; -1 if it is empty.
    std::vector<int> original;

    /// The findings that `examine` makes of each part, with their place and share. One without documents is
    /// dropped.
    std::vector<Finding> inEachPart(const std::function<Finding(const AuditPart&)>& examine) const;
    /// The same for each split. `examine` sets the share.
    std::vector<Finding> inEachSplit(const std::function<Finding(const AuditSplit&)>& examine) const;
    /// The test documents whose key also occurs in the training documents of a fold that tests them.
    Selection testedAndTrainedOn(const std::vector<int>& keys) const;
    /// A group of documents, named by the start of the first and described by their sets and classes.
    Finding::Instance textInstance(Selection documents) const;
    /// "2 in test and 1 in training".
    LocalizedText spreadOverSets(const Selection& documents) const;
};

/// Those of `groups` with a member among `documents`, the largest first.
std::vector<Selection> groupsTouching(std::vector<Selection> groups, const Selection& documents);
Selection documentsOfAll(const std::vector<Finding::Instance>& instances);
/// The names of the first instances, for a summary.
QString listedInstances(const std::vector<Finding::Instance>& instances, int most);

} // namespace ductus
