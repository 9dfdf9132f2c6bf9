#include "core/platform/large_pages.h"

#include <sys/mman.h>

#include <memory>

namespace bingo {

void preferLargePages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes)
{
#ifdef MADV_HUGEPAGE
    constexpr std::size_t largePage = std::size_t{2} << 20;
    if (std::align(largePage, largePage, start, bytes) != nullptr)
        madvise(start, bytes / largePage * largePage, MADV_HUGEPAGE);
#endif
}

} // namespace bingo
