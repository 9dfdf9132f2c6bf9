#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace bingo {

/// What the first bytes of a match file say. They tell apart the unusable files that SQLite would all call malformed.
class FileHeader {
public:
    /// `start` is the file's content, or at least its first 100 bytes. Throws a StoreError unless that is a match's.
    explicit FileHeader(std::string_view start);

    [[nodiscard]] static FileHeader of(const std::filesystem::path& file);

    [[nodiscard]] std::uintmax_t statedSize() const { return m_statedSize; }

    /// Whether the file was open in an editor of format version 1, which kept its latest edits in a `-wal` file.
    [[nodiscard]] bool expectsWriteAheadLog() const { return m_expectsLog; }

    /// Throws an Error if a file of this size is cut short or past the limit.
    void checkSize(std::uintmax_t size) const;

    /// A database in memory cannot expect a write-ahead log.
    static void forgetWriteAheadLog(std::string& content);

private:
    std::uintmax_t m_statedSize = 0;
    bool m_expectsLog = false;
};

} // namespace bingo
