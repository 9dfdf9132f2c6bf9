#include "core/model/picture.h"

#include <xxhash.h>

namespace bingo {

Picture::Picture(std::string base64)
{
    if (base64.empty())
        return;
    // A match file holds no larger number.
    constexpr int keyBits = 48;
    m_key = XXH3_64bits(base64.data(), base64.size()) >> (64 - keyBits) | 1;
    m_base64 = std::make_shared<const std::string>(std::move(base64));
}

} // namespace bingo
