#include "core/office/sheet_writer.h"

#include "core/io/diagnostics.h"
#include "core/io/plain_spaces.h"
#include "core/io/text_scanning.h"
#include "core/model/counts.h"
#include "core/model/limits.h"
#include "core/platform/message.h"
#include "core/text/unicode.h"

#include <fmt/format.h>

#include <charconv>
#include <map>
#include <utility>

namespace bingo::office {
namespace {

/// Those of the largest sheet that Excel and LibreOffice make.
constexpr std::size_t mostRows = 1 << 20;
constexpr std::size_t mostColumns = 1 << 14;

void appendCell(std::string& line, std::string_view text, std::string_view value)
{
    if (value.empty() && std::ranges::all_of(text, isDigit)) {
        line += text;
        return;
    }
    text = unicode::validStartOf(text);
    const bool isQuoted = text.find('"') != std::string_view::npos;
    line.append(isQuoted ? 1 : 0, '"');
    for (const char c : text)
        line.append(c == '"' ? 2 : 1, static_cast<unsigned char>(c) < ' ' ? ' ' : c);
    if (!value.empty())
        line.append(1, valueMark).append(value);
    line.append(isQuoted ? 1 : 0, '"');
}

} // namespace

void SheetWriter::checkRowCount(std::size_t rows)
{
    if (rows > mostRows)
        throw Error(
            Message::tr("a sheet claims %1, past the limit of %2", counts::rows(rows), Message::number(mostRows)));
}

void SheetWriter::put(std::size_t row, std::size_t column, std::string_view text, std::string_view value)
{
    text = trimmed(text.substr(0, longestCell));
    if (text.empty())
        return;
    checkRowCount(row + 1);
    if (column >= mostColumns || row < m_row || (row == m_row && column <= m_column && m_text.size() > m_rowStart))
        throw InputError(row + 1, Message::tr("the workbook is damaged: a cell of this row is out of place"));
    const std::size_t size = m_text.size();
    if (row > m_row) {
        m_text.append(row - std::exchange(m_row, row), '\n');
        m_rowStart = m_text.size();
        m_column = 0;
    }
    for (; m_column < column; ++m_column)
        m_text += '\t';
    appendCell(m_text, text, value);
    if (column >= m_columns.size())
        m_columns.resize(column + 1);
    m_columns[column].isFilled = true;
    // Repeats cost a file nothing, and take time even where they take little room.
    constexpr std::size_t leastCost = 16;
    count(std::max(m_text.size() - size, leastCost));
}

void SheetWriter::repeatRow(std::size_t times)
{
    checkRowCount(m_row + 1 + times);
    const std::string line = '\n' + m_text.substr(m_rowStart);
    count(line.size() * times);
    for (m_row += times; times > 0; --times) {
        m_rowStart = m_text.size() + 1;
        m_text += line;
    }
}

void SheetWriter::merge(std::size_t row, std::size_t column, std::size_t rows, std::size_t columns)
{
    if (column >= mostColumns || row >= mostRows)
        return;
    // A wider one is a title, whatever it covers.
    constexpr std::size_t widestCell = 16;
    m_merges.push_back({row, column, std::min(rows, mostRows), columns <= widestCell ? columns : 1});
    m_columns.resize(std::max(m_columns.size(), column + m_merges.back().columns));
    count(sizeof(Merge));
}

void SheetWriter::noteFormula(std::size_t row, std::size_t column, std::size_t columns)
{
    if (row >= mostRows || column >= mostColumns)
        return;

    const auto first = static_cast<std::uint32_t>(column);
    if (m_formulas.empty() || m_formulas.back().row != row || m_formulas.back().end != first)
        m_formulas.push_back({static_cast<std::uint32_t>(row), first, first});
    m_formulas.back().end += static_cast<std::uint32_t>(std::min(columns, mostColumns));
}

void SheetWriter::hideRows(std::size_t first, std::size_t length)
{
    const std::size_t next = m_hiddenRows.empty() ? 0 : m_hiddenRows.back() + 1;
    for (std::size_t row = std::max(first, next); row < std::min(first + length, mostRows); ++row)
        m_hiddenRows.push_back(static_cast<std::uint32_t>(row));
}

void SheetWriter::hideColumns(std::size_t first, std::size_t length)
{
    const std::size_t end = std::min(first + length, mostColumns);
    m_columns.resize(std::max(m_columns.size(), end));
    for (std::size_t column = first; column < end; ++column)
        m_columns[column].isHidden = true;
    count(end - std::min(first, end));
}

void SheetWriter::finish(Sheet& sheet) &&
{
    sheet.text = m_merges.empty() ? std::move(m_text) : withMerges();
    makeSpacesPlain(sheet.text);
    sheet.hiddenRows.assign(m_hiddenRows.begin(), std::ranges::upper_bound(m_hiddenRows, m_row));
    sheet.randomCells = std::move(m_formulas);

    // These only widen the cells before them. A title covers filled columns too, and widens nothing.
    for (const Merge& merge : m_merges) {
        const auto rest = std::span(m_columns).subspan(merge.column + 1, merge.columns - 1);
        if (std::ranges::none_of(rest, &Column::isFilled))
            std::ranges::for_each(rest, [](Column& column) { column.isCovered = true; });
    }
    std::vector<std::uint32_t> covered;
    for (std::uint32_t column = 0; column < m_columns.size(); ++column) {
        const auto [isFilled, isCovered, isHidden] = m_columns[column];
        if (isCovered)
            covered.push_back(column);
        else if (isHidden && isFilled)
            sheet.hiddenColumns.push_back(column);
    }
    sheet.dropColumns(covered);
}

void SheetWriter::count(std::size_t bytes)
{
    m_bytesSoFar += bytes;
    if (m_bytesSoFar > limits::fileBytes)
        throw Error(Message::tr("the cells hold more than the limit of %1 MiB", limits::fileBytes >> 20));
}

/// A cell that spans rows stands on each of them that has cells of its own, as a series does beside its cards.
std::string SheetWriter::withMerges()
{
    struct Span {
        std::size_t endRow;
        std::string_view text;
    };
    std::ranges::sort(m_merges, {}, &Merge::row);
    auto merge = m_merges.begin();
    std::map<std::size_t, Span> spans;
    std::string text;
    std::vector<std::string_view> cells;
    std::string_view rest = m_text;
    for (std::size_t row = 0; !rest.empty(); ++row, text += '\n') {
        cells.clear();
        for (std::string_view line = takeUntil(rest, '\n'); !line.empty();)
            cells.push_back(takeUntil(line, '\t'));
        for (auto span = spans.begin(); !cells.empty() && span != spans.end();) {
            if (span->second.endRow <= row) {
                span = spans.erase(span);
                continue;
            }
            count(span->second.text.size() + (span->first >= cells.size() ? span->first - cells.size() : 0));
            cells.resize(std::max(cells.size(), span->first + 1));
            cells[span->first] = span->second.text;
            ++span;
        }
        for (; merge != m_merges.end() && merge->row == row; ++merge) {
            if (merge->rows > 1 && merge->column < cells.size() && !cells[merge->column].empty())
                spans[merge->column] = {row + merge->rows, cells[merge->column]};
        }
        for (std::size_t column = 0; column < cells.size(); ++column)
            text.append(cells[column]).append(column + 1 < cells.size() ? "\t" : "");
    }
    return text;
}

std::string shownNumber(std::string_view stored)
{
    double value = 0;
    if (std::ranges::all_of(stored, isDigit) ||
        std::from_chars(stored.data(), stored.data() + stored.size(), value).ec != std::errc())
        return std::string(stored);
    return fmt::format("{:.15g}", value);
}

} // namespace bingo::office
