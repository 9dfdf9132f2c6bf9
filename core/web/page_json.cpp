#include "core/web/page_json.h"

#include "core/model/colour.h"
#include "core/night/words.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace bingo::web {
namespace {

using nlohmann::json;

/// Each in the order of its enum.
constexpr auto screenNames = std::to_array<std::string_view>({"welcome", "game", "interval", "goodbye"});
constexpr auto decisionNames = std::to_array<std::string_view>({"pending", "accepted", "rejected"});
constexpr auto admissionNames = std::to_array<std::string_view>({"name", "code", "closed"});
constexpr auto fateNames = std::to_array<std::string_view>({"waits", "accepted", "noWin"});

template <typename Enum, std::size_t Count>
std::string_view nameIn(const std::array<std::string_view, Count>& names, Enum value)
{
    return names.at(static_cast<std::size_t>(value));
}

std::string lineOf(const json& value)
{
    return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

json numbersOf(const Calls& balls)
{
    json numbers = json::array();
    for (const Ball ball : balls)
        numbers.push_back(ball.number());
    return numbers;
}

json textOf(const RoomText& text)
{
    return text.empty() ? json() : json{{"heading", text.heading}, {"text", text.text}};
}

/// Row by row, as it is printed: null for a blank, and the number 0 for a free cell.
json cardOf(const phones::Face& face, Shelf& shelf)
{
    json cells(static_cast<std::size_t>(face.grid.rows) * face.grid.columns, nullptr);
    for (const Cell cell : face.grid.cells()) {
        json& shown = cells[rowOf(cell) * face.grid.columns + face.columns[cell]];
        shown["number"] = face.card.numbers()[cell];
        if (const auto item = face.items.find(cell); item != face.items.end())
            shown.update({{"text", item->second.title()},
                          {"artist", item->second.artist.value_or("")},
                          {"picture", shelf.add(item->second.picture)},
                          {"hidesText", item->second.hidesText}});
    }
    return {{"title", face.title}, {"columns", face.grid.columns}, {"cells", std::move(cells)}};
}

json claimOf(const RoomClaim& claim, Shelf& shelf)
{
    json cards = json::array();
    for (const ClaimedCard& claimed : claim.cards) {
        json& card =
            cards.emplace_back(cardOf(phones::Face::of(claimed.title, claimed.card, claim.cage.format), shelf));
        card["marked"] = numbersOf(claimed.card.numbersIn(claimed.marks).balls());
        card["way"] = numbersOf(claimed.card.numbersIn(claimed.way).balls());
    }
    return {{"claimant", claim.claimant},
            {"verdict", claim.verdict},
            {"decision", nameIn(decisionNames, claim.decision)},
            {"cards", std::move(cards)}};
}

json patternOf(const Pattern& pattern)
{
    constexpr std::size_t mostShown = 24;
    const Grid grid = pattern.grid();
    json ways = json::array();
    for (const CellSet way : std::span(pattern.ways()).first(std::min(pattern.ways().size(), mostShown))) {
        json& cells = ways.emplace_back(json::array());
        for (const Cell cell : way)
            cells.push_back(rowOf(cell) * grid.cellsInRow + columnOf(cell));
    }
    // Under a quota any cells will do, which no picture shows.
    return pattern.quota() > 0 ? json() : json{{"rows", grid.rows}, {"columns", grid.cellsInRow}, {"ways", ways}};
}

json scoresOf(const RoomScores& scores)
{
    json players = json::array();
    for (const RoomScores::Player& player : scores.players)
        players.push_back({{"name", player.name}, {"position", player.position}, {"points", player.points}});
    return {{"players", std::move(players)}, {"result", scores.result}, {"isDecided", scores.isDecided}};
}

/// For each of the calls, what it is shown as.
json calledOf(const RoomPage& page, Shelf& shelf)
{
    json called = json::array();
    for (const Item& item : page.items)
        called.push_back({{"text", item.text}, {"clue", item.clue()}, {"picture", shelf.add(item.picture)}});
    for (const Ball ball : page.hasItems ? Calls() : page.calls)
        called.push_back({{"text", words::ball(ball, page.cage)}, {"clue", ""}, {"picture", ""}});
    return called;
}

std::string artworkOf(const Design& design, std::string_view part, Shelf& shelf)
{
    const std::string_view file = builtIn("designs/" + design.name + ".svg");
    if (file.empty())
        return {};
    return shelf.addDrawing(fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="{}"><defs>{}</defs><use href="#{}"/></svg>)",
        part == "free" ? "-50 -50 100 100" : "0 0 1200 100", colouredArtwork(file, design, part == "free"), part));
}

json lookOf(const Design& design, Shelf& shelf)
{
    const Palette palette = Palette::of(design);
    const Colour night = isDark(design.page) ? blend(design.page, black, 0.5) : blend(design.accent, black, 0.8);
    const Colour mark = readable(design.accent, design.cell);
    const Colour gold = readable(isDark(design.page) ? design.accent : design.second, night);
    json colours;
    for (const auto& [name, colour] : {std::pair("page", design.page),
                                       {"on-page", palette.onPage},
                                       {"accent", palette.title},
                                       {"on-accent", readable(design.page, palette.title)},
                                       {"cell", design.cell},
                                       {"on-cell", palette.onCell},
                                       {"blank", palette.blank},
                                       {"plate", palette.plate},
                                       {"on-plate", palette.onPlate},
                                       {"mark", mark},
                                       {"on-mark", readable(design.cell, mark)},
                                       {"night", night},
                                       {"gold", gold},
                                       {"on-gold", readable(night, gold)}})
        colours[name] = hexOf(colour);
    return {{"colours", std::move(colours)},
            {"fonts", design.fonts},
            {"corner", design.corner},
            {"letters", design.letters},
            {"freeText", design.freeText},
            {"freePicture", design.freePicture.empty() && design.freeText.empty() ? artworkOf(design, "free", shelf)
                                                                                  : shelf.add(design.freePicture)},
            {"background", shelf.add(design.background)},
            {"top", artworkOf(design, "top", shelf)},
            {"bottom", artworkOf(design, "bottom", shelf)}};
}

} // namespace

std::string jsonOf(const RoomPage& page, const Welcome& welcome, Shelf& shelf)
{
    const auto* pattern = std::get_if<Pattern>(&page.goal);
    json room{{"screen", nameIn(screenNames, page.screen)},
              {"event", page.event.title},
              {"logo", shelf.add(page.event.logo)},
              {"look", page.event.design ? lookOf(*page.event.design, shelf) : json()},
              {"language", welcome.language},
              {"url", welcome.url},
              {"qrCode", welcome.qrCode},
              {"wifi", welcome.wifi},
              {"admission", nameIn(admissionNames, welcome.admission)},
              {"takesClaims", welcome.takesClaims},
              {"marksItself", welcome.marksItself},
              {"game", page.game},
              {"title", page.title},
              {"stakes", page.stakes},
              {"bonus", page.bonus},
              {"prizes", json::array()},
              {"pattern", pattern != nullptr ? patternOf(*pattern) : json()},
              {"highestBall", page.cage.highestBall},
              {"letters", json::array()},
              {"hasItems", page.hasItems},
              {"calls", numbersOf(page.calls)},
              {"called", calledOf(page, shelf)},
              {"clue", page.clue},
              {"callCount", page.callCount},
              {"skipped", numbersOf(page.skipped.balls())},
              {"takenBack", numbersOf(page.struckOut.balls())},
              {"notice", textOf(page.notice)},
              {"claim", page.claim ? claimOf(*page.claim, shelf) : json()},
              {"winners", textOf(page.winners)},
              {"scores", page.scores ? scoresOf(*page.scores) : json()},
              {"upcoming", page.upcoming},
              {"intervalEnd", page.intervalEnd.time_since_epoch().count()},
              {"results", json::array()}};
    for (const auto& [text, isWon] : page.prizes)
        room["prizes"].push_back({{"text", text}, {"isWon", isWon}});
    for (int column = 0; page.cage.isLettered && column < cardSide; ++column)
        room["letters"].push_back(page.cage.letterOf(column));
    for (const RoomText& result : page.results)
        room["results"].push_back(textOf(result));
    return lineOf(room);
}

std::string jsonOf(const SeatToken& token, const phones::SeatView& seat, Shelf& shelf)
{
    json cards = json::array();
    for (const phones::Face& face : seat.cards)
        cards.push_back(cardOf(face, shelf));
    return lineOf({{"token", token},
                   {"holder", seat.holder},
                   {"game", seat.game},
                   {"cards", std::move(cards)},
                   {"isPlaying", seat.isPlaying},
                   {"firstGame", seat.firstGame},
                   {"isMuted", seat.isMuted},
                   {"points", seat.points ? json(*seat.points) : json()},
                   {"shout", seat.shout ? json(nameIn(fateNames, *seat.shout)) : json()},
                   {"shoutCall", seat.shoutCall}});
}

} // namespace bingo::web
