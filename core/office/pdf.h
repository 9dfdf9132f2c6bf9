#pragma once

#include "core/model/task.h"

#include <string>
#include <vector>

namespace bingo::office {

/// Text on a page, with its box. The page's top is at 0.
struct PlacedText {
    std::string text;
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    [[nodiscard]] double height() const { return bottom - top; }
    [[nodiscard]] double x() const { return (left + right) / 2; }
    [[nodiscard]] double y() const { return (top + bottom) / 2; }
};

using PageHandler = std::function<void(std::vector<PlacedText> words)>;

/// Hands out the words of each page, through the program pdftotext. Throws an Error.
void readPdf(std::string_view bytes, const PageHandler& handle, const Task& task);

} // namespace bingo::office
