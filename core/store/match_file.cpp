#include "core/store/match_file.h"

#include "core/io/file_signatures.h"
#include "core/platform/message.h"
#include "core/store/database.h"
#include "core/store/file_header.h"
#include "core/store/whole_file.h"

#include <sqlite3.h>

namespace bingo {

namespace fs = std::filesystem;
using Cause = StoreError::Cause;

MatchRecord readMatchFile(const fs::path& path, const Task& task)
{
    return readStoredMatch(path, task).record;
}

MatchRecord readMatchBytes(std::string bytes)
{
    FileHeader(bytes).checkSize(bytes.size());
    return guarded([&bytes] {
        SQLite::Database database = openBytes(bytes);
        return readContents(database, OnDamage::Refuse, {}).record;
    });
}

std::string writeMatchBytes(const MatchRecord& record)
{
    return guarded([&record] {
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
    writeWholeFile(path, record, task);
}

void exportFile(const fs::path& path, std::string_view bytes)
{
    if (FileLock::isHeld(path))
        throw StoreError(Cause::InUse, Message::tr("that file is a match that is open in a window"));
    writeFileAtomically(path, bytes);
    if (hasDatabaseSignature(bytes))
        removeLeftovers(path);
}

void removeMatchFile(const fs::path& path)
{
    const FileLock lock(path);
    std::error_code failure;
    if (fs::remove(path, failure); failure)
        throw StoreError(Cause::Io, Message::tr("cannot delete the file: %1", failure.message()));
    removeLeftovers(path);
}

} // namespace bingo
