#include "core/platform/files.h"

#include "core/platform/entropy.h"
#include "core/platform/error.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <optional>
#include <system_error>
#include <utility>

namespace bingo {
namespace {

namespace fs = std::filesystem;

void writeAll(int descriptor, std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR)
            throwSystemError("write");
        bytes.remove_prefix(std::max<ssize_t>(count, 0));
    }
}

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

/// A hash stands for the target's name, which may be as long as a name can be.
std::string stagingPrefixFor(const fs::path& target)
{
    return fmt::format(".bingodesk-{:x}-", fs::hash_value(target.filename()));
}

} // namespace

FileDescriptor::FileDescriptor(FileDescriptor&& other) noexcept
    : m_descriptor(std::exchange(other.m_descriptor, -1))
{
}

FileDescriptor& FileDescriptor::operator=(FileDescriptor&& other) noexcept
{
    std::swap(m_descriptor, other.m_descriptor);
    return *this;
}

FileDescriptor::~FileDescriptor()
{
    if (isOpen())
        close(m_descriptor);
}

void throwSystemError(std::string_view action)
{
    const int cause = errno;
    throw Error(fmt::format("cannot {}: {}", action, std::generic_category().message(cause)));
}

std::string peekFile(const fs::path& path, std::size_t count)
{
    if (std::error_code ignored; !fs::is_regular_file(path, ignored))
        return {};
    const FileDescriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::string bytes(count, '\0');
    bytes.resize(std::max<ssize_t>(read(file.get(), bytes.data(), count), 0));
    return bytes;
}

void writeStandardOutput(std::string_view bytes)
{
    writeAll(STDOUT_FILENO, bytes);
}

void writeFileAtomically(const fs::path& path, std::string_view bytes)
{
    // The shell may have opened a file there for appending, which a new file in its place would erase.
    if (const auto descriptor = descriptorNamedBy(path)) {
        writeAll(*descriptor, bytes);
        return;
    }
    // A device or a pipe has no old content to protect, and renaming over it would destroy it.
    if (std::error_code ignored; fs::is_other(path, ignored)) {
        const FileDescriptor device(open(path.c_str(), O_WRONLY | O_CLOEXEC));
        if (!device.isOpen())
            throwSystemError("open the file");
        writeAll(device.get(), bytes);
        return;
    }
    StagedFile staged(path);
    staged.write(bytes);
    staged.replaceTarget();
}

StagedFile::StagedFile(const fs::path& target)
    : StagedFile(target, target)
{
}

StagedFile::StagedFile(const fs::path& target, const fs::path& model)
    : m_target(resolvedPath(target))
{
    struct stat old{};
    const bool exists = stat(model.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        throw Error("cannot write: it is not an ordinary file");
    if (isWriteProtected(m_target) || isWriteProtected(m_target.parent_path()))
        throw Error("cannot write: the file or its folder is read-only");

    const fs::path path =
        m_target.parent_path() / fmt::format("{}{:08x}.tmp", stagingPrefixFor(m_target), platform::randomBits());
    m_file = FileDescriptor(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE));
    if (!m_file.isOpen())
        throwSystemError("write");
    m_path = path;
    if (exists)
        takeOverAccess(m_file.get(), old);
}

StagedFile::~StagedFile()
{
    if (!m_path.empty())
        unlink(m_path.c_str());
}

void StagedFile::write(std::string_view bytes)
{
    writeAll(m_file.get(), bytes);
}

void StagedFile::sync()
{
    if (fsync(m_file.get()) != 0)
        throwSystemError("write");
}

void StagedFile::replaceTarget()
{
    sync();
    if (rename(m_path.c_str(), m_target.c_str()) != 0)
        throwSystemError("replace the file");
    m_path.clear();
    // The new name lasts through a power cut only once the folder is synced. Not every file system can do that.
    const FileDescriptor folder(open(m_target.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (folder.isOpen() && fsync(folder.get()) != 0 && errno != EINVAL)
        throwSystemError("write");
}

void StagedFile::removeAbandoned(const fs::path& target)
{
    const std::string prefix = stagingPrefixFor(target);
    std::error_code ignored;
    for (const fs::path& file : fs::directory_iterator(target.parent_path(), ignored)) {
        if (file.filename().string().starts_with(prefix))
            fs::remove(file, ignored);
    }
}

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

} // namespace bingo
