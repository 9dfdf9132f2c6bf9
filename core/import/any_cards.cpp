#include "core/import/any_cards.h"

#include "core/audit/deck_check.h"
#include "core/import/form_search.h"
#include "core/import/headed_table.h"
#include "core/io/json_text.h"

#include <algorithm>

namespace bingo::importing {
namespace {

/// With bars and dashes for the characters that draw boxes. Nothing if it has none.
std::optional<std::string> withPlainBoxes(std::string_view text)
{
    const auto isBoxPart = [&text](std::size_t at) {
        return text.substr(at, 2) == "\xe2\x94" || text.substr(at, 2) == "\xe2\x95";
    };
    const std::string_view start = text.substr(0, 4096);
    if (start.find("│") == std::string_view::npos && start.find("║") == std::string_view::npos &&
        start.find("┃") == std::string_view::npos)
        return std::nullopt;
    std::string plain;
    for (std::size_t at = 0; at < text.size(); at += isBoxPart(at) ? 3 : 1) {
        const std::string_view sign = text.substr(at, 3);
        plain += !isBoxPart(at) ? text[at] : (sign == "│" || sign == "║" || sign == "┃" ? '|' : '-');
    }
    return plain;
}

} // namespace

ImportedCards readAnyCards(std::string_view text, const Overrides& overrides, std::span<const Item> words,
                           const Task& task)
{
    const Request request{overrides, words};
    const bool isJson = overrides.shape ? overrides.shape == Shape::Json : holdsJson(text);
    if (auto table = isJson ? std::nullopt : readHeadedTable(text, request, task))
        return std::move(*table);

    const std::optional<std::string> plain = isJson ? strictJson(text) : withPlainBoxes(text);
    const std::string_view source = plain ? *plain : text;
    ImportedCards imported = (isJson ? readJsonInBestForm : readInBestForm)(source, request, task);
    // Only the lines are still those of the text that was given.
    for (Extent& extent : plain ? std::span(imported.extents) : std::span<Extent>()) {
        if (isJson)
            extent.lastLine += static_cast<std::uint32_t>(
                std::ranges::count(source.substr(extent.begin, extent.end - extent.begin), '\n'));
        extent.begin = extent.end = 0;
    }
    return imported;
}

Deck deckOf(ImportedCards& imported)
{
    return {imported.highestBall, std::move(imported.cards), imported.format};
}

std::vector<std::string> findingsOn(const ImportedCards& imported)
{
    DeckCheck check = checkDeck(imported.cards, imported.highestBall);
    // A ticket's first column has fewer numbers than its last, and a list may well have words that no card uses.
    if (imported.format.hasItems() || imported.format.grid().hasBlanks()) {
        check.never = {};
        check.tooOften.clear();
    }
    return bingo::describe(check, imported.cards);
}

} // namespace bingo::importing
