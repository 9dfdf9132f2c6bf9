#pragma once

#include "core/audit/equivalence.h"
#include "core/desk/prompt.h"
#include "core/desk/room_page.h"
#include "core/edit/objections.h"
#include "core/io/calls_format.h"
#include "core/play/game_state.h"
#include "core/store/session.h"
#include "ui/document/latest_job.h"
#include "ui/document/waiter.h"

#include <QUndoStack>

namespace bingo::ui {

/// The open match as the window sees it: its desk, its undo stack, the game on show, and that game's derived state.
/// There is always a match with at least one game, if only an empty stand-in behind the first screen.
class Document : public QObject {
    Q_OBJECT

public:
    /// A step that is made only if the user confirms it.
    struct Doubt {
        QString step;
        Direction direction;
        std::vector<Objection> objections;
        /// In place of any objection: see Action::undoWarning.
        QString warning = {};
    };
    /// For the steps that are not made at the desk, whose questions are put in a dialog.
    struct Asker {
        std::function<bool(const Doubt&)> confirm;
        /// Throws Cancelled.
        desk::Ask ask;
    };

    Document(Waiter& waiter, Asker asker, RandomSource random, QObject* parent = nullptr);

    /// Shows a night's live game, or else the game that the log last speaks of.
    void load(Session session);
    /// Loads another state of the open match, which its file gets with the next save().
    void replaceRecord(MatchRecord record);
    void close();

    /// Writes the match to a file and carries on there, with its undo steps. Throws an Error, or Cancelled.
    void saveAs(const std::filesystem::path& path);

    /// The same for the file that it has. Throws a FileReplaced rather than write over someone else's.
    void save();

    /// Looks whether the file is still there, and still this match.
    void checkFile();

    [[nodiscard]] bool isOpen() const { return m_open; }
    [[nodiscard]] bool isEditable() const { return m_open && m_session.storage() != Storage::ViewOnly; }
    [[nodiscard]] const Session& session() const { return m_session; }
    [[nodiscard]] const Match& match() const { return m_session.match(); }
    [[nodiscard]] const QUndoStack& history() const { return m_undoStack; }

    [[nodiscard]] PrizeIndex gameIndex() const { return m_game; }
    [[nodiscard]] const Prize& prize() const { return match().prize(m_game); }
    [[nodiscard]] const Stage& stage() const { return match().stageOf(m_game); }
    [[nodiscard]] DeckIndex deckIndex() const { return match().gameOf(m_game).deck; }
    [[nodiscard]] const Deck& deck() const { return match().deckOf(m_game); }
    [[nodiscard]] Cage cage() const { return match().cageOf(m_game); }
    [[nodiscard]] bool isFinished() const { return prize().finished; }
    void showGame(PrizeIndex game);

    [[nodiscard]] bool isNight() const { return match().job() == Job::Night; }

    /// The game that the room sees and that calls go to. Outside a night it is the one on show.
    [[nodiscard]] PrizeIndex liveIndex() const;
    /// Or any prize that is played for with it.
    [[nodiscard]] bool showsLiveGame() const;
    void showLiveGame();

    /// False, after finishedGameTouched(), in a finished game.
    bool admitsPlay();

    /// All the game's calls, wherever the replay stands.
    [[nodiscard]] Calls calls() const { return match().callsOf(m_game); }
    [[nodiscard]] bool isReplaying() const { return m_replayCalls.has_value(); }

    /// Shows the game as it stood after that many calls. Its full count, or any edit, ends the replay.
    void replayTo(std::size_t calls);
    void replayBy(int calls) { replayTo(std::max(0, m_state->sheet().count() + calls)); }

    /// The game on show, as far as the replay has come.
    [[nodiscard]] const std::shared_ptr<const GameState>& state() const { return m_state; }

    /// The same with all its calls.
    [[nodiscard]] const std::shared_ptr<const GameState>& latestState() const { return m_latestState; }

    /// Null while it is being worked out.
    [[nodiscard]] const std::shared_ptr<const Equivalence>& equivalence() const { return m_equivalence; }

    struct Action {
        /// For the Undo menu and the log.
        QString name;
        LogKind kind = LogKind::Revision;
        /// The game to show afterwards, if it is not the one on show.
        std::optional<PrizeIndex> thenShow = std::nullopt;
        /// The game that it is about, if that need not be the one on show.
        std::optional<PrizeIndex> game = std::nullopt;
        /// What undoing it would do outside the program, which the user is then asked about.
        QString undoWarning = {};
        /// It is a sale, or some other step of the night's money.
        bool isAtDoor = false;
        /// It is a step of a night's desk, where any question about undoing it is put too.
        bool isAtDesk = false;
        /// It is typed on that line of the text, or in that field, and asks nothing. Such steps are undone together.
        std::optional<int> line = std::nullopt;
        /// The user has just agreed to all that it does, wins included, and is asked nothing more.
        bool isAgreed = false;
    };

    /// Where the user is. From there, Undo and Redo ask before they cross from calls to a sale, or back.
    void setAtDoor(bool isAtDoor) { m_isAtDoor = m_undoesAtDoor = isAtDoor; }

    /// The way to change the match, other than at the desk. `build` gets it and the action's game. False, after
    /// refused(), on an Error, and if the user declines the edit or cancels a large one.
    bool perform(const Action& action, const std::function<Edit(const Match&, PrizeIndex)>& build);
    /// Stores a fact about the world outside, such as that a file has been written, which Undo must leave alone.
    void note(const QString& name, const Edit& edit);
    /// The same for what a phone or its settings change. That may come at any time, so it leaves the desk's question
    /// and a replay as they are. Throws an Error.
    void keep(const desk::Deed& deed);
    /// Whether a step is under way, in which nothing else may change the match.
    [[nodiscard]] bool isBusy() const { return m_isStepping || m_waiter.isBusy(); }
    void undo();
    void redo();

    struct Reply {
        bool isDone = false;
        /// A remark, or why it was refused.
        QString text = {};
        /// If typed calls are at fault.
        std::optional<EntryProblem> problem = std::nullopt;
    };
    enum class Looking : std::uint8_t { Follows, Stays };

    /// Gives the desk a command, and stores what it does. A question that it raises waits in prompt().
    Reply send(const desk::Command& command, Looking looking = Looking::Follows);
    [[nodiscard]] const desk::Prompt& prompt() const { return m_prompt; }
    [[nodiscard]] const RoomPage& roomPage() const { return m_roomPage; }
    [[nodiscard]] bool isAsking() const { return m_desk.question() != nullptr; }
    [[nodiscard]] bool isChecking() const { return isNight() && match().desk().is<phase::Checking>(); }

    /// Looking at another match, game or call is no news for the room.
    enum class Cause : std::uint8_t { Step, Look };

signals:
    /// The open match is about to give way.
    void replacing();
    /// Another match, or none, is open. The other signals follow.
    void replaced();
    /// What a list would say of these games may have changed, and so may their number.
    void gamesChanged(bingo::PrizeIndex first, bingo::PrizeIndex last);
    /// Another game is on show.
    void gameSwitched();
    /// The game on show has other cards, or another goal.
    void setUpChanged();
    void stateChanged();
    void equivalenceChanged();
    void storageChanged();
    /// The prompt, or what the room sees, may have changed. It comes once for a step, when all of that is done.
    void deskChanged(bingo::ui::Document::Cause cause);
    /// An edit, undo or redo has been stored and shown.
    void logged(const bingo::LogEntry& entry);
    void refused(const QString& reason);
    /// A call or claim was refused, since the game on show must be reopened first.
    void finishedGameTouched();
    /// A game has just been finished.
    void gameFinished();

private:
    struct UndoStep;

    void replace(Session session, bool open);
    /// Every edit, undo and redo runs in attempt(), and asks isAllowed() first.
    bool attempt(const std::function<bool()>& step);
    [[nodiscard]] bool isAllowed(const Edit& edit, const QString& name, Direction direction, PrizeIndex game) const;
    void announceDesk(Cause cause);
    [[nodiscard]] RoomPage currentRoomPage() const;

    /// Returns the desk's remark.
    QString carryOut(const desk::Command& command, Looking looking);
    void store(const desk::Deed& deed, Looking looking);

    void remember(const Action& action, Edit inverse, PrizeIndex game, PrizeIndex shownBefore);
    [[nodiscard]] const UndoStep& nextStep(Direction direction) const;
    void flip(Direction direction);
    /// Makes the next undo or redo, with `edit` in place of its own.
    void storeFlip(const Edit& edit, Direction direction);
    /// Empty if the user need not be asked.
    [[nodiscard]] QString warningOf(const Action& action, Direction direction) const;

    [[nodiscard]] bool isHeavy(const Edit& edit) const;
    /// Lends the session to `work`, on another thread.
    void withSession(const QString& activity, const std::function<void(Session&, const Task&)>& work);
    /// With nothing to show then, it shows what is live. Returns the inverse.
    Edit commit(const Edit& edit, Step step, std::optional<PrizeIndex> thenShow);
    void announceChangedGames(const Edit& edit);
    [[nodiscard]] std::shared_ptr<const GameState> deriveState() const;
    void showState(std::shared_ptr<const GameState> state);
    void deriveEquivalence();

    Waiter& m_waiter;
    Asker m_asker;
    RandomSource m_random;
    Session m_session;
    desk::Desk m_desk;
    desk::Prompt m_prompt;
    RoomPage m_roomPage;
    bool m_isStepping = false;
    QUndoStack m_undoStack;
    bool m_open = false;
    bool m_isAtDoor = false;
    /// The same, until the user has agreed to cross.
    bool m_undoesAtDoor = false;

    PrizeIndex m_game = 0;
    std::optional<std::size_t> m_replayCalls;
    std::shared_ptr<const GameState> m_latestState;
    std::shared_ptr<const GameState> m_state;
    std::shared_ptr<const Equivalence> m_equivalence;
    LatestJob m_equivalenceJob;
};

/// How much work it is to judge those cards once.
[[nodiscard]] LatestJob::Size effortOf(std::size_t cards, const Goal& goal);

/// The same for every game of a match.
[[nodiscard]] LatestJob::Size effortOfReport(const Match& match);

} // namespace bingo::ui
