#include "core/import/label_rule.h"

#include "core/import/label_text.h"
#include "core/io/text_scanning.h"

#include <set>

namespace bingo::importing {
namespace {

using Cards = std::span<const Surroundings>;
using Part = LabelRule::Part;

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

std::string numberIn(const std::string& text, Side side)
{
    const LabelText label(text);
    // A column of its own holds nothing but the label, which may be "Table 3".
    const bool isInTitle = side == Side::Above || side == Side::Below;
    return !label.id.empty() && (label.isWorded || isInTitle) ? std::string(label.id) : text;
}

struct Candidate {
    LabelRule rule;
    Style style = Style::Name;
    /// The cards that get different labels in that style.
    std::size_t strength = 0;
};

std::size_t distinctLabels(const LabelRule& rule, Cards cards, std::optional<Style> style = std::nullopt)
{
    std::set<std::string> labels;
    for (const Surroundings& card : cards) {
        if (!style || styleOf(card.on(rule.side)[rule.depth]) == style)
            labels.insert(rule.labelIn(card));
    }
    return labels.size() - labels.count({});
}

std::optional<Candidate> candidateAt(Side side, std::size_t depth, Cards cards, bool isAskedFor)
{
    std::array<std::size_t, 5> styles{};
    for (const Surroundings& card : cards) {
        if (const std::string& text = card.on(side)[depth]; !text.empty())
            ++styles[static_cast<std::size_t>(styleOf(text))];
    }
    if (std::ranges::max(styles) == 0)
        return std::nullopt;

    Candidate best{{side, depth},
                   static_cast<Style>(styles.rend() - 1 - std::ranges::max_element(styles.rbegin(), styles.rend()))};
    std::size_t distinct = distinctLabels(best.rule, cards);
    for (const Part part : {Part::WholeText, Part::WithSeries}) {
        // What never changes is a title, and no number in a series.
        if (distinct == cards.size() ||
            (part == Part::WithSeries && (distinct == 1 || depth + 1 == Surroundings::depth)))
            break;
        // One repeat is more likely a slip than a second series.
        const std::size_t more = distinctLabels({side, depth, part}, cards);
        if (more > distinct + (distinct * 2 > cards.size() ? 1 : 0))
            std::tie(best.rule.part, distinct) = std::pair(part, more);
    }
    best.strength = distinctLabels(best.rule, cards, best.style);
    const bool isRemark = cards.size() == 1 && best.style <= Style::NameWithNumber && side == Side::Below;
    return isAskedFor || (distinct * 2 > cards.size() && !isRemark) ? std::optional(best) : std::nullopt;
}

std::vector<Candidate> candidatesIn(Cards cards, const Overrides& overrides)
{
    std::vector<Candidate> candidates;
    for (const Side side : {Side::Above, Side::Left, Side::Right, Side::Below, Side::Centre}) {
        const LabelPlace place = LabelRule{side}.place();
        for (std::size_t depth = 0; depth < Surroundings::depth && overrides.labelPlace.value_or(place) == place;
             ++depth) {
            if (const auto candidate = candidateAt(side, depth, cards, overrides.labelPlace.has_value()))
                candidates.push_back(*candidate);
        }
    }
    return candidates;
}

/// Whether what one gives a card, the other gives to the card before it.
bool areTwins(const LabelRule& first, const LabelRule& last, Cards cards)
{
    std::size_t shared = 0;
    for (std::size_t index = 1; index < cards.size(); ++index) {
        const std::string& text = cards[index].on(first.side)[first.depth];
        shared += !text.empty() && text == cards[index - 1].on(last.side)[last.depth] ? 1 : 0;
    }
    return shared > 0 && shared * 3 >= cards.size() - 1;
}

/// Between two readings of the same lines. Nothing if the evidence is even.
std::optional<LabelRule> decideBetween(const Candidate& first, const Candidate& last, Cards cards)
{
    const auto lead = [](auto a, auto b) { return a > b ? 1 : (a < b ? -1 : 0); };
    const int byCount = lead(first.strength, last.strength);
    std::ptrdiff_t closeness = 0;
    for (std::size_t index = 1; index < cards.size() && first.rule.side == Side::Above; ++index)
        closeness += lead(cards[index].touchesAbove, cards[index - 1].touchesBelow);
    const int byCloseness = std::abs(closeness) * 2 >= std::ssize(cards) - 1 ? lead(closeness, 0) : 0;
    const int verdict = byCount != 0 ? byCount : byCloseness;
    return verdict == 0 ? std::nullopt : std::optional(verdict > 0 ? first.rule : last.rule);
}

} // namespace

std::string LabelRule::labelIn(const Surroundings& around) const
{
    const std::string& text = around.on(side)[depth];
    if (part == Part::WholeText || text.empty())
        return text;
    if (part == Part::Number)
        return numberIn(text, side);
    const std::string& further = around.on(side)[depth + 1];
    if (further.empty())
        return {};
    const auto& [series, number] = place() == LabelPlace::First ? std::tie(further, text) : std::tie(text, further);
    return (introducesLabel(series) ? "" : series + '-') + numberIn(number, side);
}

LabelPlace LabelRule::place() const
{
    return side == Side::Right || side == Side::Below ? LabelPlace::Last : LabelPlace::First;
}

bool LabelRule::reads(Side where, std::size_t distance) const
{
    return where == side && (distance == depth || (part == Part::WithSeries && distance == depth + 1));
}

LabelChoice chooseLabelRule(Cards cards, const Overrides& overrides)
{
    if (overrides.labelPlace == LabelPlace::Absent)
        return {};
    if (overrides.labelColumn)
        return {LabelRule{Side::ChosenColumn}};

    const std::vector<Candidate> candidates = candidatesIn(cards, overrides);
    if (candidates.empty())
        return {};
    const Candidate best = std::ranges::max(candidates, {}, [&cards](const Candidate& candidate) {
        // Above a lone card there is more often a title than a label.
        const bool isBeside = candidate.rule.side == Side::Left || candidate.rule.side == Side::Right ||
                              candidate.style == Style::BareNumber;
        return std::tuple(candidate.style == Style::Worded && candidate.strength * 2 > cards.size(), candidate.strength,
                          isBeside && cards.size() == 1);
    });
    for (const Candidate& other : candidates) {
        const auto& [first, last] =
            best.rule.place() == LabelPlace::First ? std::tie(best, other) : std::tie(other, best);
        const bool areOpposite = (first.rule.side == Side::Above && last.rule.side == Side::Below) ||
                                 (first.rule.side == Side::Left && last.rule.side == Side::Right);
        if (areOpposite && areTwins(first.rule, last.rule, cards)) {
            const auto rule = decideBetween(first, last, cards);
            // A title can pass for a name, and so tip the count.
            const bool isDoubtful =
                first.strength == last.strength || (first.style <= Style::Name && !cards.front().touchesAbove &&
                                                    cards.front().touchesBelow && rule && rule->side == Side::Above);
            return {rule.value_or(first.rule),
                    !rule ? Certainty::Ambiguous : (isDoubtful ? Certainty::Likely : Certainty::Sure)};
        }
    }
    return {best.rule};
}

} // namespace bingo::importing
