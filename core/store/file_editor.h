#pragma once

#include "core/store/stored_match.h"

namespace bingo {

/// The one writer of a match file. SQLite has the file open only during a transaction, so between two edits it is an
/// ordinary file that may be copied, and one that has been replaced is noticed. Failures are an Error.
class FileEditor {
public:
    /// `state` must have been read or written under `lock`. Clears away what a killed editor left.
    FileEditor(const std::filesystem::path& path, std::unique_ptr<FileLock> lock, const FileState& state);
    FileEditor(const FileEditor&) = delete;
    FileEditor& operator=(const FileEditor&) = delete;
    ~FileEditor();

    /// As of the last commit.
    [[nodiscard]] const FileState& state() const { return m_state; }

    /// Where a write-ahead log that was not this file's has been put.
    [[nodiscard]] const std::filesystem::path& strayLog() const { return m_strayLog; }

    /// Throws unless the file on the disk is still the one that was last committed to.
    void verify();

    [[nodiscard]] bool needsUpgrade() const { return m_state.version < schema::newestVersion; }

    /// Rewrites the file in the newest format, which a transaction needs. `record` is what it holds.
    void upgrade(const MatchRecord& record, const Task& task);

    void begin();
    void write(const Change& change, const Match& after, const Task& task);

    /// When it returns, the transaction is on the disk and in the file itself.
    void commit(std::span<const LogEntry> entries);
    void rollBack() noexcept;

private:
    struct Transaction;

    void clearLeftovers();
    void verifyByStamp();
    void keepOldFormat();
    [[nodiscard]] Transaction& transaction() const;

    std::filesystem::path m_path;
    std::unique_ptr<FileLock> m_lock;
    FileState m_state;
    std::unique_ptr<Transaction> m_transaction;
    std::filesystem::path m_strayLog;
};

/// Throws a FileReplaced if there is a file at `path` that does not hold the match with these totals.
void checkNotReplaced(const std::filesystem::path& path, const rows::Totals& totals);

} // namespace bingo
