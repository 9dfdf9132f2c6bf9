#include "core/import/sources/card_likeness.h"

#include "core/import/sources/field.h"
#include "core/model/card_format.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>

namespace bingo::importing {

using office::Box;
using office::PlacedText;

CardLikeness::CardLikeness(Words words, const Box& box, Grid grid)
    : m_grid(grid)
    , m_model(words, box, grid)
    , m_holdsNumbers(m_model.holdsNumbers())
{
    // A box that is drawn by hand is too tight for longer texts, or so wide that it reaches a neighbour's.
    measure();
    const std::size_t count = wordsIn(words, box).size();
    Box fitted = box;
    for (const Axis& axis : {m_across, m_down}) {
        const double pitch = (axis.places.back() - axis.places.front()) / static_cast<double>(axis.places.size() - 1);
        const double from = box.*axis.from + axis.places.front() - pitch * std::clamp(axis.anchor, 0.1, 0.9);
        for (const auto& [edge, place] :
             {std::pair(axis.from, from), {axis.to, from + pitch * static_cast<double>(axis.places.size())}}) {
            const double drawn = std::exchange(fitted.*edge, place);
            if (!(pitch > 0) || wordsIn(words, fitted).size() != count)
                fitted.*edge = drawn;
        }
    }
    if (PageFrame better(words, fitted, grid); better.faults(m_holdsNumbers) <= m_model.faults(m_holdsNumbers))
        m_model = std::move(better);
    measure();

    m_rowAbove = PageFrame(words, m_model.box.moved(0, -m_down.pitch), grid).cells;
    m_rowAbove.resize(grid.columns);
    const auto isFullAt = [&](int columns) {
        return PageFrame(words, m_model.box.moved(-columns * m_across.pitch, 0), grid).faults(m_holdsNumbers) == 0;
    };
    while (!grid.hasBlanks() && isFullAt(m_columnsBefore + 1))
        ++m_columnsBefore;
    m_columnsBefore %= grid.columns;
}

void CardLikeness::measure()
{
    m_across = measured({&Box::left, &Box::right, true, m_model.box.width() / m_grid.columns});
    m_down = measured({&Box::top, &Box::bottom, false, m_model.box.height() / m_grid.rows});
}

CardLikeness::Axis CardLikeness::measured(Axis axis) const
{
    const std::size_t count = axis.isAcross ? m_grid.columns : m_grid.rows;
    Axis best = axis;
    double leastSpread = std::numeric_limits<double>::max();
    for (const double anchor : {0.5, 0.0, 1.0}) {
        axis.anchor = anchor;
        axis.places.assign(count, std::numeric_limits<double>::quiet_NaN());
        for (std::size_t cell = 0; cell < m_model.cells.size(); ++cell) {
            double& place = axis.places[axis.isAcross ? cell % m_grid.columns : cell / m_grid.columns];
            if (std::isnan(place) && !m_model.cells[cell].isEmpty())
                place = axis.placeOf(m_model.cells[cell]) - m_model.box.*axis.from;
        }

        const std::vector<double> misses = missesOf(m_model, axis);
        const double spread = std::transform_reduce(misses.begin(), misses.end(), misses.begin(), 0.0);
        if (spread + 0.01 < leastSpread) {
            best = axis;
            leastSpread = spread;
        }
    }
    return best;
}

std::vector<double> CardLikeness::missesOf(const PageFrame& frame, const Axis& axis) const
{
    std::vector<double> misses;
    for (std::size_t cell = 0; cell < frame.cells.size(); ++cell) {
        const double place = axis.places[axis.isAcross ? cell % m_grid.columns : cell / m_grid.columns];
        if (!frame.cells[cell].isEmpty() && !std::isnan(place))
            misses.push_back(axis.placeOf(frame.cells[cell]) - frame.box.*axis.from - place);
    }
    std::ranges::sort(misses);
    return misses;
}

double CardLikeness::misfitOf(const PageFrame& frame) const
{
    double misfit = 0;
    for (const Axis* axis : {&m_across, &m_down}) {
        for (const double miss : missesOf(frame, *axis))
            misfit += std::abs(miss) / axis->pitch;
    }
    return misfit;
}

std::optional<PageFrame> CardLikeness::cardNear(Words words, Box box, int mostFaults) const
{
    constexpr int mostMoves = 4;

    for (int move = 0; move < mostMoves; ++move) {
        PageFrame frame(words, box, m_grid);
        const std::vector<double> across = missesOf(frame, m_across);
        const std::vector<double> down = missesOf(frame, m_down);
        if (std::ssize(across) * 2 < m_grid.cells().size() || down.empty())
            return std::nullopt;

        const double dx = across[across.size() / 2];
        const double dy = down[down.size() / 2];
        if (std::abs(dx) > 0.03 * m_across.pitch || std::abs(dy) > 0.03 * m_down.pitch) {
            box = box.moved(dx, dy);
            continue;
        }

        const auto areInLine = [](const std::vector<double>& misses, const Axis& axis) {
            return misses[misses.size() * 4 / 5] - misses[misses.size() / 5] < 0.4 * axis.pitch;
        };
        const bool startsWithHeading = std::ranges::is_permutation(
            m_rowAbove, std::span(frame.cells).first(m_grid.columns), {}, &PlacedText::text, &PlacedText::text);
        if (frame.faults(m_holdsNumbers) > mostFaults || !areInLine(across, m_across) || !areInLine(down, m_down) ||
            startsWithHeading)
            return std::nullopt;
        return frame;
    }
    return std::nullopt;
}

std::optional<PageFrame> CardLikeness::cardStartingWith(const PlacedText& word, Words words, int mostFaults) const
{
    // A ticket's number shows its column, though a 10 or 20 may be in the one before. A damaged card may start with a
    // gap.
    const Field number(word.text);
    const int home = m_grid.hasBlanks() && number.isBall()
                         ? std::min(CardFormat(m_grid).homeColumn(number.value), m_grid.columns - 1)
                         : 0;
    const int other =
        m_grid.hasBlanks() ? (number.value % 10 == 0 ? std::max(home - 1, 0) : home) : (mostFaults > 0 ? 1 : 0);
    for (const int column : other != home ? std::vector{home, other} : std::vector{home}) {
        const double place =
            std::isnan(m_across.places[column]) ? (column + 0.5) * m_across.pitch : m_across.places[column];
        const double top = std::isnan(m_down.places[0]) ? m_down.pitch / 2 : m_down.places[0];
        const Box box = m_model.box.moved(m_across.placeOf(word) - place - m_model.box.left,
                                          m_down.placeOf(word) - top - m_model.box.top);
        if (auto card = cardNear(words, box, mostFaults))
            return card;
    }
    return std::nullopt;
}

/// A frame that takes in a title, or runs across a gap, can pass for a card. The real one then fits far better.
PageFrame CardLikeness::bestCardAbout(PageFrame card, Words words, int mostFaults) const
{
    constexpr double leastMisfit = 0.1;

    const double farBetter = (misfitOf(card) - leastMisfit) / 2;
    if (farBetter <= 0)
        return card;

    const Box starts{card.box.left - card.box.width(), card.box.top, card.box.right, card.box.bottom};
    for (const PlacedText& word : wordsIn(words, starts)) {
        if (auto rival = cardStartingWith(word, words, mostFaults); rival && misfitOf(*rival) < farBetter)
            return bestCardAbout(std::move(*rival), words, mostFaults);
    }
    return card;
}

/// Where cards touch, a frame across two of them is as full as any, so a row of cards is taken from its start.
PageFrame CardLikeness::firstCardBeside(PageFrame card, Words words, int mostFaults) const
{
    std::vector<PlacedText> starts = wordsIn(
        words, {card.box.left - 100 * m_across.pitch, card.box.top, card.box.left, card.box.top + m_down.pitch});
    std::ranges::sort(starts, {}, &Box::left);
    for (const PlacedText& word : starts) {
        if (auto first = cardStartingWith(word, words, mostFaults);
            first && std::abs(first->box.top - card.box.top) < m_down.pitch / 2) {
            card = std::move(*first);
            break;
        }
    }
    const auto afterLead = m_columnsBefore > 0
                               ? cardNear(words, card.box.moved(m_columnsBefore * m_across.pitch, 0), mostFaults)
                               : std::nullopt;
    return afterLead.value_or(card);
}

bool CardLikeness::leavesCellsOut(Words words, std::span<const PageFrame> cards) const
{
    return std::ranges::any_of(std::array{m_model.box.moved(m_across.pitch, 0), m_model.box.moved(0, m_down.pitch)},
                               [&](const Box& box) {
                                   const auto further = m_grid.hasBlanks() ? std::nullopt : cardNear(words, box, 0);
                                   return further && std::ranges::none_of(cards, [&](const PageFrame& card) {
                                              return card.box.holdsMiddleOf(further->cells.back());
                                          });
                               });
}

std::vector<PageFrame> CardLikeness::cardsAmong(Words words, bool isOwnPage) const
{
    std::vector<PageFrame> cards;
    std::vector<PlacedText> left(words.begin(), words.end());
    const auto take = [&](const PageFrame& card) {
        std::erase_if(left, [&card](const PlacedText& word) { return card.box.holdsMiddleOf(word); });
        cards.push_back(card);
    };
    if (isOwnPage)
        take(m_model);

    // A damaged card is found too, so that it is reported, but only among what the whole ones leave.
    for (const int mostFaults : {0, m_grid.rows - 1}) {
        for (const PlacedText& word : words) {
            const auto holdsWord = [&word](const PageFrame& card) { return card.box.holdsMiddleOf(word); };
            while (std::ssize(left) + mostFaults + 1 >= m_grid.cells().size() &&
                   std::ranges::none_of(cards, holdsWord)) {
                const auto card = cardStartingWith(word, left, mostFaults);
                if (!card)
                    break;
                take(firstCardBeside(bestCardAbout(*card, left, mostFaults), left, mostFaults));
            }
        }
    }

    std::ranges::sort(cards, {}, [](const PageFrame& card) { return card.box.top; });
    for (auto first = cards.begin(); first != cards.end();) {
        const auto end =
            std::find_if(first, cards.end(), [&](const PageFrame& card) { return card.box.top > first->box.y(); });
        std::ranges::sort(std::exchange(first, end), end, {}, [](const PageFrame& card) { return card.box.left; });
    }
    return cards;
}

} // namespace bingo::importing
