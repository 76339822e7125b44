#pragma once

#include <QtGlobal>

namespace ductus {

// Set well above real use, so that a mistake is refused before memory runs out. docs/formats.md lists them.

constexpr qint64 maxDocumentCharacters = 50'000'000;
constexpr int maxMarksInARow = 1'000;
constexpr int maxCorpusClasses = 50'000;
constexpr int maxTrainedClasses = 5'000;
constexpr int maxCorpusGenres = 100;
constexpr int maxSearchHits = 20'000'000;
constexpr int maxSourceFiles = 1'000'000;

} // namespace ductus
