#pragma once

#include <filesystem>
#include <string_view>

namespace bingo::platform {

/// A private folder among the system's temporary files, deleted with all that is in it. Failures are an Error.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return m_path; }

    /// Makes a new file.
    void write(const std::filesystem::path& name, std::string_view bytes) const;
    void remove(const std::filesystem::path& name) const;

private:
    std::filesystem::path m_path;
};

} // namespace bingo::platform
