#pragma once

#include "core/model/log.h"

#include <filesystem>
#include <span>

namespace bingo {

/// A match file that has every step of another, and further ones.
struct NewerCopy {
    std::filesystem::path file;
    std::size_t furtherSteps;
    LogEntry lastStep;
};

/// The one of `files` that carries `log` furthest. A log says which match it is of, so names and folders play no part.
/// Files that cannot be read are passed over.
[[nodiscard]] std::optional<NewerCopy> findNewerCopy(const Log& log, std::span<const std::filesystem::path> files);

} // namespace bingo
