#include "core/store/match_file.h"

#include "core/io/file_signatures.h"
#include "core/model/limits.h"
#include "core/store/database_checks.h"
#include "core/store/match_writer.h"

#include <SQLiteCpp/Database.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include <algorithm>

namespace bingo {
namespace {

namespace fs = std::filesystem;
using Cause = StoreError::Cause;

constexpr int busyMilliseconds = 3000;
constexpr std::array companionSuffixes{"-wal", "-shm", "-journal"};

void writeWhole(SQLite::Database& database, const MatchRecord& record, const Task& task)
{
    // Nobody sees this database until it is complete and synced, so it needs no journal.
    database.exec("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN");
    rows::writeMatch(database, record.match, record.log, task);
    database.exec("COMMIT");
    limits::checkFileBytes(
        database.execAndGet("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").getInt64());
}

bool hasCompanion(const fs::path& path, const char* suffix)
{
    std::error_code ignored;
    return fs::exists(companionOf(path, suffix), ignored);
}

void removeCompanions(const fs::path& path)
{
    std::error_code ignored;
    for (const char* suffix : companionSuffixes)
        fs::remove(companionOf(path, suffix), ignored);
}

/// Lets SQLite finish what a dead process left undone, so that the file is whole without its companions.
void foldCompanions(const fs::path& path) noexcept
{
    sqlite3* handle = nullptr;
    if (sqlite3_open_v2(path.c_str(), &handle, SQLITE_OPEN_READWRITE, nullptr) == SQLITE_OK)
        sqlite3_exec(handle, "PRAGMA journal_mode = DELETE", nullptr, nullptr, nullptr);
    sqlite3_close(handle);
}

/// The old file's write-ahead log must not meet the new file, yet the old file needs it until it is replaced.
void replaceDatabase(StagedFile& staged, const fs::path& path)
{
    staged.sync();
    if (hasCompanion(path, "-wal"))
        foldCompanions(resolvedPath(path));
    removeCompanions(path);
    staged.replaceTarget();
}

} // namespace

bool startsLikeDatabase(std::string_view bytes)
{
    return hasDatabaseSignature(bytes);
}

MatchRecord readMatchFile(const fs::path& path, const Task& task)
{
    std::error_code failure;
    const std::uintmax_t size = fs::file_size(path, failure);
    if (failure)
        throw StoreError(Cause::Io, "cannot open the file: " + failure.message());
    const std::string header = peekFile(path, headerBytes);
    const bool hasLog = hasCompanion(path, "-wal");
    checkHeader(header, size, hasLog);

    // SQLite would create companions for a file that is marked for them but has none, as a copy of an open one is.
    // The only journal ever written is for that mark, so a file is whole beside one that a crash left.
    const bool isMarked = header[18] == 2;
    if (!hasLog && (isMarked || hasCompanion(path, "-journal")))
        return readMatchBytes(readFile(path));
    return guarded([&] {
        SQLite::Database database(resolvedPath(path).string(), SQLite::OPEN_READONLY, busyMilliseconds);
        return readChecked(database, task);
    });
}

MatchRecord readMatchBytes(std::string bytes)
{
    checkHeader(std::string_view(bytes).substr(0, headerBytes), bytes.size(), false);
    // A database in memory cannot be marked as having a write-ahead log.
    for (const std::size_t offset : {18, 19})
        bytes[offset] = bytes[offset] == 2 ? '\1' : bytes[offset];
    return guarded([&] {
        SQLite::Database database(":memory:", SQLite::OPEN_READWRITE);
        const auto size = static_cast<sqlite3_int64>(bytes.size());
        database.check(sqlite3_deserialize(database.getHandle(), "main", reinterpret_cast<unsigned char*>(bytes.data()),
                                           size, size, SQLITE_DESERIALIZE_READONLY));
        return readChecked(database, {});
    });
}

std::string writeMatchBytes(const MatchRecord& record)
{
    return guarded([&] {
        SQLite::Database database(":memory:", SQLite::OPEN_READWRITE);
        writeWhole(database, record, {});
        sqlite3_int64 size = 0;
        const std::unique_ptr<unsigned char, decltype(&sqlite3_free)> bytes(
            sqlite3_serialize(database.getHandle(), "main", &size, 0), sqlite3_free);
        if (!bytes)
            throw std::bad_alloc();
        return std::string(bytes.get(), bytes.get() + size);
    });
}

void writeMatchFile(const fs::path& path, const FileLock& /*lock*/, const MatchRecord& record, const Task& task)
{
    StagedFile staged(path);
    guarded([&] {
        SQLite::Database database(staged.path().string(), SQLite::OPEN_READWRITE);
        writeWhole(database, record, task);
    });
    replaceDatabase(staged, path);
}

void exportFile(const fs::path& path, std::string_view bytes)
{
    if (FileLock::isHeld(path))
        throw StoreError(Cause::InUse, "that file is a match that is open in a window");
    if (!hasCompanion(path, "-wal")) {
        writeFileAtomically(path, bytes);
        return;
    }
    StagedFile staged(path);
    staged.write(bytes);
    replaceDatabase(staged, path);
}

void removeMatchFile(const fs::path& path)
{
    const FileLock lock(path);
    std::error_code failure;
    if (fs::remove(path, failure); failure)
        throw StoreError(Cause::Io, "cannot delete the file: " + failure.message());
    removeCompanions(path);
}

MatchFile::MatchFile(const fs::path& path, std::unique_ptr<FileLock> lock)
    : m_path(resolvedPath(path))
    , m_lock(std::move(lock))
{
    guarded([this] {
        m_database = std::make_unique<SQLite::Database>(m_path.string(), SQLite::OPEN_READWRITE, busyMilliseconds);
        distrust(*m_database);
        m_database->exec("PRAGMA synchronous = FULL");
        if (m_database->execAndGet("PRAGMA journal_mode = WAL").getString() != "wal")
            throw StoreError(Cause::Io, "this drive cannot keep a match safe while it is edited");
        // What is saved must open again, so the file may not outgrow what the reader takes.
        const auto pageSize = static_cast<std::size_t>(m_database->execAndGet("PRAGMA page_size").getInt());
        m_database->exec(fmt::format("PRAGMA max_page_count = {}", limits::fileBytes / pageSize));
    });
}

MatchFile::~MatchFile()
{
    // If this fails, on a full disk or under a reader, the write-ahead log stays and the next opening uses it.
    rollBack();
    m_database->tryExec("PRAGMA wal_checkpoint(TRUNCATE); PRAGMA journal_mode = DELETE");
}

void MatchFile::begin()
{
    guarded([this] { m_database->exec("BEGIN IMMEDIATE"); });
}

void MatchFile::write(const Change& change, const Match& after, const Task& task)
{
    guarded([&] { rows::writeChange(*m_database, change, after, task); });
}

void MatchFile::commit(const LogEntry& entry)
{
    guarded([&] {
        rows::appendLog(*m_database, std::span(&entry, 1));
        m_database->exec("COMMIT");
    });
    // Writes to a deleted file succeed, and are lost.
    int hasMoved = 0;
    sqlite3_file_control(m_database->getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &hasMoved);
    if (hasMoved != 0 || !hasCompanion(m_path, "-wal") || !m_lock->isIntact())
        throw StoreError(Cause::Io, "the file has been moved or deleted, or its drive removed");
}

void MatchFile::rollBack() noexcept
{
    m_database->tryExec("ROLLBACK");
}

} // namespace bingo
