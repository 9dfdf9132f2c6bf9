#include "core/phones/reception.h"

#include "core/deal/random_cards.h"
#include "core/desk/claimants.h"
#include "core/desk/shouts.h"
#include "core/door/sales.h"
#include "core/edit/book_edits.h"
#include "core/edit/card_edits.h"
#include "core/io/text_scanning.h"
#include "core/night/live.h"
#include "core/night/words.h"
#include "core/phones/codes.h"
#include "core/phones/seats.h"
#include "core/phones/spare_cards.h"
#include "core/platform/message.h"
#include "core/text/unicode.h"

#include <set>

namespace bingo::phones {
namespace {

class Reception {
public:
    Reception(Match match, PrizeIndex live, const RandomSource& random)
        : m_match(std::move(match))
        , m_live(live)
        , m_random(random)
    {
    }

    Reply operator()(const Join& request)
    {
        const std::string name(trimmed(request.name));
        const auto waiting = firstWaitingGame(m_match);
        if (admissionOf(m_match) != Admission::ByName)
            return Refusal::Closed;
        if (std::ranges::any_of(request.oldSeats, [this](const SeatToken& token) { return isRemoved(token); }))
            return Refusal::Withdrawn;
        if (!waiting && !joinsAsPlayer(m_match))
            return Refusal::TooLate;
        if (placesLeft(m_match) == 0)
            return Refusal::Full;
        if (!canBeName(name))
            return Refusal::BadName;
        const PrizeIndex game = waiting.value_or(lastPlayedGame(m_match));
        if (!m_match.deckOf(game).find(name).empty() || !namesIn(game).insert(searchKey(name)).second)
            return Refusal::NameTaken;

        const change::SetSeat seat = joinsAsPlayer(m_match) ? dealPlayer(name, game) : takeSpareCards(name);
        m_joiners.push_back(seat.seat.value_or(Seat()));
        add({seat});
        return seat.token;
    }

    Reply operator()(const EnterCode& request)
    {
        for (DeckIndex deck = 0; usesCodes(m_match) && deck < m_match.deckCount(); ++deck) {
            const auto unit = Codes(m_match, deck).find(request.code);
            if (!unit)
                continue;
            const change::SetSeat opened = seatFor(m_match, deck, *unit);
            const Seat seat = opened.seat.value_or(Seat());
            if (usesDoor(m_match) && !std::get<OwnUnit>(seat.holds).sale)
                return Refusal::NotSold;
            if (!isOpen(seat, m_match, m_live))
                return Refusal::Withdrawn;
            if (!m_match.seats().contains(opened.token))
                add({opened});
            return opened.token;
        }
        return Refusal::WrongCode;
    }

    Reply operator()(const PressBingo& request)
    {
        std::vector<Press> presses;
        Refusal refusal = Refusal::Withdrawn;
        for (const SeatToken& token : request.seats) {
            auto press = judgePress(token);
            if (auto* made = std::get_if<Press>(&press))
                presses.push_back(std::move(*made));
            else
                refusal = std::get<Refusal>(press);
        }
        if (presses.empty())
            return refusal;

        // Of several books, each that wins is queued, or else the nearest.
        std::ranges::sort(presses, {}, [](const Press& press) {
            return std::tuple(!press.judgement.mayAccept, press.judgement.best().verdict,
                              press.judgement.best().missing.size());
        });
        for (const Press& press : presses) {
            if (press.judgement.mayAccept || &press == &presses.front())
                note(press);
        }
        return presses.front().token;
    }

    desk::Deed finish()
    {
        add(edits::seatJoiners(m_match, m_joiners));
        std::vector<std::string> names;
        names.reserve(m_joiners.size());
        for (const Seat& seat : m_joiners)
            names.push_back(unicode::isolated(seat.name));
        return {std::move(m_edit), names.empty() ? "" : Message::tr("Joined by phone: %1", words::list(names)),
                LogKind::Revision, m_live};
    }

private:
    struct Press {
        SeatToken token;
        IndexSet cards;
        desk::Judgement judgement;
    };

    void add(const Edit& edit)
    {
        applyEdit(m_match, edit);
        m_edit += edit;
    }

    [[nodiscard]] bool isRemoved(const SeatToken& token) const
    {
        const auto seat = m_match.seats().find(token);
        return seat != m_match.seats().end() && seat->second.standing == Seat::Standing::Removed;
    }

    /// A claim is called out by name, so no two may have the same.
    std::set<std::string>& namesIn(PrizeIndex game)
    {
        if (m_names.empty()) {
            for (const Holders::Run& run : m_match.stageOf(game).cards.holders.runs())
                m_names.insert(searchKey(run.name));
        }
        return m_names;
    }

    [[nodiscard]] change::SetSeat takeSpareCards(const std::string& name) const
    {
        const std::uint32_t first = spareCardsTaken(m_match);
        return newSeat(m_match, name, SpareCards{{first, first + m_match.phones().cardsEach}});
    }

    change::SetSeat dealPlayer(const std::string& name, PrizeIndex game)
    {
        const DeckIndex index = m_match.gameOf(game).deck;
        const Deck& deck = *m_match.deck(index);
        const auto card = static_cast<CardIndex>(deck.size());
        const ScoringRule rule = card > 0 ? deck.hand(card - 1).rule : ScoringRule::Basic;
        const Scope toCome{game, waitingScope(m_match, game).games - IndexSet::range(0, game)};
        add(edits::addCards(m_match, toCome, dealTo(std::array{Label(name)}, rule, deck, m_random)));
        return newSeat(m_match, name, OwnUnit{index, card, Codes(m_match, index).of(card)});
    }

    [[nodiscard]] std::variant<Press, Refusal> judgePress(const SeatToken& token) const
    {
        const auto seat = m_match.seats().find(token);
        if (seat == m_match.seats().end() || !isOpen(seat->second, m_match, m_live))
            return Refusal::Withdrawn;
        if (seat->second.standing == Seat::Standing::Muted)
            return Refusal::Muted;
        if (m_match.job() != Job::Night || m_match.prize(m_live).pattern() == nullptr ||
            nextGameOf(seat->second, m_match, m_live) != m_live)
            return Refusal::NotInGame;
        IndexSet cards = cardsOf(seat->second, m_match, m_live);
        desk::Judgement judgement = desk::judgeUnchosen({cards}, m_match);
        if (judgement.call == 0)
            return Refusal::NothingCalled;
        return Press{token, std::move(cards), std::move(judgement)};
    }

    void note(const Press& press)
    {
        const desk::Judgement& judgement = press.judgement;
        Seat seat = m_match.seats().at(press.token);
        const auto heard = std::span(m_match.gameOf(judgement.prize).calls).first(judgement.call);
        const Shout shout{m_match.prize(judgement.prize).id, desk::cardsFor(judgement.prize, press.cards, m_match),
                          Calls(heard.begin(), heard.end()), judgement.best().verdict < Verdict::NotYet};
        const bool completeOneWaits =
            seat.shout && seat.shout->wasComplete && desk::fateOfShout(seat, m_match) == desk::Fate::Waits;
        if (seat.shout == shout || judgement.isAcceptedAlready() || (completeOneWaits && !judgement.mayAccept))
            return;
        seat.falseShouts += shout.wasComplete ? 0 : 1;
        seat.shout = shout;
        add({change::SetSeat{press.token, std::move(seat)}});
    }

    Match m_match;
    PrizeIndex m_live;
    const RandomSource& m_random;
    Edit m_edit;
    std::vector<Seat> m_joiners;
    std::set<std::string> m_names;
};

} // namespace

Admission admissionOf(const Match& match)
{
    if (usesCodes(match))
        return Admission::ByCode;
    // A script with a mistake in it takes no edit, and books take no card.
    const bool takesPlayers = !(match.source() && match.source()->mistaken) && !deckInBooks(match);
    return match.phones().isJoiningOpen && takesPlayers ? Admission::ByName : Admission::Closed;
}

Received receive(const Match& match, PrizeIndex live, std::span<const Request> requests, const RandomSource& random,
                 Joins joins)
{
    Reception reception(match, live, random);
    std::vector<Reply> replies;
    replies.reserve(requests.size());
    for (const Request& request : requests) {
        const bool isPutOff = joins == Joins::PutOff && std::holds_alternative<Join>(request);
        replies.push_back(isPutOff ? Refusal::Busy : std::visit(reception, request));
    }
    return {reception.finish(), std::move(replies)};
}

} // namespace bingo::phones
