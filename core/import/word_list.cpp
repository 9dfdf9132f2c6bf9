#include "core/import/word_list.h"

#include "core/import/cell_rows.h"
#include "core/io/csv_writing.h"
#include "core/io/text_scanning.h"
#include "core/model/label.h"
#include "core/platform/message.h"

#include <set>

namespace bingo::importing {
namespace {

using namespace std::string_view_literals;

constexpr std::array answerHeadings{"answer"sv,   "answers"sv,  "word"sv,    "words"sv,     "item"sv,
                                    "items"sv,    "term"sv,     "terms"sv,   "respuesta"sv, "palabra"sv,
                                    "palabras"sv, "resposta"sv, "palavra"sv, "palavras"sv,  "réponse"sv,
                                    "mot"sv,      "mots"sv,     "antwort"sv, "wort"sv,      "wörter"sv};
constexpr std::array clueHeadings{"clue"sv,        "clues"sv,    "question"sv,  "questions"sv, "definition"sv,
                                  "definitions"sv, "hint"sv,     "pista"sv,     "pregunta"sv,  "definición"sv,
                                  "dica"sv,        "pergunta"sv, "definição"sv, "indice"sv,    "définition"sv,
                                  "hinweis"sv,     "frage"sv};

bool isAmong(const std::string& cell, std::span<const std::string_view> headings)
{
    return std::ranges::find(headings, lookUpKey(cell)) != headings.end();
}

struct ListColumns {
    std::size_t answer = 0;
    std::size_t clue = 1;
    std::size_t count = 2;
};

struct ListHeading {
    std::size_t line = 0;
    char separator = ',';
    ListColumns columns;
};

/// A row near the top that names both the answers and the clues.
std::optional<ListHeading> headingIn(std::string_view text)
{
    constexpr std::size_t rowsOfTitles = 8;
    std::optional<ListHeading> heading;
    for (const char separator : {'\t', ';', ',', '|'}) {
        std::size_t rows = 0;
        CellRows reader(text, separator);
        for (std::optional<CellRow> next; !heading && rows++ < rowsOfTitles && (next = reader.next());) {
            const CellRow& row = *next;
            const auto columnOf = [&row](std::span<const std::string_view> names) -> std::size_t {
                return std::ranges::find_if(row.cells,
                                            [names](const std::string& cell) { return isAmong(cell, names); }) -
                       row.cells.begin();
            };
            if (const ListColumns columns{columnOf(answerHeadings), columnOf(clueHeadings), row.cells.size()};
                std::max(columns.answer, columns.clue) < columns.count)
                heading = {row.line, separator, columns};
        }
    }
    return heading;
}

std::vector<CellRow> cellRowsOf(std::string_view text, char separator)
{
    std::vector<CellRow> rows;
    // Spaces part no words of an item.
    CellRows reader(text, separator == ' ' ? '\t' : separator);
    constexpr std::size_t farTooMany = 100'000;
    for (std::optional<CellRow> row; rows.size() < farTooMany && (row = reader.next());) {
        if (!row->cells.empty() && !row->cells.front().starts_with("```"))
            rows.push_back(std::move(*row));
    }
    return rows;
}

std::vector<CellRow> rowsBelow(const ListHeading& heading, std::string_view text, Diagnostics& diagnostics)
{
    std::vector<CellRow> rows = cellRowsOf(text, heading.separator);
    for (const CellRow& row : rows) {
        if (row.line < heading.line)
            diagnostics.warn(row.line, Message::tr("this line is above the heading, and is no item"));
    }
    std::erase_if(rows, [&heading](const CellRow& row) { return row.line <= heading.line; });
    return rows;
}

/// Of a "12." or "12)" or a bullet that stands before the item; 0 if none does.
std::size_t lengthOfMarker(const CellRow& row)
{
    const std::string_view cell = row.cells.front();
    const std::string_view word = cell.substr(0, cell.find(' '));
    const bool isNumber = word.size() > 1 && (word.back() == '.' || word.back() == ')') &&
                          std::ranges::all_of(word.substr(0, word.size() - 1), isDigit);
    const bool hasItem = word != cell || row.cells.size() > 1;
    return hasItem && (isNumber || word == "•" || word == "-" || word == "*") ? word.size() : 0;
}

/// Lists that are copied from a document bring their numbers or bullets along.
void dropMarkers(std::vector<CellRow>& rows)
{
    if (std::ranges::count(rows, 0U, lengthOfMarker) * 2 >= std::ssize(rows))
        return;
    for (CellRow& row : rows) {
        const std::size_t marker = lengthOfMarker(row);
        if (marker == row.cells.front().size() && marker > 0)
            row.cells.erase(row.cells.begin());
        else
            row.cells.front() = std::string(trimmed(row.cells.front().substr(marker)));
    }
}

/// Where "otter – a river mammal" parts; nowhere in a sum such as "7 - 3".
std::optional<std::pair<std::string, std::string>> partedAtDash(const CellRow& row)
{
    const std::string& cell = row.cells.front();
    for (const std::string_view dash : {" – ", " — ", " - "}) {
        if (const std::size_t at = cell.find(dash);
            row.cells.size() == 1 && at != std::string::npos && !isDigit(cell[0]))
            return std::pair(std::string(trimmed(cell.substr(0, at))),
                             std::string(trimmed(cell.substr(at + dash.size()))));
    }
    return std::nullopt;
}

/// A list of words and meanings, as a document has it. Nothing unless most lines are like that.
std::optional<std::vector<CellRow>> rowsWithDashes(std::string_view text)
{
    std::vector<CellRow> rows = cellRowsOf(text, '\t');
    dropMarkers(rows);
    std::size_t parted = 0;
    for (CellRow& row : rows) {
        if (const auto parts = partedAtDash(row)) {
            row.cells = {parts->first, parts->second};
            ++parted;
        }
    }
    return parted * 2 > rows.size() ? std::optional(std::move(rows)) : std::nullopt;
}

/// Where commas do not part the other lines, one is taken as part of its item, which may not be what was meant.
void warnOfCommas(std::span<const CellRow> rows, std::string_view text, Diagnostics& diagnostics)
{
    const auto doubtful = std::ranges::find_if(rows, [text](const CellRow& row) {
        const std::string& cell = row.cells.front();
        return row.cells.size() == 1 && cell.find(',') != std::string::npos &&
               text.find('"' + cell + '"') == std::string_view::npos;
    });
    if (doubtful == rows.end())
        return;
    const bool hasClues = std::ranges::any_of(rows, [](const CellRow& row) { return row.cells.size() > 1; });
    diagnostics.warn(
        doubtful->line,
        Message::tr(hasClues
                        ? Message::mark("%1 is one item; to give it a clue, part the two as the other lines do")
                        : Message::mark("%1 is one item; for clues, start the list with the line \"answer, clue\""),
                    inQuotes(doubtful->cells.front())));
}

std::vector<CellRow> bareRows(std::string_view text, Diagnostics& diagnostics)
{
    std::optional<std::vector<CellRow>> dashed = rowsWithDashes(text);
    std::vector<CellRow> rows = dashed ? std::move(*dashed) : cellRowsOf(text, separatorOfCells(text));
    dropMarkers(rows);
    warnOfCommas(rows, text, diagnostics);
    if (dashed)
        return rows;
    if (rows.size() > 1 && rows.front().cells.size() == 1 && isAmong(rows.front().cells[0], answerHeadings)) {
        diagnostics.warn(rows.front().line, Message::tr("%1 was taken for a heading", inQuotes(rows.front().cells[0])));
        rows.erase(rows.begin());
        return rows;
    }
    if (rows.size() != 1)
        return rows;
    std::vector<CellRow> items;
    for (std::string& cell : rows.front().cells) {
        if (!cell.empty())
            items.push_back({rows.front().line, {std::move(cell)}});
    }
    return items;
}

} // namespace

std::vector<Item> readWordList(std::string_view text, Diagnostics& diagnostics)
{
    const std::optional<ListHeading> heading = headingIn(text);
    const ListColumns columns = heading ? heading->columns : ListColumns();
    std::vector<CellRow> rows = heading ? rowsBelow(*heading, text, diagnostics) : bareRows(text, diagnostics);

    std::vector<Item> items;
    std::set<std::string> keys;
    for (CellRow& row : rows) {
        try {
            if (row.cells.size() > columns.count)
                throw Error(Message::tr("found %1 cells, expected %2; %3", row.cells.size(),
                                        columns.count == 2 ? Message::tr("an item and at most a clue")
                                                           : Message::tr("no more than the heading has"),
                                        text.find(',') != std::string_view::npos
                                            ? Message::tr("put a text with a comma in quotation marks")
                                            : Message::tr("give each item a line of its own")));
            row.cells.resize(columns.count);
            Item item{std::string(withoutFormulaGuard(row.cells[columns.answer])),
                      std::string(withoutFormulaGuard(row.cells[columns.clue]))};
            checkShortText(item.text, Message::mark("an item"));
            checkShortText(item.clue, Message::mark("a clue"));
            if (itemKey(item.text).empty())
                throw Error(Message::tr("found a clue with no answer"));
            if (keys.insert(itemKey(item.text)).second)
                items.push_back(std::move(item));
            else
                diagnostics.warn(row.line,
                                 Message::tr("%1 is in the list again, and counts once", inQuotes(item.text)));
        } catch (const Error& error) {
            diagnostics.error(row.line, error.what());
        }
    }
    diagnostics.throwIfErrors();
    return items;
}

} // namespace bingo::importing
