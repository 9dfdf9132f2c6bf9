#include "core/platform/encodings.h"

#include <utf8.h>
#include <windows.h>

#include <algorithm>
#include <cstring>
#include <iterator>
#include <string_view>

namespace bingo::platform {
namespace {

/// `convert` is one of utfcpp's functions, which write until they meet a fault.
template <typename Unit, typename Function>
Converted fromUnicode(std::string bytes, bool isBigEndian, Function convert)
{
    std::basic_string<Unit> units(bytes.size() / sizeof(Unit), Unit());
    for (std::size_t at = 0; isBigEndian && at + sizeof(Unit) <= bytes.size(); at += sizeof(Unit))
        std::reverse(&bytes[at], &bytes[at] + sizeof(Unit));
    std::memcpy(units.data(), bytes.data(), units.size() * sizeof(Unit));
    Converted converted{{}, bytes.size() % sizeof(Unit) == 0};
    try {
        convert(units.begin(), units.end(), std::back_inserter(converted.text));
    } catch (const utf8::exception&) {
        converted.isWhole = false;
    }
    return converted;
}

Converted fromWindows1252(std::string_view bytes)
{
    // These stand for nothing, though Windows would pass them.
    const std::string_view sound = bytes.substr(0, bytes.find_first_of("\x81\x8d\x8f\x90\x9d"));
    std::wstring units(sound.size(), L'\0');
    const int size = static_cast<int>(sound.size());
    MultiByteToWideChar(1252, 0, sound.data(), size, units.data(), size);
    Converted converted{{}, sound.size() == bytes.size()};
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(converted.text));
    return converted;
}

} // namespace

Converted convertToUtf8(std::string bytes, const char* encoding)
{
    const std::string_view name = encoding;
    if (name.starts_with("UTF-16"))
        return fromUnicode<char16_t>(std::move(bytes), name.ends_with("BE"),
                                     [](auto... all) { utf8::utf16to8(all...); });
    if (name.starts_with("UTF-32"))
        return fromUnicode<char32_t>(std::move(bytes), name.ends_with("BE"),
                                     [](auto... all) { utf8::utf32to8(all...); });
    if (name != "UTF-8")
        return fromWindows1252(bytes);
    const auto fault = utf8::find_invalid(bytes.begin(), bytes.end());
    return {std::string(bytes.begin(), fault), fault == bytes.end()};
}

} // namespace bingo::platform
