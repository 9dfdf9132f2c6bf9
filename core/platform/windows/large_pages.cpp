#include "core/platform/large_pages.h"

namespace bingo {

// Windows gives large pages only to accounts with a special right.
void preferLargePages(void* /*start*/, std::size_t /*bytes*/) {}

} // namespace bingo
