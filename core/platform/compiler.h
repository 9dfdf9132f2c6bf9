#pragma once

#include <cstdint>

// What only some compilers have. The others get the same results without it.

/// Marks a hot function that counts bits. Plain x86-64 has no instruction for it, so the function is compiled twice
/// and the program picks one as it starts. The thread sanitizer cannot run that early.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define BINGO_COUNTS_BITS [[gnu::target_clones("popcnt", "default")]]
#else
#define BINGO_COUNTS_BITS
#endif

#ifdef __GNUC__
#define BINGO_ALWAYS_INLINE [[gnu::always_inline]] inline
/// Stands before a loop of at most 25 rounds.
#define BINGO_UNROLL _Pragma("GCC unroll 25")
#define BINGO_PREFETCH(address) __builtin_prefetch(address)
#else
#define BINGO_ALWAYS_INLINE inline
#define BINGO_UNROLL
#define BINGO_PREFETCH(address) static_cast<void>(address)
#endif

namespace bingo::platform {

#ifdef __SIZEOF_INT128__
__extension__ using WidestUnsigned = unsigned __int128;
#else
using WidestUnsigned = std::uint64_t;
#endif

} // namespace bingo::platform
