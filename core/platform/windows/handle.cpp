#include "core/platform/windows/handle.h"

#include <fcntl.h>
#include <io.h>

#include <system_error>
#include <utility>

namespace bingo::platform {

Handle::~Handle()
{
    if (isOpen())
        CloseHandle(m_handle);
}

FileDescriptor Handle::toDescriptor() &&
{
    if (!isOpen())
        return FileDescriptor();
    FileDescriptor file(_open_osfhandle(reinterpret_cast<std::intptr_t>(m_handle), _O_NOINHERIT));
    if (!file.isOpen())
        throwFailure(Attempt::Open);
    m_handle = nullptr;
    return file;
}

HANDLE handleOf(int descriptor)
{
    return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)); // NOLINT(performance-no-int-to-ptr)
}

Handle openExisting(const std::filesystem::path& path, DWORD access)
{
    return Handle(
        CreateFileW(path.c_str(), access, shareAll, nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

void throwWindowsError(Attempt attempt)
{
    throwFailure(attempt, std::system_category().message(static_cast<int>(GetLastError())));
}

} // namespace bingo::platform
