#pragma once

#include "core/corpus/building.h"
#include "tests/support/temp_folder.h"

namespace ductus {

/// Random prose by one of any number of invented writers, who each favour their own words.
QString proseBy(int writer, int words, int seed);

/// Eight texts of 320 words by each of "Writer0", "Writer1" and so on.
std::vector<Document> writerDocuments(int writers);

/// Writes those as corpus/WRITER/NAME.txt, and returns the path of corpus/.
QString writeWriters(const TempFolder& folder, int writers);

} // namespace ductus
