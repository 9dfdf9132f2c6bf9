#pragma once

#include "core/store/match_file.h"

#include <QString>

namespace bingo::ui {

/// A draft that stands in for a match's own file while that cannot be written, so that a crash then loses nothing. If
/// the program dies, the first screen offers it, and so does opening that file.
class SafetyCopy {
public:
    /// Each update writes the whole match, so a very large one goes without. A failure is only logged: the window says
    /// NOT SAVED either way.
    void update(const MatchRecord& record, const QString& title);
    /// Takes a draft for the copy. Throws an Error if it is open anywhere.
    void adopt(const std::filesystem::path& draft);
    void remove();

private:
    std::filesystem::path m_path;
    /// Keeps other windows from offering the draft.
    std::unique_ptr<FileLock> m_lock;
};

} // namespace bingo::ui
