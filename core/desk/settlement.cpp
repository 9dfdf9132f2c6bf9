#include "core/desk/settlement.h"

#include "core/desk/payout_words.h"
#include "core/model/game_number.h"
#include "core/night/live.h"
#include "core/night/prizes.h"
#include "core/night/words.h"
#include "core/platform/message.h"

#include <set>

namespace bingo::desk {
namespace {

/// Makes the payouts of those winners what they are due.
Edit restated(const Match& match, PrizeIndex game, std::span<const Claim> wins)
{
    std::vector<Payout> due = payoutsDue(wins, match, game);
    Edit edit;
    for (const auto& [id, paid] : payoutsRecordedFor(match.prize(game).id, match)) {
        if (std::ranges::count(wins, paid.claimant, &Claim::claimant) == 0)
            continue;
        const auto same = std::ranges::find_if(due, [&paid = paid](const Payout& one) {
            return one.claimant == paid.claimant && one.isBonus == paid.isBonus;
        });
        if (same == due.end() || *same != paid)
            edit.emplace_back(change::SetPayout{id, same != due.end() ? std::optional(*same) : std::nullopt});
        if (same != due.end())
            due.erase(same);
    }
    for (PayoutId id = match.nextPayoutId(); Payout & payout : due)
        edit.emplace_back(change::SetPayout{id++, std::move(payout)});
    return edit;
}

/// What its standing wins are due, which an award, a bonus or the count of calls can change.
std::vector<std::tuple<bool, Money, std::string>> worthOfWins(const Match& match, PrizeIndex game)
{
    std::vector<std::tuple<bool, Money, std::string>> parts;
    for (const Payout& due : payoutsDue(standingWins(match, game), match, game))
        parts.emplace_back(due.isBonus, due.amount, due.thing);
    return parts;
}

/// What an edit does to the wins of a match.
class Settlement {
public:
    Settlement(const Match& before, const Edit& edit)
        : m_before(before)
        , m_after(edited(before, edit))
    {
        for (PrizeIndex game = 0; game < m_after.prizeCount(); ++game)
            withdrawSpoiledClaims(game);
        for (const auto& [id, payout] : before.payouts()) {
            const auto was = before.indexOf(payout.prize);
            const auto is = m_after.indexOf(payout.prize);
            const auto win = was ? winOf(payout, before, *was) : std::nullopt;
            const auto still = is ? winOf(payout, m_after, *is) : std::nullopt;
            const bool isSpoiled = win && still && isNewlySpoiled(*still, *is);
            m_spoilsWin = m_spoilsWin || isSpoiled;
            if (isSpoiled || (win && !still) || !m_after.payouts().contains(id))
                m_lost.emplace(id, payout);
            else if (still && was && worthOfWins(before, *was) != worthOfWins(m_after, *is))
                m_reawarded.insert(*is);
        }
    }

    /// To follow the edit, whatever the caller says.
    [[nodiscard]] const Edit& withdrawals() const { return m_withdrawals; }

    /// To follow those, if the payouts are to go by the match as it then is.
    [[nodiscard]] Edit amends(Direction direction) const
    {
        Match match = edited(m_after, m_withdrawals);
        Edit edit;
        const auto add = [&](Edit more) {
            applyEdit(match, more);
            edit += std::move(more);
        };
        // An undo or a redo brings the other payouts of its step along.
        std::set<PrizeIndex> games = direction == Direction::Do ? m_reawarded : std::set<PrizeIndex>();
        for (const auto& [id, payout] : m_lost) {
            const auto game = match.indexOf(payout.prize);
            if (!match.payouts().contains(id))
                continue;
            add({change::SetPayout{id, std::nullopt}});
            if (!game)
                continue;
            std::vector<Claim> claims = match.prize(*game).claims;
            std::erase_if(claims, [&lost = payout](const Claim& claim) {
                return claim.accepted && claim.claimant == lost.claimant;
            });
            add({change::SetClaims{*game, std::move(claims)}});
            games.insert(*game);
        }
        for (const PrizeIndex game : games)
            add(restated(match, game, standingWins(match, game)));
        return edit;
    }

    /// Nothing if those amends would cost nobody a win, and move neither money nor things.
    [[nodiscard]] std::optional<Question> questionAbout(const Edit& amends) const
    {
        const std::string moves = words::whatChangesHands(m_before, edited(m_after, amends));
        if (m_lost.empty() && m_undoesDraw)
            return Question{
                Message::tr("Take the draw back?"),
                Message::tr("The room has seen who won the draw. Another draw may give the prize to someone else."),
                {{"take-back", Message::tr("Take it back")}}};
        if (m_lost.empty() && moves.empty())
            return std::nullopt;
        if (m_lost.empty())
            return Question{Message::tr("That changes what a winner is due. Correct the payout?"),
                            Message::tr("If it is corrected: %1", moves),
                            {{"correct", Message::tr("Correct it")}, {"keep", Message::tr("Leave it as paid")}}};

        std::vector<std::string> names;
        for (const auto& [id, payout] : m_lost) {
            if (std::string name = words::winnerOf(payout, m_before); std::ranges::count(names, name) == 0)
                names.push_back(std::move(name));
        }
        const std::string winners = words::list(std::move(names), 3);
        return Question{Message::tr(m_spoilsWin ? Message::mark("No longer complete: %1. Does the win stand?")
                                                : Message::mark("Take back what was given to %1?"),
                                    winners),
                        moves.empty() ? Message::tr("The room has been told of the win.")
                                      : Message::tr("If it is taken back: %1", moves),
                        {{"keep", m_spoilsWin ? Message::tr("It stands") : Message::tr("Leave it as paid")},
                         {"take-back", Message::tr("Take it back")}}};
    }

private:
    [[nodiscard]] bool isNewlySpoiled(const Claim& claim, PrizeIndex game) const
    {
        const auto was = m_before.indexOf(m_after.prize(game).id);
        return was && m_before.prize(*was).hasAccepted(claim.claimant) && isBorneOut(claim, m_before, *was) &&
               !isBorneOut(claim, m_after, game);
    }

    void withdrawSpoiledClaims(PrizeIndex game)
    {
        std::vector<Claim> claims = m_after.prize(game).claims;
        if (std::erase_if(claims, [&](const Claim& claim) {
                return claim.accepted && !isAnnounced(claim.claimant, m_after, game) && isNewlySpoiled(claim, game);
            }) > 0)
            m_withdrawals.emplace_back(change::SetClaims{game, std::move(claims)});
    }

    const Match& m_before;
    Match m_after;
    Edit m_withdrawals;
    Payouts m_lost;
    std::set<PrizeIndex> m_reawarded;
    bool m_spoilsWin = false;
    bool m_undoesDraw = m_after.accounts().draws.size() < m_before.accounts().draws.size();
};

Question questionAboutLate(std::span<const Claim> late, PrizeIndex game, const Match& match, const Edit& further,
                           const Edit& sharing)
{
    std::vector<std::string> names;
    for (const Claim& win : late)
        names.push_back(words::claimant(win.claimant, match, game));
    const std::string extra = words::whatChangesHands(match, edited(match, further));
    const std::string afresh = words::whatChangesHands(match, edited(match, sharing));
    const std::string text = Message::tr("“%1” has been won already. Is %2 a joint winner?",
                                         words::goal(match.prize(game).goal), words::list(names, 3));
    if (afresh == extra)
        return {text, extra, {{"pay", Message::tr("Joint winner")}}};
    return {text,
            words::joined({extra, Message::tr("If it is shared afresh: %1", afresh)}, " "),
            {{"pay", Message::tr("Pay as well")}, {"share", Message::tr("Share afresh")}}};
}

bool isPayout(const Change& step)
{
    return std::holds_alternative<change::SetPayout>(step);
}

bool onlyAddsPayouts(const Match& match, const Edit& edit)
{
    return std::ranges::all_of(edit, [&match](const Change& step) {
        return !isPayout(step) || !match.payouts().contains(std::get<change::SetPayout>(step).id);
    });
}

} // namespace

Edit settled(const Match& match, Edit edit, Direction direction, const Ask& ask)
{
    const bool isCheckOpen = match.job() == Job::Night && match.desk().is<phase::Checking>();
    if (match.payouts().empty() && !isCheckOpen && !holdsAny<change::SetPayout>(edit))
        return edit;

    const Settlement settlement(match, edit);
    const Edit amends = settlement.amends(direction);
    const auto question = settlement.questionAbout(amends);
    const bool announcesAgain = direction == Direction::Redo && amends.empty() && onlyAddsPayouts(match, edit);
    edit += settlement.withdrawals();
    if (!question || announcesAgain)
        return edit;
    if (ask(*question) != "keep")
        return edit += amends;
    std::erase_if(edit, isPayout);
    return edit;
}

std::string amendsIn(const Edit& edit, const Match& match)
{
    return onlyAddsPayouts(match, edit) ? std::string() : words::whatChangesHands(match, edited(match, edit));
}

Edit paying(const Match& match, PrizeIndex game, const Ask& ask)
{
    const std::vector<Claim> late = unannouncedWins(match, game);
    const Payouts paid = payoutsRecordedFor(match.prize(game).id, match);
    std::vector<Claim> wins = standingWins(match, game);
    wins.insert(wins.end(), late.begin(), late.end());
    Edit sharing = restated(match, game, wins);
    if (paid.empty())
        return sharing;
    for (const auto& [id, payout] : paid) {
        if (!winOf(payout, match, game))
            sharing.emplace_back(change::SetPayout{id, std::nullopt});
    }

    // A win that was left standing by mistake costs a true winner nothing.
    std::erase_if(wins, [&](const Claim& win) { return !isBorneOut(win, match, game); });
    Edit further;
    for (PayoutId id = match.nextPayoutId(); Payout & due : payoutsDue(wins, match, game)) {
        // Money can be paid a second time, but the thing has been handed over.
        if (due.amount > 0 && due.among > late.size())
            due.thing.clear();
        if (std::ranges::count(late, due.claimant, &Claim::claimant) > 0)
            further.emplace_back(change::SetPayout{id++, std::move(due)});
    }
    return ask(questionAboutLate(late, game, match, further, sharing)) == "share" ? sharing : further;
}

} // namespace bingo::desk
