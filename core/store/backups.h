#pragma once

#include "core/model/log.h"

#include <filesystem>

namespace bingo {

struct Backup {
    std::filesystem::path file;
    /// Where the match was.
    std::filesystem::path original;
    /// When its log began, which tells apart the matches that have had one name.
    LogTime begun;
    /// When the match was last changed before the copy was made.
    LogTime time;
    /// The length of its log.
    std::size_t steps;
    bool operator==(const Backup&) const = default;
};

/// Dated copies of match files, in a folder for each path.
class Backups {
public:
    /// A match keeps its first, its newest few, and the last one of each of a few days before those. Where an older
    /// copy was put in its place, the backups on both sides of that step back stay too.
    static constexpr std::size_t newestKept = 5;
    static constexpr std::size_t earlierDaysKept = 3;

    explicit Backups(std::filesystem::path folder)
        : m_folder(std::move(folder))
    {
    }

    /// Copies a match file that is not being written, unless it has not changed since its last copy. `log` is the one
    /// that it holds. Throws an Error.
    void keep(const std::filesystem::path& match, const Log& log) const;

    /// Newest first, and of every match that has been at that path.
    [[nodiscard]] std::vector<Backup> of(const std::filesystem::path& match) const;
    [[nodiscard]] std::vector<Backup> all() const;

    void forget(const std::filesystem::path& match) const;

private:
    [[nodiscard]] std::filesystem::path folderOf(const std::filesystem::path& match) const;

    std::filesystem::path m_folder;
};

} // namespace bingo
