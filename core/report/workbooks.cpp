#include "core/report/workbooks.h"

#include "core/io/card_table.h"
#include "core/io/text_scanning.h"
#include "core/office/workbook_writer.h"

#include <charconv>

namespace bingo::report {
namespace {

void addTo(office::WorkbookWriter& writer, const Field& field)
{
    if (const auto* count = std::get_if<std::int64_t>(&field))
        return writer.addNumber(static_cast<double>(*count));
    if (std::holds_alternative<std::string>(field))
        return writer.addText(textOf(field));

    // Records have their sums as Currency::plain() writes them.
    const std::string sum = textOf(field);
    const std::size_t point = sum.find('.');
    double value = 0;
    std::from_chars(sum.data(), sum.data() + sum.size(), value);
    writer.addNumber(value, point == std::string::npos ? 0 : static_cast<int>(sum.size() - point - 1));
}

} // namespace

std::string workbookOf(const Report& report, const Task& task)
{
    office::WorkbookWriter writer;
    const auto addRow = [&writer](const Row& row) {
        for (const Field& field : row)
            addTo(writer, field);
        writer.endRow();
    };
    report.records(addRow, task);
    return std::move(writer).finish();
}

std::string workbookOf(const Lineup& cards, const Task& task)
{
    // A spreadsheet would round a longer one.
    constexpr std::uint64_t highestExactSerial = 999'999'999'999'999;

    const CardFormat& format = cards.deck().format();
    office::WorkbookWriter writer;
    const std::string header = cardTableHeader(format);
    for (std::string_view rest = header; !rest.empty();)
        writer.addText(std::string(takeUntil(rest, ',')));

    const std::vector<std::string> texts = cardTableTexts(cards.deck());
    std::vector<std::optional<int>> cells;
    for (Place place = 0; place < cards.size(); ++place) {
        task.step(place, cards.size());
        writer.endRow();
        const Label& label = cards.label(place);
        if (const auto serial = label.serialNumber();
            serial && *serial <= highestExactSerial && std::to_string(*serial) == label.text())
            writer.addNumber(static_cast<double>(*serial));
        else
            writer.addText(label.text());

        printCells(cards.card(place), format, cells);
        for (const std::optional<int> number : cells) {
            if (number && *number != Card::free && !format.hasItems())
                writer.addNumber(*number);
            else
                writer.addText(number ? texts[*number] : "");
        }
    }
    return std::move(writer).finish();
}

} // namespace bingo::report
