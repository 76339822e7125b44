#pragma once

#include "core/report/sheet.h"

namespace ductus {

/// The sheets of every page as it first opens: the overview, then each system's results. With several
/// systems, the ids of their figures and tables begin with the system's name.
std::vector<Sheet> standardReport(const Corpus& corpus, const Runs& runs);

} // namespace ductus
