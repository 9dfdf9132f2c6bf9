#pragma once

#include "core/platform/failure.h"
#include "core/platform/files.h"

#include <windows.h>

namespace bingo::platform {

constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// Owns a handle of Windows. Made from a failed call's result, it is not open.
class Handle {
public:
    explicit Handle(HANDLE handle)
        : m_handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle)
    {
    }
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle();

    [[nodiscard]] HANDLE get() const { return m_handle; }
    [[nodiscard]] bool isOpen() const { return m_handle != nullptr; }

    /// Hands it over, if it is open.
    [[nodiscard]] FileDescriptor toDescriptor() &&;

private:
    HANDLE m_handle;
};

[[nodiscard]] HANDLE handleOf(int descriptor);

/// A file or folder that is there, without getting in anybody's way. With no `access` it can only be asked about.
[[nodiscard]] Handle openExisting(const std::filesystem::path& path, DWORD access = 0);

/// As throwFailure(), with the reason taken from GetLastError().
[[noreturn]] void throwWindowsError(Attempt attempt);

} // namespace bingo::platform
