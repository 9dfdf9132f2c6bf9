#pragma once

#include "core/platform/files.h"

/// Locks that belong to a descriptor: closing another one of the same file leaves them alone, and dying frees them.
namespace bingo::platform {

/// Makes the file if need be. The result is not open if someone else holds the lock. Throws an Error.
[[nodiscard]] FileDescriptor tryToLock(const std::filesystem::path& path);

[[nodiscard]] bool isLocked(const std::filesystem::path& path);

/// Whether `path` still leads to the open file.
[[nodiscard]] bool isNameOf(const FileDescriptor& file, const std::filesystem::path& path);

} // namespace bingo::platform
