#pragma once

#include "core/study/study.h"
#include "tests/bench/timing.h"

namespace ductus {

/// The time of `ductus report` on the study with its runs repeated under `systems` names, each with other
/// errors.
Timing reportOnManySystems(Study study, int systems);

} // namespace ductus
