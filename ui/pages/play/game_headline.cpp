#include "ui/pages/play/game_headline.h"

#include "ui/document/words.h"

namespace bingo::ui {
namespace {

class GameHeadline {
    Q_DECLARE_TR_FUNCTIONS(GameHeadline)

public:
    static Headline ofScoredGame(const GameState& state)
    {
        if (state.lineup().empty())
            return {tr("No players yet"), tr("Add a player, then call numbers.")};
        if (state.sheet().count() == 0)
            return {tr("No calls yet"), tr("Type numbers, click them, or press Draw.")};
        const Place best = state.ranking().front();
        if (!state.isLeading(best))
            return {tr("No points yet"),
                    tr("No card has a complete line after %1.").arg(Words::calls(state.sheet().count()))};

        QStringList detail{ruleOf(state, best)};
        if (state.points(best) == 0 && state.lineup().size() > 1)
            detail = {tr("Nobody scored, so the player who joined first wins")};
        else if (const std::size_t level = state.levelWithWinner(); level > 0)
            detail << tr("tied with %1, who joined later")
                          .arg(Words::cardList(state.lineup(), std::span(state.ranking()).subspan(1, level)));
        else if (state.lineup().size() > 1)
            detail << tr("%1 ahead of %2")
                          .arg(Words::points(state.points(best) - state.points(state.ranking()[1])),
                               state.lineup().size() > 2 &&
                                       state.points(state.ranking()[2]) == state.points(state.ranking()[1])
                                   ? tr("the next best")
                                   : Words::cardInSentence(state.lineup(), state.ranking()[1]));
        return {(state.isDecided() ? tr("%1 wins with %2") : tr("%1 leads with %2"))
                    .arg(Words::winners(state), Words::points(state.points(best))),
                detail.join(" · "), state.isDecided() ? Tone::Winner : Tone::Plain};
    }

    static Headline ofPlayer(const GameState& state, Place place)
    {
        const Place best = state.ranking().front();
        const QString leader = Words::cardInSentence(state.lineup(), best);
        QStringList detail{ruleOf(state, place)};
        if (const int behind = state.points(best) - state.points(place); behind > 0)
            detail << tr("%1 behind %2").arg(Words::points(behind), leader);
        else if (state.isLeading(best) && place != best)
            detail = {tr("Tied, but %1 joined first").arg(leader)};
        return {tr("%1 has %2").arg(Words::cardList(state.lineup(), {&place, 1}), Words::points(state.points(place))),
                detail.join(" · ")};
    }

    static Headline ofCard(const GameState& state, Place place)
    {
        const QString card = Words::cardList(state.lineup(), {&place, 1});
        const auto call = state.completingCall(place);
        QStringList detail{Words::goal(state.prize().goal)};
        if (const auto holder = state.lineup().holder(state.lineup().deckIndex(place)); !holder.empty())
            detail << tr("Held by %1").arg(Words::shortened(holder));
        if (std::ranges::binary_search(state.rejectedCards(), place))
            detail << tr("Claim rejected");
        return {call ? tr("%1 is complete on call %2").arg(card, QString::number(*call))
                     : tr("%1 is %2 away").arg(card, QString::number(state.away(place))),
                detail.join(" · ")};
    }

    static Headline ofPatternGame(const GameState& state, Job job)
    {
        QStringList detail{Words::goal(state.prize().goal)};
        if (!state.prize().award.thing.empty())
            detail << tr("Prize: %1").arg(Words::shortened(toQString(state.prize().award.thing), 80));
        if (!state.rejectedCards().empty() && !state.isDecidedByClaims())
            detail << tr("Rejected: %1").arg(Words::cardList(state.lineup(), state.rejectedCards()));
        if (state.winners().empty()) {
            const bool hasCalls = state.sheet().count() > 0;
            return {hasCalls ? tr("No winner after %1").arg(Words::calls(state.sheet().count())) : tr("No calls yet"),
                    detail.join(" · ")};
        }

        if (const std::vector<Place> upheld = state.incompleteWinners(); !upheld.empty())
            detail << tr("No longer complete: %1").arg(Words::cardList(state.lineup(), upheld));
        const bool isShared = state.winners().size() > 1;
        if (state.isDecidedByClaims())
            detail << (isShared ? tr("Claims accepted") : tr("Claim accepted"));
        else if (job == Job::Night)
            detail << tr("No claim accepted yet");
        return {winsByCall(state), detail.join(" · "), Tone::Winner};
    }

    static QString alsoComplete(const GameState& state)
    {
        std::vector<Place> others;
        std::ranges::remove_copy_if(std::span(state.ranking()).first(state.cardsAway(0)), std::back_inserter(others),
                                    [&state](Place place) { return state.isWinner(place); });
        return others.empty() ? QString() : tr("Also complete: %1").arg(Words::cardList(state.lineup(), others));
    }

private:
    static QString ruleOf(const GameState& state, Place place)
    {
        return tr("%1 rule").arg(Words::rule(state.lineup().hand(place).rule));
    }

    static QString winsByCall(const GameState& state)
    {
        std::map<int, std::vector<Winner>> byCall;
        for (const Winner& winner : state.winners())
            byCall[winner.call].push_back(winner);
        QStringList wins;
        for (const auto& [call, winners] : byCall)
            wins << (winners.size() > 1 ? tr("%1 win on call %2") : tr("%1 wins on call %2"))
                        .arg(Words::winners(state.lineup(), winners), QString::number(call));
        return wins.join(" · ");
    }
};

} // namespace

Headline headlineOf(const GameState& state, Job job)
{
    return state.pattern() == nullptr ? GameHeadline::ofScoredGame(state) : GameHeadline::ofPatternGame(state, job);
}

QString alsoComplete(const GameState& state)
{
    return GameHeadline::alsoComplete(state);
}

Headline headlineOf(const GameState& state, Place place)
{
    return state.pattern() == nullptr ? GameHeadline::ofPlayer(state, place) : GameHeadline::ofCard(state, place);
}

} // namespace bingo::ui
