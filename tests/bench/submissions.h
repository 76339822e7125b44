#pragma once

#include "tests/bench/timing.h"

namespace ductus {

/// The whole of `ductus score` on five teams' random answers to every task of GxG.
Timing scoreGeneratedSubmissions(const QString& gxg);

} // namespace ductus
