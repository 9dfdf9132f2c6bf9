#pragma once

#include "core/platform/files.h"

#include <cstdint>
#include <optional>
#include <span>

/// The steps of reading and writing that each system does in its own way. They throw an Error with its reason.
namespace bingo::platform {

constexpr int standardInput = 0;
constexpr int standardOutput = 1;

enum class IfMissing : std::uint8_t { Throw, StayClosed };

/// Others may go on writing, moving and deleting the file.
[[nodiscard]] FileDescriptor openToRead(const std::filesystem::path& path, IfMissing ifMissing);

/// Not open unless `path` names a device, a pipe or one of this process's own streams.
[[nodiscard]] FileDescriptor openIfStream(const std::filesystem::path& path);

/// A file that is not there yet, as private as `model` if that exists.
[[nodiscard]] FileDescriptor createLike(const std::filesystem::path& path, const std::filesystem::path& model);

/// One that only this user can look into.
void createPrivateFolder(const std::filesystem::path& path);

/// Nothing for a pipe or a device.
[[nodiscard]] std::optional<std::size_t> sizeOfFile(int descriptor);

/// How many bytes came; 0 at the end.
[[nodiscard]] std::size_t readSome(int descriptor, std::span<char> room);

void writeAll(int descriptor, std::string_view bytes);

/// Returns once the content is on the disk.
void syncFile(int descriptor);

void closeFile(int descriptor) noexcept;

/// Gives `source` the name `target` in one step, which lasts through a power cut.
void replaceDurably(const std::filesystem::path& source, const std::filesystem::path& target);

} // namespace bingo::platform
