#include "core/platform/files.h"

#include "core/platform/entropy.h"
#include "core/platform/error.h"
#include "core/platform/message.h"
#include "core/platform/system_files.h"

#include <fmt/core.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace bingo {
namespace {

namespace fs = std::filesystem;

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
        platform::closeFile(m_descriptor);
}

std::string peekFile(const fs::path& path, std::size_t count)
{
    if (std::error_code ignored; !fs::is_regular_file(path, ignored))
        return {};
    try {
        const FileDescriptor file = platform::openToRead(path, platform::IfMissing::Throw);
        std::string bytes(count, '\0');
        bytes.resize(platform::readSome(file.get(), bytes));
        return bytes;
    } catch (const Error&) {
        // Reading the whole file will say why.
        return {};
    }
}

void writeStandardOutput(std::string_view bytes)
{
    platform::writeAll(platform::standardOutput, bytes);
}

void writeFileAtomically(const fs::path& path, std::string_view bytes)
{
    // A stream has no old content to protect, and renaming over it would destroy it.
    if (const FileDescriptor stream = platform::openIfStream(path); stream.isOpen()) {
        platform::writeAll(stream.get(), bytes);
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
    if (std::error_code ignored; fs::exists(model, ignored) && !fs::is_regular_file(model, ignored))
        throw Error(Message::tr("cannot write: it is not an ordinary file"));
    if (isWriteProtected(m_target) || isWriteProtected(m_target.parent_path()))
        throw Error(Message::tr("cannot write: the file or its folder is read-only"));

    const fs::path path =
        m_target.parent_path() / fmt::format("{}{:08x}.tmp", stagingPrefixFor(m_target), platform::randomBits());
    m_file = platform::createLike(path, model);
    m_path = path;
}

StagedFile::~StagedFile()
{
    if (std::error_code ignored; !m_path.empty())
        fs::remove(m_path, ignored);
}

void StagedFile::write(std::string_view bytes)
{
    platform::writeAll(m_file.get(), bytes);
}

void StagedFile::sync()
{
    platform::syncFile(m_file.get());
}

void StagedFile::replaceTarget()
{
    sync();
    // Some network drives rename only closed files.
    m_file = FileDescriptor();
    platform::replaceDurably(m_path, m_target);
    m_path.clear();
}

void StagedFile::removeAbandoned(const fs::path& target)
{
    const fs::path prefix = stagingPrefixFor(target);
    std::error_code ignored;
    for (const fs::path& file : fs::directory_iterator(target.parent_path(), ignored)) {
        if (file.filename().native().starts_with(prefix.native()))
            fs::remove(file, ignored);
    }
}

} // namespace bingo
