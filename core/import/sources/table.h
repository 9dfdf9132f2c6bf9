#pragma once

#include "core/import/sources/json_tree.h"
#include "core/io/diagnostics.h"
#include "core/office/pdf.h"
#include "core/office/sheet.h"

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace bingo::importing {

/// The cells of a source as a person sees them, as a text with a line for each row. Every kind of file becomes one.
struct Table {
    enum class Kind : std::uint8_t { Text, Sheet, Pdf, Json };

    Kind kind = Kind::Text;
    std::string text = {};
    /// For each line of a PDF's its page, and for JSON's the line of the file. Both count from 1.
    std::vector<std::uint32_t> origins = {};
    /// For each line of a PDF's, where its cells stand on the page.
    std::vector<std::vector<office::Box>> boxes = {};
    /// The start of the JSON, and for each of the first lines the node that it is from.
    std::shared_ptr<const JsonNode> tree = {};
    std::vector<JsonChain> nodes = {};
    /// By line, why the source could see that it is no whole card.
    std::map<std::size_t, std::string> defects = {};
    std::vector<Diagnostic> warnings = {};
    std::vector<office::Sheet::Run> randomCells = {};

    /// Its lines were made here, so they have tabs between their cells.
    [[nodiscard]] bool isDerived() const { return kind == Kind::Pdf || kind == Kind::Json; }
    /// The line, row or page by which the user knows that line.
    [[nodiscard]] std::size_t originOf(std::size_t line) const;

    /// Ends the line with endLine().
    void addCell(std::string_view cell);
    void endLine(std::size_t origin, std::vector<office::Box> places = {});

    /// With those cells in place of the row that starts on that line.
    [[nodiscard]] Table withRow(std::size_t line, std::span<const std::string> cells, char separator) const;
};

/// A block of a table's cells. Lines count from 1, and columns from 0.
struct CellRange {
    std::uint32_t firstLine = 0;
    std::uint32_t lastLine = 0;
    std::uint16_t firstColumn = 0;
    std::uint16_t lastColumn = 0;

    [[nodiscard]] bool holdsLine(std::size_t line) const { return line >= firstLine && line <= lastLine; }
    [[nodiscard]] bool holdsColumn(int column) const { return column >= firstColumn && column <= lastColumn; }

    bool operator==(const CellRange&) const = default;
};

/// What those cells of a PDF's table cover on their page.
[[nodiscard]] office::Box boxOf(const Table& table, const CellRange& range);

} // namespace bingo::importing
