#include "core/store/desk_rows.h"

#include "core/io/calls_format.h"
#include "core/io/text_scanning.h"
#include "core/platform/message.h"

namespace bingo::rows {
namespace {

/// In the order of Screen, and of ShownClaim::Decision.
constexpr auto screenNames = std::to_array<std::string_view>({"welcome", "game", "interval", "goodbye"});
constexpr auto decisionNames = std::to_array<std::string_view>({"pending", "accepted", "rejected"});

/// The phases' own facts, of which each has only some.
struct PhaseFacts {
    std::optional<NumberSet> ticked = std::nullopt;
    Screen from = Screen::Game;
    std::vector<PrizeId> prizes = {};
    /// The one that is being checked, or else the one that was rejected.
    std::optional<ShownClaim> claim = std::nullopt;
};

PhaseFacts factsOf(const DeskState& desk)
{
    if (const auto* check = std::get_if<phase::Checking>(&desk.phase))
        return {.from = check->from, .prizes = {check->prize}, .claim = check->claim};
    if (const auto* won = std::get_if<phase::Won>(&desk.phase))
        return {.from = won->from, .prizes = won->prizes, .claim = desk.rejected};
    const auto* welcome = std::get_if<phase::Welcome>(&desk.phase);
    return {.ticked = welcome != nullptr ? welcome->ticked : std::nullopt, .claim = desk.rejected};
}

PhaseFacts takePhaseFacts(Fields& fields)
{
    PhaseFacts facts;
    if (!fields.skipNull())
        facts.ticked = NumberSet(fields.calls());
    facts.from = fields.oneOf<Screen>(screenNames);
    const std::string ids = fields.text();
    for (std::string_view rest = ids; !rest.empty();)
        facts.prizes.push_back(static_cast<PrizeId>(parseWhole(takeUntil(rest, ' ')).value_or(0)));

    const bool hasClaim = fields.flag();
    ShownClaim claim;
    claim.cards = fields.indexSet();
    claim.readOut = NumberSet(fields.calls());
    claim.decision = fields.oneOf<ShownClaim::Decision>(decisionNames);
    claim.prize = fields.number<PrizeId>();
    if (hasClaim)
        facts.claim = std::move(claim);
    return facts;
}

DeskState takeDesk(Fields& fields)
{
    std::ignore = fields.number();
    DeskState desk{fields.number<PrizeId>()};
    const auto place = fields.oneOf<std::size_t>(phaseNames);
    const PhaseFacts facts = takePhaseFacts(fields);
    const std::array<Phase, phaseNames.size()> phases{
        phase::Welcome{facts.ticked},
        phase::Calling(),
        phase::Checking{facts.from, facts.prizes.empty() ? PrizeId::None : facts.prizes.front(), facts.claim},
        phase::Won{facts.from, facts.prizes},
        phase::Interval(),
        phase::Goodbye()};
    desk.phase = phases.at(place);
    if (!desk.is<phase::Checking>())
        desk.rejected = facts.claim;

    Correction correction;
    correction.wrong = fields.calls();
    correction.right = fields.calls();
    if (!correction.wrong.empty())
        desk.correction = std::move(correction);
    desk.hidden = NumberSet(fields.calls());
    desk.isCalledByHand = fields.flag();
    desk.intervalEnd = std::chrono::sys_seconds(fields.number<std::chrono::seconds>(0, Fields::year9000 / 1000));
    return desk;
}

} // namespace

void writeDesk(RowWriter& rows, const DeskState& desk)
{
    const PhaseFacts facts = factsOf(desk);
    std::string prizes;
    for (const PrizeId id : facts.prizes)
        prizes += (prizes.empty() ? "" : " ") + std::to_string(static_cast<std::int64_t>(id));
    const ShownClaim claim = facts.claim.value_or(ShownClaim());
    const Correction correction = desk.correction.value_or(Correction());

    rows.remove(Table::Desk, "TRUE");
    rows.insert(Table::Desk, 1, desk.live, phaseNames.at(desk.phase.index()),
                facts.ticked ? std::optional(writeCalls(facts.ticked->balls())) : std::nullopt,
                screenNames.at(static_cast<std::size_t>(facts.from)), prizes, facts.claim.has_value(), claim.cards,
                writeCalls(claim.readOut.balls()), decisionNames.at(static_cast<std::size_t>(claim.decision)),
                claim.prize, writeCalls(correction.wrong), writeCalls(correction.right),
                writeCalls(desk.hidden.balls()), desk.isCalledByHand, desk.intervalEnd.time_since_epoch().count());
}

DeskState readDesk(RowReader& rows)
{
    DeskState desk;
    if (!rows.read(Table::Desk, [&desk](Fields& fields) { desk = takeDesk(fields); }))
        rows.noteDamage(Message::tr("it no longer says which game is live"));
    return desk;
}

} // namespace bingo::rows
