#include "core/platform/windows/handle.h"

#include "core/platform/error.h"

#include <fcntl.h>
#include <fmt/core.h>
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
        throwSystemError("open the file");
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

void throwWindowsError(std::string_view action)
{
    const int cause = static_cast<int>(GetLastError());
    throw Error(fmt::format("cannot {}: {}", action, std::system_category().message(cause)));
}

} // namespace bingo::platform
