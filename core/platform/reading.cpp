#include "core/platform/reading.h"

#include "core/platform/files.h"
#include "core/platform/large_pages.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

namespace bingo::platform {
namespace {

std::string readAll(int descriptor, const SizeCheck& check)
{
    std::string bytes;
    struct stat status{};
    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
        check(status.st_size);
        reserveLarge(bytes, status.st_size);
    }
    std::array<char, 1 << 16> chunk{};
    while (true) {
        const ssize_t count = read(descriptor, chunk.data(), chunk.size());
        if (count == 0)
            return bytes;
        if (count < 0 && errno != EINTR)
            throwSystemError("read the file");
        const std::size_t added = std::max<ssize_t>(count, 0);
        check(bytes.size() + added);
        // Room costs nothing until it is filled, so a pipe's grows in great leaps. Doubling would copy it many times.
        constexpr std::size_t leap = 16;
        constexpr std::size_t firstRoom = std::size_t{16} << 20;
        if (bytes.size() + added > bytes.capacity())
            reserveLarge(bytes, bytes.capacity() < firstRoom ? firstRoom : leap * bytes.capacity());
        bytes.append(chunk.data(), added);
    }
}

} // namespace

std::string readFile(const std::filesystem::path& path, const SizeCheck& check)
{
    const FileDescriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file.isOpen())
        throwSystemError("open the file");
    return readAll(file.get(), check);
}

std::string readFileIfThere(const std::filesystem::path& path)
{
    const FileDescriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file.isOpen() && errno != ENOENT && errno != ENOTDIR)
        throwSystemError("open the file");
    return file.isOpen() ? readAll(file.get(), [](std::size_t) {}) : std::string();
}

std::string readStandardInput(const SizeCheck& check)
{
    return readAll(STDIN_FILENO, check);
}

} // namespace bingo::platform
