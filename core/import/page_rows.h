#pragma once

#include "core/import/cell_rows.h"
#include "core/import/page_row.h"
#include "core/import/row_scanner.h"

#include <deque>

namespace bingo::importing {

/// The rows of a text as a form sees them, with a look ahead. Rules are left out.
class PageRows {
public:
    PageRows(std::string_view text, const Form& form);

    /// Null past the end. Throws an InputError for a row that is too wide.
    [[nodiscard]] PageRow* peek(std::size_t ahead = 0);
    /// The row that peek() has given.
    PageRow take();
    [[nodiscard]] std::size_t bytesRead() const { return m_hasItems ? m_items.bytesRead() : m_numbers.bytesRead(); }

private:
    [[nodiscard]] std::optional<PageRow> read();

    bool m_hasItems;
    RowScanner m_numbers;
    CellRows m_items;
    std::deque<PageRow> m_ahead;
};

} // namespace bingo::importing
