#pragma once

#include "core/corpus/search.h"

namespace ductus {

/// A hit in its context, with each run of white space as one space.
struct ConcordanceLine {
    QString left;
    QString match;
    QString right;
};

/// Characters on each side of a hit.
constexpr int defaultContext = 60;

/// `contacts` are those of the whole text. Each that the line touches, however slightly, is shown as its tag.
ConcordanceLine concordanceLine(const QString& text, Span hit, int context = defaultContext,
                                const std::vector<Span>& contacts = {});

/// A line for each hit. Each document is read once, whatever the order of the hits.
std::vector<ConcordanceLine> concordanceLines(const Corpus& corpus, const std::vector<Hit>& hits, int context,
                                              bool masked, const Job& job);

enum class LineOrder : std::uint8_t { Corpus, Left, Match, Right };

/// Alphabetically by the tokens nearest to the hit, ignoring case. Lines with none come last, and ties keep
/// their order.
std::vector<Hit> sortedHits(const Corpus& corpus, const std::vector<Hit>& hits, LineOrder order,
                            const Job& job);

/// By an attribute of their documents.
std::vector<Hit> sortedHits(const Column& column, std::vector<Hit> hits, const Job& job);

} // namespace ductus
