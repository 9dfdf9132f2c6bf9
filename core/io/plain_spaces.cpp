#include "core/io/plain_spaces.h"

#include <algorithm>
#include <array>

namespace bingo {
namespace {

struct Substitute {
    std::string_view odd;
    std::string_view plain;
};

// What word processors and web pages put in place of a space, or of nothing.
constexpr auto substitutes = std::to_array<Substitute>({{"\u00a0", " "},
                                                        {"\u2007", " "},
                                                        {"\u2009", " "},
                                                        {"\u202f", " "},
                                                        {"\u3000", " "},
                                                        {"\u200b", ""},
                                                        {"\ufeff", ""},
                                                        {"\u2028", "\n"},
                                                        {"\r\r\n", "\n"},
                                                        {"\r\n", "\n"},
                                                        {"\r", "\n"},
                                                        {"\f", " "},
                                                        {"\x1a", ""}});

bool isPlain(char c)
{
    return (static_cast<signed char>(c) >= ' ') + (c == '\n') + (c == '\t') != 0;
}

} // namespace

bool isPlainAscii(std::string_view text)
{
    // Compilers turn a loop of a fixed length into vector instructions.
    constexpr std::size_t block = 256;
    unsigned char unusual = 0;
    for (; text.size() >= block && unusual == 0; text.remove_prefix(block)) {
        for (std::size_t index = 0; index < block; ++index)
            unusual |= static_cast<unsigned char>(!isPlain(text[index]));
    }
    return unusual == 0 && std::ranges::all_of(text, isPlain);
}

void makeSpacesPlain(std::string& text)
{
    if (isPlainAscii(text))
        return;

    std::size_t kept = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const auto startsRest = [rest](const Substitute& substitute) { return rest.starts_with(substitute.odd); };
        const auto* found = isPlain(rest.front()) ? substitutes.end() : std::ranges::find_if(substitutes, startsRest);
        const Substitute step = found != substitutes.end() ? *found : Substitute{rest.substr(0, 1), rest.substr(0, 1)};
        rest.remove_prefix(step.odd.size());
        for (const char c : step.plain)
            text[kept++] = c;
    }
    text.resize(kept);
}

} // namespace bingo
