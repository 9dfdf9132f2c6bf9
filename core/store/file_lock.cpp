#include "core/store/file_lock.h"

#include "core/store/store_error.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace bingo {

FileLock::FileLock(const std::filesystem::path& file)
    : m_path(companionOf(file, "-lock"))
{
    // The last holder deletes the lock file as it lets go, so the one just opened may have lost its name.
    do {
        m_file = FileDescriptor(open(m_path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, DEFFILEMODE));
        if (!m_file.isOpen())
            throwSystemError("write in that folder");
        if (flock(m_file.get(), LOCK_EX | LOCK_NB) == 0)
            continue;
        if (errno != EWOULDBLOCK)
            throwSystemError("lock the file");
        throw StoreError(StoreError::Cause::InUse, "the match is open in another window or program");
    } while (!isIntact());
}

FileLock::~FileLock()
{
    if (isIntact())
        unlink(m_path.c_str());
}

bool FileLock::isHeld(const std::filesystem::path& file)
{
    const FileDescriptor lock(open(companionOf(file, "-lock").c_str(), O_RDONLY | O_CLOEXEC));
    return lock.isOpen() && flock(lock.get(), LOCK_SH | LOCK_NB) != 0;
}

bool FileLock::isIntact() const
{
    struct stat held{};
    struct stat named{};
    return fstat(m_file.get(), &held) == 0 && stat(m_path.c_str(), &named) == 0 && held.st_dev == named.st_dev &&
           held.st_ino == named.st_ino;
}

std::filesystem::path companionOf(const std::filesystem::path& file, std::string_view suffix)
{
    return resolvedPath(file).concat(suffix);
}

} // namespace bingo
