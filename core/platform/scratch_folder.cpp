#include "core/platform/scratch_folder.h"

#include "core/platform/entropy.h"
#include "core/platform/failure.h"
#include "core/platform/system_files.h"

#include <fmt/core.h>

namespace bingo::platform {

ScratchFolder::ScratchFolder()
{
    std::error_code error;
    m_path =
        std::filesystem::temp_directory_path(error) / fmt::format("bingodesk-{:08x}{:08x}", randomBits(), randomBits());
    if (error)
        throwFailure(Attempt::MakeScratchFolder, error.message());
    createPrivateFolder(m_path);
}

ScratchFolder::~ScratchFolder()
{
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

void ScratchFolder::write(const std::filesystem::path& name, std::string_view bytes) const
{
    writeAll(createLike(m_path / name, {}).get(), bytes);
}

void ScratchFolder::remove(const std::filesystem::path& name) const
{
    std::error_code ignored;
    std::filesystem::remove(m_path / name, ignored);
}

} // namespace bingo::platform
