#include "core/store/database_checks.h"

#include "core/model/limits.h"
#include "core/store/match_reader.h"
#include "core/store/schema.h"

#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include <algorithm>

namespace bingo {
namespace {

using Cause = StoreError::Cause;

std::uint32_t bigEndian(std::string_view header, std::size_t offset, std::size_t length)
{
    std::uint32_t value = 0;
    for (const char byte : header.substr(offset, length))
        value = value << 8 | static_cast<unsigned char>(byte);
    return value;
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

} // namespace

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

// The offsets are those of SQLite's header.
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

} // namespace bingo
