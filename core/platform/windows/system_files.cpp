#include "core/platform/system_files.h"

#include "core/platform/message.h"
#include "core/platform/windows/handle.h"

#include <io.h>

#include <algorithm>
#include <thread>

namespace bingo {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largestPiece = std::size_t{1} << 24;

bool isInTheWay(DWORD cause)
{
    return cause == ERROR_SHARING_VIOLATION || cause == ERROR_ACCESS_DENIED;
}

/// A virus scanner or the search index holds each new file for a moment, and one that is being deleted cannot be
/// opened. Returns whether `attempt` succeeded in the end; if not, GetLastError() has its reason.
template <typename Function>
bool patiently(Function attempt)
{
    constexpr int mostAttempts = 20;
    for (int made = 1; !attempt(); ++made) {
        if (made == mostAttempts || !isInTheWay(GetLastError()))
            return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(3 * made));
    }
    return true;
}

/// Empty if there is no such file or folder.
fs::path finalPathOf(const fs::path& path)
{
    const platform::Handle file = platform::openExisting(path);
    std::wstring name(file.isOpen() ? GetFinalPathNameByHandleW(file.get(), nullptr, 0, 0) : 0, L'\0');
    if (name.empty())
        return {};
    name.resize(GetFinalPathNameByHandleW(file.get(), name.data(), static_cast<DWORD>(name.size()), 0));
    // Windows answers in a form that users never see.
    constexpr std::wstring_view onNetwork = LR"(\\?\UNC\)";
    constexpr std::wstring_view onDrive = LR"(\\?\)";
    if (name.starts_with(onNetwork))
        return LR"(\\)" + name.substr(onNetwork.size());
    return name.starts_with(onDrive) ? name.substr(onDrive.size()) : name;
}

} // namespace

// Not weakly_canonical(), which under MinGW follows no links and takes a network path for a folder of this drive.
fs::path resolvedPath(const fs::path& path)
{
    std::error_code failure;
    const fs::path absolute = fs::absolute(path, failure);
    if (failure)
        return path;
    if (fs::path resolved = finalPathOf(absolute); !resolved.empty())
        return resolved;
    const fs::path folder = finalPathOf(absolute.parent_path());
    return folder.empty() ? absolute : folder / absolute.filename();
}

bool isWriteProtected(const fs::path& path)
{
    // On a folder the read-only mark means only that it has its own icon, as Documents does.
    if ((GetFileAttributesW(path.c_str()) & (FILE_ATTRIBUTE_READONLY | FILE_ATTRIBUTE_DIRECTORY)) ==
        FILE_ATTRIBUTE_READONLY)
        return true;
    // Rights, and a locked drive, show only when it is tried.
    static_assert(FILE_WRITE_DATA == FILE_ADD_FILE);
    if (platform::openExisting(path, FILE_WRITE_DATA).isOpen())
        return false;
    return GetLastError() == ERROR_ACCESS_DENIED || GetLastError() == ERROR_WRITE_PROTECT;
}

namespace platform {

FileDescriptor openToRead(const fs::path& path, IfMissing ifMissing)
{
    HANDLE file = nullptr;
    const bool isOpen = patiently([&] {
        file = CreateFileW(path.c_str(), GENERIC_READ, shareAll, nullptr, OPEN_EXISTING, 0, nullptr);
        return file != INVALID_HANDLE_VALUE;
    });
    const bool isMissing = GetLastError() == ERROR_FILE_NOT_FOUND || GetLastError() == ERROR_PATH_NOT_FOUND;
    if (!isOpen && (ifMissing == IfMissing::Throw || !isMissing))
        throwWindowsError(Attempt::Open);
    return Handle(file).toDescriptor();
}

FileDescriptor openIfStream(const fs::path& path)
{
    // Made absolute, NUL, CON and the named pipes all begin alike.
    if (std::error_code ignored; !fs::absolute(path, ignored).native().starts_with(LR"(\\.\)"))
        return FileDescriptor();
    Handle stream(CreateFileW(path.c_str(), GENERIC_WRITE, shareAll, nullptr, OPEN_EXISTING, 0, nullptr));
    if (!stream.isOpen())
        throwWindowsError(Attempt::Open);
    return std::move(stream).toDescriptor();
}

// Who may read a file is its folder's to say.
FileDescriptor createLike(const fs::path& path, const fs::path& /*model*/)
{
    Handle file(
        CreateFileW(path.c_str(), GENERIC_WRITE, shareAll, nullptr, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr));
    if (!file.isOpen())
        throwWindowsError(Attempt::Write);
    return std::move(file).toDescriptor();
}

// Each user has a temporary folder of their own.
void createPrivateFolder(const fs::path& path)
{
    if (!CreateDirectoryW(path.c_str(), nullptr))
        throwWindowsError(Attempt::MakeScratchFolder);
}

std::optional<std::size_t> sizeOfFile(int descriptor)
{
    LARGE_INTEGER size{};
    if (GetFileType(handleOf(descriptor)) != FILE_TYPE_DISK || !GetFileSizeEx(handleOf(descriptor), &size))
        return std::nullopt;
    return size.QuadPart;
}

std::size_t readSome(int descriptor, std::span<char> room)
{
    DWORD count = 0;
    const auto most = static_cast<DWORD>(std::min(room.size(), largestPiece));
    // A broken pipe is how its end is told.
    if (!ReadFile(handleOf(descriptor), room.data(), most, &count, nullptr) && GetLastError() != ERROR_BROKEN_PIPE)
        throwWindowsError(Attempt::Read);
    return count;
}

void writeAll(int descriptor, std::string_view bytes)
{
    for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
        const auto most = static_cast<DWORD>(std::min(bytes.size(), largestPiece));
        if (!WriteFile(handleOf(descriptor), bytes.data(), most, &count, nullptr))
            throwWindowsError(Attempt::Write);
    }
}

void syncFile(int descriptor)
{
    if (!FlushFileBuffers(handleOf(descriptor)))
        throwWindowsError(Attempt::Write);
}

void closeFile(int descriptor) noexcept
{
    _close(descriptor);
}

void replaceDurably(const fs::path& source, const fs::path& target)
{
    if (patiently([&] {
            return MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
        }))
        return;
    // Windows says "Access is denied" of last time's PDF that is still on show.
    if (isInTheWay(GetLastError()))
        throwFailure(Attempt::Replace, Message::tr("another program has it open"));
    throwWindowsError(Attempt::Replace);
}

} // namespace platform
} // namespace bingo
