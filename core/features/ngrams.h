#pragma once

#include "core/features/family.h"

#include <span>

namespace ductus {

/// The lengths of n-gram that a family takes, from its options `min_n` and `max_n`.
class NgramRange {
public:
    explicit NgramRange(const Options& options);
    static OptionSpecs optionSpecs(int shortest, int longest);
    static void check(const Options& options);

    /// Appends every n-gram of `items`, which are characters, words or anything else with a key and a span.
    void extract(std::span<const Occurrence> items, std::vector<Occurrence>& found) const;

private:
    int m_shortest;
    int m_longest;
};

/// The code points of a part of `text`, each as its own key.
std::vector<Occurrence> charactersIn(QStringView text, Span part);
/// The tokens of a part of the passage, as word lists show them and separated by spaces.
QString wordsIn(const Passage& passage, Span part);

} // namespace ductus
