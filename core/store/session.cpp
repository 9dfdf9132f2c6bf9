#include "core/store/session.h"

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
}

Session Session::open(const std::filesystem::path& path, const Task& task)
{
    // The lock comes before the reading, so that nobody can edit in between.
    std::unique_ptr<FileLock> lock;
    std::string refusal;
    try {
        if (isWriteProtected(path) || isWriteProtected(resolvedPath(path).parent_path()))
            throw Error("the file or its folder is read-only");
        lock = std::make_unique<FileLock>(path);
    } catch (const Error& error) {
        refusal = error.what();
    }

    Session session(readMatchFile(path, task));
    session.m_path = resolvedPath(path);
    session.m_viewOnly = !lock;
    session.m_problem = refusal;
    try {
        if (lock)
            session.m_file = std::make_unique<MatchFile>(path, std::move(lock));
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
    } catch (const StoreError& error) {
        m_problem = error.what();
        m_file.reset();
    }
}

Edit Session::perform(const Edit& edit, Step step, const Task& task)
{
    if (m_viewOnly)
        throw Error("this match is open only for viewing, because " + m_problem);

    LogEntry entry{now(), step.kind, GameId::None, step.game + 1, std::move(step.text)};
    if (step.game < match().games().size()) {
        entry.game = match().game(step.game).id;
        entry.recalled = match().callsOf(step.game);
    }

    tryToStore([](MatchFile& file) { file.begin(); });
    Edit inverse;
    try {
        inverse = applyEdit(m_record.match, edit, [&](const Change& change, const Match& after) {
            tryToStore([&](MatchFile& file) { file.write(change, after, task); });
        });
    } catch (...) {
        tryToStore([](MatchFile& file) { file.rollBack(); });
        throw;
    }

    const auto game = match().indexOf(entry.game);
    const NumberSet stillCalled(game ? match().callsOf(*game) : entry.recalled);
    std::erase_if(entry.recalled, [stillCalled](Ball ball) { return stillCalled.contains(ball); });
    // A game that this edit creates has no id until now.
    if (entry.game == GameId::None && step.game < match().games().size())
        entry.game = match().game(step.game).id;

    m_record.log.push_back(std::move(entry));
    tryToStore([this](MatchFile& file) { file.commit(log().back()); });
    return inverse;
}

void Session::saveAs(const std::filesystem::path& path, const Task& task)
{
    const std::filesystem::path target = resolvedPath(path);
    if (m_file && target == m_path)
        return;
    try {
        auto lock = std::make_unique<FileLock>(target);
        writeMatchFile(target, *lock, m_record, task);
        m_file = std::make_unique<MatchFile>(target, std::move(lock));
    } catch (const Error& error) {
        if (storage() == Storage::NotSaved)
            m_problem = error.what();
        throw;
    }
    m_path = target;
    m_viewOnly = false;
    m_problem.clear();
}

MatchRecord startRecord(Match match, std::string origin)
{
    return {std::move(match), {{.time = now(), .kind = LogKind::Start, .text = std::move(origin)}}};
}

} // namespace bingo
