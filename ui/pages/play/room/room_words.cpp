#include "ui/pages/play/room/room_words.h"

#include "core/model/limits.h"
#include "ui/document/money_words.h"
#include "ui/document/words.h"
#include "ui/toolkit/style/page_colours.h"

namespace bingo::ui {

QString RoomWords::ball(Ball ball, const Cage& cage)
{
    if (const Item* item = cage.format.item(ball))
        return Words::shortened(toQString(item->text), limits::labelCharacters);
    const auto letter = cage.isLettered ? ball.letter() : std::nullopt;
    return letter ? QString("%1\u00a0%2").arg(QChar(*letter)).arg(ball.number()) : QString::number(ball.number());
}

QString RoomWords::balls(std::span<const Ball> balls, const Cage& cage)
{
    QStringList names;
    for (const Ball one : balls)
        names << ball(one, cage);
    return Words::list(names);
}

QString RoomWords::cue(Ball ball, const Cage& cage)
{
    const Item* item = cage.format.item(ball);
    if (item == nullptr)
        return RoomWords::ball(ball, cage);
    return toQString(item->clue.empty() ? item->text : item->clue);
}

QString RoomWords::title(const RoomGame& game)
{
    QString name = game.name.empty() ? tr("Game %1").arg(game.number.game) : Words::shortened(game.name);
    if (game.number.stageCount == 1 || game.isPrize)
        return name;
    return tr("%1, stage %2 of %3").arg(name, Words::number(game.number.stage), Words::number(game.number.stageCount));
}

QString RoomWords::stakes(const RoomGame& game)
{
    const auto* pattern = std::get_if<Pattern>(&game.goal);
    return joined({pattern != nullptr && pattern->title().empty() ? QString() : Words::goal(game.goal),
                   Words::shortened(toQString(game.prize), 80),
                   game.page ? PageColour::of(*game.page).title : QString()},
                  " · ");
}

QString RoomWords::bonus(const RoomGame& game)
{
    if (game.bonusCalls == 0)
        return {};
    return game.bonusPrize.empty()
               ? tr("Bonus for a win within %1").arg(Words::calls(game.bonusCalls))
               : tr("Bonus within %1: %2").arg(Words::calls(game.bonusCalls), Words::shortened(game.bonusPrize));
}

QString RoomWords::callCount(std::size_t calls, std::size_t wild)
{
    return wild == 0 ? Words::calls(calls) : tr("%1 wild + %2").arg(Words::number(wild), Words::calls(calls - wild));
}

QString RoomWords::winner(const RoomWinner& winner)
{
    const QString card = Words::labels({&winner.label, 1});
    return winner.holder.empty() ? card : QString("%1 (%2)").arg(card, Words::shortened(winner.holder));
}

QString RoomWords::winners(std::span<const RoomWinner> winners)
{
    constexpr std::size_t mostNamed = 12;
    QStringList names;
    for (const RoomWinner& one : winners.first(std::min(winners.size(), mostNamed)))
        names << winner(one);
    const QString all = Words::list(names, winners.size());
    return std::ranges::all_of(winners, &RoomWinner::hasBonus) && !winners.empty() ? tr("%1, with the bonus").arg(all)
                                                                                   : all;
}

QString RoomWords::payouts(const RoomGame& game)
{
    if (const auto drawn = std::ranges::find_if(game.winners, &RoomWinner::hasWonDraw); drawn != game.winners.end())
        return tr("The draw goes to %1").arg(winner(*drawn));
    if (std::ranges::all_of(game.winners, [](const RoomWinner& one) { return one.part == 0; }))
        return {};
    const auto amountOf = [&game](const RoomWinner& one) { return MoneyWords::amount(one.part, game.currency); };
    const RoomWinner& first = game.winners.front();
    if (std::ranges::count(game.winners, first.part, &RoomWinner::part) == std::ssize(game.winners))
        return game.winners.size() == 1 ? amountOf(first) : tr("%1 each").arg(amountOf(first));
    QStringList parts;
    for (const RoomWinner& one : game.winners) {
        //: A sum, and who gets it.
        parts << tr("%1 to %2").arg(amountOf(one), Words::labels({&one.label, 1}));
    }
    return Words::list(parts);
}

QString RoomWords::outcome(const RoomGame& game, const QString& separator)
{
    return joined({winners(game.winners), payouts(game)}, separator);
}

QString RoomWords::correction(const Correction& correction, const Cage& cage)
{
    constexpr std::size_t mostNamed = 5;
    QStringList cues;
    for (const Ball one : correction.wrong)
        cues << cue(one, cage);
    const QString wrong =
        correction.wrong.size() > mostNamed ? Words::calls(correction.wrong.size()) : Words::list(cues);
    if (!correction.right.empty())
        return tr("%1 should have been %2").arg(wrong, cue(correction.right.front(), cage));
    return (correction.wrong.size() == 1 ? tr("%1 is taken back") : tr("%1 are taken back")).arg(wrong);
}

QString RoomWords::wild(Wild wild)
{
    if (wild.kind == Wild::Kind::EndingIn)
        return tr("All numbers ending in %1").arg(wild.digit);
    return wild.kind == Wild::Kind::Odd ? tr("All odd numbers") : tr("All even numbers");
}

QString RoomWords::notice(const RoomView& view)
{
    if (view.correction)
        return tr("Correction\n%1").arg(correction(*view.correction, view.cage));
    if (view.keepsMarks && !view.isJustWon())
        return tr("Keep your marks\nNow playing for: %1").arg(Words::goal(view.game.goal));
    if (view.wildCount > 0 && view.wildCount == view.calls.size())
        return tr("Wild numbers\n%1").arg(wild(Wild::of(view.calls)));
    return {};
}

QString RoomWords::news(const RoomView& view)
{
    QStringList lines;
    for (const RoomGame& contest : view.contests()) {
        if (contest.isJustWon && !contest.winners.empty())
            lines << (contest.isPrize ? Words::goal(contest.goal) + ": " : QString()) +
                         outcome(contest, contest.isPrize ? " · " : "\n");
    }
    return lines.join('\n');
}

QString RoomWords::latest(const RoomView& view)
{
    const Item* item = view.cage.format.item(view.calls.back());
    if (item == nullptr || item->clue.empty())
        return ball(view.calls.back(), view.cage);
    return view.hidesAnswer ? toQString(item->clue) : toQString(item->clue) + ": " + toQString(item->text);
}

QString RoomWords::claimant(const RoomClaim& claim, const Cage& cage)
{
    std::vector<Label> labels;
    labels.reserve(claim.cards.size());
    for (const ClaimedCard& card : claim.cards)
        labels.push_back(card.label);
    if (labels.empty())
        return balls(claim.readOut.balls(), cage);
    return joined({Words::labels(labels), Words::shortened(claim.cards.front().holder)}, "\n");
}

QString RoomWords::cheer(const RoomView& view)
{
    const RoomGame& game = view.claim && view.claim->game ? *view.claim->game : view.game;
    const bool isOnTheWay =
        view.cage.format.grid().hasBlanks() && !game.isPrize && game.number.stage < game.number.stageCount;
    return isOnTheWay ? tr("%1!").arg(Words::goal(game.goal)) : tr("Bingo!");
}

QString RoomWords::verdict(const RoomClaim& claim, const RoomView& view)
{
    if (claim.decision != RoomClaim::Decision::Rejected)
        return claim.decision == RoomClaim::Decision::Accepted ? cheer(view) : tr("Checking…");
    if (claim.verdict == Verdict::NotYet) {
        constexpr int mostNamed = 4;
        return claim.missing.empty() || claim.missing.size() > mostNamed
                   ? tr("Not yet")
                   : tr("Not yet\nIt needs %1").arg(balls(claim.missing.balls(), view.cage));
    }
    if (claim.verdict == Verdict::TooLate)
        return tr("Too late");
    return claim.verdict == Verdict::NotInPlay ? tr("Not in this game") : tr("Not a win");
}

QString RoomWords::result(const RoomScores& scores)
{
    if (scores.players.empty() || !scores.players.front().isLeading)
        return tr("No points yet");
    const RoomScores::Player& best = scores.players.front();
    const QString lead = (scores.isDecided ? tr("%1 wins with %2") : tr("%1 leads with %2"))
                             .arg(Words::shortened(best.name), Words::points(best.points));
    const bool isTied = scores.players.size() > 1 && scores.players[1].points == best.points;
    return isTied ? tr("%1.\nA tie goes to the player who joined first.").arg(lead) : lead;
}

QString RoomWords::summary(const RoomView& view)
{
    switch (view.screen) {
    case Screen::Welcome:
        return tr("Welcome");
    case Screen::Interval:
        return view.isJustWon() ? tr("Interval") : tr("Interval. Next: %1").arg(title(view.game));
    case Screen::Goodbye: {
        QStringList lines{tr("Thank you for playing")};
        for (const RoomGame& game : view.results)
            lines << title(game) + ": " + outcome(game, " · ");
        return lines.join(". ");
    }
    case Screen::Game:
        break;
    }
    return joined({view.calls.size() == view.wildCount ? QString() : latest(view),
                   callCount(view.calls.size(), view.wildCount), notice(view),
                   view.isChecking && !view.claim ? tr("A claim is being checked") : QString(),
                   view.claim ? claimant(*view.claim, view.cage) + ": " + verdict(*view.claim, view) : QString(),
                   view.scores ? result(*view.scores) : QString(),
                   view.showsWinners() ? cheer(view) + ' ' + news(view) : QString()},
                  ". ")
        .simplified();
}

} // namespace bingo::ui
