#include "core/report/night_report.h"

#include "core/io/csv_writing.h"
#include "core/io/pattern_text.h"
#include "core/night/words.h"
#include "core/platform/message.h"
#include "core/play/claims.h"
#include "core/play/game_state.h"

#include <fmt/format.h>

namespace bingo {
namespace {

/// One game as the words that both forms of the report are made of.
struct GameRecord {
    std::string number;
    std::string name;
    std::string goal;
    std::string prize;
    std::string continues;
    std::string cardsInPlay;
    std::string callCount;
    std::string calls;
    std::string recalls;
    std::string rejected;
    std::string winners;
    std::string decision;
};

std::string goalOf(const Prize& game)
{
    if (game.pattern() == nullptr)
        return Message::tr("Highest score");
    return game.pattern()->title().empty() ? writeWays(*game.pattern()) : libraryWords(game.pattern()->title());
}

/// In a sentence a bare serial would read as a count. A spreadsheet's column needs no such help.
enum class Serials : std::uint8_t { Bare, Worded };

std::string nameOf(std::string_view label, Serials serials)
{
    return serials == Serials::Worded && Label(std::string(label)).isSerial() ? Message::tr("Card %1", label)
                                                                              : std::string(label);
}

std::string winnersOf(const GameState& state, Serials serials)
{
    std::vector<std::string> names;
    for (const Winner& winner : state.winners()) {
        const Lineup& lineup = state.lineup();
        const std::string_view holder = winner.place ? lineup.holder(lineup.deckIndex(*winner.place)) : "";
        const std::string name = nameOf(winner.label, serials) + (holder.empty() ? "" : fmt::format(" ({})", holder));
        names.push_back(state.pattern() != nullptr ? Message::tr("%1 on call %2", name, winner.call)
                                                   : Message::counted("%1 with %Ln point", "%1 with %Ln points",
                                                                      state.points(state.ranking().front()), name));
    }
    return fmt::to_string(fmt::join(names, "; "));
}

std::string rejectedClaimsOf(const Prize& game, const Deck& deck, Serials serials)
{
    std::vector<std::string> claims;
    for (const Claim& claim : game.claims) {
        if (!claim.accepted)
            claims.push_back(Message::tr("%1 on call %2", nameOf(labelOf(claim, deck).text(), serials), claim.call));
    }
    return fmt::to_string(fmt::join(claims, "; "));
}

std::vector<GameRecord> recordsOf(const Match& match, const Log& log, Serials serials, const Task& task)
{
    std::map<PrizeId, Calls> recalls;
    for (const LogEntry& entry : log)
        std::ranges::copy(entry.recalled, std::back_inserter(recalls[entry.game]));

    std::vector<GameRecord> records;
    for (PrizeIndex index = 0; index < match.reportedPrizeCount(); ++index) {
        task.report(index, match.reportedPrizeCount());
        const Prize& game = match.prize(index);
        const Deck& deck = match.deckOf(index);
        const GameState state(match, index);
        const bool isUnclaimed = state.pattern() != nullptr && !state.winners().empty() && !state.isDecidedByClaims();
        GameRecord& record = records.emplace_back(
            GameRecord{std::to_string(index + 1), game.name, goalOf(game),
                       words::award(game.award, match.accounts().tariff.currency),
                       match.continuesGame(index) ? std::to_string(index) : "", std::to_string(state.lineup().size()),
                       std::to_string(state.sheet().count()), deck.cage().names(state.sheet().calls()),
                       deck.cage().names(recalls[game.id]), rejectedClaimsOf(game, deck, serials),
                       winnersOf(state, serials), isUnclaimed ? Message::tr("first complete, no claim accepted") : ""});
        if (state.isDecidedByClaims())
            record.decision = state.incompleteWinners().empty()
                                  ? Message::tr("claim accepted")
                                  : Message::tr("claim accepted, but the card is no longer complete");
    }
    return records;
}

} // namespace

std::string nightReport(const Match& match, const Log& log, const Task& task)
{
    std::string report;
    const auto addLine = [&report](std::string_view heading, const std::string& text) {
        if (!text.empty())
            report += fmt::format("  {:<16} {}\n", heading, text);
    };
    for (const GameRecord& game : recordsOf(match, log, Serials::Worded, task)) {
        report += fmt::format("{}{}{}{}\n", report.empty() ? "" : "\n", Message::tr("Game %1", game.number),
                              game.name.empty() ? "" : ": ", game.name);
        addLine(Message::tr("Pattern:"), game.goal);
        addLine(Message::tr("Prize:"), game.prize);
        addLine(Message::tr("Continues game:"), game.continues);
        addLine(Message::tr("Cards in play:"), game.cardsInPlay);
        addLine(Message::tr("Calls (%1):", game.callCount), game.calls.empty() ? Message::tr("none") : game.calls);
        addLine(Message::tr("Recalled:"), game.recalls);
        addLine(Message::tr("Rejected claims:"), game.rejected);
        addLine(Message::tr("Winners:"), game.winners.empty() ? Message::tr("none") : game.winners);
        addLine(Message::tr("Decided by:"), game.decision);
    }
    return report;
}

std::string nightReportCsv(const Match& match, const Log& log, const Task& task)
{
    std::string csv = csvRow({"game", "name", "pattern", "prize", "continues", "cards_in_play", "call_count", "calls",
                              "recalled", "rejected_claims", "winners", "decided_by"});
    for (const GameRecord& game : recordsOf(match, log, Serials::Bare, task)) {
        csv += csvRow({game.number, game.name, game.goal, game.prize, game.continues, game.cardsInPlay, game.callCount,
                       game.calls, game.recalls, game.rejected, game.winners, game.decision});
    }
    return csv;
}

} // namespace bingo
