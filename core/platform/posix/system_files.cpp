#include "core/platform/system_files.h"

#include "core/platform/failure.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <tuple>

namespace bingo {
namespace {

namespace fs = std::filesystem;

/// As many as the system itself follows.
constexpr int mostLinks = 40;

/// Where a symbolic link points, even at nothing; empty for anything else.
fs::path targetOfLink(const fs::path& path)
{
    std::error_code failure;
    const fs::path target = fs::read_symlink(path, failure);
    return failure ? fs::path() : path.parent_path() / target;
}

/// 1 for /dev/stdout, and the like for any other name of a descriptor that this process has open.
std::optional<int> descriptorNamedBy(fs::path path)
{
    std::error_code ignored;
    for (int link = 0; link < mostLinks && !path.empty(); ++link, path = targetOfLink(path)) {
        const std::string name = path.filename().string();
        if (int number = 0; fs::equivalent(path.parent_path(), "/dev/fd", ignored) &&
                            std::from_chars(name.data(), name.data() + name.size(), number).ec == std::errc())
            return number;
    }
    return std::nullopt;
}

/// Gives a file the owner, group and permissions of the one that it will replace, as far as the system allows: only
/// root may give a file away, and some drives know no owners.
void takeOverAccess(int descriptor, const struct stat& old)
{
    if (fchown(descriptor, old.st_uid, old.st_gid) != 0)
        std::ignore = fchown(descriptor, static_cast<uid_t>(-1), old.st_gid);
    fchmod(descriptor, old.st_mode & ACCESSPERMS);
}

} // namespace

fs::path resolvedPath(const fs::path& path)
{
    std::error_code failure;
    fs::path resolved = fs::weakly_canonical(fs::absolute(path, failure), failure);
    // That leaves a link to a file that is not there.
    for (int link = 0; link < mostLinks && !failure && !targetOfLink(resolved).empty(); ++link)
        resolved = fs::weakly_canonical(targetOfLink(resolved), failure);
    return failure ? path : resolved;
}

bool isWriteProtected(const fs::path& path)
{
    struct stat status{};
    if (stat(path.c_str(), &status) != 0)
        return false;
    return (status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || access(path.c_str(), W_OK) != 0;
}

namespace platform {

FileDescriptor openToRead(const fs::path& path, IfMissing ifMissing)
{
    FileDescriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file.isOpen() && (ifMissing == IfMissing::Throw || (errno != ENOENT && errno != ENOTDIR)))
        throwFailure(Attempt::Open);
    return file;
}

FileDescriptor openIfStream(const fs::path& path)
{
    // The shell may have opened a file there for appending, which opening it again would undo.
    const auto inherited = descriptorNamedBy(path);
    if (std::error_code ignored; !inherited && !fs::is_other(path, ignored))
        return FileDescriptor();
    FileDescriptor stream(inherited ? fcntl(*inherited, F_DUPFD_CLOEXEC, 0) : open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (!stream.isOpen())
        throwFailure(Attempt::Open);
    return stream;
}

FileDescriptor createLike(const fs::path& path, const fs::path& model)
{
    FileDescriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE));
    if (!file.isOpen())
        throwFailure(Attempt::Write);
    if (struct stat old{}; stat(model.c_str(), &old) == 0)
        takeOverAccess(file.get(), old);
    return file;
}

void createPrivateFolder(const fs::path& path)
{
    if (mkdir(path.c_str(), S_IRWXU) != 0)
        throwFailure(Attempt::MakeScratchFolder);
}

std::optional<std::size_t> sizeOfFile(int descriptor)
{
    struct stat status{};
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode))
        return std::nullopt;
    return status.st_size;
}

std::size_t readSome(int descriptor, std::span<char> room)
{
    while (true) {
        if (const ssize_t count = read(descriptor, room.data(), room.size()); count >= 0)
            return count;
        if (errno != EINTR)
            throwFailure(Attempt::Read);
    }
}

void writeAll(int descriptor, std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR)
            throwFailure(Attempt::Write);
        bytes.remove_prefix(std::max<ssize_t>(count, 0));
    }
}

void syncFile(int descriptor)
{
    if (fsync(descriptor) != 0)
        throwFailure(Attempt::Write);
}

void closeFile(int descriptor) noexcept
{
    close(descriptor);
}

void replaceDurably(const fs::path& source, const fs::path& target)
{
    if (rename(source.c_str(), target.c_str()) != 0)
        throwFailure(Attempt::Replace);
    // The new name lasts through a power cut only once the folder is synced. Not every file system can do that.
    const FileDescriptor folder(open(target.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (folder.isOpen() && fsync(folder.get()) != 0 && errno != EINVAL)
        throwFailure(Attempt::Write);
}

} // namespace platform
} // namespace bingo
