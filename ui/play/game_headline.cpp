#include "ui/play/game_headline.h"

#include "ui/document/words.h"

namespace bingo::ui {
namespace {

class GameHeadline {
    Q_DECLARE_TR_FUNCTIONS(GameHeadline)

public:
    static Headline ofScoredGame(const GameState& state, bool isReplaying)
    {
        if (state.lineup().empty())
            return {tr("No players yet"), tr("Add a player, then call numbers.")};
        if (state.sheet().count() == 0)
            return {tr("No calls yet"), tr("Type numbers, click them, or press Draw.")};

        const QString winner = Words::winners(state);
        const QString points = Words::points(state.points(state.ranking().front()));
        Headline headline{
            (isReplaying ? tr("%1 leads with %2") : tr("%1 wins with %2")).arg(winner, points), {}, Tone::Winner};
        if (const std::size_t level = state.levelWithWinner(); level > 0)
            headline.detail =
                tr("Level with %1; %2 joined first")
                    .arg(Words::cardList(state.lineup(), std::span(state.ranking()).subspan(1, level)), winner);
        else if (!isReplaying && !state.game().details.finished)
            headline.detail = tr("So far. Finish game (F9) makes it final.");
        return headline;
    }

    static Headline ofPatternGame(const GameState& state)
    {
        QStringList detail{Words::goal(state.game().goal)};
        if (!state.game().details.prize.empty())
            detail << tr("Prize: %1").arg(Words::shortened(toQString(state.game().details.prize), 80));
        if (!state.rejectedCards().empty() && !state.isDecidedByClaims())
            detail << tr("Rejected: %1").arg(Words::cardList(state.lineup(), state.rejectedCards()));
        if (state.winners().empty()) {
            const bool hasCalls = state.sheet().count() > 0;
            return {hasCalls ? tr("No winner after %1").arg(Words::calls(state.sheet().count())) : tr("No calls yet"),
                    detail.join(" · ")};
        }

        if (const std::vector<Place> doubtful = state.incompleteWinners(); !doubtful.empty())
            return {(doubtful.size() == 1 ? tr("%1 was accepted, but is no longer complete")
                                          : tr("%1 were accepted, but are no longer complete"))
                        .arg(Words::cardList(state.lineup(), doubtful)),
                    tr("The decision stands until you withdraw it under Claim (F8)."), Tone::Alarm};
        const bool isShared = state.winners().size() > 1;
        if (state.isDecidedByClaims())
            detail << (isShared ? tr("Claims accepted") : tr("Claim accepted"));
        else if (state.lineup().deck().isLettered())
            detail << tr("No claim accepted yet");
        return {winsByCall(state), detail.join(" · "), Tone::Winner};
    }

private:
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

Headline headlineOf(const GameState& state, bool isReplaying)
{
    return state.pattern() == nullptr ? GameHeadline::ofScoredGame(state, isReplaying)
                                      : GameHeadline::ofPatternGame(state);
}

} // namespace bingo::ui
