#include "core/model/natural_order.h"

#include "core/model/label.h"

#include <algorithm>

namespace bingo {

namespace {

/// Each run of digits is led by its length, so that longer numbers come later.
std::string orderKey(std::string_view name)
{
    constexpr std::string_view digits = "0123456789";
    const std::string text = searchKey(name);
    std::string key;
    for (std::size_t next = 0; next < text.size();) {
        const std::size_t end = std::min(text.find_first_not_of(digits, next), text.size());
        if (end == next) {
            key += text[next++];
            continue;
        }
        next = std::min(text.find_first_not_of('0', next), end);
        key += std::string(end - next, '9') + '0' + text.substr(next, end - next);
        next = end;
    }
    return key;
}

} // namespace

bool countsBefore(std::string_view a, std::string_view b)
{
    return orderKey(a) < orderKey(b);
}

} // namespace bingo
