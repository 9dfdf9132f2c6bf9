#include "core/import/written_card.h"

#include "core/import/cell_text.h"
#include "core/model/counts.h"
#include "core/platform/message.h"

namespace bingo::importing {

void WrittenCard::noteColumn(int number, int column)
{
    if (number % 10 == 0 && number < 90)
        tensAtColumnEnds += number / 10 == column + 1 ? 1 : -1;
}

void WrittenCard::setRow(Grid grid, int row, std::span<const Field> fields)
{
    const bool showsColumns = grid.hasBlanks() && fields.size() > grid.cellsInRow;
    int count = 0;
    for (int column = 0; column < std::ssize(fields); ++column) {
        const Field& field = fields[column];
        if (grid.hasBlanks() && isTicketBlank(field))
            continue;
        if (showsColumns)
            noteColumn(field.value, column);
        if (count < grid.cellsInRow)
            cells[cellAt(row, count)] = field;
        ++count;
    }
    if (count != grid.cellsInRow && defect.empty())
        defect = Message::tr("row %1 has %2, expected %3", row + 1, counts::cells(count), grid.cellsInRow);
}

void TextVote::add(const Field& field)
{
    if (field.value != Field::gap)
        m_balance += field.isNumber() || letteredNumber(field.text) || sponsoredNumber(field.text) ? -1 : 1;
}

bool isTicketBlank(const Field& field)
{
    return field.value == Field::gap || field.value == 0 ||
           (field.value == Field::word && field.text.find_first_not_of("-_.") == std::string_view::npos);
}

} // namespace bingo::importing
