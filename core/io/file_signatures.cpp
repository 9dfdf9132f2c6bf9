#include "core/io/file_signatures.h"

#include "core/platform/message.h"

#include <algorithm>
#include <array>

namespace bingo {
namespace {

using namespace std::string_view_literals;

/// The mark must be one that no name or word starts with.
struct Signature {
    std::string_view mark;
    std::string_view advice;
    std::size_t offset = 0;
};

constexpr auto oldOrLocked = Message::mark(
    "this is an older workbook or office document, or one with a password. Save the sheet as xlsx or CSV, or "
    "copy its cells and paste them in");
constexpr auto picture =
    Message::mark("this is a picture, and numbers cannot be read from it. Ask the cards' maker for a CSV file, "
                  "or type the cards in");
constexpr auto archive = Message::mark("this is a compressed file. Unpack it, and open what is inside");

constexpr std::array foreignFormats{
    Signature{"PK\3\4",
              Message::mark("this is a workbook or a zip archive, not a text file. Save the sheet as CSV, or copy its "
                            "cells and paste them in; unpack an archive first")},
    Signature{"\xd0\xcf\x11\xe0", oldOrLocked},
    Signature{"{\\rtf", Message::mark("this is a rich text document. Save it as plain text")},
    Signature{"%PDF-", Message::mark("this is a PDF, from which only cards are read. Copy its text and paste it in")},
    Signature{"\x89PNG", picture},
    Signature{"\xff\xd8\xff", picture},
    Signature{"GIF87a", picture},
    Signature{"GIF89a", picture},
    Signature{"WEBPVP8", picture, 8},
    Signature{"II*\0"sv, picture},
    Signature{"MM\0*"sv, picture},
    Signature{"\x1f\x8b", archive},
    Signature{"7z\xbc\xaf", archive},
};

} // namespace

bool hasDatabaseSignature(std::string_view bytes)
{
    constexpr std::string_view magic = "SQLite format 3";
    return bytes.size() >= 6 && magic.starts_with(bytes.substr(0, magic.size()));
}

std::optional<std::string> adviceOnForeignFile(std::string_view bytes)
{
    for (const Signature& format : foreignFormats) {
        if (bytes.substr(std::min(format.offset, bytes.size())).starts_with(format.mark))
            return Message::tr(format.advice);
    }
    return std::nullopt;
}

} // namespace bingo
