#include "core/store/session.h"

#include "core/desk/settlement.h"
#include "core/desk/upkeep.h"
#include "core/edit/book_edits.h"
#include "core/edit/card_edits.h"
#include "core/night/words.h"
#include "core/platform/message.h"
#include "core/store/file_editor.h"
#include "core/store/whole_file.h"

namespace bingo {
namespace {

LogTime now()
{
    return std::max(LogTime(), std::chrono::time_point_cast<LogTime::duration>(std::chrono::system_clock::now()));
}

} // namespace

Session::Session(MatchRecord record)
    : m_record(std::move(record))
{
    if (match().job() == Job::Night && match().desk() == DeskState())
        m_record.match.setDesk(desk::deskResuming(match()));
}

Session::Session(Session&& other) noexcept = default;
Session& Session::operator=(Session&& other) noexcept = default;
Session::~Session() = default;

Session Session::open(const std::filesystem::path& path, const Task& task)
{
    // The lock comes before the reading, so that nobody can edit in between.
    std::unique_ptr<FileLock> lock;
    std::string refusal;
    try {
        if (isWriteProtected(path) || isWriteProtected(resolvedPath(path).parent_path()))
            throw Error(Message::tr("the file or its folder is read-only"));
        lock = std::make_unique<FileLock>(path);
    } catch (const Error& error) {
        refusal = error.what();
    }

    StoredMatch stored = readStoredMatch(path, task);
    Session session(std::move(stored.record));
    session.m_lastStored = std::make_shared<FileState>(stored.state);
    session.m_path = resolvedPath(path);
    session.m_viewOnly = !lock;
    session.m_problem = refusal;
    try {
        if (lock)
            session.m_file = std::make_unique<FileEditor>(path, std::move(lock), stored.state);
    } catch (const StoreError& error) {
        session.m_problem = error.what();
    }
    return session;
}

Storage Session::storage() const
{
    if (m_viewOnly)
        return Storage::ViewOnly;
    return m_file ? Storage::Saved : Storage::NotSaved;
}

/// After one failure the file lacks a change, so later ones must not be written on top. It is closed as it stands.
template <typename Function>
void Session::tryToStore(Function write)
{
    try {
        if (m_file)
            write(*m_file);
    } catch (const Error& error) {
        m_problem = error.what();
        closeFile();
    }
}

void Session::closeFile()
{
    if (m_file)
        m_lastStored = std::make_shared<FileState>(m_file->state());
    m_file.reset();
}

Edit Session::apply(const Edit& edit, PrizeIndex game, const Task& task)
{
    const desk::Upkeep upkeep(match(), edit, game);
    tryToStore([&](FileEditor& file) {
        if (file.needsUpgrade())
            file.upgrade(m_record, task);
        file.begin();
    });

    const auto store = [&](const Change& change, const Match& after) {
        tryToStore([&](FileEditor& file) { file.write(change, after, task); });
    };
    Edit inverse;
    try {
        inverse = applyEdit(m_record.match, edit, store);
    } catch (...) {
        tryToStore([](FileEditor& file) { file.rollBack(); });
        throw;
    }
    if (DeskState desk = upkeep.deskAfter(match()); desk != match().desk())
        inverse.insert(inverse.begin(), applyEdit(m_record.match, {change::SetDesk{std::move(desk)}}, store).front());
    return inverse;
}

void Session::moveDesk(const Edit& edit, PrizeIndex game)
{
    apply(edit, game, {});
    tryToStore([](FileEditor& file) { file.commit({}); });
}

Edit Session::perform(const Edit& edit, Step step, const Task& task)
{
    if (m_viewOnly)
        throw Error(Message::tr("this match is open only for viewing, because %1", m_problem));

    LogEntry entry{now(), step.kind, PrizeId::None, step.game + 1,
                   words::joined({std::move(step.text), desk::amendsIn(edit, match())}, " · ")};
    DeckIndex deck = 0;
    if (step.game < match().prizeCount()) {
        deck = match().gameOf(step.game).deck;
        entry.game = match().prize(step.game).id;
        entry.recalled = match().callsOf(step.game);
    }

    // An undo or a redo goes to a state that had been repaired already.
    const bool isFlip = step.kind == LogKind::Undo || step.kind == LogKind::Redo;
    const Flows money(match().accounts(), match().payouts());
    Edit inverse =
        apply(isFlip ? edit : edits::withPagesInStep(match(), edits::withFacesInStep(match(), edit)), step.game, task);

    const auto game = match().indexOf(entry.game);
    // With another deck, the same balls would be other words.
    const NumberSet stillCalled(game && match().gameOf(*game).deck == deck ? match().callsOf(*game) : entry.recalled);
    std::erase_if(entry.recalled, [stillCalled](Ball ball) { return stillCalled.contains(ball); });
    // A game that this edit creates has no id until now.
    if (entry.game == PrizeId::None && step.game < match().prizeCount())
        entry.game = match().prize(step.game).id;

    entry.postings = Flows(match().accounts(), match().payouts()).since(money);
    m_record.log.push_back(std::move(entry));
    tryToStore([this](FileEditor& file) { file.commit(std::span(log()).last(1)); });
    return inverse;
}

void Session::replaceRecord(MatchRecord record)
{
    closeFile();
    m_record = std::move(record);
}

void Session::saveAs(const std::filesystem::path& path, const Task& task)
{
    const std::filesystem::path target = resolvedPath(path);
    checkFile();
    if (!m_file || target != m_path)
        writeTo(target, [] {}, task);
}

void Session::checkFile()
{
    tryToStore([](FileEditor& file) { file.verify(); });
}

void Session::save(const Task& task)
{
    if (!m_lastStored)
        throw Error(Message::tr("the match has no file yet"));
    checkFile();
    if (!m_file)
        writeTo(m_path, [this] { checkNotReplaced(m_path, m_lastStored->totals); }, task);
}

void Session::writeTo(const std::filesystem::path& target, const std::function<void()>& checkTarget, const Task& task)
{
    try {
        auto lock = std::make_unique<FileLock>(target);
        checkTarget();
        m_lastStored = std::make_shared<FileState>(writeWholeFile(target, m_record, task));
        m_file = std::make_unique<FileEditor>(target, std::move(lock), *m_lastStored);
    } catch (const Error& error) {
        if (storage() == Storage::NotSaved)
            m_problem = error.what();
        throw;
    }
    m_path = target;
    m_viewOnly = false;
    m_problem.clear();
}

bool Session::needsUpgrade() const
{
    return m_file && m_file->needsUpgrade();
}

std::filesystem::path Session::strayLog() const
{
    return m_file ? m_file->strayLog() : std::filesystem::path();
}

MatchRecord startRecord(Match match, std::string origin)
{
    std::vector<Posting> opening = Flows(match.accounts(), match.payouts()).since({});
    return {std::move(match),
            {{.time = now(), .kind = LogKind::Start, .text = std::move(origin), .postings = std::move(opening)}}};
}

} // namespace bingo
