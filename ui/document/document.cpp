#include "ui/document/document.h"

#include "ui/document/waiting.h"
#include "ui/document/words.h"
#include "ui/widgets/controls.h"

#include <QApplication>

namespace bingo::ui {
namespace {

Session standIn()
{
    return Session({matchOf(Deck(highestScoredBall), HighestScore())});
}

GameIndex nearestGame(const Match& match, GameIndex wanted)
{
    return std::min(wanted, match.games().size() - 1);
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

} // namespace

/// Holds whichever of an edit and its inverse comes next.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& name, Edit inverse, GameIndex gameBefore)
        : m_document(document)
        , m_name(name)
        , m_next(std::move(inverse))
        , m_gameBefore(gameBefore)
        , m_gameAfter(document.gameIndex())
    {
        setText(name + '\n' + withoutMnemonics(Words::shortened(name, 60)));
    }

    void undo() override { flip(LogKind::Undo, Document::tr("Undo: %1"), m_gameBefore); }

    void redo() override
    {
        // The stack redoes a command as it is pushed, but by then the edit has been made.
        if (std::exchange(m_pushed, true))
            flip(LogKind::Redo, Document::tr("Redo: %1"), m_gameAfter);
    }

private:
    void flip(LogKind kind, const QString& wording, GameIndex thenShow)
    {
        m_next = m_document.commit(m_next, {kind, m_gameBefore, wording.arg(m_name).toStdString()}, thenShow);
    }

    Document& m_document;
    QString m_name;
    Edit m_next;
    GameIndex m_gameBefore;
    GameIndex m_gameAfter;
    bool m_pushed = false;
};

Document::Document(QObject* parent)
    : QObject(parent)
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

void Document::close()
{
    replace(standIn(), false);
}

void Document::replace(Session session, bool open)
{
    const GameIndex game = session.log().empty() ? 0 : session.match().indexOf(session.log().back().game).value_or(0);
    const auto judge = [&](const Task&) { return std::make_shared<const GameState>(session.match(), game); };
    auto state = session.match().deckOf(game).size() > manyCards
                     ? waitFor(QApplication::activeWindow(), tr("Marking the cards…"), judge)
                     : judge({});

    m_undoStack.clear();
    m_session = std::move(session);
    m_open = open;
    m_game = game;
    m_liveState.reset();
    showState(std::move(state));
    emit gamesChanged(0, match().games().size() - 1);
    emit replaced();
    emit storageChanged();
}

void Document::saveAs(const std::filesystem::path& path, QWidget* window)
{
    if (m_session.storage() == Storage::Saved && m_session.path() == resolvedPath(path))
        return;
    // The worker gets a copy, since the window goes on painting this one. No edit gets in meanwhile.
    Session saved(m_session.record());
    runAndWait(window, tr("Saving the match…"), [&](const Task& task) { saved.saveAs(path, task); });
    m_session = std::move(saved);
    emit storageChanged();
}

void Document::showGame(GameIndex game)
{
    if (game == m_game || game >= match().games().size())
        return;
    m_game = game;
    showState(deriveState());
}

void Document::replayTo(std::size_t calls)
{
    Calls shown = this->calls();
    const auto position = calls < shown.size() ? std::optional(calls) : std::nullopt;
    if (std::exchange(m_replayCalls, position) == position)
        return;
    m_state = m_liveState;
    if (position) {
        shown.erase(shown.begin() + static_cast<std::ptrdiff_t>(calls), shown.end());
        m_state = std::make_shared<const GameState>(m_liveState->sharedLineup(), game(), std::move(shown), false);
    }
    emit stateChanged();
}

bool Document::perform(const Action& action, const std::function<Edit(const Match&, GameIndex)>& build)
{
    if (!m_open || isWaiting())
        return false;
    try {
        const Edit edit = build(match(), m_game);
        if (edit.empty())
            return true;
        const GameIndex before = m_game;
        Edit inverse = commit(edit, {action.kind, before, action.name.toStdString()}, action.thenShow.value_or(before));
        m_undoStack.push(new Command(*this, action.name, std::move(inverse), before));
        return true;
    } catch (const Error& error) {
        emit refused(QString::fromUtf8(error.what()));
        return false;
    } catch (const Cancelled&) {
        return false;
    }
}

Edit Document::commit(const Edit& edit, Step step, GameIndex thenShow)
{
    const Storage storage = m_session.storage();
    Edit inverse;
    std::shared_ptr<const GameState> state;
    if (isHeavy(edit, match()))
        std::tie(inverse, state) = performInBackground(edit, std::move(step), thenShow);
    else
        inverse = m_session.perform(edit, std::move(step));
    m_game = nearestGame(match(), thenShow);
    showState(state ? std::move(state) : deriveState());
    announceChangedGames(edit);
    if (m_session.storage() != storage)
        emit storageChanged();
    emit logged(m_session.log().back());
    return inverse;
}

std::pair<Edit, std::shared_ptr<const GameState>> Document::performInBackground(const Edit& edit, Step step,
                                                                                GameIndex thenShow)
{
    // The worker takes the session. The window goes on painting a copy of the match as it was.
    Session working = std::exchange(m_session, Session(m_session.record()));
    const auto giveBack = qScopeGuard([&] { m_session = std::move(working); });
    // The undo stack has moved by the time that its step is made, so that step must be made.
    const bool mayBeCancelled = step.kind != LogKind::Undo && step.kind != LogKind::Redo;
    return waitFor(QApplication::activeWindow(), tr("Saving the change…"), [&](const Task& task) {
        Edit inverse = working.perform(edit, std::move(step), mayBeCancelled ? task : Task());
        return std::pair(std::move(inverse),
                         std::make_shared<const GameState>(working.match(), nearestGame(working.match(), thenShow)));
    });
}

void Document::announceChangedGames(const Edit& edit)
{
    const GameIndex lastGame = match().games().size() - 1;
    GameIndex first = lastGame;
    GameIndex last = 0;
    for (const Change& change : edit) {
        const auto game = gameChangedBy(change);
        first = std::min(first, game.value_or(0));
        last = std::max(last, game.value_or(lastGame));
    }
    while (last < lastGame && match().continuesPrevious(last + 1))
        ++last;
    emit gamesChanged(first, std::min(last, lastGame));
}

std::shared_ptr<const GameState> Document::deriveState() const
{
    const bool sameCards = m_liveState && m_liveState->lineup().isCurrentFor(match(), m_game);
    auto lineup = sameCards ? m_liveState->sharedLineup() : std::make_shared<const Lineup>(match(), m_game);
    return std::make_shared<const GameState>(std::move(lineup), game(), calls());
}

void Document::showState(std::shared_ptr<const GameState> state)
{
    const std::shared_ptr<const GameState> old = std::exchange(m_liveState, std::move(state));
    m_state = m_liveState;
    m_replayCalls.reset();

    const bool sameSetUp = old && old->sharedLineup() == m_state->sharedLineup() && old->game().goal == game().goal;
    if (!sameSetUp)
        m_equivalence.reset();
    if (!old || old->game().id != game().id)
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
        effortOf(m_state->lineup().size(), game().goal),
        [lineup = m_state->sharedLineup(), goal = game().goal](const Task& task) {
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

} // namespace bingo::ui
