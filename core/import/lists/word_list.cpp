#include "core/import/lists/word_list.h"

#include "core/import/layout/option_text.h"
#include "core/import/sources/field.h"
#include "core/import/sources/rows.h"
#include "core/io/csv_writing.h"
#include "core/io/text_scanning.h"
#include "core/model/label.h"
#include "core/night/words.h"
#include "core/platform/message.h"
#include "core/words/list_items.h"

#include <algorithm>
#include <array>
#include <map>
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

constexpr std::array titleHeadings{"title"sv,  "song"sv,  "track name"sv, "título"sv, "canción"sv,
                                   "música"sv, "titre"sv, "chanson"sv,    "titel"sv,  "lied"sv};
constexpr std::array artistHeadings{"artist"sv,  "artists"sv,   "artist name(s)"sv, "artista"sv,
                                    "artiste"sv, "interpret"sv, "künstler"sv};
constexpr std::array pictureHeadings{"picture"sv, "image"sv, "imagen"sv, "imagem"sv, "bild"sv};
constexpr std::array tickHeadings{"use"sv};

bool isAmong(const std::string& cell, std::span<const std::string_view> headings)
{
    return std::ranges::find(headings, lookUpKey(cell)) != headings.end();
}

struct HeadedLayout : ListLayout {
    bool isMusic = false;
};

/// Nothing unless it names both the answers and the clues, or both titles and artists.
std::optional<HeadedLayout> layoutBelow(const ListRow& row, Split split)
{
    const auto has = [&row](std::span<const std::string_view> names) {
        return std::ranges::any_of(row.cells, [names](const std::string& cell) { return isAmong(cell, names); });
    };
    const bool isMusic = has(titleHeadings) && has(artistHeadings);
    if (!isMusic && !(has(answerHeadings) && has(clueHeadings)))
        return std::nullopt;

    using Names = std::span<const std::string_view>;
    HeadedLayout layout{{split, linesFrom(row.line + 1), std::vector<int>(row.cells.size())}, isMusic};
    for (int role = 0; const Names names :
                       {isMusic ? Names(titleHeadings) : answerHeadings, isMusic ? Names(artistHeadings) : clueHeadings,
                        Names(pictureHeadings), Names(tickHeadings)}) {
        ++role;
        const auto column =
            std::ranges::find_if(row.cells, [names](const std::string& cell) { return isAmong(cell, names); });
        if (column != row.cells.end())
            layout.roles[column - row.cells.begin()] = role;
    }
    return layout;
}

std::optional<HeadedLayout> layoutByHeading(const Table& table, std::optional<Split> told)
{
    constexpr std::size_t rowsOfTitles = 8;
    const Table start{table.kind, table.text.substr(0, table.text.find('\n', 4096))};
    for (const Split split :
         told ? std::vector{*told} : std::vector{Split::Tab, Split::Semicolon, Split::Comma, Split::Bar}) {
        const std::vector<ListRow> rows = rowsOfList(start, split);
        for (const ListRow& row : std::span(rows).first(std::min(rows.size(), rowsOfTitles))) {
            if (auto layout = layoutBelow(row, split))
                return layout;
        }
    }
    return std::nullopt;
}

/// Of a "12." or "12)" or a bullet that stands before the item; 0 if none does.
std::size_t lengthOfMarker(const ListRow& row)
{
    const std::string_view cell = row.cells.front();
    const std::string_view word = cell.substr(0, cell.find(' '));
    const bool isNumber = word.size() > 1 && (word.back() == '.' || word.back() == ')') &&
                          std::ranges::all_of(word.substr(0, word.size() - 1), isDigit);
    const bool hasItem = word != cell || row.cells.size() > 1;
    return hasItem && (isNumber || word == "•" || word == "-" || word == "*") ? word.size() : 0;
}

/// Lists that are copied from a document bring their numbers or bullets along.
void dropMarkers(std::vector<ListRow>& rows)
{
    if (std::ranges::count(rows, 0U, lengthOfMarker) * 2 >= std::ssize(rows))
        return;
    for (ListRow& row : rows)
        row.cells.front() = std::string(trimmed(row.cells.front().substr(lengthOfMarker(row))));
}

/// What would cut most lines in two. A sum such as "7 - 3" is one item.
Split splitOfWords(const Table& table)
{
    std::vector<ListRow> rows = rowsOfList(table, Split::Dash);
    dropMarkers(rows);
    const auto isParted = [](const ListRow& row) {
        return row.cells.size() > 1 && !row.cells[0].empty() && !Field(row.cells[0]).isNumber();
    };
    const Split likely = likelySplit(table);
    if (likely != Split::Tab && std::ranges::count_if(rows, isParted) * 2 > std::ssize(rows))
        return Split::Dash;
    return likely == Split::None && table.text.find('\t') != std::string::npos ? Split::Tab : likely;
}

Doubt doubtAboutSplit(Split split, const std::vector<ListRow>& rows)
{
    const auto choose = [](Split chosen) { return [chosen](Instructions& told) { told.split = chosen; }; };
    const ListRow& row = *std::ranges::max_element(rows, {}, [](const ListRow& one) { return one.cells.size() > 1; });
    const std::string first = inQuotes(row.cells.front());
    return {row.line,
            rows.size() == 1 ? Message::tr("the line could be several items")
                             : Message::tr("each line could be an item and its clue"),
            {{Message::tr("each whole line is one item"), "--split none", choose(Split::None)},
             {rows.size() == 1 ? Message::tr("%1 is the first of several items", first)
                               : Message::tr("%1 is an item, and the rest its clue", first),
              "--split " + nameIn(splitNames, split), choose(split)}}};
}

/// How many lines at the top look unlike the list below them.
std::size_t rowsOfPreamble(const std::vector<ListRow>& rows)
{
    constexpr std::size_t longestPreamble = 8;
    using Trait = bool (*)(const ListRow&);
    constexpr std::array<Trait, 4> traits{
        [](const ListRow& row) { return lengthOfMarker(row) > 0; },
        [](const ListRow& row) { return !row.cells.front().empty() && isDigit(row.cells.front().front()); },
        [](const ListRow& row) { return row.cells.size() > 1 || row.cells.front().find(" - ") != std::string::npos; },
        [](const ListRow& row) { return row.cells.size() > 1 && Field(row.cells.back()).isNumber(); }};

    for (std::size_t count = std::min(longestPreamble, rows.size() / 4); count > 0; --count) {
        const std::span top = std::span(rows).first(count);
        const std::span list = std::span(rows).subspan(count);
        const bool isSetApart = list.size() >= longestPreamble && list.front().followsEmptyLine &&
                                std::ranges::none_of(list.subspan(1), &ListRow::followsEmptyLine);
        if (isSetApart || top.back().cells.back().ends_with(':') ||
            std::ranges::any_of(traits,
                                [&](Trait has) { // A single odd line makes no heading of all that stand above it.
                                    return std::ranges::all_of(list, has) && !has(top.back()) &&
                                           std::ranges::count_if(top, has) * 2 <= std::ssize(top);
                                }))
            return count;
    }
    const auto isHeading = [](const std::string& cell) {
        return isAmong(cell, answerHeadings) || isAmong(cell, clueHeadings);
    };
    return rows.size() > 1 && std::ranges::any_of(rows.front().cells, isHeading) ? 1 : 0;
}

Doubt doubtAboutLines(const ListRow& first, const ListRow& afterPreamble)
{
    const auto from = [](std::size_t line) { return [line](Instructions& told) { told.lines = linesFrom(line); }; };
    return {first.line,
            Message::tr("%1 could be a heading", inQuotes(shownIn(first.cells.front()))),
            {{Message::tr("the list starts with %1", inQuotes(shownIn(afterPreamble.cells.front()))),
              "--lines " + std::to_string(afterPreamble.line) + '-', from(afterPreamble.line)},
             {Message::tr("every line is an item"), "--lines 1-", from(1)}}};
}

/// Of the columns that are filled, the first two are the answer and its clue, unless they hold other things.
void proposeRoles(const std::vector<ListRow>& rows, ListProposal& proposal)
{
    std::vector<int> columns;
    std::set<std::string> lastCells;
    for (const ListRow& row : rows)
        lastCells.insert(Field(row.cells.back()).isNumber() ? row.cells.back() : std::to_string(row.line) + '#');
    for (int column = 0; column < mostCellsInRow; ++column) {
        const auto isFilled = [column](const ListRow& row) {
            return column < std::ssize(row.cells) && !row.cells[column].empty();
        };
        if (std::ranges::count_if(rows, isFilled) * 2 > std::ssize(rows))
            columns.push_back(column);
    }

    const bool isNumbered =
        columns.size() > 1 && countsRows(rows, columns.front()) && !Field(rows.front().cells.back()).isNumber();
    const bool hasWeights = columns.size() == 2 && lastCells.size() * 2 < rows.size();
    const int answer = columns.empty() ? 0 : columns[isNumbered ? 1 : 0];
    proposal.layout.roles = rolesOfColumns(hasWeights ? std::vector{answer} : std::vector{answer, answer + 1});
    if (proposal.doubt || rows.size() == 1 || (columns.size() <= 2 && !isNumbered && !hasWeights))
        return;
    proposal.doubt.emplace(
        rows.front().line, Message::tr("not every column can be an item or its clue"),
        std::vector{
            takeColumns(Message::tr("column %1 alone holds the items", answer + 1), "--columns", {answer}),
            takeColumns(Message::tr("columns %1 and %2 are an item and its clue", columns[0] + 1, columns[1] + 1),
                        "--columns", {columns[0], columns[1]})});
}

std::vector<ListRow> rowsIn(const Table& table, const ListLayout& layout)
{
    std::vector<ListRow> rows = rowsOfList(table, layout.split);
    std::erase_if(
        rows, [&layout](const ListRow& row) { return !layout.lines.contains(static_cast<std::uint32_t>(row.line)); });
    dropMarkers(rows);
    return rows;
}

/// Two parts are more likely an item and its clue.
bool isListInOneLine(std::size_t lines, const std::vector<std::string>& parts)
{
    return lines == 1 && parts.size() > 2;
}

/// As under "Sum, Answer", where the other heading is of no known kind.
bool isSecondColumnHeadedAsAnswers(const ListRow& top, const ListLayout& layout)
{
    return !layout.lines.contains(static_cast<std::uint32_t>(top.line)) && top.cells.size() == 2 &&
           !isAmong(top.cells.front(), answerHeadings) && isAmong(top.cells.back(), answerHeadings);
}

/// A list may stand in a single line.
std::vector<ListRow> answersAsRows(const ListRow& row, const ListLayout& layout)
{
    std::vector<ListRow> rows;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        if (layout.roleOf(column) == answerRole)
            rows.emplace_back(ListRow{row.line, std::vector<std::string>(column + 1)}).cells.back() = row.cells[column];
    }
    return rows;
}

WordTable::Row rowOf(const ListRow& row, const ListLayout& layout, bool takesAllCells)
{
    if (row.cells.size() > layout.roles.size() && takesAllCells)
        throw Error(Message::tr("found %1 cells, expected %2; put a text that is not to be parted in quotation marks",
                                row.cells.size(), layout.roles.size()));
    std::array<std::string, tickRole + 1> texts;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        std::string& text = texts.at(std::min(layout.roleOf(column), tickRole));
        if (!row.cells[column].empty())
            text.append(text.empty() ? "" : " ").append(withoutFormulaGuard(shownIn(row.cells[column])));
    }
    checkShortText(texts[answerRole], Message::mark("an item"));
    checkShortText(texts[clueRole], Message::mark("a clue"));
    if (itemKey(texts[answerRole]).empty() && texts[pictureRole].empty() && !texts[clueRole].empty())
        throw Error(Message::tr("found a clue with no answer"));
    const bool isUsed = texts[tickRole] != "0" && lookUpKey(texts[tickRole]) != "no";
    return {row.line, {texts[answerRole], texts[clueRole], {}, isUsed}, texts[pictureRole]};
}

/// The cells of an answer, which may be a line of CSV.
std::vector<std::string> partsOf(const std::string& answer, Split split)
{
    try {
        const std::vector<ListRow> rows = rowsOfList({.text = answer}, split);
        return rows.empty() ? std::vector{answer} : rows.front().cells;
    } catch (const InputError&) {
        return {answer};
    }
}

/// Both sides of "3 × 4 = 12". Any other answer stays whole.
std::vector<std::string> sidesOf(const std::string& answer)
{
    std::string_view right = answer;
    const std::string_view left = trimmed(takeUntil(right, '='));
    return left.empty() || trimmed(right).empty() ? std::vector{answer}
                                                  : std::vector{std::string(left), std::string(trimmed(right))};
}

} // namespace

ListProposal proposeWordList(const Table& table, const Instructions& told)
{
    if (auto headed = layoutByHeading(table, told.split))
        return {{headed->split, told.lines.value_or(headed->lines), told.roles.value_or(headed->roles)}};

    ListProposal proposal{{told.split ? *told.split : splitOfWords(table), told.lines.value_or(linesFrom(1)), {}}};
    ListLayout& layout = proposal.layout;
    const std::vector<ListRow> all = rowsOfList(table, layout.split);
    if (!told.split && !told.roles && layout.split != Split::None && layout.split != Split::Tab && !all.empty()) {
        const Split shown = isListInOneLine(all.size(), all.front().cells) ? layout.split : Split::None;
        return {proposeWordList(table, {.split = shown, .lines = told.lines}).layout,
                doubtAboutSplit(layout.split, all)};
    }

    if (const std::size_t preamble = told.lines ? 0 : rowsOfPreamble(all); preamble > 0) {
        layout.lines = linesFrom(all[preamble].line);
        const bool isPlainHeading =
            preamble == 1 && all.front().cells.size() == 1 && isAmong(all.front().cells.front(), answerHeadings);
        if (!isPlainHeading)
            proposal.doubt = doubtAboutLines(all.front(), all[preamble]);
    }

    if (told.roles)
        layout.roles = *told.roles;
    else if (all.size() == 1 && layout.split != Split::Dash &&
             (layout.split != Split::Tab || all.front().cells.size() > 2))
        layout.roles.assign(all.front().cells.size(), answerRole);
    else if (!all.empty() && isSecondColumnHeadedAsAnswers(all.front(), layout))
        layout.roles = rolesOfColumns({1, 0});
    else
        proposeRoles(rowsIn(table, layout), proposal);
    return proposal;
}

bool hasWordHeading(const Table& table)
{
    try {
        return layoutByHeading(table, std::nullopt).has_value();
    } catch (const Error&) {
        return false;
    }
}

WordTable readWordTable(const Table& table, const Instructions& told, Diagnostics& diagnostics)
{
    const auto [layout, doubt] = proposeWordList(table, told);
    if (doubt)
        throw Doubt(*doubt);

    std::vector<ListRow> rows = rowsIn(table, layout);
    const std::vector<ListRow> all = rowsOfList(table, layout.split);
    for (const ListRow& row : told.lines ? std::span<const ListRow>() : all) {
        if (row.line + 1 < layout.lines.runs().front().begin ||
            (row.cells.size() == 1 && row.line < layout.lines.runs().front().begin))
            diagnostics.warn(row.line, Message::tr("%1 was taken for a heading", inQuotes(row.cells.front())));
    }
    if (rows.size() == 1 && std::ranges::count(layout.roles, answerRole) > 1)
        rows = answersAsRows(rows.front(), layout);

    const auto headed = layoutByHeading(table, told.split);
    WordTable list{.isMusic = headed && headed->isMusic};
    for (const ListRow& row : rows) {
        try {
            if (WordTable::Row read = rowOf(row, layout, !told.roles);
                !read.words.answer.empty() || !read.pictureFile.empty())
                list.rows.push_back(std::move(read));
        } catch (const Error& error) {
            diagnostics.error(row.line, error.what());
        }
    }
    diagnostics.throwIfErrors();
    return list;
}

std::vector<Item> readWordList(const Table& table, const Instructions& told, Diagnostics& diagnostics)
{
    const WordTable read = readWordTable(table, told, diagnostics);
    // Columns that the user has named are an item and its clue, whatever their heading.
    WordGame game{.isMusic = read.isMusic && !told.split && !told.roles};
    std::map<std::string, std::set<std::string>> clues;
    for (const auto& [line, row, pictureFile] : read.rows) {
        const auto [known, isNew] = clues.try_emplace(keyOf(row, game.isMusic));
        const bool bringsClue = !row.clue.empty() && known->second.insert(row.clue).second;
        if (!isNew && !bringsClue)
            diagnostics.warn(line, Message::tr("%1 is in the list again, and counts once", inQuotes(row.answer)));
        game.list.push_back(row);
    }
    return itemsOf(game);
}

std::string writeWordTable(const WordTable& table)
{
    std::string text = table.isMusic ? "title,artist,picture,use\n" : "answer,clue,picture,use\n";
    for (const auto& [line, row, pictureFile] : table.rows)
        text += csvRow({row.answer, row.clue, pictureFile, row.isUsed ? "1" : "0"});
    return text;
}

std::optional<SplitOffer> splitOfferFor(const std::vector<WordRow>& list)
{
    constexpr std::size_t mostSampled = 20'000;
    Table answers;
    for (const WordRow& row : list) {
        if (answers.text.size() < mostSampled && row.clue.empty() && row.answer.find('"') == std::string::npos)
            answers.text += row.answer + '\n';
    }
    const Split split = splitOfWords(answers);
    const bool hasSums = std::ranges::count(answers.text, '=') * 2 > std::ranges::count(answers.text, '\n');
    if (!hasSums && (split == Split::None || split == Split::Tab))
        return std::nullopt;

    SplitOffer offer;
    for (const WordRow& row : list) {
        const std::vector<std::string> parts = !row.clue.empty() ? std::vector{row.answer}
                                               : hasSums         ? sidesOf(row.answer)
                                                                 : partsOf(row.answer, split);
        if (isListInOneLine(list.size(), parts)) {
            for (const std::string& part : parts)
                offer.list.push_back({part});
            continue;
        }
        WordRow& parted = offer.list.emplace_back(row);
        if (parts.size() > 1)
            std::tie(parted.answer, parted.clue) =
                std::pair(parts.front(), words::joined({parts.begin() + 1, parts.end()}, ", "));
        WordRow& other = offer.swapped.emplace_back(parted);
        if (parts.size() > 1)
            std::tie(other.answer, other.clue) =
                std::pair(parts.back(), words::joined({parts.begin(), parts.end() - 1}, ", "));
    }
    return offer.list != list ? std::optional(std::move(offer)) : std::nullopt;
}

} // namespace bingo::importing
