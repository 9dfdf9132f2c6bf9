#include "ui/pages/play/night/live_actions.h"

#include "core/edit/life_edits.h"
#include "core/night/prizes.h"
#include "ui/document/words.h"
#include "ui/pages/play/night/claim_checker.h"
#include "ui/pages/play/room/room_control.h"
#include "ui/pages/play/room/room_words.h"
#include "ui/parts/programme/night_dialog.h"

#include <QMenu>

namespace bingo::ui {

LiveActions::LiveActions(const PageContext& context, RoomControl& room)
    : ActionGroup(context)
    , m_navigator(context.navigator)
    , m_random(context.random)
    , m_room(room)
{
    const auto isNight = [this] { return document().isNight(); };
    m_goOn = addAction({"goOn", tr("&Go On to the Next Game"), Needs::EditableMatch, Qt::Key_F10, isNight},
                       [this] { goOn(); });
    m_makeLive = addAction({"makeLive", tr("&Make This Game Live"), Needs::EditableMatch, Qt::Key_F12,
                            [this] { return !document().showsLiveGame(); }},
                           [this] { makeShownGameLive(); });
    m_programme =
        addAction({"editProgramme", tr("&Title and Programme…"), Needs::EditableMatch, Qt::CTRL | Qt::Key_T, isNight},
                  [this] { editProgramme(); });
    keepTo({Job::Night}, {m_goOn, m_makeLive, m_programme});
    m_programme->setIconText(tr("Programme"));
    for (QAction* action : {m_goOn, m_makeLive})
        action->setAutoRepeat(false);

    connect(&room, &RoomControl::changed, this, &LiveActions::offerChanged);
    connect(
        &room, &RoomControl::happened, this,
        [this](const RoomEvents& events) {
            if (std::holds_alternative<event::Won>(events.back()) && document().showsLiveGame())
                showOpenPrize();
        },
        Qt::QueuedConnection);
    connect(&document(), &Document::replaced, this, &LiveActions::showOpenPrize, Qt::QueuedConnection);
    // By then the room has followed the match.
    connect(&document(), &Document::logged, this, &LiveActions::offerChanged);
    connect(&document(), &Document::gameSwitched, this, &LiveActions::offerChanged);
    connect(&document(), &Document::storageChanged, this, &LiveActions::offerChanged);
}

void LiveActions::fillMenu(QMenu& menu) const
{
    menu.addSeparator();
    menu.addActions({m_goOn, m_makeLive, m_programme});
}

std::optional<LiveActions::Offer> LiveActions::offer() const
{
    using enum Offer::Step;
    const RoomView& view = m_room.view();
    if (!document().isNight() || !document().isEditable())
        return std::nullopt;
    const Match& match = document().match();
    if (!document().showsLiveGame())
        return Offer{BackToLiveGame,
                     {tr("Looking at game %1").arg(Words::gameNumber(match, document().gameIndex())),
                      (match.prize(document().liveIndex()).finished ? tr("Game %1 was the last to be played.")
                                                                    : tr("Calls go to game %1, which is live."))
                          .arg(Words::gameNumber(match, document().liveIndex())),
                      Tone::Information},
                     tr("Back")};
    if (view.isChecking)
        return std::nullopt;
    // Before anything else, or it would go into the report beside the true winner.
    if (const auto spoiled = spoiledClaim(match, lastPrize()))
        return offerToWithdraw(*spoiled);
    if (view.screen == Screen::Goodbye && document().isFinished())
        return Offer{SeeResults, {tr("The night is over"), tr("The room sees the winners.")}, tr("Report")};
    if (const auto prize = prizeToDraw())
        return Offer{
            DrawForPrize,
            {tr("%1 winners, and one prize").arg(standingWins(match, *prize).size()),
             tr("Draw lots for “%1”, or go on without (F10).").arg(Words::shortened(match.prize(*prize).award.thing)),
             Tone::Winner},
            tr("Draw lots")};
    if (document().isFinished() || (view.isJustWon() && view.isAllWon()))
        return offerToGoOn();
    if (view.screen != Screen::Game)
        return Offer{ShowGameToRoom,
                     {view.screen == Screen::Interval ? tr("Interval") : tr("The room does not see the game yet"),
                      tr("Next: %1 · %2").arg(RoomWords::title(view.game), RoomWords::stakes(view.game))},
                     tr("Start")};
    if (view.hidesAnswer)
        return Offer{ShowAnswer,
                     {tr("The room has the clue"), tr("The next call shows the answer too.")},
                     tr("Show the answer")};
    return std::nullopt;
}

void LiveActions::takeOffer()
{
    const auto next = offer();
    if (!next)
        return;
    switch (next->step) {
    case Offer::Step::BackToLiveGame:
        return document().showLiveGame();
    case Offer::Step::ShowGameToRoom:
        return m_room.show(Screen::Game);
    case Offer::Step::GoOn:
        return goOn();
    case Offer::Step::Withdraw:
        return withdrawSpoiledClaim();
    case Offer::Step::DrawForPrize:
        return drawForPrize(prizeToDraw().value_or(0));
    case Offer::Step::ShowAnswer:
        return m_room.showAnswer();
    case Offer::Step::SeeResults:
        m_navigator.goToUncovered(PageName::Results);
    }
}

void LiveActions::goOn()
{
    // The room must hear who has won before the game is left.
    if (m_room.view().isChecking)
        return m_room.endCheck();
    const PrizeIndex live = document().liveIndex();
    document().showLiveGame();
    if (!mayLeaveLiveGame())
        return;

    const Match& match = document().match();
    const auto next = gameAfter(match, live);
    if (next && !mayReopenFor(*next))
        return;
    const std::chrono::minutes interval = intervalAhead();
    if (!next) {
        if (lifeOf(match, live) != Life::Running ||
            document().perform({tr("Finish game %1").arg(Words::gameNumber(match, live))},
                               [this](const Match& played, PrizeIndex) { return edits::finish(played, lastPrize()); }))
            m_room.show(Screen::Goodbye);
    } else if (interval.count() > 0) {
        m_room.startIntervalAfter([&] { return makeLive(*next); }, interval);
    } else if (makeLive(*next)) {
        m_room.show(Screen::Game);
    }
}

void LiveActions::endCheckAndGoOn()
{
    if (m_room.view().isChecking)
        m_room.endCheck();
    goOn();
}

LiveActions::Offer LiveActions::offerToGoOn() const
{
    const Match& match = document().match();
    const PrizeIndex live = document().liveIndex();
    Offer next{Offer::Step::GoOn,
               {tr("Game %1 is finished").arg(Words::gameNumber(match, live)), tr("It was the last game.")},
               tr("Goodbye screen")};
    if (m_room.view().isAllWon()) {
        next.headline.text = m_room.view().prizes.empty()
                                 ? tr("Won by %1").arg(RoomWords::outcome(m_room.view().game, " · "))
                                 : tr("Every prize has been won");
        next.headline.tone = Tone::Winner;
    }
    const auto game = gameAfter(match, live);
    if (!game)
        return next;

    const RoomGame coming = RoomGame::of(match, *game);
    const bool isStage = coming.firstStage == m_room.view().game.firstStage;
    next.headline.detail =
        isStage ? tr("Next: %1. Marks stay, and winning cards play on.").arg(Words::goal(coming.goal))
                : tr("Next: %1 · %2. All cards start clean.").arg(RoomWords::title(coming), Words::goal(coming.goal));
    next.button = isStage ? tr("Next stage") : tr("Next game");
    if (intervalAhead().count() > 0)
        next.button = tr("Interval");
    return next;
}

LiveActions::Offer LiveActions::offerToWithdraw(ClaimPlace spoiled) const
{
    const Match& match = document().match();
    const Prize& game = match.prize(spoiled.game);
    const bool goesBack = spoiled.game < document().liveIndex() && winsFrom(match, spoiled.game, lastPrize()) == 1;
    const QString card = Words::labels(std::array{knownAs(game.claims[spoiled.claim], document().deck())});
    return {Offer::Step::Withdraw,
            {spoiled.game == document().liveIndex()
                 ? tr("No longer a win: %1").arg(card)
                 : tr("No longer a win of “%1”: %2").arg(Words::goal(game.goal), card),
             goesBack ? tr("Once it is withdrawn, “%1” is played again.").arg(Words::goal(game.goal))
                      : tr("A ball that it needed is no longer called."),
             Tone::Alarm},
            tr("Withdraw")};
}

std::chrono::minutes LiveActions::intervalAhead() const
{
    // The caller may have started it by hand.
    const Match& match = document().match();
    return std::chrono::minutes(m_room.view().screen == Screen::Interval ? 0
                                                                         : match.stageOf(lastPrize()).intervalMinutes);
}

bool LiveActions::mayLeaveLiveGame() const
{
    const Match& match = document().match();
    const PrizeIndex live = document().liveIndex();
    const Prize& game = match.prize(live);
    const bool isSettled = game.pattern() == nullptr ? hasBegun(match, live) : m_room.view().isAllWon();
    const auto contests = m_room.view().contests();
    const auto open = std::ranges::find_if(contests, [](const RoomGame& contest) { return contest.winners.empty(); });
    return isSettled || game.finished ||
           context().prompts.ask(
               context().window,
               {tr("Leave game %1 with no winner?").arg(Words::gameNumber(match, live)),
                tr("No claim has been accepted for “%1”. F8 checks one.").arg(Words::goal(open->goal)),
                {tr("&Leave It")},
                Prompts::Default::Cancel});
}

bool LiveActions::mayReopenFor(PrizeIndex game) const
{
    // Prizes that are played for together are reopened together.
    const Match& match = document().match();
    const IndexSet::Run prizes = match.positionOf(game).ofStage;
    return std::ranges::none_of(match.stageOf(prizes.begin).prizes,
                                [](const Prize& prize) { return prize.finished; }) ||
           context().prompts.ask(context().window,
                                 {tr("Reopen game %1 before the room?").arg(Words::gameNumber(match, game)),
                                  tr("It is finished. The room will see it again, and calls and claims will go to it."),
                                  {tr("&Reopen It")},
                                  Prompts::Default::Cancel});
}

bool LiveActions::makeLive(PrizeIndex game)
{
    // As a step of the game that is left, an undo comes back to that.
    return document().perform({.name = tr("Make game %1 live").arg(Words::gameNumber(document().match(), game)),
                               .thenShow = game,
                               .game = document().liveIndex()},
                              [game](const Match& match, PrizeIndex) { return edits::makeLive(match, game); });
}

void LiveActions::makeShownGameLive()
{
    const Match& match = document().match();
    if (!context().attempt(tr("This game cannot be made live"),
                           [&] { std::ignore = edits::makeLive(match, document().gameIndex()); }))
        return;
    if (hasOwnPlay(match, document().liveIndex()) && !mayLeaveLiveGame())
        return;
    if (mayReopenFor(document().gameIndex()))
        makeLive(document().gameIndex());
}

std::optional<PrizeIndex> LiveActions::prizeToDraw() const
{
    const Match& match = document().match();
    for (PrizeIndex prize = document().liveIndex(); prize <= lastPrize(); ++prize) {
        if (match.accounts().tariff.hasPrices() && isJustWon(match, prize) && awaitsDraw(match, prize))
            return prize;
    }
    return std::nullopt;
}

PrizeIndex LiveActions::lastPrize() const
{
    return document().match().positionOf(document().liveIndex()).ofStage.end - 1;
}

void LiveActions::withdrawSpoiledClaim()
{
    const auto spoiled = spoiledClaim(document().match(), lastPrize());
    if (!spoiled || !withdrawDecision(document(), spoiled->game, spoiled->claim))
        return;
    // An earlier stage that is left with no winner is to be played again, unless a later one has been won.
    if (spoiled->game < document().liveIndex() && winsFrom(document().match(), spoiled->game, lastPrize()) == 0)
        makeLive(spoiled->game);
}

void LiveActions::showOpenPrize()
{
    const std::vector<RoomGame>& prizes = m_room.view().prizes;
    const auto open = std::ranges::find_if(prizes, [](const RoomGame& prize) { return prize.winners.empty(); });
    if (open != prizes.end() && hasAcceptedClaim(document().prize()))
        document().showGame(document().match().indexOf(open->id).value_or(document().gameIndex()));
}

void LiveActions::editProgramme()
{
    NightDialog dialog(NightDialog::Purpose::Edit, Programme::of(document().match()), context());
    runUntilDone(dialog, [&] {
        const bool followsLiveGame = document().showsLiveGame();
        const bool isMade = document().perform({tr("Change the programme")}, [&](const Match& match, PrizeIndex) {
            return edits::setProgramme(match, dialog.programme());
        });
        if (followsLiveGame)
            document().showLiveGame();
        return isMade;
    });
}

void LiveActions::drawForPrize(PrizeIndex game)
{
    context().attempt(tr("The prize was not drawn for"), [&] {
        const Match& night = document().match();
        const Draw draw = drawAmongWinners(night, game, m_random);

        const QString name = tr("Draw “%1” among %2 winners: %3")
                                 .arg(Words::shortened(night.prize(game).award.thing), Words::number(draw.among),
                                      Words::labels(std::array{night.deckOf(game).knownAs(draw.card)}));
        document().perform(
            {.name = name,
             .kind = LogKind::Decision,
             .game = game,
             .undoWarning = tr("The room has seen who won the draw. Another draw may give the prize to someone else.")},
            [&](const Match& match, PrizeIndex) { return edits::recordDraw(match, game, draw); });
    });
}

} // namespace bingo::ui
