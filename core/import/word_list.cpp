#include "core/import/word_list.h"

#include "core/import/cell_rows.h"
#include "core/io/csv_writing.h"
#include "core/io/text_scanning.h"
#include "core/model/label.h"
#include "fmt/core.h"

#include <set>

namespace bingo::importing {
namespace {

using namespace std::string_view_literals;

constexpr std::array answerHeadings{"answer"sv, "answers"sv, "word"sv, "words"sv,
                                    "item"sv,   "items"sv,   "term"sv, "terms"sv};
constexpr std::array clueHeadings{"clue"sv,       "clues"sv,       "question"sv, "questions"sv,
                                  "definition"sv, "definitions"sv, "hint"sv};

bool isAmong(const std::string& cell, std::span<const std::string_view> headings)
{
    return std::ranges::find(headings, lookUpKey(cell)) != headings.end();
}

std::vector<CellRow> rowsOf(std::string_view text)
{
    // Spaces part no words of an item, and neither does a comma that only a few of the lines have.
    const std::string_view top = LineReader(text).next().value_or(Line{}).text;
    const bool namesClues = lookUpKey(trimmed(top, isSeparator)).ends_with("clue");
    const char found = separatorOfCells(namesClues ? top : text);
    std::vector<CellRow> rows;
    forEachRow(text, found == ' ' ? '\t' : found, [&rows](CellRow& row) {
        rows.push_back(std::move(row));
        constexpr std::size_t farTooMany = 100'000;
        return rows.size() < farTooMany;
    });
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
    std::vector<CellRow> rows = rowsOf(text);
    std::size_t answerColumn = 0;
    if (rows.size() > 1 && rows.front().line != rows.back().line) {
        const std::vector<std::string>& top = rows.front().cells;
        const bool isTurned = top.size() == 2 && isAmong(top[0], clueHeadings) && isAmong(top[1], answerHeadings);
        answerColumn = isTurned ? 1 : 0;
        if (isTurned || (isAmong(top[0], answerHeadings) && (top.size() == 1 || isAmong(top[1], clueHeadings)))) {
            if (top.size() == 1)
                diagnostics.warn(rows.front().line, fmt::format("{} was taken for a heading", inQuotes(top[0])));
            rows.erase(rows.begin());
        }
    }

    std::vector<Item> items;
    std::set<std::string> keys;
    for (CellRow& row : rows) {
        try {
            if (row.cells.size() > 2)
                throw Error(fmt::format(
                    "found {} cells, expected an item and at most a clue; put a text with a comma in quotation marks",
                    row.cells.size()));
            row.cells.resize(2);
            Item item{std::string(withoutFormulaGuard(row.cells[answerColumn])),
                      std::string(withoutFormulaGuard(row.cells[1 - answerColumn]))};
            checkShortText(item.text);
            checkShortText(item.clue);
            if (itemKey(item.text).empty())
                throw Error("found a clue with no answer");
            if (keys.insert(itemKey(item.text)).second)
                items.push_back(std::move(item));
            else
                diagnostics.warn(row.line,
                                 fmt::format("{} is in the list again, and counts once", inQuotes(item.text)));
        } catch (const Error& error) {
            diagnostics.error(row.line, error.what());
        }
    }
    diagnostics.throwIfErrors();
    return items;
}

} // namespace bingo::importing
