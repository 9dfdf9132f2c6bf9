#pragma once

#include "core/platform/files.h"

namespace bingo {

/// These throw an Error with the system's reason, or at once if the input is past the size limit.
[[nodiscard]] std::string readFile(const std::filesystem::path& path);
[[nodiscard]] std::string readStandardInput();

} // namespace bingo
