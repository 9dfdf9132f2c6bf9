#include "core/platform/encodings.h"

#include "core/platform/failure.h"

#include <iconv.h>

#include <cstdint>
#include <cstdlib>
#include <memory>

namespace bingo::platform {

Converted convertToUtf8(std::string bytes, const char* encoding)
{
    iconv_t opened = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(opened) == -1)
        throwFailure(Attempt::Convert);
    const std::unique_ptr<void, decltype(&iconv_close)> converter(opened, iconv_close);

    // No byte becomes more than three. Room that is never written costs nothing.
    std::size_t roomLeft = 3 * bytes.size();
    const std::unique_ptr<char, decltype(&std::free)> room(static_cast<char*>(std::malloc(roomLeft + 1)), std::free);
    if (!room)
        throw std::bad_alloc();
    std::size_t bytesLeft = bytes.size();
    char* in = bytes.data();
    char* out = room.get();
    iconv(converter.get(), &in, &bytesLeft, &out, &roomLeft);
    return {std::string(room.get(), out), bytesLeft == 0};
}

} // namespace bingo::platform
