#pragma once

#include "app/command.h"

#include <limits>

namespace ductus {

/// The most rows to print: what `--limit` says, where 0 is all, or else `usual`.
inline int rowLimit(const Arguments& arguments, int usual)
{
    const int limit = arguments.limit < 0 ? usual : arguments.limit;
    return limit == 0 ? std::numeric_limits<int>::max() : limit;
}

} // namespace ductus
