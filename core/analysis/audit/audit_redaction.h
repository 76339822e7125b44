#pragma once

#include "core/base/job.h"
#include "core/corpus/selection.h"

#include <map>

namespace ductus {

/// Each word and number that may name someone, with those of `count` texts that have it.
std::map<QString, Selection> likelyPersonal(int count, const std::function<QString(int)>& textOf,
                                            const Job& job);

} // namespace ductus
