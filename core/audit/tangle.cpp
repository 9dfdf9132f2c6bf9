#include "core/audit/tangle.h"

#include <algorithm>
#include <bit>
#include <queue>
#include <utility>

namespace bingo::packing {

namespace {

/// Settles the easy cards. One that has rivals in a single group is in some best choice, since it can take the place of
/// whichever of them is. Its rivals then go, which may leave other cards with a single group.
class Unraveller {
public:
    explicit Unraveller(const Tangle& tangle)
        : m_tangle(tangle)
        , m_isOpen(tangle.cardCount(), true)
        , m_contests(tangle.cardCount())
    {
        for (const Members& group : tangle.groups) {
            m_openCards.push_back(group.size());
            for (const std::uint32_t card : group)
                m_contests[card] += group.size() > 1 ? 1 : 0;
        }
    }

    Members keepEasyCards(const Task& task)
    {
        Members kept;
        for (std::uint32_t next = 0; next < m_tangle.cardCount(); ++next) {
            task.step(next, m_tangle.cardCount());
            if (m_contests[next] <= 1)
                m_easy.push(next);
            while (!m_easy.empty()) {
                const std::uint32_t card = m_easy.top();
                m_easy.pop();
                if (m_isOpen[card]) {
                    kept.push_back(card);
                    closeWithRivals(card);
                }
            }
        }
        return kept;
    }

    struct Piece {
        /// As the whole tangle numbers them, ascending.
        Members cards;
        Tangle tangle;
    };

    /// What is left, in pieces that share no group.
    std::vector<Piece> takePieces()
    {
        std::vector<Piece> pieces;
        const std::vector<bool> isLeft = m_isOpen;
        for (std::uint32_t card = 0; card < m_tangle.cardCount(); ++card) {
            if (m_isOpen[card])
                pieces.push_back(takePiece(card, isLeft));
        }
        return pieces;
    }

private:
    void closeWithRivals(std::uint32_t card)
    {
        close(card);
        for (const std::uint32_t group : m_tangle.groupsOf[card]) {
            for (const std::uint32_t rival : m_tangle.groups[group]) {
                if (m_isOpen[rival])
                    close(rival);
            }
        }
    }

    void close(std::uint32_t card)
    {
        m_isOpen[card] = false;
        for (const std::uint32_t group : m_tangle.groupsOf[card]) {
            if (--m_openCards[group] != 1)
                continue;
            const std::uint32_t last =
                *std::ranges::find_if(m_tangle.groups[group], [this](std::uint32_t other) { return m_isOpen[other]; });
            if (--m_contests[last] <= 1)
                m_easy.push(last);
        }
    }

    Piece takePiece(std::uint32_t first, const std::vector<bool>& isLeft)
    {
        Members cards{first};
        std::vector<Members> groups;
        m_isOpen[first] = false;
        for (std::size_t reached = 0; reached < cards.size(); ++reached) {
            for (const std::uint32_t group : m_tangle.groupsOf[cards[reached]]) {
                if (std::exchange(m_openCards[group], 0) < 2)
                    continue;
                std::ranges::copy_if(m_tangle.groups[group], std::back_inserter(groups.emplace_back()),
                                     [&isLeft](std::uint32_t card) { return isLeft[card]; });
                for (const std::uint32_t card : groups.back()) {
                    if (m_isOpen[card])
                        cards.push_back(card);
                    m_isOpen[card] = false;
                }
            }
        }
        std::ranges::sort(cards);
        for (Members& group : groups) {
            for (std::uint32_t& card : group)
                card = static_cast<std::uint32_t>(std::ranges::lower_bound(cards, card) - cards.begin());
        }
        Tangle tangle(cards.size(), std::move(groups));
        return {std::move(cards), std::move(tangle)};
    }

    const Tangle& m_tangle;
    /// Neither kept nor ruled out yet.
    std::vector<bool> m_isOpen;
    /// By card: in how many of its groups it has an open rival.
    Members m_contests;
    /// By group.
    std::vector<std::size_t> m_openCards;
    std::priority_queue<std::uint32_t, Members, std::greater<>> m_easy;
};

using CardBits = std::uint64_t;

/// A card's rivals include itself.
CardBits bestAmong(CardBits open, const std::vector<CardBits>& rivalsOf)
{
    if (open == 0)
        return 0;
    CardBits hardest = 0;
    int mostRivals = 0;
    for (CardBits rest = open; rest != 0; rest &= rest - 1) {
        const CardBits card = rest & -rest;
        const CardBits rivals = rivalsOf[std::countr_zero(card)] & open;
        if (std::popcount(rivals) <= 2)
            return card | bestAmong(open & ~rivals, rivalsOf);
        if (std::popcount(rivals) > mostRivals) {
            mostRivals = std::popcount(rivals);
            hardest = card;
        }
    }
    const CardBits with = hardest | bestAmong(open & ~rivalsOf[std::countr_zero(hardest)], rivalsOf);
    const CardBits without = bestAmong(open & ~hardest, rivalsOf);
    return std::popcount(with) >= std::popcount(without) ? with : without;
}

/// Shares out a fixed amount of work, so that a small deck gets a thorough search and a large one still ends soon.
std::size_t roundsFor(const std::vector<Unraveller::Piece>& pieces)
{
    constexpr std::size_t visits = 40'000'000;
    std::size_t memberships = 1;
    for (const Unraveller::Piece& piece : pieces) {
        for (const Members& group : piece.tangle.groups)
            memberships += group.size();
    }
    return std::clamp<std::size_t>(visits / memberships, 20, 4000);
}

} // namespace

Tangle::Tangle(std::size_t cardCount, std::vector<Members> groupsOfCards)
    : groups(std::move(groupsOfCards))
    , groupsOf(cardCount)
{
    std::ranges::sort(groups);
    groups.erase(std::ranges::unique(groups).begin(), groups.end());
    for (std::uint32_t group = 0; group < groups.size(); ++group) {
        for (const std::uint32_t card : groups[group])
            groupsOf[card].push_back(group);
    }
}

Choice keepMost(const Tangle& tangle, const Task& task)
{
    Unraveller unraveller(tangle);
    Choice whole{unraveller.keepEasyCards(task.part(0, 0.1))};
    whole.most = whole.kept.size();

    const std::vector<Unraveller::Piece> pieces = unraveller.takePieces();
    const std::size_t rounds = roundsFor(pieces);
    for (std::size_t index = 0; const auto& [cards, piece] : pieces) {
        const Task share = task.part(0.1, 1).nthOf(index++, pieces.size());
        share.report(0, 1);
        std::optional<Choice> choice =
            cards.size() <= mostCardsToTryOut ? keepByTryingOut(piece) : keepByMatching(piece, share);
        if (!choice)
            choice = keepBySearch(piece, rounds, share);
        for (const std::uint32_t card : choice->kept)
            whole.kept.push_back(cards[card]);
        whole.most += choice->most;
    }
    std::ranges::sort(whole.kept);
    return whole;
}

Choice keepByTryingOut(const Tangle& tangle)
{
    std::vector<CardBits> rivalsOf;
    for (std::uint32_t card = 0; card < tangle.cardCount(); ++card) {
        CardBits& rivals = rivalsOf.emplace_back(CardBits{1} << card);
        for (const std::uint32_t group : tangle.groupsOf[card]) {
            for (const std::uint32_t rival : tangle.groups[group])
                rivals |= CardBits{1} << rival;
        }
    }

    Choice choice;
    for (CardBits best = bestAmong((CardBits{1} << tangle.cardCount()) - 1, rivalsOf); best != 0; best &= best - 1)
        choice.kept.push_back(std::countr_zero(best));
    choice.most = choice.kept.size();
    return choice;
}

} // namespace bingo::packing
