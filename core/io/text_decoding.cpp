#include "core/io/text_decoding.h"

#include "core/io/diagnostics.h"

#include <fmt/core.h>
#include <iconv.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>

namespace bingo {
namespace {

using namespace std::string_view_literals;

struct Signature {
    std::string_view start;
    std::string_view meaning;
};

constexpr auto workbook = "this is a workbook or another office document, not a text file. Save the sheet as CSV, or "
                          "copy its cells and paste them in"sv;
constexpr auto picture = "this is a picture, and numbers cannot be read from it. Ask the cards' maker for a CSV file, "
                         "or type the cards in"sv;
constexpr auto archive = "this is a compressed file. Unpack it, and open what is inside"sv;

constexpr std::array foreignFormats{
    Signature{"PK\3\4", "this is a workbook or a zip archive, not a text file. Save the sheet as CSV, or copy its "
                        "cells and paste them in; unpack an archive first"},
    Signature{"\xd0\xcf\x11\xe0", workbook},
    Signature{"{\\rtf", "this is a rich text document. Save it as plain text"},
    Signature{"%PDF-", "this is a PDF, which holds pages and not a list of cards. Ask the cards' maker for a CSV "
                       "file, or copy the numbers and paste them in"},
    Signature{"\x89PNG", picture},
    Signature{"\xff\xd8\xff", picture},
    Signature{"GIF8", picture},
    Signature{"RIFF", picture},
    Signature{"II*\0"sv, picture},
    Signature{"MM\0*"sv, picture},
    Signature{"\x1f\x8b", archive},
    Signature{"7z\xbc\xaf", archive},
};

// UTF-32 comes first, because its little-endian mark starts like that of UTF-16.
constexpr std::array byteOrderMarks{
    Signature{"\xff\xfe\0\0"sv, "UTF-32LE"},
    Signature{"\0\0\xfe\xff"sv, "UTF-32BE"},
    Signature{"\xff\xfe", "UTF-16LE"},
    Signature{"\xfe\xff", "UTF-16BE"},
};

// What word processors and web pages put in place of a space, or of nothing.
constexpr std::array invisibles{
    Signature{"\u00a0", " "},  Signature{"\u2007", " "}, Signature{"\u2009", " "}, Signature{"\u202f", " "},
    Signature{"\u3000", " "},  Signature{"\u200b", ""},  Signature{"\ufeff", ""},  Signature{"\u2028", "\n"},
    Signature{"\r\r\n", "\n"}, Signature{"\r\n", "\n"},  Signature{"\r", "\n"},    Signature{"\f", " "},
    Signature{"\x1a", ""},
};

template <std::size_t Count>
const Signature* findSignature(std::string_view bytes, const std::array<Signature, Count>& signatures)
{
    const auto found =
        std::ranges::find_if(signatures, [bytes](const Signature& s) { return bytes.starts_with(s.start); });
    return found == signatures.end() ? nullptr : &*found;
}

/// Empty unless the bytes are UTF-16 or UTF-32.
std::string_view wideEncodingOf(std::string_view bytes)
{
    if (const Signature* mark = findSignature(bytes, byteOrderMarks))
        return mark->meaning;
    // With no mark, digits and Latin letters still give UTF-16 away: every other byte is zero.
    const std::string_view sample = bytes.substr(0, 4096);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < sample.size(); ++i)
        zeros[i % 2] += sample[i] == '\0' ? 1 : 0;
    if (std::max(zeros[0], zeros[1]) * 4 <= sample.size() || std::min(zeros[0], zeros[1]) * 16 > sample.size())
        return {};
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

std::size_t lineAfter(std::string_view text)
{
    return 1 + std::ranges::count(text, '\n');
}

std::string convertToUtf8(std::string bytes, std::string_view encoding)
{
    iconv_t opened = iconv_open("UTF-8", std::string(encoding).c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1)
        throw InputError(0, fmt::format("this system cannot read {} text; save the file as UTF-8", encoding));
    const std::unique_ptr<void, decltype(&iconv_close)> converter(opened, iconv_close);

    std::string text;
    text.reserve(bytes.size());
    std::array<char, 1 << 14> chunk{};
    char* in = bytes.data();
    for (std::size_t inLeft = bytes.size(); inLeft > 0;) {
        char* out = chunk.data();
        std::size_t outLeft = chunk.size();
        const bool stuck = iconv(converter.get(), &in, &inLeft, &out, &outLeft) == SIZE_MAX && errno != E2BIG;
        text.append(chunk.data(), out);
        if (stuck)
            throw InputError(lineAfter(text), fmt::format("found bytes that are not {} text; the file is damaged, or "
                                                          "is not a text file",
                                                          encoding));
    }
    return text;
}

bool isPlain(char c)
{
    return (static_cast<signed char>(c) >= ' ') + (c == '\n') + (c == '\t') != 0;
}

/// The common case. Compilers turn a loop of a fixed length into vector instructions.
bool isAllPlain(std::string_view text)
{
    constexpr std::size_t block = 256;
    unsigned char unusual = 0;
    for (; text.size() >= block && unusual == 0; text.remove_prefix(block)) {
        for (std::size_t index = 0; index < block; ++index)
            unusual |= static_cast<unsigned char>(!isPlain(text[index]));
    }
    return unusual == 0 && std::ranges::all_of(text, isPlain);
}

void replaceInvisibles(std::string& text)
{
    std::size_t kept = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const Signature* found = isPlain(rest.front()) ? nullptr : findSignature(rest, invisibles);
        const std::string_view piece = found != nullptr ? found->meaning : rest.substr(0, 1);
        rest.remove_prefix(found != nullptr ? found->start.size() : 1);
        for (const char c : piece)
            text[kept++] = c;
    }
    text.resize(kept);
}

} // namespace

std::string decodeText(std::string bytes)
{
    if (const Signature* format = findSignature(bytes, foreignFormats))
        throw InputError(0, std::string(format->meaning));
    if (isAllPlain(bytes))
        return bytes;

    if (const std::string_view encoding = wideEncodingOf(bytes); !encoding.empty())
        bytes = convertToUtf8(std::move(bytes), encoding);
    if (const std::size_t zero = bytes.find('\0'); zero != std::string::npos)
        throw InputError(lineAfter(std::string_view(bytes).substr(0, zero)),
                         "found a zero byte, expected text; the file is damaged, or is not a text file");
    if (!utf8::is_valid(bytes.begin(), bytes.end()))
        bytes = convertToUtf8(std::move(bytes), "WINDOWS-1252");
    replaceInvisibles(bytes);
    return bytes;
}

} // namespace bingo
