#include "ui/parts/cards/game_pictures.h"

#include "core/play/shapes.h"
#include "ui/document/words.h"

namespace bingo::ui {
namespace {

QString inWords(const std::vector<ScorePart>& score)
{
    QStringList parts;
    std::ranges::transform(score, std::back_inserter(parts), Words::shapes);
    return parts.isEmpty() ? Words::tr("no line yet") : parts.join(", ");
}

void addPatternProgress(CardPicture& picture, const Card& card, const Pattern& pattern, const CallSheet& sheet)
{
    if (const auto call = sheet.completingCall(card, pattern)) {
        picture.lit = completeWays(picture.called, pattern);
        picture.subtitle = Words::tr("Complete on call %1").arg(*call);
        return;
    }
    picture.aimedAt = nearestWay(picture.called, pattern);
    const int away = (picture.aimedAt - picture.called).size();
    picture.subtitle = Words::tr("%1 away").arg(away);
    if (pattern.quota() > 0) {
        // Any of many numbers would do.
        picture.aimedAt = picture.aimedAt & picture.called;
    } else if (away <= 3) {
        QStringList needed;
        for (const Ball ball :
             card.numbersIn(away == 1 ? winningCells(picture.called, pattern) : picture.aimedAt - picture.called)
                 .balls())
            needed << toQString(Cage{.format = picture.format}.name(ball));
        const QString gap = picture.format.hasItems() ? ", " : " ";
        picture.subtitle =
            Words::tr("%1 away · needs %2").arg(away).arg(needed.join(away == 1 ? Words::tr(" or ") : gap));
    }
}

} // namespace

CardPicture blankPicture(const Deck& deck)
{
    return {.lettered = deck.isLettered(), .format = deck.format()};
}

CardPicture plainPicture(const Lineup& lineup, Place place)
{
    return {.numbers = lineup.card(place).numbers(),
            .lettered = lineup.deck().isLettered(),
            .format = lineup.deck().format(),
            .title = Words::cardTitle(lineup, place),
            .letters = lineup.cage().letters};
}

CardPicture markedPicture(const Hand& hand, const Goal& goal, const CallSheet& sheet, const CardFormat& format)
{
    CardPicture picture{.numbers = hand.card.numbers(), .format = format, .called = sheet.marks(hand.card)};
    if (const auto latest = sheet.latest())
        picture.latest = hand.card.cellsOf(NumberSet(std::span(&*latest, 1)));

    if (const auto* pattern = std::get_if<Pattern>(&goal)) {
        addPatternProgress(picture, hand.card, *pattern, sheet);
    } else {
        picture.shapes = completeShapes(picture.called, hand.rule);
        picture.badge = QString::number(pointsFor(picture.called, hand.rule));
        picture.subtitle =
            QString("%1 · %2").arg(Words::rule(hand.rule), inWords(breakDownScore(picture.called, hand.rule)));
    }
    return picture;
}

CardPicture cardPicture(const GameState& state, CardIndex card)
{
    const Deck& deck = state.lineup().deck();
    CardPicture picture =
        markedPicture(state.lineup().handOfCard(card), state.prize().goal, state.sheet(), deck.format());
    picture.lettered = deck.isLettered();
    picture.letters = state.lineup().cage().letters;
    picture.title = Words::cardTitle(deck, card);
    if (const std::string_view holder = state.lineup().holder(card); !holder.empty())
        picture.title += " · " + Words::shortened(holder);
    return picture;
}

CardPicture playedPicture(const GameState& state, Place place)
{
    CardPicture picture = cardPicture(state, state.lineup().deckIndex(place));
    picture.isWinner = state.isLeading(place);
    return picture;
}

} // namespace bingo::ui
