#pragma once

#include "core/analysis/attribution/authorship_case.h"

namespace ductus {

/// The answers for windows that slide along one text.
struct RollingAttribution {
    struct Window {
        int firstWord = 0; ///< Among the words that masking leaves.
        AuthorAnswer answer;
    };
    /// Consecutive windows that favour one author.
    struct Stretch {
        int firstWord = 0; ///< These two count all words of the text, from 1.
        int lastWord = 0;
        int offset = 0;  ///< In the whole text.
        int author = -1; ///< -1 for none of them.
        int windows = 0;
        int agreeing = 0; ///< The windows whose own answer is the stretch's.
    };

    const LengthValidation* validation = nullptr; ///< The case's. Null if the text is too short.
    std::vector<Window> windows;
    std::vector<Stretch> stretches;
};

/// The window is the longest validated length within `windowWords`; 0 chooses one that suits the text.
RollingAttribution rollAlong(const AuthorshipCase& authorship, int text, int windowWords, const Job& job);

/// The state at each step of the path that has the highest sum of `scores`, less `cost` for each change.
std::vector<int> steadiestPath(const std::vector<std::vector<double>>& scores, double cost);

} // namespace ductus
