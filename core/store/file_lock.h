#pragma once

#include "core/io/files.h"

namespace bingo {

/// The right to edit a match file, held by one window or process at a time. The system frees it if the holder dies.
/// It locks a file of its own, since on network drives a second lock on the database would collide with SQLite's.
class FileLock {
public:
    /// Throws a StoreError if someone else has the right.
    explicit FileLock(const std::filesystem::path& file);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    [[nodiscard]] static bool isHeld(const std::filesystem::path& file);

    /// False once the lock file has been deleted, or its drive removed.
    [[nodiscard]] bool isIntact() const;

private:
    std::filesystem::path m_path;
    FileDescriptor m_file;
};

/// "night.bingo-wal" for "night.bingo" and "-wal".
[[nodiscard]] std::filesystem::path companionOf(const std::filesystem::path& file, std::string_view suffix);

} // namespace bingo
