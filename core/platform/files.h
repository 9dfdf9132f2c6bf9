#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace bingo {

/// Owns a file descriptor.
class FileDescriptor {
public:
    explicit FileDescriptor(int descriptor = -1)
        : m_descriptor(descriptor)
    {
    }
    FileDescriptor(FileDescriptor&& other) noexcept;
    FileDescriptor& operator=(FileDescriptor&& other) noexcept;
    ~FileDescriptor();

    [[nodiscard]] int get() const { return m_descriptor; }
    [[nodiscard]] bool isOpen() const { return m_descriptor >= 0; }

private:
    int m_descriptor;
};

/// The first bytes of a regular file. Empty for anything else, as looking into a pipe would consume it.
[[nodiscard]] std::string peekFile(const std::filesystem::path& path, std::size_t count);

void writeStandardOutput(std::string_view bytes);

/// Replaces a file's content, on the disk by the time it returns. If it throws, the old file is whole.
void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes);

/// A new, empty file beside a target, which it replaces in one step or not at all.
class StagedFile {
public:
    explicit StagedFile(const std::filesystem::path& target);

    /// With the owner and permissions of `model`.
    StagedFile(const std::filesystem::path& target, const std::filesystem::path& model);
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;
    ~StagedFile();

    [[nodiscard]] const std::filesystem::path& path() const { return m_path; }
    void write(std::string_view bytes);
    void sync();
    void replaceTarget();

    /// Deletes what killed programs had staged for `target`. Nobody may be writing it.
    static void removeAbandoned(const std::filesystem::path& target);

private:
    std::filesystem::path m_target;
    std::filesystem::path m_path;
    FileDescriptor m_file;
};

/// Where `path` leads once symbolic links are followed. The file need not exist.
[[nodiscard]] std::filesystem::path resolvedPath(const std::filesystem::path& path);

/// Whether an existing file or folder may not be written. One marked read-only counts, even for root.
[[nodiscard]] bool isWriteProtected(const std::filesystem::path& path);

} // namespace bingo
