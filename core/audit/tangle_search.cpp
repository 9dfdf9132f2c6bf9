#include "core/audit/tangle.h"
#include "core/random/split_mix.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <span>

namespace bingo::packing {

namespace {

constexpr std::uint32_t none = ~0U;

/// The same problem if a card could be kept in part. It is a linear programme, approached by primal-dual steps.
class Relaxation {
public:
    explicit Relaxation(const Tangle& tangle)
        : m_tangle(tangle)
        , m_shares(tangle.cardCount())
        , m_prices(tangle.groups.size())
    {
    }

    void step()
    {
        std::vector<double> ahead(m_shares.size());
        for (std::size_t card = 0; card < m_shares.size(); ++card) {
            const double share = std::clamp(m_shares[card] + pullOf(m_tangle.groupsOf[card], m_prices), 0.0, 1.0);
            ahead[card] = 2 * share - m_shares[card];
            m_shares[card] = share;
        }
        for (std::size_t group = 0; group < m_prices.size(); ++group)
            m_prices[group] = std::max(0.0, m_prices[group] - pullOf(m_tangle.groups[group], ahead));
    }

    /// Whatever the prices, a choice is worth no more than all groups' prices, plus what each card's groups fall short
    /// of one. It is summed in whole parts of a card, so no rounding can make it too low.
    [[nodiscard]] std::size_t bound(std::int64_t parts) const
    {
        std::vector<std::int64_t> prices(m_prices.size());
        std::ranges::transform(m_prices, prices.begin(),
                               [parts](double price) { return std::llround(price * static_cast<double>(parts)); });
        std::int64_t total = std::reduce(prices.begin(), prices.end());
        for (const Members& groups : m_tangle.groupsOf) {
            std::int64_t shortfall = parts;
            for (const std::uint32_t group : groups)
                shortfall -= prices[group];
            total += std::max<std::int64_t>(0, shortfall);
        }
        return total / parts;
    }

    [[nodiscard]] Members cardsByShare() const
    {
        Members cards(m_shares.size());
        std::iota(cards.begin(), cards.end(), 0);
        std::ranges::stable_sort(cards, std::greater(), [this](std::uint32_t card) { return m_shares[card]; });
        return cards;
    }

private:
    static double pullOf(const Members& members, const std::vector<double>& values)
    {
        double lack = 1;
        for (const std::uint32_t member : members)
            lack -= values[member];
        return lack / static_cast<double>(std::max<std::size_t>(1, members.size()));
    }

    const Tangle& m_tangle;
    std::vector<double> m_shares;
    std::vector<double> m_prices;
};

/// A choice that changes one card at a time.
class Walk {
public:
    explicit Walk(const Tangle& tangle)
        : m_tangle(tangle)
        , m_keptIn(tangle.groups.size(), none)
        , m_isKept(tangle.cardCount())
    {
    }

    [[nodiscard]] std::size_t size() const { return m_size; }

    /// Keeps the card in place of its kept rivals, unless there are more than `mostLost`, which is at most 2.
    void offer(std::uint32_t card, std::size_t mostLost)
    {
        if (m_isKept[card])
            return;
        std::array rivals{none, none};
        std::size_t lost = 0;
        for (const std::uint32_t group : m_tangle.groupsOf[card]) {
            const std::uint32_t rival = m_keptIn[group];
            if (rival == none || rival == rivals[0] || rival == rivals[1])
                continue;
            if (lost == mostLost)
                return;
            rivals[lost++] = rival;
        }
        for (const std::uint32_t rival : std::span(rivals).first(lost))
            setKept(rival, false);
        setKept(card, true);
        m_size = m_size + 1 - lost;
    }

    /// After adding every card that has no kept rival.
    Members fill()
    {
        Members kept;
        for (std::uint32_t card = 0; card < m_tangle.cardCount(); ++card) {
            offer(card, 0);
            if (m_isKept[card])
                kept.push_back(card);
        }
        return kept;
    }

private:
    void setKept(std::uint32_t card, bool isKept)
    {
        m_isKept[card] = isKept;
        for (const std::uint32_t group : m_tangle.groupsOf[card])
            m_keptIn[group] = isKept ? card : none;
    }

    const Tangle& m_tangle;
    Members m_keptIn;
    std::vector<bool> m_isKept;
    std::size_t m_size = 0;
};

} // namespace

Choice keepBySearch(const Tangle& tangle, std::size_t rounds, const Task& task)
{
    Relaxation relaxation(tangle);
    for (std::size_t round = 0; round < rounds; ++round) {
        task.report(round, 2 * rounds);
        relaxation.step();
    }

    Walk walk(tangle);
    for (const std::uint32_t card : relaxation.cardsByShare())
        walk.offer(card, 0);
    // Whole prices are right where one pattern alone sets the limit, and the steps only come near them.
    constexpr std::int64_t fineParts = 1 << 20;
    Choice best{walk.fill(), std::min(relaxation.bound(fineParts), relaxation.bound(1))};

    SplitMix random(1);
    for (std::size_t round = 0; round < rounds && best.kept.size() < best.most; ++round) {
        task.report(rounds + round, 2 * rounds);
        // Giving up two cards for one leads out of a dead end. It is rare from the start, and dies away.
        constexpr std::size_t rarity = 2000;
        for (std::uint32_t turn = 0; turn < tangle.cardCount(); ++turn) {
            const bool mayWorsen = random.below(static_cast<std::uint32_t>(rarity * rounds)) < rounds - round;
            walk.offer(random.below(tangle.cardCount()), mayWorsen ? 2 : 1);
        }
        if (walk.size() > best.kept.size())
            best.kept = walk.fill();
    }
    return best;
}

} // namespace bingo::packing
