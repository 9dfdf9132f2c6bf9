#include "core/io/files.h"

#include "core/model/limits.h"
#include "core/platform/reading.h"

namespace bingo {

std::string readFile(const std::filesystem::path& path)
{
    return platform::readFile(path, limits::checkFileBytes);
}

std::string readStandardInput()
{
    return platform::readStandardInput(limits::checkFileBytes);
}

} // namespace bingo
