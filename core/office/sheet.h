#pragma once

#include "core/model/task.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bingo::office {

/// Parts what a cell shows from its value, where a number format makes the two differ.
inline constexpr char valueMark = '\x1f';
/// Stands for a row that is out of sight. Unlike an empty one, it parts nothing.
inline constexpr std::string_view hiddenLine = "\x1e";

/// A sheet of a workbook. Rows and columns count from 0.
struct Sheet {
    /// Cells that stand side by side.
    struct Run {
        std::uint32_t row;
        std::uint32_t first;
        std::uint32_t end;
    };

    std::string name = {};
    /// A line for each row, with tabs between its cells.
    std::string text = {};
    bool isHidden = false;
    /// These three are in order.
    std::vector<std::uint32_t> hiddenRows = {};
    std::vector<std::uint32_t> hiddenColumns = {};
    /// The formulas, if any in the workbook draws random numbers.
    std::vector<Run> randomCells = {};

    [[nodiscard]] bool hasHiddenCells() const { return !hiddenRows.empty() || !hiddenColumns.empty(); }
    [[nodiscard]] Sheet withoutHiddenCells() const;

    /// `columns` are in order.
    void dropColumns(std::span<const std::uint32_t> columns);
};

/// Of an xlsx or ods file. Nothing if it is another kind of zip archive. Throws an Error, also if it would unpack to
/// more than `mostBytes`.
[[nodiscard]] std::vector<Sheet> readWorkbook(std::string_view bytes, std::size_t mostBytes, const Task& task);

} // namespace bingo::office
