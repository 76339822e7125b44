#pragma once

#include <QtGlobal>

namespace ductus {

// Set well above real use, so that a mistake is refused before memory runs out. docs/formats.md lists them.

constexpr qint64 mostDocumentCharacters = 50'000'000;
constexpr int mostCorpusClasses = 50'000;
constexpr int mostTrainedClasses = 5'000;
constexpr int mostCorpusGenres = 100;
constexpr int mostSearchHits = 20'000'000;
constexpr int mostSourceFiles = 1'000'000;

} // namespace ductus
