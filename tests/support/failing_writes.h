#pragma once

#include <filesystem>

#ifdef _WIN32
#include "core/platform/windows/handle.h"
#else
#include "tests/support/file_size_limit.h"
#endif

namespace bingo::test {

/// Makes the system really refuse to write a file, for as long as it lives. On Windows the file is held open as other
/// programs hold theirs; elsewhere the disk is full past `room` bytes.
class FailingWrites {
public:
#ifdef _WIN32
    explicit FailingWrites(const std::filesystem::path& file, std::size_t /*room*/ = 1)
        : m_cause(CreateFileW(file.c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr))
    {
    }

private:
    platform::Handle m_cause;
#else
    explicit FailingWrites(const std::filesystem::path& /*file*/, std::size_t room = 1)
        : m_cause(room)
    {
    }

private:
    FileSizeLimit m_cause;
#endif
};

} // namespace bingo::test
