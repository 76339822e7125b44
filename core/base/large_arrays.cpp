#include "core/base/large_arrays.h"

#include <memory>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace ductus {

void preferHugePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes)
{
#ifdef MADV_HUGEPAGE
    constexpr std::size_t hugePage = std::size_t(2) << 20U;
    if (std::align(hugePage, hugePage, memory, bytes) != nullptr)
        madvise(memory, bytes - bytes % hugePage, MADV_HUGEPAGE);
#endif
}

} // namespace ductus
