#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace bingo::platform {

/// Is told how many bytes there are before room is made for them, and throws to refuse them.
using SizeCheck = std::function<void(std::size_t bytes)>;

/// These throw an Error with the system's reason.
[[nodiscard]] std::string readFile(const std::filesystem::path& path, const SizeCheck& check);
[[nodiscard]] std::string readStandardInput(const SizeCheck& check);

/// Empty if there is no such file. For files that the program has written itself.
[[nodiscard]] std::string readFileIfThere(const std::filesystem::path& path);

} // namespace bingo::platform
