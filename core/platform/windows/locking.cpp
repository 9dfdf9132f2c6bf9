#include "core/platform/locking.h"

#include "core/platform/windows/handle.h"

namespace bingo::platform {

// The lock is the file held open for nobody else to write. Byte ranges would do too, but Windows frees those of a dead
// process only "in time". While it is held the file cannot be deleted, so it deletes itself.
FileDescriptor tryToLock(const std::filesystem::path& path)
{
    Handle file(CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ, nullptr, OPEN_ALWAYS,
                            FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE, nullptr));
    if (!file.isOpen() && GetLastError() != ERROR_SHARING_VIOLATION)
        throwWindowsError(Attempt::WriteInFolder);
    return std::move(file).toDescriptor();
}

bool isLocked(const std::filesystem::path& path)
{
    return !openExisting(path, GENERIC_WRITE).isOpen() && GetLastError() == ERROR_SHARING_VIOLATION;
}

bool isNameOf(const FileDescriptor& file, const std::filesystem::path& path)
{
    // Nobody can have put another file in its place, but its drive can have been removed and put back.
    BY_HANDLE_FILE_INFORMATION held{};
    return GetFileInformationByHandle(handleOf(file.get()), &held) && openExisting(path).isOpen();
}

} // namespace bingo::platform
