#pragma once

#include <cstddef>

namespace bingo {

/// Asks the system to back untouched memory with large pages, which spares a fault for every 4 KB and makes scattered
/// reads cheaper. It is only a wish, and a small block is left alone.
void preferLargePages(void* start, std::size_t bytes);

/// reserve() for a container that will be filled soon, and may be of many megabytes.
template <typename Container>
void reserveLarge(Container& container, std::size_t count)
{
    container.reserve(count);
    preferLargePages(container.data(), container.capacity() * sizeof(typename Container::value_type));
}

} // namespace bingo
