#pragma once

#include "core/platform/scratch_folder.h"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

// NOLINTBEGIN(readability-identifier-naming): the names are the library's.
struct lxw_format;
struct lxw_workbook;
struct lxw_worksheet;
// NOLINTEND(readability-identifier-naming)

namespace bingo::office {

/// Writes an xlsx file of one sheet, row by row, through libxlsxwriter. Its first row is a heading. Failures are an
/// Error.
class WorkbookWriter {
public:
    WorkbookWriter();
    WorkbookWriter(const WorkbookWriter&) = delete;
    WorkbookWriter& operator=(const WorkbookWriter&) = delete;
    ~WorkbookWriter();

    /// It stays text, whatever it looks like.
    void addText(const std::string& text);
    void addNumber(double value, int decimals = 0);
    void endRow();

    /// The file's bytes.
    [[nodiscard]] std::string finish() &&;

private:
    void noteWidth(std::size_t characters);

    platform::ScratchFolder m_folder;
    lxw_workbook* m_workbook;
    lxw_worksheet* m_sheet;
    lxw_format* m_heading;
    /// By their decimals.
    std::map<int, lxw_format*> m_numbers;
    std::vector<std::size_t> m_widths;
    std::uint32_t m_row = 0;
    std::uint16_t m_column = 0;
};

} // namespace bingo::office
