#include "core/store/match_file.h"

#include "core/model/limits.h"
#include "core/store/match_reader.h"
#include "core/store/match_writer.h"
#include "core/store/schema.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include <algorithm>

namespace bingo {
namespace {

namespace fs = std::filesystem;
using Cause = StoreError::Cause;

constexpr std::size_t headerBytes = 100;
constexpr int busyMilliseconds = 3000;
constexpr std::array companionSuffixes{"-wal", "-shm", "-journal"};

StoreError translate(const SQLite::Exception& error)
{
    switch (error.getErrorCode()) {
    case SQLITE_FULL:
        return {Cause::Io, "the disk is full"};
    case SQLITE_READONLY:
        return {Cause::ReadOnly, "the file or its folder is read-only"};
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return {Cause::InUse, "another program has locked the file"};
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
        return {Cause::Io, "the drive did not carry out a read or write; it may be full, faulty or removed"};
    case SQLITE_NOMEM:
        return {Cause::Io, "there is not enough memory"};
    default:
        return StoreError::damaged("its structure is broken");
    }
}

/// Keeps SQLite's exceptions inside this file.
template <typename Function>
auto guarded(Function work)
{
    try {
        return work();
    } catch (const SQLite::Exception& error) {
        throw translate(error);
    }
}

std::uint32_t bigEndian(std::string_view header, std::size_t offset, std::size_t length)
{
    std::uint32_t value = 0;
    for (const char byte : header.substr(offset, length))
        value = value << 8 | static_cast<unsigned char>(byte);
    return value;
}

/// Tells the kinds of unusable file apart, which SQLite would all call malformed. The offsets are those of its header.
void checkHeader(std::string_view header, std::uintmax_t fileSize, bool hasWriteAheadLog)
{
    limits::checkFileBytes(fileSize);
    if (!startsLikeDatabase(header))
        throw StoreError(Cause::Foreign, "this is not a Bingo Desk match file");
    const char* const cut = "this match file is cut short, perhaps by a copy that did not finish";
    if (header.size() < headerBytes)
        throw StoreError(Cause::Cut, cut);
    if (bigEndian(header, 68, 4) != schema::applicationId)
        throw StoreError(Cause::Foreign, "this is a database of another program, not a Bingo Desk match file");

    const std::uint32_t sizeField = bigEndian(header, 16, 2);
    const std::uintmax_t pageSize = sizeField == 1 ? 65536 : sizeField;
    // After a crash, the missing pages may be waiting in the write-ahead log.
    if (!hasWriteAheadLog && fileSize < pageSize * bigEndian(header, 28, 4))
        throw StoreError(Cause::Cut, cut);
}

void checkFormat(SQLite::Database& database)
{
    const int version = database.execAndGet("PRAGMA user_version").getInt();
    if (version > schema::version)
        throw StoreError(Cause::Newer, fmt::format("this match file has format {}, from a newer Bingo Desk; this one "
                                                   "reads up to format {}",
                                                   version, schema::version));
    // Anything more, such as a trigger or a view, could run the author's SQL here.
    std::vector<std::string> statements;
    for (SQLite::Statement rows(
             database, "SELECT sql FROM sqlite_master WHERE name NOT GLOB 'sqlite_stat[14]' OR type != 'table'");
         rows.executeStep();)
        statements.push_back(rows.getColumn(0).getString());
    if (version < 1 || !std::ranges::is_permutation(statements, schema::statements))
        throw StoreError::damaged("its tables are not those of a match");
    if (database.execAndGet("PRAGMA integrity_check(1)").getString() != "ok")
        throw StoreError::damaged("its structure is broken");
}

void distrust(SQLite::Database& database)
{
    sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
    sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    database.exec("PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON");
}

MatchRecord readChecked(SQLite::Database& database, const Task& task)
{
    distrust(database);
    const SQLite::Transaction oneMoment(database);
    checkFormat(database);
    try {
        return rows::readMatch(database, task);
    } catch (const Error& error) {
        throw StoreError::damaged(error.what());
    }
}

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
    constexpr std::string_view magic = "SQLite format 3";
    return bytes.size() >= 6 && magic.starts_with(bytes.substr(0, magic.size()));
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

void MatchFile::write(const Change& change, const Match& after)
{
    guarded([&] { rows::writeChange(*m_database, change, after); });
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
