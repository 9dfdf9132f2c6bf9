#pragma once

#include "core/model/limits.h"
#include "core/platform/files.h"

namespace bingo {

using SizeLimit = void (*)(std::size_t bytes);

/// These throw an Error with the system's reason, or at once if the input is past the size limit.
[[nodiscard]] std::string readFile(const std::filesystem::path& path, SizeLimit check = limits::checkFileBytes);
[[nodiscard]] std::string readStandardInput(SizeLimit check = limits::checkFileBytes);

} // namespace bingo
