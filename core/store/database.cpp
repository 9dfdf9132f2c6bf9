#include "core/store/database.h"

#include "core/platform/message.h"
#include "core/platform/paths.h"
#include "core/store/file_header.h"

#include <fmt/core.h>
#include <sqlite3.h>

namespace bingo {
namespace {

using Cause = StoreError::Cause;

constexpr int busyMilliseconds = 3000;

SQLite::Database openDistrusted(const std::string& name, int flags)
{
    SQLite::Database database(name, flags | SQLite::OPEN_NOMUTEX, busyMilliseconds);
    sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
    sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    database.exec("PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON");
    return database;
}

} // namespace

SQLite::Database openAlone(const std::filesystem::path& file)
{
    std::string uri = "file:";
    for (const unsigned char byte : utf8Of(file))
        uri += fmt::format("%{:02x}", byte);
    return openDistrusted(uri + "?immutable=1", SQLite::OPEN_READONLY | SQLite::OPEN_URI);
}

SQLite::Database openBytes(std::string& bytes)
{
    FileHeader::forgetWriteAheadLog(bytes);
    SQLite::Database database = openDistrusted(":memory:", SQLite::OPEN_READWRITE);
    const auto size = static_cast<sqlite3_int64>(bytes.size());
    database.check(sqlite3_deserialize(database.getHandle(), "main", reinterpret_cast<unsigned char*>(bytes.data()),
                                       size, size, SQLITE_DESERIALIZE_READONLY));
    return database;
}

SQLite::Database openForWriting(const std::filesystem::path& file)
{
    SQLite::Database database = openDistrusted(utf8Of(file), SQLite::OPEN_READWRITE);
    // Deleting the journal is what commits, so the folder is synced too.
    database.exec("PRAGMA synchronous = EXTRA");
    return database;
}

void replayCompanions(const std::filesystem::path& file)
{
    guarded([&file] { openForWriting(file).exec("PRAGMA journal_mode = DELETE"); });
}

StoreError translate(const SQLite::Exception& error)
{
    switch (error.getErrorCode()) {
    case SQLITE_FULL:
        return {Cause::Io, Message::tr("the disk is full")};
    case SQLITE_READONLY:
        return {Cause::ReadOnly, Message::tr("the file or its folder is read-only")};
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return {Cause::InUse, Message::tr("another program has locked the file")};
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
        return {Cause::Io,
                Message::tr("the drive did not carry out a read or write; it may be full, faulty or removed")};
    case SQLITE_NOMEM:
        return {Cause::Io, Message::tr("there is not enough memory")};
    default:
        return StoreError::damaged(Message::tr("its structure is broken"));
    }
}

bool runsWithoutDamage(const std::function<void()>& work)
{
    try {
        guarded(work);
        return true;
    } catch (const StoreError& error) {
        if (!error.isDamage())
            throw;
        return false;
    }
}

} // namespace bingo
