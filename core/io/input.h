#pragma once

#include "core/io/diagnostics.h"
#include "core/model/match.h"
#include "core/model/task.h"

#include <filesystem>

namespace bingo {

enum class FileKind : std::uint8_t { Script, Stack, CallList, Cards, MatchFile };

/// Judged from the content of decoded text. Throws an InputError if it is empty, or nothing that Bingo Desk reads.
[[nodiscard]] FileKind kindOfText(std::string_view text);

[[nodiscard]] bool isMatchFile(const std::filesystem::path& path);

} // namespace bingo
