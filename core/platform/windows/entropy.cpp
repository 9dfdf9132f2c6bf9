#include "core/platform/entropy.h"

#include <windows.h>

// It needs windows.h first.
#include <bcrypt.h>

#include <stdexcept>

namespace bingo::platform {

std::uint32_t randomBits()
{
    std::uint32_t bits = 0;
    if (!BCRYPT_SUCCESS(
            BCryptGenRandom(nullptr, reinterpret_cast<PUCHAR>(&bits), sizeof bits, BCRYPT_USE_SYSTEM_PREFERRED_RNG)))
        throw std::runtime_error("no random numbers from the operating system");
    return bits;
}

} // namespace bingo::platform
