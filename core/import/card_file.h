#pragma once

#include "core/import/card_import.h"

namespace bingo::importing {

/// A file, a sheet or a PDF, as text with tabs between its cells.
struct TableText {
    std::string name = {};
    std::string text = {};
    bool isHidden = false;
    /// In a PDF, the line on which each page starts.
    std::vector<std::size_t> pageStarts = {};
    /// Those of its pages, from 1, that have no text.
    std::vector<std::size_t> picturePages = {};
};

/// Whether it is a workbook or a PDF, by its first bytes.
[[nodiscard]] bool isOfficeFile(std::string_view bytes);

/// The text of a file of cards. A workbook gives one for each sheet that is not empty. Throws an Error.
[[nodiscard]] std::vector<TableText> textsOf(std::string bytes, const Task& task = {});

/// The sheets that are meant unless the user says otherwise: those on show that start with cards, or else the first.
[[nodiscard]] std::vector<std::size_t> likelySheets(std::span<const TableText> sheets);

/// readAnyCards(), with a warning for each page that is only a picture.
[[nodiscard]] ImportedCards readCardsOf(const TableText& source, const Overrides& overrides,
                                        std::span<const Item> words, const Task& task = {});

/// The page of a PDF, from 1, that a line of its text is from. 0 for anything else.
[[nodiscard]] std::size_t pageOf(const TableText& source, std::size_t line);

} // namespace bingo::importing
