#pragma once

#include <filesystem>
#include <string>
#include <string_view>

/// On Windows, a path's own conversions to and from std::string depend on the compiler, and spoil all but ASCII.
namespace bingo {

[[nodiscard]] inline std::filesystem::path pathFromUtf8(std::string_view text)
{
    return std::u8string(text.begin(), text.end());
}

[[nodiscard]] inline std::string utf8Of(const std::filesystem::path& path)
{
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

} // namespace bingo
