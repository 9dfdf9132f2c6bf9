#pragma once

#include "core/model/log.h"

#include <filesystem>
#include <span>

namespace bingo {

/// Another file of a match, with steps that the match's own lacks.
struct KeptCopy {
    std::filesystem::path file;
    /// The steps of each since the two parted.
    Log onlyInCopy;
    Log onlyInMatch;
};

/// Of those among `files` that are such copies, the one that was changed last. The start of a log says which match it
/// is of, so names and folders play no part. Files that cannot be read are passed over.
[[nodiscard]] std::optional<KeptCopy> findKeptCopy(const Log& log, std::span<const std::filesystem::path> files);

/// The path of the text file that lacks this draft's changes. Empty if there is none, or the draft cannot be read.
[[nodiscard]] std::string textAwaitingChangesOf(const std::filesystem::path& draft);

/// That of its night or its cards. Empty if it has none, or cannot be read.
[[nodiscard]] std::string titleStoredIn(const std::filesystem::path& draft);

} // namespace bingo
