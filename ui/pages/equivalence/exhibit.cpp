#include "ui/pages/equivalence/exhibit.h"

#include "core/audit/comparison.h"
#include "core/audit/winning_sets.h"
#include "core/play/shapes.h"
#include "ui/document/words.h"
#include "ui/pages/equivalence/finding_words.h"
#include "ui/parts/cards/game_pictures.h"

namespace bingo::ui {

namespace {

CardPicture faceOf(const Lineup& lineup, Place place)
{
    CardPicture picture = plainPicture(lineup, place);
    picture.lettered = false;
    if (const std::string_view holder = lineup.holder(lineup.deckIndex(place)); !holder.empty())
        picture.title += " · " + Words::shortened(holder);
    return picture;
}

std::vector<NumberSet> setsThatCount(const Hand& hand, const Goal& goal)
{
    std::vector<NumberSet> sets;
    for (WinningSets winning(goal); const WeightedShape& shape : winning.shapesOf(hand))
        sets.push_back(hand.card.numbersIn(shape.cells));
    return sets;
}

class ExhibitWords {
    Q_DECLARE_TR_FUNCTIONS(ExhibitWords)

public:
    static QString alike(const QString& cards, const Goal& goal, NumberSet numbers, const Deck& deck)
    {
        if (std::holds_alternative<HighestScore>(goal))
            return tr("%1 always score the same").arg(cards);
        return (deck.format().hasItems()
                    ? tr("%1 always win together, on these %Ln word(s)", nullptr, numbers.size())
                    : tr("%1 always win together, on these %Ln number(s)", nullptr, numbers.size()))
            .arg(cards);
    }

    static QString tying(const QString& cards) { return tr("%1 tie if these come first").arg(cards); }
    static QString unlike(const QString& cards) { return tr("%1 are not equivalent").arg(cards); }

    static QString solid() { return tr("The solid numbers count on only one of the two cards."); }

    static QString set(std::size_t index, std::size_t count)
    {
        return count > 1 ? tr("Shape %1 of %2").arg(Words::number(index + 1), Words::number(count)) : QString();
    }

    static QString holder(const Finding& finding)
    {
        const QString name = Words::shortened(finding.holder);
        if (finding.held == 0)
            return {};
        return finding.cards.size() == 2 ? tr("%1 holds both").arg(name)
                                         : tr("%1 holds %2 of them").arg(name, Words::number(finding.held));
    }

    /// What would come of those calls.
    static QString proof(const Lineup& lineup, std::array<Place, 2> cards, const Goal& goal, NumberSet calls)
    {
        const CallSheet sheet(calls.balls());
        const QString numbers = Words::numbers(calls, lineup.deck()).simplified();
        const auto name = [&lineup](Place place) { return Words::cardInSentence(lineup, place); };
        auto [first, second] = cards;
        if (const auto* pattern = std::get_if<Pattern>(&goal)) {
            if (!sheet.completingCall(lineup.card(first), *pattern))
                std::swap(first, second);
            return tr("If only these are called: %1, then %2 wins and %3 does not.")
                .arg(numbers, name(first), name(second));
        }
        const auto points = [&](Place place) {
            return Words::points(pointsFor(sheet.marks(lineup.card(place)), lineup.hand(place).rule));
        };
        return tr("If only these are called: %1, then %2 has %3 and %4 has %5.")
            .arg(numbers, name(first), points(first), name(second), points(second));
    }

    static QString takenOut(const QString& card) { return tr("%1 has been taken out of play").arg(card); }

    static QString needless() { return tr("It is like no card that stays."); }
    static QString alone(const QString& card) { return tr("%1 is in no group").arg(card); }
};

Exhibit sideBySide(const Lineup& lineup, std::array<Place, 2> cards, const std::function<void(CardPicture&)>& mark)
{
    std::array pictures{faceOf(lineup, cards[0]), faceOf(lineup, cards[1])};
    std::ranges::for_each(pictures, mark);
    return {.format = lineup.deck().format(),
            .cardCount = cards.size(),
            .card = [pictures](std::size_t index) { return pictures.at(index); },
            .indexOf = [both = std::array{lineup.deckIndex(cards[0]), lineup.deckIndex(cards[1])}](
                           std::size_t index) { return both.at(index); }};
}

/// For two cards that are equivalent, or at least share a way.
Exhibit whatTheyShare(const Lineup& lineup, std::array<Place, 2> cards, const Goal& goal, std::size_t set)
{
    const Comparison comparison = compare(lineup.hand(cards[0]), lineup.hand(cards[1]), goal);
    const std::vector<NumberSet> sets =
        comparison.equivalent ? setsThatCount(lineup.hand(cards[0]), goal) : comparison.sharedSets;
    set %= sets.size();

    const QString names = Words::cardList(lineup, cards);
    Exhibit exhibit = sideBySide(lineup, cards, [&](CardPicture& picture) { picture.matched = sets[set]; });
    exhibit.headline = {comparison.equivalent ? ExhibitWords::alike(names, goal, sets[set], lineup.deck())
                                              : ExhibitWords::tying(names),
                        joined({nameOfCheck(goal), ExhibitWords::set(set, sets.size())}, " · ")};
    exhibit.numbers = sets[set];
    exhibit.setCount = sets.size();
    return exhibit;
}

/// For two cards that `calls` tell apart.
Exhibit howTheyDiffer(const Lineup& lineup, std::array<Place, 2> cards, const Goal& goal, NumberSet calls)
{
    // Cards with the same numbers can still have them in other shapes.
    const Comparison comparison = compare(lineup.hand(cards[0]), lineup.hand(cards[1]), goal);
    const NumberSet unshared = comparison.onlyFirst | comparison.onlySecond;
    const NumberSet numbers = unshared.empty() ? calls : unshared;
    const QString why = unshared.empty() ? ExhibitWords::proof(lineup, cards, goal, calls) : ExhibitWords::solid();

    Exhibit exhibit = sideBySide(lineup, cards, [&](CardPicture& picture) {
        picture.lit = picture.cellsOf(numbers) & cellsUsedBy(goal);
        picture.aimedAt = unshared.empty() ? CellSet() : picture.cellsOf(comparison.onBoth);
    });
    exhibit.headline = {ExhibitWords::unlike(Words::cardList(lineup, cards)), joined({nameOfCheck(goal), why}, " · ")};
    exhibit.numbers = numbers;
    exhibit.areShared = false;
    return exhibit;
}

} // namespace

Exhibit Exhibit::ofFinding(const std::shared_ptr<const Inspection>& inspection, std::size_t finding, std::size_t set)
{
    const Finding& group = inspection->findings().at(finding);
    const Lineup& lineup = inspection->lineup();
    const Goal& goal = inspection->audits()[group.audit].goal;
    const std::vector<NumberSet> sets =
        group.areEquivalent ? setsThatCount(lineup.hand(group.cards.front()), goal) : std::vector{group.numbers};
    set %= sets.size();

    const QString names = Words::cardList(lineup, group.cards);
    const QString detail =
        joined({nameOfCheck(goal), ExhibitWords::set(set, sets.size()), ExhibitWords::holder(group)}, " · ");
    const auto card = [inspection, places = group.cards, numbers = sets[set]](std::size_t index) {
        CardPicture picture = faceOf(inspection->lineup(), places[index]);
        picture.matched = numbers;
        picture.isKept = !inspection->isPulled(places[index]);
        return picture;
    };
    return {.headline = {group.areEquivalent ? ExhibitWords::alike(names, goal, sets[set], lineup.deck())
                                             : ExhibitWords::tying(names),
                         detail, group.held > 0 ? Tone::Alarm : Tone::Plain},
            .numbers = sets[set],
            .setCount = sets.size(),
            .format = lineup.deck().format(),
            .cardCount = group.cards.size(),
            .card = card,
            .indexOf = [inspection, places = group.cards](std::size_t index) {
                return inspection->lineup().deckIndex(places[index]);
            }};
}

Exhibit Exhibit::ofPair(const Lineup& lineup, std::array<Place, 2> cards, const Lineup& inPlay, const Goal& goal,
                        std::size_t set)
{
    const auto calls = callsThatTellApart(lineup.hand(cards[0]), lineup.hand(cards[1]), goal);
    Exhibit exhibit = calls ? howTheyDiffer(lineup, cards, goal, *calls) : whatTheyShare(lineup, cards, goal, set);
    for (const Place place : cards) {
        if (!inPlay.placeOf(lineup.deckIndex(place)))
            exhibit.headline.detail += " · " + ExhibitWords::takenOut(Words::cardList(lineup, {&place, 1}));
    }
    return exhibit;
}

Exhibit Exhibit::ofCard(const Lineup& lineup, Place place, std::span<const Goal> goals)
{
    CardPicture picture = faceOf(lineup, place);
    picture.aimedAt = soleShapeOf(goals);
    return {.headline = {goals.empty() ? picture.title : ExhibitWords::alone(Words::cardList(lineup, {&place, 1}))},
            .cardCount = 1,
            .card = [picture](std::size_t /*index*/) { return picture; },
            .indexOf = [card = lineup.deckIndex(place)](std::size_t /*index*/) { return card; }};
}

Exhibit Exhibit::ofLeaver(const Inspection& inspection, const Leaver& leaver, std::size_t set)
{
    const Lineup& box = inspection.box();
    const QString isOut = ExhibitWords::takenOut(Words::cardList(box, {&leaver.place, 1}));
    if (!leaver.rival) {
        Exhibit exhibit = ofCard(box, leaver.place, goalsOf(inspection.audits()));
        exhibit.headline = {isOut, ExhibitWords::needless()};
        return exhibit;
    }
    const Place rival = leaver.rival->place;
    Exhibit exhibit = whatTheyShare(box, {std::min(rival, leaver.place), std::max(rival, leaver.place)},
                                    inspection.audits()[leaver.rival->goal].goal, set);
    exhibit.headline.detail += " · " + isOut;
    return exhibit;
}

} // namespace bingo::ui
