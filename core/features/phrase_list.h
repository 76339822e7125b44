#pragma once

#include "core/features/family.h"

#include <absl/container/flat_hash_map.h>

namespace ductus {

/// Finds listed runs of tokens, whatever their case or style of apostrophe. Tokens must touch where the
/// entry's do, and be apart where they are apart.
class PhraseList {
public:
    struct Match {
        int tokenCount = 0; ///< 0 if there is no match.
        FeatureKey key = 0;
    };

    explicit PhraseList(const QStringList& entries);

    /// The longest entry that begins at a token.
    Match matchAt(const Passage& passage, int first) const;

private:
    absl::flat_hash_map<FeatureKey, bool> m_isWhole; ///< For every entry and every beginning of one.
};

const PhraseList& emoticonList();

} // namespace ductus
