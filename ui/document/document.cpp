#include "ui/document/document.h"

#include "core/desk/settlement.h"
#include "core/edit/life_edits.h"
#include "core/model/life.h"
#include "core/night/live.h"
#include "core/source/text_edits.h"
#include "core/store/whole_file.h"

#include <QScopeGuard>
#include <QScopedValueRollback>

namespace bingo::ui {
namespace {

Session standIn()
{
    return Session({matchOf(Deck(highestScoredBall), HighestScore())});
}

PrizeIndex nearestGame(const Match& match, PrizeIndex wanted)
{
    return std::min(wanted, match.prizeCount() - 1);
}

/// Copying, writing or judging more than these would freeze the window.
constexpr std::size_t manyCards = 20'000;

bool touchesMuch(const Edit& edit, const Match& match)
{
    // A step may name a deck that an earlier one appends, and which is counted there.
    const auto sizeOf = [&match](DeckIndex deck) { return deck < match.deckCount() ? match.deck(deck)->size() : 0; };
    const auto cardsIn = [&]<typename Step>(const Step& step) -> std::size_t {
        if constexpr (std::is_same_v<Step, change::AppendDeck>)
            return step.deck->size();
        else if constexpr (std::is_same_v<Step, change::RemoveLastDeck>)
            return sizeOf(match.deckCount() - 1);
        else if constexpr (std::is_same_v<Step, change::ReplaceDeck>)
            return step.replacement->size();
        else if constexpr (std::is_same_v<Step, change::AppendCards>)
            return sizeOf(step.deck) + step.cards.size();
        else if constexpr (requires { step.deck; })
            return sizeOf(step.deck);
        else
            return 0;
    };
    constexpr std::size_t manySteps = 200;
    return edit.size() > manySteps ||
           std::ranges::any_of(edit, [&](const Change& change) { return std::visit(cardsIn, change) > manyCards; });
}

bool finishesAGame(const Edit& edit)
{
    return std::ranges::any_of(edit, [](const Change& change) {
        const auto* step = std::get_if<change::SetFinished>(&change);
        return step != nullptr && step->value;
    });
}

} // namespace

Document::Document(Waiter& waiter, Asker asker, RandomSource random, QObject* parent)
    : QObject(parent)
    , m_waiter(waiter)
    , m_asker(std::move(asker))
    , m_random(std::move(random))
    , m_session(standIn())
{
    showState(deriveState());
}

void Document::load(Session session)
{
    if (session.match().games().empty())
        throw Error(tr("the file holds no games").toStdString());
    replace(std::move(session), true);
}

void Document::replaceRecord(MatchRecord record)
{
    Session session = std::exchange(m_session, Session(m_session.record()));
    session.replaceRecord(std::move(record));
    load(std::move(session));
}

void Document::close()
{
    replace(standIn(), false);
}

void Document::replace(Session session, bool open)
{
    const PrizeIndex lastTouched =
        session.log().empty() ? 0 : session.match().indexOf(session.log().back().game).value_or(0);
    const PrizeIndex game =
        session.match().job() == Job::Night ? prizeToShow(session.match(), lastTouched) : lastTouched;
    const auto judge = [&](const Task&) { return std::make_shared<const GameState>(session.match(), game); };
    auto state =
        session.match().deckOf(game).size() > manyCards ? m_waiter.waitFor(tr("Marking the cards…"), judge) : judge({});

    emit replacing();
    m_undoStack.clear();
    m_desk.cancel();
    m_session = std::move(session);
    m_open = open;
    m_game = game;
    m_latestState.reset();
    showState(std::move(state));
    emit gamesChanged(0, match().prizeCount() - 1);
    emit replaced();
    emit storageChanged();
}

void Document::saveAs(const std::filesystem::path& path)
{
    const auto announce = qScopeGuard([this] { emit storageChanged(); });
    withSession(tr("Saving…"), [&path](Session& session, const Task& task) { session.saveAs(path, task); });
}

void Document::save()
{
    const auto announce = qScopeGuard([this] { emit storageChanged(); });
    withSession(tr("Saving…"), [](Session& session, const Task& task) { session.save(task); });
}

void Document::checkFile()
{
    if (m_waiter.isBusy() || m_session.storage() != Storage::Saved)
        return;
    m_session.checkFile();
    if (m_session.storage() != Storage::Saved)
        emit storageChanged();
}

void Document::withSession(const QString& activity, const std::function<void(Session&, const Task&)>& work)
{
    // The window goes on painting a copy of the match as it was.
    Session working = std::exchange(m_session, Session(m_session.record()));
    const auto giveBack = qScopeGuard([&] { m_session = std::move(working); });
    m_waiter.run(activity, [&](const Task& task) { work(working, task); });
}

void Document::showGame(PrizeIndex game)
{
    if (game == m_game || game >= match().prizeCount())
        return;
    // Outside a night, a question is about the game on show.
    if (!isNight())
        m_desk.cancel();
    m_game = game;
    showState(deriveState());
}

PrizeIndex Document::liveIndex() const
{
    return isNight() ? liveGame(match()) : m_game;
}

bool Document::showsLiveGame() const
{
    return !isNight() || match().positionOf(m_game).ofStage.begin == liveIndex();
}

void Document::showLiveGame()
{
    if (!showsLiveGame())
        showGame(prizeToShow(match(), m_game));
}

bool Document::admitsPlay()
{
    if (isFinished())
        emit finishedGameTouched();
    return !isFinished();
}

void Document::replayTo(std::size_t calls)
{
    Calls shown = this->calls();
    const auto position = calls < shown.size() ? std::optional(calls) : std::nullopt;
    if (std::exchange(m_replayCalls, position) == position)
        return;
    m_state = m_latestState;
    if (position) {
        shown.erase(shown.begin() + static_cast<std::ptrdiff_t>(calls), shown.end());
        m_state = std::make_shared<const GameState>(m_latestState->sharedLineup(), prize(), std::move(shown), false);
    }
    emit stateChanged();
    announceDesk(Cause::Look);
}

bool Document::perform(const Action& action, const std::function<Edit(const Match&, PrizeIndex)>& build)
{
    return attempt([&] {
        const PrizeIndex game = action.game.value_or(m_game);
        Edit edit = build(match(), game);
        if (edit.empty())
            return true;
        checkTextAllows(match(), edit);
        if (!action.line && !action.isAgreed && !isAllowed(edit, action.name, Direction::Do, game))
            return false;
        if (!action.isAgreed)
            edit = desk::settled(match(), std::move(edit), Direction::Do, m_asker.ask);
        const PrizeIndex shown = action.thenShow ? game : m_game;
        remember(action, commit(edit, {action.kind, game, action.name.toStdString()}, action.thenShow.value_or(m_game)),
                 game, shown);
        return true;
    });
}

void Document::note(const QString& name, const Edit& edit)
{
    commit(edit, {LogKind::Revision, m_game, name.toStdString()}, m_game);
    // What is typed next is a step of its own.
    m_undoStack.setClean();
}

bool Document::attempt(const std::function<bool()>& step)
{
    if (m_waiter.isBusy()) {
        emit m_waiter.inputRefused();
        return false;
    }
    try {
        const auto announce = qScopeGuard([this] { announceDesk(Cause::Step); });
        const QScopedValueRollback stepping(m_isStepping, true);
        return m_open && step();
    } catch (const GameIsFinished& error) {
        if (isFinished())
            emit finishedGameTouched();
        else
            emit refused(QString::fromUtf8(error.what()));
    } catch (const Error& error) {
        emit refused(QString::fromUtf8(error.what()));
    } catch (const Cancelled&) {
        return false;
    }
    return false;
}

bool Document::isAllowed(const Edit& edit, const QString& name, Direction direction, PrizeIndex game) const
{
    const auto weigh = [&](const Task&) { return objectionsTo(match(), edit, direction, game); };
    auto objections = touchesMuch(edit, match()) ? m_waiter.waitFor(tr("Checking the change…"), weigh) : weigh({});
    return objections.empty() || m_asker.confirm({name, direction, std::move(objections)});
}

void Document::announceDesk(Cause cause)
{
    if (m_isStepping)
        return;
    m_prompt = desk::promptOf(match(), m_game, m_desk);
    m_roomPage = currentRoomPage();
    emit deskChanged(cause);
}

bool Document::isHeavy(const Edit& edit) const
{
    return touchesMuch(edit, match()) || (m_session.needsUpgrade() && rowCountOf(m_session.record()) > manyCards);
}

Edit Document::commit(const Edit& edit, Step step, std::optional<PrizeIndex> thenShow)
{
    const Storage storage = m_session.storage();
    const auto gameToShow = [&](const Match& after) {
        return thenShow ? nearestGame(after, *thenShow) : prizeToShow(after, m_game);
    };
    Edit inverse;
    std::shared_ptr<const GameState> state;
    if (isHeavy(edit)) {
        withSession(tr("Saving the change…"), [&](Session& session, const Task& task) {
            inverse = session.perform(edit, std::move(step), task);
            state = std::make_shared<const GameState>(session.match(), gameToShow(session.match()));
        });
    } else {
        inverse = m_session.perform(edit, std::move(step));
    }
    m_desk.cancel();
    m_game = gameToShow(match());
    showState(state ? std::move(state) : deriveState());
    announceChangedGames(edit);
    if (m_session.storage() != storage)
        emit storageChanged();
    emit logged(m_session.log().back());
    if (finishesAGame(edit))
        emit gameFinished();
    return inverse;
}

void Document::announceChangedGames(const Edit& edit)
{
    const PrizeIndex lastGame = match().prizeCount() - 1;
    PrizeIndex first = lastGame;
    PrizeIndex last = 0;
    for (const Change& change : edit) {
        const auto game = gameChangedBy(change);
        first = std::min(first, game.value_or(0));
        last = std::max(last, game.value_or(lastGame));
    }

    first = match().positionOf(first).ofGame.begin;
    emit gamesChanged(first, match().positionOf(std::min(last, lastGame)).ofGame.end - 1);
}

std::shared_ptr<const GameState> Document::deriveState() const
{
    const bool sameCards = m_latestState && m_latestState->lineup().isCurrentFor(match(), m_game);
    auto lineup = sameCards ? m_latestState->sharedLineup() : std::make_shared<const Lineup>(match(), m_game);
    return std::make_shared<const GameState>(std::move(lineup), prize(), calls());
}

void Document::showState(std::shared_ptr<const GameState> state)
{
    const std::shared_ptr<const GameState> old = std::exchange(m_latestState, std::move(state));
    m_state = m_latestState;
    m_replayCalls.reset();

    const bool sameSetUp = old && old->sharedLineup() == m_state->sharedLineup() && old->prize().goal == prize().goal;
    if (!sameSetUp)
        m_equivalence.reset();
    if (!old || old->prize().id != prize().id)
        emit gameSwitched();
    emit stateChanged();
    if (!sameSetUp) {
        deriveEquivalence();
        emit setUpChanged();
    }
    announceDesk(Cause::Look);
}

void Document::deriveEquivalence()
{
    m_equivalenceJob.start(
        effortOf(m_state->lineup().size(), prize().goal),
        [lineup = m_state->sharedLineup(), goal = prize().goal](const Task& task) {
            return std::make_shared<const Equivalence>(*lineup, goal, task);
        },
        [this](std::shared_ptr<const Equivalence> equivalence) {
            m_equivalence = std::move(equivalence);
            emit equivalenceChanged();
        });
}

LatestJob::Size effortOf(std::size_t cards, const Goal& goal)
{
    const auto* pattern = std::get_if<Pattern>(&goal);
    return LatestJob::sizeOf(cards *
                             (pattern != nullptr ? pattern->ways().size() : shapesOf(ScoringRule::Square).size()));
}

LatestJob::Size effortOfReport(const Match& match)
{
    constexpr std::size_t effortOfAGame = 100;
    std::size_t effort = 0;
    for (PrizeIndex game = 0; game < match.prizeCount(); ++game) {
        const Pattern* pattern = match.prize(game).pattern();
        effort += effortOfAGame +
                  match.stageOf(game).cards.inPlay.size() * (pattern != nullptr ? pattern->ways().size() : cardSide);
    }
    return LatestJob::sizeOf(effort);
}

} // namespace bingo::ui
