#pragma once

#include "core/store/match_reader.h"

namespace bingo {

inline constexpr std::string_view journalSuffix = "-journal";
inline constexpr std::string_view writeAheadSuffix = "-wal";
inline constexpr std::string_view sharedMemorySuffix = "-shm";

/// A quick sign of whether a file has been written to.
struct FileStamp {
    std::uintmax_t size = 0;
    std::filesystem::file_time_type changed = {};
    bool operator==(const FileStamp&) const = default;

    /// Throws a StoreError if there is no such file.
    [[nodiscard]] static FileStamp of(const std::filesystem::path& file);
};

/// What a killed editor left beside a file, and whether the match needs it.
enum class Leftovers : std::uint8_t {
    /// There are none, or none that hold an edit.
    Needless,
    /// The match was read with them replayed.
    Replayed,
    /// A write-ahead log of some other state of the file, such as the one that a backup has replaced.
    StrayLog,
};

/// What an editor must know of the file that it takes on.
struct FileState {
    FileStamp stamp;
    int version = schema::newestVersion;
    rows::Totals totals = {};
    Leftovers leftovers = Leftovers::Needless;
};

struct StoredMatch {
    MatchRecord record;
    FileState state;
};

/// Sets no lock and writes nothing beside the file, so it can neither hinder nor harm an editor. Throws a StoreError.
[[nodiscard]] StoredMatch readStoredMatch(const std::filesystem::path& path, const Task& task = {});

} // namespace bingo
