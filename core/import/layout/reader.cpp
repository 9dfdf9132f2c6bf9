#include "core/import/layout/reader.h"

#include "core/import/layout/band_cards.h"
#include "core/import/layout/leftovers.h"
#include "core/platform/message.h"

#include <algorithm>

namespace bingo::importing {
namespace {

/// A stray line beside a card is taken for its label.
void warnOfOddLabels(ImportedCards& imported)
{
    const auto hasSerial = [](const LabelledHand& card) { return card.label.isSerial(); };
    if (imported.reading.labelsAreSerials ||
        std::ranges::count_if(imported.cards, hasSerial) * 2 <= std::ssize(imported.cards))
        return;

    for (std::size_t index = 0; index < imported.cards.size(); ++index) {
        if (!hasSerial(imported.cards[index]))
            imported.warn(imported.ranges[index].firstLine,
                          Message::tr("this card was labelled %1, though most have a number; check the lines around it",
                                      inQuotes(imported.cards[index].label.text())));
    }
}

} // namespace

ImportedCards readCards(std::string_view text, const Layout& layout, const Request& request, const Task& task)
{
    const std::size_t lines = std::ranges::count(text, '\n') + 1;
    Collector collector(layout, request, (layout.isOneRow ? lines : lines / 2 + 1) * layout.stencils.size());
    Leftovers leftovers(layout.label, collector);
    bool hadPackedDigits = false;

    Bands bands(text, layout);
    for (std::size_t count = 1; const Band* band = bands.next(); ++count) {
        if (count % 4096 == 0)
            task.report(bands.bytesRead(), text.size());
        hadPackedDigits = hadPackedDigits || band->rows.front().hadPackedDigits;
        leftovers.addLinesAbove(*band);

        const BandCards cards(*band, layout);
        for (std::size_t index = 0; index < cards.size(); ++index) {
            if (!cards.has(index) && cards.size() > 1)
                continue;
            WrittenCard card = cards.card(index);
            if (const auto defect = request.table.defects.find(card.range.firstLine);
                defect != request.table.defects.end())
                card.defect = defect->second;
            collector.add(card);
        }
        if (band->isLast)
            leftovers.finish(*band, !layout.isDrawn);
    }

    ImportedCards imported = std::move(collector).finish();
    if (layout.label && layout.label->spot.side != Side::Column)
        warnOfOddLabels(imported);
    if (hadPackedDigits && imported.reading.freeCentres == 0)
        imported.warn(
            0, Message::tr("the centres hold numbers; if this set is played with a free centre, choose that option"));
    return imported;
}

} // namespace bingo::importing
