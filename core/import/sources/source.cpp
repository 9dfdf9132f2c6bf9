#include "core/import/sources/source.h"

#include "core/io/text_decoding.h"
#include "core/platform/message.h"

#include <algorithm>

namespace bingo::importing {
namespace {

bool isPdf(std::string_view bytes)
{
    return bytes.starts_with("%PDF-");
}

/// Bars and dashes take the place of the signs that draw boxes.
void makeBoxesPlain(std::string& text)
{
    const auto isBar = [](std::string_view sign) { return sign == "│" || sign == "║" || sign == "┃"; };
    const auto startHas = [&text](std::string_view sign) {
        return std::string_view(text).substr(0, 4096).find(sign) != std::string::npos;
    };
    if (!startHas("│") && !startHas("║") && !startHas("┃"))
        return;

    std::string plain;
    for (std::string_view rest = text; !rest.empty();) {
        const bool isBoxPart = rest.starts_with("\xe2\x94") || rest.starts_with("\xe2\x95");
        plain += !isBoxPart ? rest.front() : (isBar(rest.substr(0, 3)) ? '|' : '-');
        rest = rest.substr(isBoxPart ? std::min<std::size_t>(3, rest.size()) : 1);
    }
    text = std::move(plain);
}

/// An East Asian keyboard types "４３，" for "43,". As a part of a word, such digits stay.
void makeNumbersNarrow(std::string& text)
{
    const auto narrowAt = [&text](std::size_t at) {
        const bool isWide = at + 2 < text.size() && text.compare(at, 2, "\xef\xbc") == 0;
        const auto sign = static_cast<char>(isWide ? (text[at + 2] & 0x3f) + ' ' : 0);
        return (sign >= '0' && sign <= '9') || sign == ',' || sign == ';' ? sign : '\0';
    };
    const auto isInWord = [&text](std::size_t at) { return at < text.size() && (text[at] & 0x80) != 0; };

    std::string plain;
    std::size_t copied = 0;
    for (std::size_t at = 0; (at = text.find("\xef\xbc", at)) != std::string::npos;) {
        std::string number;
        for (; narrowAt(at + 3 * number.size()) != '\0';)
            number += narrowAt(at + 3 * number.size());

        const std::size_t end = at + 3 * number.size();
        if (!number.empty() && !isInWord(at - 1) && !isInWord(end)) {
            plain.append(text, copied, at - copied).append(number);
            copied = end;
        }
        at = std::max(end, at + 1);
    }
    if (copied > 0)
        text = plain.append(text, copied);
}

std::shared_ptr<const Table> tableOfSheet(office::Sheet sheet)
{
    makeNumbersNarrow(sheet.text);
    return std::make_shared<const Table>(
        Table{.kind = Table::Kind::Sheet, .text = std::move(sheet.text), .randomCells = std::move(sheet.randomCells)});
}

Source sourceOfSheet(office::Sheet sheet)
{
    Source source{.name = sheet.name, .isHidden = sheet.isHidden};
    if (sheet.hasHiddenCells())
        source.table = tableOfSheet(sheet.withoutHiddenCells());
    (source.table ? source.withHidden : source.table) = tableOfSheet(std::move(sheet));
    return source;
}

Source sourceOfPdf(std::string_view bytes, const Task& task)
{
    auto pdf = std::make_shared<const office::Pdf>(bytes, task);
    if (std::ranges::all_of(pdf->pages(), [](const office::Page& page) { return page.words.empty(); }))
        throw Error(Message::tr("this PDF is a scan: its pages are pictures, with no text to read. Ask the cards' "
                                "maker for the original file, or type the cards in"));
    return {.pdf = std::move(pdf)};
}

} // namespace

Source Source::ofText(std::string text)
{
    makeBoxesPlain(text);
    makeNumbersNarrow(text);
    return {.table = std::make_shared<const Table>(Table{.text = std::move(text)})};
}

bool isOfficeFile(std::string_view bytes)
{
    return isPdf(bytes) || bytes.starts_with("PK\3\4");
}

std::vector<Source> sourcesOf(std::string bytes, const std::string& encoding, std::size_t mostBytes, const Task& task)
{
    if (!isOfficeFile(bytes))
        return {Source::ofText(decodeText(std::move(bytes), encoding))};
    if (isPdf(bytes))
        return {sourceOfPdf(bytes, task)};

    std::vector<office::Sheet> sheets = office::readWorkbook(bytes, mostBytes, task);
    if (sheets.empty())
        throw Error(Message::tr("this is a zip archive or an office document, but no workbook. Unpack it, or copy its "
                                "table and paste it in"));

    std::vector<Source> sources;
    for (office::Sheet& sheet : sheets) {
        if (!sheet.text.empty())
            sources.push_back(sourceOfSheet(std::move(sheet)));
    }
    if (sources.empty())
        throw Error(Message::tr("the workbook's cells are all empty"));
    return sources;
}

} // namespace bingo::importing
