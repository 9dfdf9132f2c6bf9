#pragma once

#include "core/model/picture.h"

#include <cstdint>
#include <string>
#include <vector>

namespace bingo {

/// 0xRRGGBB.
using Colour = std::uint32_t;

/// How cards look on paper. A match keeps all of it, so it stays as it is when the ready design that it began as
/// changes.
struct Design {
    /// Of that ready design, whose artwork it has.
    std::string name = {};
    Colour page = 0xffffff;
    /// Of the title, the heading, the lines and the free cell.
    Colour accent = 0;
    /// Of the artwork, beside the accent.
    Colour second = 0;
    Colour cell = 0xffffff;
    Colour text = 0;
    /// Families, of which the first that the computer has is used.
    std::vector<std::string> fonts = {};
    /// In hundredths of a cell. With no gap, the cells share their lines.
    int corner = 0;
    int gap = 0;
    int line = 2;
    /// The heading and the free cell are filled with the accent.
    bool isSolid = false;
    bool isLargePrint = false;

    /// One for each column. With none, 75-ball cards have B-I-N-G-O.
    std::vector<std::string> letters = {};
    /// With neither, the free cell has the artwork's sign, or says that it is free.
    std::string freeText = {};
    Picture freePicture = {};
    Picture background = {};
    /// 0 for as many as suit the kind of card.
    int cardsOnPage = 0;

    bool operator==(const Design&) const = default;
};

} // namespace bingo
