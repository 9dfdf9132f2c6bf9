#pragma once

#include "core/model/task.h"

#include <string>
#include <vector>

/// Workbooks and PDFs, as text with tabs between its cells, which the readers of cards then take like any other.
namespace bingo::office {

struct TableText {
    /// A sheet's; empty for anything else.
    std::string name = {};
    /// In a sheet, each line is the row of that number.
    std::string text = {};
    bool isHidden = false;
    /// In a PDF, the line on which each page starts.
    std::vector<std::size_t> pageStarts = {};
    /// Those of its pages, from 1, that have no text.
    std::vector<std::size_t> picturePages = {};
};

/// Of an xlsx or ods file. Nothing if it is another kind of zip archive. Throws an Error.
[[nodiscard]] std::vector<TableText> readWorkbook(std::string_view bytes, const Task& task);

} // namespace bingo::office
