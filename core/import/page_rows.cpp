#include "core/import/page_rows.h"

#include "core/import/cell_text.h"
#include "core/import/headings.h"

namespace bingo::importing {
namespace {

void addPiece(PageRow& row, const Field& field, int column)
{
    if (field.value != Field::gap)
        row.pieces.push_back({std::string(field.text), field.value, column});
}

} // namespace

PageRows::PageRows(std::string_view text, const Form& form)
    : m_hasItems(form.hasItems)
    , m_numbers(text, form.separator)
    , m_items(text, form.separator)
{
}

PageRow* PageRows::peek(std::size_t ahead)
{
    for (std::optional<PageRow> rule; m_ahead.size() <= ahead;) {
        auto row = read();
        if (!row)
            return nullptr;
        row->followsRule = rule.has_value();
        row->followsEmptyLine = row->followsEmptyLine || (rule && rule->followsEmptyLine);
        rule.reset();
        if (isRule(*row))
            rule = std::move(row);
        else
            m_ahead.push_back(std::move(*row));
    }
    return &m_ahead[ahead];
}

PageRow PageRows::take()
{
    PageRow row = std::move(m_ahead.front());
    m_ahead.pop_front();
    return row;
}

std::optional<PageRow> PageRows::read()
{
    std::optional<PageRow> row;
    if (const auto items = m_hasItems ? m_items.next() : std::nullopt) {
        if (items->isCut)
            refuseWideLine(items->line);
        row = {items->line, {}, items->followsEmptyLine};
        for (int column = 0; const std::string& cell : items->cells)
            addPiece(*row, itemField(cell), column++);
    } else if (!m_hasItems && m_numbers.next()) {
        if (m_numbers.isCut())
            refuseWideLine(m_numbers.line());
        row = {m_numbers.line(), {}, m_numbers.followsEmptyLine()};
        row->pieces.reserve(m_numbers.fields().size());
        for (int column = 0; const Field& field : m_numbers.fields())
            addPiece(*row, field, column++);
    }
    return row;
}

} // namespace bingo::importing
