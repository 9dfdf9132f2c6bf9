#pragma once

#include "core/model/change.h"
#include "core/model/log.h"
#include "core/model/task.h"
#include "core/store/file_lock.h"
#include "core/store/store_error.h"

namespace SQLite {
class Database;
} // namespace SQLite

namespace bingo {

/// All that a match file holds.
struct MatchRecord {
    Match match;
    Log log = {};
    bool operator==(const MatchRecord&) const = default;
};

/// Reads a match file without changing it, even while another program edits it. Throws a StoreError.
[[nodiscard]] MatchRecord readMatchFile(const std::filesystem::path& path, const Task& task = {});

/// The same for a file's content.
[[nodiscard]] MatchRecord readMatchBytes(std::string bytes);
[[nodiscard]] std::string writeMatchBytes(const MatchRecord& record);

/// Writes a whole match file, or leaves what was there. `lock` must be that of `path`. Throws an Error.
void writeMatchFile(const std::filesystem::path& path, const FileLock& lock, const MatchRecord& record,
                    const Task& task = {});

/// writeFileAtomically() for any output, but never over a match that is open. Throws an Error.
void exportFile(const std::filesystem::path& path, std::string_view bytes);

/// Deletes a match file and its companions. Throws a StoreError if it is open anywhere.
void removeMatchFile(const std::filesystem::path& path);

} // namespace bingo
