#include "core/store/file_editor.h"

#include "core/io/files.h"
#include "core/platform/message.h"
#include "core/store/database.h"
#include "core/store/match_writer.h"
#include "core/store/whole_file.h"

#include <fmt/core.h>
#include <sqlite3.h>

namespace bingo {
namespace {

namespace fs = std::filesystem;
using Cause = StoreError::Cause;

[[noreturn]] void throwGone()
{
    throw StoreError(Cause::Io, Message::tr("the file has been moved or deleted, or its drive removed"));
}

bool isThere(const fs::path& path)
{
    std::error_code ignored;
    return fs::exists(path, ignored);
}

fs::path oldFormatCopyOf(const fs::path& path, int version)
{
    return companionOf(path, fmt::format(".version-{}", version));
}

SQLite::Database beginWriting(const fs::path& path)
{
    SQLite::Database database = openForWriting(path);
    database.exec("BEGIN IMMEDIATE");
    return database;
}

} // namespace

/// Rolls back unless it has been committed.
struct FileEditor::Transaction {
    explicit Transaction(const fs::path& path)
        : database(beginWriting(path))
    {
    }

    SQLite::Database database;
    rows::RowWriter rows{database};
};

FileEditor::FileEditor(const fs::path& path, std::unique_ptr<FileLock> lock, const FileState& state)
    : m_path(resolvedPath(path))
    , m_lock(std::move(lock))
    , m_state(state)
{
    clearLeftovers();
}

FileEditor::~FileEditor() = default;

void FileEditor::clearLeftovers()
{
    if (m_state.leftovers == Leftovers::Replayed) {
        replayCompanions(m_path);
        m_state.stamp = FileStamp::of(m_path);
    } else if (m_state.leftovers == Leftovers::StrayLog) {
        const fs::path log = companionOf(m_path, writeAheadSuffix);
        m_strayLog = fs::path(log).concat(".set-aside");
        for (int number = 2; isThere(m_strayLog); ++number)
            m_strayLog = fs::path(log).concat(fmt::format(".set-aside-{}", number));
        std::error_code failure;
        if (fs::rename(log, m_strayLog, failure); failure)
            throw StoreError(Cause::Io, Message::tr("cannot set an old -wal file aside: %1", failure.message()));
    }
    removeLeftovers(m_path);
    StagedFile::removeAbandoned(m_path);
    StagedFile::removeAbandoned(oldFormatCopyOf(m_path, m_state.version));
}

void FileEditor::verifyByStamp()
{
    if (!isThere(m_path))
        throwGone();
    if (!m_lock->isIntact())
        m_lock = std::make_unique<FileLock>(m_path);
    // A program that syncs or restores folders may have touched the file without changing it.
    if (const FileStamp stamp = FileStamp::of(m_path); stamp != m_state.stamp) {
        checkNotReplaced(m_path, m_state.totals);
        m_state.stamp = stamp;
    }
}

void FileEditor::verify()
{
    verifyByStamp();
    if (m_state.version == 1)
        return;
    // Some drives keep times to two seconds only, so the stamp is not proof.
    rows::Totals stated{};
    const bool isSound = runsWithoutDamage([&] {
        SQLite::Database database = openAlone(m_path);
        stated = rows::readTotals(database);
    });
    if (!isSound || stated != m_state.totals)
        throw FileReplaced();
}

void FileEditor::upgrade(const MatchRecord& record, const Task& task)
{
    verify();
    keepOldFormat();
    m_state = writeWholeFile(m_path, record, task);
}

void FileEditor::keepOldFormat()
{
    const fs::path copy = oldFormatCopyOf(m_path, m_state.version);
    if (!isThere(copy)) {
        StagedFile staged(copy, m_path);
        staged.write(readFile(m_path));
        // Opened again, it is only for viewing, and so stays as it was.
        std::error_code ignored;
        fs::permissions(staged.path(), fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write,
                        fs::perm_options::remove, ignored);
        staged.replaceTarget();
    }
}

void FileEditor::begin()
{
    if (m_transaction)
        throw StoreError(Cause::Io, Message::tr("an edit has begun already"));
    verifyByStamp();
    auto transaction = guarded([this] { return std::make_unique<Transaction>(m_path); });
    if (transaction->rows.totals() != m_state.totals)
        throw FileReplaced();
    m_transaction = std::move(transaction);
}

FileEditor::Transaction& FileEditor::transaction() const
{
    if (!m_transaction)
        throw StoreError(Cause::Io, Message::tr("no edit has begun"));
    return *m_transaction;
}

void FileEditor::write(const Change& change, const Match& after, const Task& task)
{
    guarded([&] { writeChange(transaction().rows, change, after, task); });
}

void FileEditor::commit(std::span<const LogEntry> entries)
{
    SQLite::Database& database = transaction().database;
    rows::RowWriter& rows = transaction().rows;
    guarded([&] {
        appendLog(rows, entries);
        rows.writeTotals();
        checkSizeLimit(database);
        database.exec("COMMIT");
    });
    m_state.totals = rows.totals();
    // Writes to a deleted file succeed, and are lost.
    int hasMoved = 0;
    sqlite3_file_control(database.getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &hasMoved);
    m_transaction.reset();
    if (hasMoved != 0)
        throwGone();
    m_state.stamp = FileStamp::of(m_path);
}

void FileEditor::rollBack() noexcept
{
    m_transaction.reset();
}

void checkNotReplaced(const fs::path& path, const rows::Totals& totals)
{
    if (!isThere(path))
        return;
    try {
        if (readStoredMatch(path).state.totals == totals)
            return;
    } catch (const StoreError& error) {
        if (error.cause() == Cause::Io)
            throw;
    }
    throw FileReplaced();
}

} // namespace bingo
