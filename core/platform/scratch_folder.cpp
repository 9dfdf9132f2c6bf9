#include "core/platform/scratch_folder.h"

#include "core/platform/files.h"

#include <cstdlib>
#include <fstream>

namespace bingo::platform {

ScratchFolder::ScratchFolder()
{
    std::error_code ignored;
    std::string name = std::filesystem::temp_directory_path(ignored) / "bingodesk-XXXXXX";
    if (mkdtemp(name.data()) == nullptr)
        throwSystemError("make a temporary folder");
    m_path = name;
}

ScratchFolder::~ScratchFolder()
{
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

void ScratchFolder::write(const std::filesystem::path& name, std::string_view bytes) const
{
    if (!(std::ofstream(m_path / name, std::ios::binary) << bytes << std::flush))
        throwSystemError("write a temporary file");
}

void ScratchFolder::remove(const std::filesystem::path& name) const
{
    std::error_code ignored;
    std::filesystem::remove(m_path / name, ignored);
}

} // namespace bingo::platform
