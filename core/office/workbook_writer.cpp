#include "core/office/workbook_writer.h"

#include "core/io/files.h"
#include "core/platform/error.h"
#include "core/platform/message.h"
#include "core/platform/paths.h"
#include "core/text/unicode.h"

#include <xlsxwriter.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace bingo::office {
namespace {

void checkWritten(lxw_error result)
{
    if (result != LXW_NO_ERROR)
        throw Error(Message::tr("the workbook could not be made: %1", lxw_strerror(result)));
}

} // namespace

WorkbookWriter::WorkbookWriter()
{
    // Rows then go to the disk as they come, so that a million cards take no memory.
    std::string folder = utf8Of(m_folder.path());
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    options.tmpdir = folder.data();

    m_workbook = workbook_new_opt(utf8Of(m_folder.path() / "table.xlsx").c_str(), &options);
    m_sheet = m_workbook != nullptr ? workbook_add_worksheet(m_workbook, nullptr) : nullptr;
    if (m_sheet == nullptr) {
        lxw_workbook_free(m_workbook);
        checkWritten(LXW_ERROR_CREATING_TMPFILE);
    }
    m_heading = workbook_add_format(m_workbook);
    format_set_bold(m_heading);
    worksheet_freeze_panes(m_sheet, 1, 0);
}

WorkbookWriter::~WorkbookWriter()
{
    // Only closing gives back its temporary files.
    if (m_workbook != nullptr)
        workbook_close(m_workbook);
}

void WorkbookWriter::addText(const std::string& text)
{
    if (!text.empty())
        checkWritten(worksheet_write_string(m_sheet, m_row, m_column, text.c_str(), m_row == 0 ? m_heading : nullptr));
    noteWidth(unicode::characterCount(text));
}

void WorkbookWriter::addNumber(double value, int decimals)
{
    lxw_format*& format = m_numbers[decimals];
    if (format == nullptr && decimals > 0) {
        format = workbook_add_format(m_workbook);
        format_set_num_format(format, ("#,##0." + std::string(decimals, '0')).c_str());
    }
    checkWritten(worksheet_write_number(m_sheet, m_row, m_column, value, format));
    noteWidth(static_cast<std::size_t>(std::log10(std::abs(value) + 1) * 4 / 3) + decimals + 2);
}

void WorkbookWriter::endRow()
{
    ++m_row;
    m_column = 0;
}

std::string WorkbookWriter::finish() &&
{
    constexpr std::size_t widestColumn = 50;

    for (lxw_col_t column = 0; const std::size_t width : m_widths) {
        worksheet_set_column(m_sheet, column, column, static_cast<double>(std::min(width, widestColumn) + 2), nullptr);
        ++column;
    }
    checkWritten(workbook_close(std::exchange(m_workbook, nullptr)));
    return readFile(m_folder.path() / "table.xlsx");
}

void WorkbookWriter::noteWidth(std::size_t characters)
{
    m_widths.resize(std::max<std::size_t>(m_widths.size(), m_column + 1));
    m_widths[m_column] = std::max(m_widths[m_column], characters);
    ++m_column;
}

} // namespace bingo::office
