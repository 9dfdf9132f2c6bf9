#pragma once

#include "core/store/match_file.h"

namespace bingo {

class FileEditor;
struct FileState;

/// What the log will say of an edit.
struct Step {
    LogKind kind = LogKind::Revision;
    PrizeIndex game = 0;
    std::string text = {};
};

enum class Storage : std::uint8_t {
    /// Every change so far is on the disk.
    Saved,
    /// A write failed, or there is no file. The match goes on in memory.
    NotSaved,
    /// The file may not be edited, so neither may the match.
    ViewOnly,
};

/// An open match, its log and its file: the one path that every edit takes.
class Session {
public:
    /// In memory until saveAs() succeeds.
    explicit Session(MatchRecord record);
    Session(Session&& other) noexcept;
    Session& operator=(Session&& other) noexcept;
    ~Session();

    /// For editing if it can be, and else for viewing. Throws a StoreError for a file that cannot be read.
    [[nodiscard]] static Session open(const std::filesystem::path& path, const Task& task = {});

    [[nodiscard]] const MatchRecord& record() const { return m_record; }
    [[nodiscard]] const Match& match() const { return m_record.match; }
    [[nodiscard]] const Log& log() const { return m_record.log; }
    [[nodiscard]] const std::filesystem::path& path() const { return m_path; }

    [[nodiscard]] Storage storage() const;

    /// Why the match is not saved, or is only for viewing.
    [[nodiscard]] const std::string& problem() const { return m_problem; }

    /// Applies, logs and commits an edit, and returns its inverse. A refused edit throws an Error and leaves no trace.
    /// So does one that is cancelled. A failed write does not throw, since the game must go on: it shows in storage().
    /// Whatever the edit, the waiting games keep one face for each card, a stage its game's page, and the desk in step.
    Edit perform(const Edit& edit, Step step, const Task& task = {});

    /// The same for a change of the desk's state alone, which is no step of the log.
    void moveDesk(const Edit& edit, PrizeIndex game);

    /// Goes on from another state of the match, which the file gets with the next save().
    void replaceRecord(MatchRecord record);

    /// Writes everything to `path` and carries on there. If it throws, the match is stored as it was before.
    void saveAs(const std::filesystem::path& path, const Task& task = {});

    /// Looks whether the file is still there and still this match. If not, that shows in storage().
    void checkFile();

    /// Makes the file at path() hold the match. Throws a FileReplaced rather than write over what someone else wrote.
    void save(const Task& task = {});

    /// Whether the next edit will rewrite the whole file in the newest format.
    [[nodiscard]] bool needsUpgrade() const;

    /// Empty unless the file had a `-wal` file beside it that was not its own, which has been moved there.
    [[nodiscard]] std::filesystem::path strayLog() const;

private:
    template <typename Function>
    void tryToStore(Function write);
    void closeFile();
    /// Begins a transaction, which is rolled back if this throws.
    Edit apply(const Edit& edit, PrizeIndex game, const Task& task);

    /// `checkTarget` runs under the target's lock.
    void writeTo(const std::filesystem::path& target, const std::function<void()>& checkTarget, const Task& task);

    MatchRecord m_record;
    std::filesystem::path m_path;
    std::unique_ptr<FileEditor> m_file;
    /// What the file held when writing to it stopped.
    std::shared_ptr<const FileState> m_lastStored;
    std::string m_problem;
    bool m_viewOnly = false;
};

/// A match whose log says how it began.
[[nodiscard]] MatchRecord startRecord(Match match, std::string origin);

} // namespace bingo
