#include "core/platform/locking.h"

#include "core/platform/failure.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>

namespace bingo::platform {

FileDescriptor tryToLock(const std::filesystem::path& path)
{
    FileDescriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, DEFFILEMODE));
    if (!file.isOpen())
        throwFailure(Attempt::WriteInFolder);
    if (flock(file.get(), LOCK_EX | LOCK_NB) == 0)
        return file;
    if (errno != EWOULDBLOCK)
        throwFailure(Attempt::Lock);
    return FileDescriptor();
}

bool isLocked(const std::filesystem::path& path)
{
    const FileDescriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    return file.isOpen() && flock(file.get(), LOCK_SH | LOCK_NB) != 0;
}

bool isNameOf(const FileDescriptor& file, const std::filesystem::path& path)
{
    struct stat held{};
    struct stat named{};
    return fstat(file.get(), &held) == 0 && stat(path.c_str(), &named) == 0 && held.st_dev == named.st_dev &&
           held.st_ino == named.st_ino;
}

} // namespace bingo::platform
