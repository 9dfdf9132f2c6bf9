#include "ui/parts/import/import_preview.h"

#include "ui/document/words.h"
#include "ui/parts/cards/card_picture.h"

namespace bingo::ui {

void ImportPreview::setOutcome(std::shared_ptr<const ImportOutcome> outcome)
{
    m_outcome = std::move(outcome);
    refresh();
}

QVariant ImportPreview::rowData(std::size_t row, int role) const
{
    const auto& [label, hand] = m_outcome->imported().cards[row];
    const Card::Numbers& numbers = hand.card.numbers();
    const CardFormat& format = m_outcome->imported().format;
    const bool lettered =
        format.isClassic() && fitsHallColumns(m_outcome->imported().cards.front().hand.card.numbers());
    const QString name = toQString(label.text());
    CellSet changed;
    for (const Card* before = m_outcome->faceBefore(row);
         const Cell cell : before != nullptr ? format.grid().cells() : CellSet())
        changed = before->at(cell) != hand.card.at(cell) ? changed | CellSet::of(cell) : changed;
    return CardPicture{.numbers = numbers,
                       .lettered = lettered,
                       .format = format,
                       .title = label.isSerial() ? tr("Card %1").arg(name) : name,
                       .subtitle = tr("%1 of %2").arg(Words::number(row + 1), Words::number(sourceSize())),
                       .ringed = lettered ? cellsOutOfColumn(numbers)
                                          : (format.isClassic() ? CellSet() : format.strays(numbers)),
                       .pointedAt = changed}
        .data(role);
}

} // namespace bingo::ui
