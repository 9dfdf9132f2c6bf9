#include "core/platform/reading.h"

#include "core/platform/large_pages.h"
#include "core/platform/system_files.h"

#include <array>

namespace bingo::platform {
namespace {

std::string readAll(int descriptor, const SizeCheck& check)
{
    std::string bytes;
    if (const auto size = sizeOfFile(descriptor)) {
        check(*size);
        reserveLarge(bytes, *size);
    }
    std::array<char, 1 << 16> chunk{};
    while (true) {
        const std::size_t added = readSome(descriptor, chunk);
        if (added == 0)
            return bytes;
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
    return readAll(openToRead(path, IfMissing::Throw).get(), check);
}

std::string readFileIfThere(const std::filesystem::path& path)
{
    const FileDescriptor file = openToRead(path, IfMissing::StayClosed);
    return file.isOpen() ? readAll(file.get(), [](std::size_t) {}) : std::string();
}

std::string readStandardInput(const SizeCheck& check)
{
    return readAll(standardInput, check);
}

} // namespace bingo::platform
