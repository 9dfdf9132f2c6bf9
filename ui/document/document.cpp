#include "ui/document/document.h"

#include "core/edit/book_edits.h"
#include "core/edit/call_edits.h"
#include "core/edit/card_edits.h"
#include "core/edit/life_edits.h"
#include "core/model/life.h"
#include "core/night/live.h"
#include "core/source/text_edits.h"
#include "core/store/whole_file.h"

#include <QScopeGuard>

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

bool isHeavy(const Edit& edit, const Match& match)
{
    const auto cardsIn = [&match]<typename Step>(const Step& step) -> std::size_t {
        if constexpr (std::is_same_v<Step, change::AppendDeck>)
            return step.deck->size();
        else if constexpr (std::is_same_v<Step, change::RemoveLastDeck>)
            return match.deck(match.deckCount() - 1)->size();
        else if constexpr (std::is_same_v<Step, change::ReplaceDeck>)
            return step.replacement->size();
        else if constexpr (std::is_same_v<Step, change::AppendCards>)
            return match.deck(step.deck)->size() + step.cards.size();
        else if constexpr (requires { step.deck; })
            return match.deck(step.deck)->size();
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

/// Holds whichever of an edit and its inverse comes next.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const Action& action, Edit inverse, PrizeIndex game, PrizeIndex gameBefore)
        : QUndoCommand(action.name)
        , m_action(action)
        , m_document(document)
        , m_next(std::move(inverse))
        , m_game(game)
        , m_gameBefore(gameBefore)
        , m_gameAfter(action.thenShow ? document.gameIndex() : gameBefore)
    {
    }

    [[nodiscard]] const Edit& next() const { return m_next; }
    [[nodiscard]] const Action& action() const { return m_action; }

    [[nodiscard]] int id() const override { return m_action.line.value_or(-1); }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto& later = dynamic_cast<const Command&>(*other);
        // The earliest text is the one to go back to.
        const auto setsText = [](const Change& step) { return std::holds_alternative<change::SetSource>(step); };
        std::ranges::remove_copy_if(later.m_next, std::inserter(m_next, m_next.begin()), setsText);
        m_gameAfter = later.m_gameAfter;
        return true;
    }

    void undo() override { flip(LogKind::Undo, Document::tr("Undo: %1"), m_gameBefore); }

    void redo() override
    {
        // The stack redoes a command as it is pushed, but by then the edit has been made.
        if (std::exchange(m_pushed, true))
            flip(LogKind::Redo, Document::tr("Redo: %1"), m_gameAfter);
    }

private:
    void flip(LogKind kind, const QString& wording, PrizeIndex thenShow)
    {
        m_next = m_document.commit(m_next, {kind, m_game, wording.arg(text()).toStdString()}, thenShow);
    }

    Action m_action;
    Document& m_document;
    Edit m_next;
    PrizeIndex m_game;
    /// These two were on show.
    PrizeIndex m_gameBefore;
    PrizeIndex m_gameAfter;
    bool m_pushed = false;
};

Document::Document(Waiter& waiter, Confirm confirm, QObject* parent)
    : QObject(parent)
    , m_waiter(waiter)
    , m_confirm(std::move(confirm))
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
    const PrizeIndex game = session.match().job() == Job::Night ? liveGame(session.match()) : lastTouched;
    const auto judge = [&](const Task&) { return std::make_shared<const GameState>(session.match(), game); };
    auto state =
        session.match().deckOf(game).size() > manyCards ? m_waiter.waitFor(tr("Marking the cards…"), judge) : judge({});

    m_undoStack.clear();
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
    m_game = game;
    showState(deriveState());
}

PrizeIndex Document::liveIndex() const
{
    return isNight() ? liveGame(match()) : m_game;
}

std::shared_ptr<const GameState> Document::stateOf(PrizeIndex game) const
{
    return game == m_game ? m_latestState : std::make_shared<const GameState>(match(), game);
}

bool Document::showsLiveGame() const
{
    return !isNight() || match().positionOf(m_game).ofStage.begin == liveIndex();
}

void Document::showLiveGame()
{
    if (!showsLiveGame())
        showGame(liveIndex());
}

void Document::showCallingGame()
{
    if (isNight())
        showLiveGame();
    else if (!isFinished())
        showGame(edits::callingStage(match(), m_game));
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
}

bool Document::perform(const Action& action, const std::function<Edit(const Match&, PrizeIndex)>& build)
{
    return attempt([&] {
        const PrizeIndex game = action.game.value_or(m_game);
        const Edit edit = edits::withLiveGameKept(
            match(), edits::withPagesInStep(match(), edits::withFacesInStep(match(), build(match(), game))));
        if (edit.empty())
            return true;
        checkTextAllows(match(), edit);
        if (!action.line && !isAllowed(edit, action.name, Direction::Do, game))
            return false;
        const PrizeIndex shown = action.thenShow || (action.kind == LogKind::Call && !showsLiveGame()) ? game : m_game;
        Edit inverse = commit(edit, {action.kind, game, action.name.toStdString()}, action.thenShow.value_or(m_game));
        m_undoesAtDoor = m_isAtDoor;
        m_undoStack.push(new Command(*this, action, std::move(inverse), game, shown));
        return true;
    });
}

void Document::note(const QString& name, const Edit& edit)
{
    commit(edit, {LogKind::Revision, m_game, name.toStdString()}, m_game);
    // What is typed next is a step of its own.
    m_undoStack.setClean();
}

void Document::undo()
{
    if (m_undoStack.canUndo())
        flip(Direction::Undo);
}

void Document::redo()
{
    if (m_undoStack.canRedo())
        flip(Direction::Redo);
}

void Document::flip(Direction direction)
{
    attempt([&] {
        const int index = m_undoStack.index() - (direction == Direction::Undo ? 1 : 0);
        const auto& command = dynamic_cast<const Command&>(*m_undoStack.command(index));
        if (const QString warning = warningOf(command, direction);
            !warning.isEmpty() && !m_confirm({command.text(), direction, {}, warning}))
            return false;
        if (!command.action().line && !isAllowed(command.next(), command.text(), direction, m_game))
            return false;
        m_undoesAtDoor = command.action().isAtDoor;
        m_undoStack.setIndex(direction == Direction::Undo ? index : index + 1);
        return true;
    });
}

QString Document::warningOf(const Command& command, Direction direction) const
{
    const Action& action = command.action();
    if (action.isAtDoor && !m_undoesAtDoor)
        return tr("That step was made at the door. It is about books or money, not about the calls.");
    if (m_undoesAtDoor && action.kind != LogKind::Revision)
        return tr("That step belongs to the game, not to the door. The room would see the change.");
    return direction == Direction::Undo ? action.undoWarning : QString();
}

bool Document::attempt(const std::function<bool()>& step)
{
    if (m_waiter.isBusy()) {
        emit m_waiter.inputRefused();
        return false;
    }
    try {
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
    auto objections = isHeavy(edit, match()) ? m_waiter.waitFor(tr("Checking the change…"), weigh) : weigh({});
    return objections.empty() || m_confirm({name, direction, std::move(objections)});
}

Edit Document::commit(const Edit& edit, Step step, PrizeIndex thenShow)
{
    const Storage storage = m_session.storage();
    const bool finishes = finishesAGame(edit);
    Edit inverse;
    std::shared_ptr<const GameState> state;
    if (isHeavy(edit, match()) || (m_session.needsUpgrade() && rowCountOf(m_session.record()) > manyCards)) {
        // The undo stack has moved by the time that its step is made, so that step must be made.
        const bool mayBeCancelled = step.kind != LogKind::Undo && step.kind != LogKind::Redo;
        withSession(tr("Saving the change…"), [&](Session& session, const Task& task) {
            inverse = session.perform(edit, std::move(step), mayBeCancelled ? task : Task());
            state = std::make_shared<const GameState>(session.match(), nearestGame(session.match(), thenShow));
        });
    } else {
        inverse = m_session.perform(edit, std::move(step));
    }
    m_game = nearestGame(match(), thenShow);
    showState(state ? std::move(state) : deriveState());
    announceChangedGames(edit);
    if (m_session.storage() != storage)
        emit storageChanged();
    emit logged(m_session.log().back());
    if (finishes)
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
