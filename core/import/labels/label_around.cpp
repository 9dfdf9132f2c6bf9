#include "core/import/labels/label_around.h"

#include "core/import/labels/label_text.h"
#include "core/io/text_scanning.h"

#include <algorithm>
#include <set>
#include <tuple>
#include <vector>

namespace bingo::importing {
namespace {

using Cards = std::span<const Surroundings>;

/// A title differs from the labels in this, and so does not count as one.
enum class Style : std::uint8_t { Phrase, Name, NameWithNumber, BareNumber, Worded };

Style styleOf(std::string_view text)
{
    const LabelText label(text);
    const auto startsSmallWord = [](char space, char letter) { return space == ' ' && toCapital(letter) != letter; };
    if (label.id.empty())
        return std::ranges::adjacent_find(text, startsSmallWord) == text.end() ? Style::Name : Style::Phrase;
    return label.isWorded ? Style::Worded : (label.id == text ? Style::BareNumber : Style::NameWithNumber);
}

struct Candidate {
    LabelRule rule;
    Style style = Style::Name;
    /// The cards that get different labels in that style.
    std::size_t strength = 0;

    [[nodiscard]] Side side() const { return rule.spot.side; }
};

std::size_t distinctLabels(const LabelRule& rule, Cards cards)
{
    std::set<std::string> labels;
    for (const Surroundings& card : cards)
        labels.insert(card.label(rule));
    return labels.size() - labels.count({});
}

/// Where the numbers at a spot repeat, the words beside them may tell the cards apart.
LabelRule ruleAt(const LabelSpot& spot, Cards cards)
{
    const LabelSpot further{spot.side, spot.index + 1};
    const LabelRule withSeries =
        placeOf(spot.side) == LabelPlace::First ? LabelRule{spot, further} : LabelRule{further, spot};

    LabelRule best{spot};
    std::size_t distinct = distinctLabels(best, cards);
    for (const LabelRule& rule : {LabelRule{.spot = spot, .takesWholeText = true}, withSeries}) {
        // What never changes is a title, and no number in a series.
        if (distinct == cards.size() || (rule.series && (distinct == 1 || further.index == Surroundings::depth)))
            break;

        // One repeat is more likely a slip than a second series.
        if (const std::size_t more = distinctLabels(rule, cards);
            more > distinct + (distinct * 2 > cards.size() ? 1 : 0))
            std::tie(best, distinct) = std::pair(rule, more);
    }
    return best;
}

std::optional<Candidate> candidateAt(const LabelSpot& spot, Cards cards, bool isAskedFor)
{
    std::array<std::size_t, 5> styles{};
    for (const Surroundings& card : cards) {
        if (!card.at(spot).empty())
            ++styles[static_cast<std::size_t>(styleOf(card.at(spot)))];
    }
    if (std::ranges::max(styles) == 0)
        return std::nullopt;

    const LabelRule rule = ruleAt(spot, cards);
    const auto style = static_cast<Style>(styles.rend() - 1 - std::ranges::max_element(styles.rbegin(), styles.rend()));
    const bool isRemark = cards.size() == 1 && style <= Style::NameWithNumber && spot.side == Side::Below;
    if (!isAskedFor && (distinctLabels(rule, cards) * 2 <= cards.size() || isRemark))
        return std::nullopt;

    std::set<std::string> inStyle{{}};
    for (const Surroundings& card : cards)
        inStyle.insert(styleOf(card.at(spot)) == style ? card.label(rule) : std::string());
    return Candidate{rule, style, inStyle.size() - 1};
}

std::vector<Candidate> candidatesIn(Cards cards, std::optional<LabelPlace> told)
{
    std::vector<Candidate> candidates;
    for (const Side side : Surroundings::sides) {
        for (int index = 0; index < Surroundings::depth && (!told || told == placeOf(side)); ++index) {
            if (const auto candidate = candidateAt({side, index}, cards, told.has_value()))
                candidates.push_back(*candidate);
        }
    }
    return candidates;
}

/// Whether what one gives a card, the other gives to the card before it.
bool areTwins(const Candidate& first, const Candidate& last, Cards cards)
{
    const bool areOpposite = (first.side() == Side::Above && last.side() == Side::Below) ||
                             (first.side() == Side::Left && last.side() == Side::Right);
    std::size_t shared = 0;
    for (std::size_t index = 1; index < cards.size() && areOpposite; ++index) {
        const std::string& text = cards[index].at(first.rule.spot);
        shared += !text.empty() && text == cards[index - 1].at(last.rule.spot) ? 1 : 0;
    }
    return shared > 0 && shared * 3 >= cards.size() - 1;
}

/// Between two readings of the same lines.
LabelChoice decideBetween(const Candidate& first, const Candidate& last, Cards cards)
{
    const auto lead = [](auto a, auto b) { return a > b ? 1 : (a < b ? -1 : 0); };
    std::ptrdiff_t closeness = 0;
    for (std::size_t index = 1; index < cards.size() && first.side() == Side::Above; ++index)
        closeness += lead(cards[index].touchesAbove, cards[index - 1].touchesBelow);

    const int byCount = lead(first.strength, last.strength);
    const int byCloseness = std::abs(closeness) * 2 >= std::ssize(cards) - 1 ? lead(closeness, 0) : 0;
    if (byCount == 0)
        return {byCloseness >= 0 ? first.rule : last.rule, byCloseness == 0 ? Certainty::Ambiguous : Certainty::Likely};

    // A title can pass for a name, and so tip the count.
    const bool mayBeTitle = byCount > 0 && first.side() == Side::Above && first.style <= Style::Name &&
                            !cards.front().touchesAbove && cards.front().touchesBelow;
    return {byCount > 0 ? first.rule : last.rule, mayBeTitle ? Certainty::Likely : Certainty::Sure};
}

} // namespace

LabelPlace placeOf(Side side)
{
    return side == Side::Right || side == Side::Below ? LabelPlace::Last : LabelPlace::First;
}

LabelChoice chooseLabelAround(Cards cards, std::optional<LabelPlace> told)
{
    const std::vector<Candidate> candidates = candidatesIn(cards, told);
    if (candidates.empty())
        return {};

    const Candidate best = std::ranges::max(candidates, {}, [&cards](const Candidate& candidate) {
        // Above a lone card there is more often a title than a label.
        const bool isBeside =
            candidate.side() == Side::Left || candidate.side() == Side::Right || candidate.style == Style::BareNumber;
        return std::tuple(candidate.style == Style::Worded && candidate.strength * 2 > cards.size(), candidate.strength,
                          isBeside && cards.size() == 1);
    });
    for (const Candidate& other : candidates) {
        if (areTwins(best, other, cards))
            return decideBetween(best, other, cards);
        if (areTwins(other, best, cards))
            return decideBetween(other, best, cards);
    }
    return {best.rule};
}

} // namespace bingo::importing
