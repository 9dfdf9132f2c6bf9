#include "core/import/card_file.h"

#include "core/import/ambiguity.h"
#include "core/import/any_cards.h"
#include "core/import/page_table.h"
#include "core/io/text_decoding.h"
#include "core/model/limits.h"
#include "core/office/sheet_writer.h"
#include "core/platform/message.h"

#include <algorithm>

namespace bingo::importing {
namespace {

bool isPdf(std::string_view bytes)
{
    return bytes.starts_with("%PDF-");
}

TableText textOfPdf(std::string_view bytes, const Task& task)
{
    TableText pdf;
    std::size_t size = 0;
    office::SheetWriter writer(size);
    std::size_t row = 0;
    const auto addPage = [&](std::vector<office::PlacedText> words) {
        pdf.pageStarts.push_back(row + 1);
        if (words.empty())
            pdf.picturePages.push_back(pdf.pageStarts.size());
        for (const std::vector<std::string>& cells : tableOf(std::move(words))) {
            for (std::size_t column = 0; column < cells.size(); ++column)
                writer.put(row, column, cells[column]);
            ++row;
        }
        ++row;
    };
    const office::Pdf file(bytes, task);
    for (const office::Page& page : file.pages())
        addPage(page.words);
    office::Sheet sheet;
    std::move(writer).finish(sheet);
    pdf.text = std::move(sheet.text);
    if (pdf.text.empty())
        throw Error(Message::tr("this PDF is a scan: its pages are pictures, with no text to read. Ask the cards' "
                                "maker for the original file, or type the cards in"));
    return pdf;
}

/// Any table of text could pass for word cards, so those count less.
enum class Content : std::uint8_t { NoCards, WordCards, NumberCards };

Content contentOf(const TableText& sheet)
{
    const std::string_view start = std::string_view(sheet.text).substr(0, sheet.text.find('\n', 1 << 14));
    try {
        const ImportedCards imported = readAnyCards(start);
        return imported.cards.empty() ? Content::NoCards
                                      : (imported.format.hasItems() ? Content::WordCards : Content::NumberCards);
    } catch (const Ambiguity&) {
        return Content::NumberCards;
    } catch (const Error&) {
        return Content::NoCards;
    }
}

} // namespace

bool isOfficeFile(std::string_view bytes)
{
    return isPdf(bytes) || bytes.starts_with("PK\3\4");
}

std::vector<TableText> textsOf(std::string bytes, const Task& task)
{
    std::vector<TableText> texts;
    if (!isOfficeFile(bytes) || isPdf(bytes)) {
        texts.push_back(isPdf(bytes) ? textOfPdf(bytes, task) : TableText{.text = decodeText(std::move(bytes))});
        return texts;
    }
    for (office::Sheet& sheet : office::readWorkbook(bytes, limits::fileBytes, task))
        texts.push_back({std::move(sheet.name), std::move(sheet.text), sheet.isHidden});
    if (texts.empty())
        throw Error(Message::tr("this is a zip archive or an office document, but no workbook. Unpack it, or copy its "
                                "table and paste it in"));
    std::erase_if(texts, [](const TableText& sheet) { return sheet.text.empty(); });
    if (texts.empty())
        throw Error(Message::tr("the workbook's cells are all empty"));
    return texts;
}

std::vector<std::size_t> likelySheets(std::span<const TableText> sheets)
{
    std::vector<std::size_t> likely{0};
    std::pair best(Content::NoCards, true);
    for (std::size_t index = 0; index < sheets.size() && sheets.size() > 1; ++index) {
        const std::pair rank(contentOf(sheets[index]), !sheets[index].isHidden);
        if (rank.first == Content::NoCards || rank < best)
            continue;
        if (std::exchange(best, rank) != rank)
            likely.clear();
        likely.push_back(index);
    }
    return likely;
}

ImportedCards readCardsOf(const TableText& source, const Overrides& overrides, std::span<const Item> words,
                          const Task& task)
{
    ImportedCards imported;
    try {
        imported = readAnyCards(source.text, overrides, words, task);
    } catch (const InputError& error) {
        if (source.pageStarts.empty() || dynamic_cast<const Ambiguity*>(&error) != nullptr ||
            error.problems().front().line > 0)
            throw;
        throw InputError(
            0,
            Message::tr("found no cards in the text of this PDF; if they are scans or pictures, they cannot be read"));
    }
    for (const std::size_t page : source.picturePages)
        imported.warn(source.pageStarts[page - 1],
                      Message::tr("this page has no text, and was passed over; it may be a scan"));
    return imported;
}

std::size_t pageOf(const TableText& source, std::size_t line)
{
    return std::ranges::upper_bound(source.pageStarts, line) - source.pageStarts.begin();
}

} // namespace bingo::importing
