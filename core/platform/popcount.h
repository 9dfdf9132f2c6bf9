#pragma once

/// Marks a hot function that counts bits. Plain x86-64 has no instruction for it, so the function is compiled twice
/// and the program picks one as it starts. The thread sanitizer cannot run that early.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define BINGO_COUNTS_BITS [[gnu::target_clones("popcnt", "default")]]
#else
#define BINGO_COUNTS_BITS
#endif
