#include "core/store/old_match_reader.h"

#include "core/audit/ticks.h"
#include "core/edit/call_edits.h"
#include "core/model/life.h"
#include "core/model/limits.h"
#include "core/night/live.h"
#include "core/night/prizes.h"
#include "core/platform/message.h"
#include "core/store/game_rows.h"
#include "core/store/old_notes.h"
#include "core/store/old_prizes.h"

#include <ranges>

namespace bingo::rows {
namespace {

/// A row is read as a game of one prize, whose text stands as a thing for now. True if it continues the one before.
bool takeRow(Fields& fields, PrizeId id, GameRows& rows)
{
    Prize prize{id, fields.text()};
    checkShortText(prize.name);
    prize.award.thing = fields.text();
    prize.award.check();
    const bool continues = fields.flag();
    rows.game.provisional = fields.flag();
    prize.goal = rows.takeGoal(fields);
    CardSelection cards = rows.takeCards(fields);
    prize.finished = !fields.skipNull() && fields.flag();
    cards.holders = fields.skipNull() ? Holders(rows.deck->holders) : rows.takeHolders(fields);
    rows.game.stages = {{.cards = std::move(cards), .startsAt = 0, .prizes = {std::move(prize)}}};
    return continues;
}

/// A row has only the calls of its own. An earlier one may have gained a ball since, which then counts once.
void continueWith(Game& game, Game row, bool isAlongside)
{
    Stage& stage = row.stages.front();
    std::erase_if(row.calls, [called = NumberSet(game.calls)](Ball ball) { return called.contains(ball); });
    if (isAlongside && row.calls.empty() && stage.cards == game.stages.back().cards) {
        game.stages.back().prizes.push_back(row.firstPrize());
        game.stages.back().intervalMinutes = stage.intervalMinutes;
    } else {
        stage.startsAt.reset();
        game.stages.push_back(stage);
    }
    if (!row.calls.empty() || !row.firstPrize().claims.empty())
        game.start(game.stages.size() - 1);
    game.calls.insert(game.calls.end(), row.calls.begin(), row.calls.end());
}

std::vector<Game> readTree(RowReader& rows, const StoredDecks& decks, OldNotes& notes, const Task& task)
{
    RowsByGame found;
    std::set<PrizeId> continuing;
    Wholeness whole;
    whole.games = rows.read(Table::Games, [&](Fields& fields) {
        task.step(found.size(), 0);
        limits::checkGameCount(found.size() + 1);
        const auto id = fields.number<PrizeId>(1);
        GameRows game(fields, decks);
        if (takeRow(fields, id, game))
            continuing.insert(id);
        found.emplace(id, std::move(game));
    });
    whole.calls = rows.read(Table::Calls, [&](Fields& fields) { ownerOf(fields, found).takeCalls(fields); });
    bool claimsHaveNoGap = true;
    whole.claims = rows.read(Table::Claims, [&](Fields& fields) {
        GameRows& owner = ownerOf(fields, found);
        claimsHaveNoGap &= owner.takeClaim(fields, owner.game.firstPrize());
    });
    whole.claims &= claimsHaveNoGap;
    if (!rows.read(Table::Pages, [&](Fields& fields) {
            GameRows& owner = ownerOf(fields, found);
            owner.game.stages.front().cards.page = owner.takePage(fields);
        }))
        rows.noteDamage(Message::tr("games may have lost their pages"));

    std::vector<Game> games;
    for (GameRows& row : inOrder(std::move(found), whole, rows)) {
        const PrizeId id = row.game.firstPrize().id;
        const OldNotes::OfGame& noted = notes.games[id];
        row.game.wild = noted.wild;
        row.game.stages.front().intervalMinutes = noted.intervalMinutes;
        row.game.firstPrize().bonus = {noted.bonusCalls, {.thing = noted.bonusPrize}};
        if (continuing.contains(id) && row.previous != PrizeId::None && games.back().deck == row.game.deck)
            continueWith(games.back(), std::move(row.game), noted.isAlongside);
        else
            games.push_back(std::move(row.game));
    }
    return games;
}

std::vector<Claim> winsOf(const Match& match, PrizeIndex index)
{
    std::vector<Claim> wins = match.prize(index).claims;
    std::erase_if(wins, [&](const Claim& claim) { return !claim.accepted || !isBorneOut(claim, match, index); });
    return wins;
}

void typeAwards(Match& match)
{
    const Tariff tariff = match.accounts().tariff;
    for (PrizeIndex index = 0; tariff.hasPrices() && index < match.prizeCount();) {
        Game game = match.gameOf(index);
        const PrizeIndex first = index;
        for (Stage& stage : game.stages) {
            for (Prize& prize : stage.prizes) {
                const bool isStillToBeWon = winsOf(match, index++).empty();
                for (Award* award : {&prize.award, &prize.bonus.award})
                    *award = awardInOldText(award->thing, tariff, isStillToBeWon);
            }
        }
        match.replaceGame(first, std::move(game));
    }
}

/// Each goes into the ledger at the last decision of its game.
void recordPayouts(MatchRecord& record)
{
    Match& match = record.match;
    for (PrizeIndex index = 0; index < match.prizeCount(); ++index) {
        Money paid = 0;
        for (const Payout& payout : payoutsDue(winsOf(match, index), match, index)) {
            match.setPayout(match.nextPayoutId(), payout);
            paid += payout.amount;
        }
        if (paid == 0 || record.log.empty())
            continue;
        const auto newestFirst = std::views::reverse(record.log);
        const auto decision = std::ranges::find_if(newestFirst, [&](const LogEntry& entry) {
            return entry.kind == LogKind::Decision && entry.game == match.prize(index).id;
        });
        std::vector<Posting>& postings = (decision != newestFirst.end() ? *decision : record.log.back()).postings;
        if (postings.empty() || postings.back().flow != Flow::Prize)
            postings.push_back({Flow::Prize, Payment::Cash, 0});
        postings.back().amount -= paid;
    }
}

void takeTicks(Match& match, DeckIndex deck, std::vector<Pattern> ticked)
{
    Check check = match.checkOf(deck);
    for (const Tick& tick : ticksOf(match, deck)) {
        if (std::erase_if(ticked, [&tick](const Pattern& pattern) { return areAlike(pattern, tick.goal); }) == 0)
            check.unticked.push_back(tick.goal);
    }
    check.added = std::move(ticked);
    match.setCheck(deck, std::move(check));
}

std::optional<PrizeIndex> gameLastCalledIn(const MatchRecord& record)
{
    const auto call = std::ranges::find(record.log.rbegin(), record.log.rend(), LogKind::Call, &LogEntry::kind);
    return call == record.log.rend() ? std::nullopt : record.match.indexOf(call->game);
}

/// Those versions kept no screen, but worked out an interval from the time of the last step.
DeskState deskIn(const MatchRecord& record, PrizeId noted)
{
    const Match& match = record.match;
    const auto index = match.indexOf(noted);
    if (!hasPlay(match))
        return {.live = index ? noted : PrizeId::None};
    PrizeIndex live = lastPlayedGame(match);
    if (index)
        live = match.prize(*index).finished ? *index : edits::callingStage(match, *index);
    DeskState desk{.live = match.prize(live).id, .phase = phase::Calling(), .isCalledByHand = true};
    const int minutes = live > 0 && match.prize(live - 1).finished ? match.stageOf(live - 1).intervalMinutes : 0;
    if (minutes > 0 && !hasOwnPlay(match, live) && !record.log.empty()) {
        desk.phase = phase::Interval();
        desk.intervalEnd =
            std::chrono::floor<std::chrono::seconds>(record.log.back().time) + std::chrono::minutes(minutes);
    }
    return desk;
}

} // namespace

void readOldGames(RowReader& rows, const StoredDecks& decks, MatchRecord& record, const Task& task)
{
    Match& match = record.match;
    OldNotes notes(rows);
    for (Game& game : readTree(rows, decks, notes, task))
        match.appendGame(std::move(game));
    for (const auto& [id, noted] : notes.games)
        match.retireId(id);
    if (rows.version() == 1)
        finishPlayedGames(match, gameLastCalledIn(record));

    match.setJob(notes.job ? *notes.job : likelyJobOf(match));
    match.setEvent(notes.event);
    match.setHouseRules({match.houseRules().claimNeedsLastCall, notes.skipsUnusedColumns});
    for (auto& [deck, check] : notes.checks)
        match.setCheck(deck, std::move(check));
    for (auto& [deck, ticked] : notes.ticked) {
        if (!ticked.empty() && deck < match.deckCount())
            takeTicks(match, deck, std::move(ticked));
    }

    typeAwards(match);
    recordPayouts(record);
    if (match.job() != Job::Night)
        return;
    DeskState desk = deskIn(record, notes.live);
    match.setDesk(desk);
    desk.phase = phaseShowing(screenOf(desk.phase), match);
    match.setDesk(std::move(desk));
}

} // namespace bingo::rows
