#include "core/platform/entropy.h"

#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace bingo::platform {

std::uint32_t randomBits()
{
    std::uint32_t bits = 0;
    if (getentropy(&bits, sizeof bits) != 0)
        throw std::system_error(errno, std::generic_category(), "no random numbers from the operating system");
    return bits;
}

} // namespace bingo::platform
