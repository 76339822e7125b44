#pragma once

#include "core/corpus/corpus.h"
#include "core/text/pattern.h"

namespace ductus {

struct AuditInput;

/// What one check found in one genre or set. Its texts show no e-mail address or phone number.
struct Finding {
    /// One flipped word, one group of copies, one author.
    struct Instance {
        LocalizedText name;
        LocalizedText detail;
        Selection documents; ///< With their counterparts elsewhere, such as a leak's copies in training.
        std::vector<Pattern> marked;
    };

    QString place;         ///< The genre or set.
    LocalizedText summary; ///< A sentence that begins with the place.
    Selection documents;
    double share = 0;                ///< Of the documents that were examined.
    std::vector<Instance> instances; ///< The largest first.
    double strength = 1;             ///< Less than 1 for a mild case of its kind.

    // audit() fills these in.
    QString kind;
    std::vector<Pattern> marked;
    double impact = 0; ///< Share × strength × the kind's weight.

    /// The documents and their counterparts.
    Selection involved() const;
};

struct Check {
    QString kind;
    QString definition;
    double weight = 0; ///< How far one affected document can distort a score, from 0 to 1.
    std::vector<Finding> (*find)(const AuditInput& input);
    QString instanceTitle; ///< What its instances are, as a column's heading.
    QString title;         ///< The kind in plain words.
};

const std::vector<Check>& checks();
/// Throws Error if there is none.
const Check& checkFor(const QString& kind);

/// The findings of every check, the highest impact first. Made on first use, and kept with the
/// corpus.
const std::vector<Finding>& audit(const Corpus& corpus, const Job& job);

} // namespace ductus
