#pragma once

// A text for a learner that reads it in order. It is a row like any other, but its entries come token by token,
// a column may recur, and two marks stand between them.
#include "core/base/options.h"
#include "core/features/sparse.h"

namespace ductus {

constexpr Entry stepEnd{-1, 0};   ///< Follows the features of each token.
constexpr Entry windowEnd{-2, 0}; ///< Follows each window: a run of tokens that is read by itself.

/// The tokens from `first` to before `end`.
struct TokenWindow {
    int first = 0;
    int end = 0;
};

/// How a text is cut into windows.
struct SequenceShape {
    int window = 1;
    int maxTokens = 1;

    /// Those that every learner of sequences has.
    static OptionSpecs options();
    static SequenceShape from(const Options& options);

    /// Windows of about equal length. Of a text with more than `maxTokens`, evenly spaced ones.
    std::vector<TokenWindow> windowsOf(int tokenCount) const;
};

/// At least one. A row without marks is one window.
std::vector<SparseRow> windowsIn(SparseRow sequence);
/// A window without marks is one step, unless it is empty.
std::vector<SparseRow> stepsIn(SparseRow window);

} // namespace ductus
