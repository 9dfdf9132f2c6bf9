#include "core/io/files.h"

#include "core/platform/reading.h"

namespace bingo {

std::string readFile(const std::filesystem::path& path, SizeLimit check)
{
    return platform::readFile(path, check);
}

std::string readStandardInput(SizeLimit check)
{
    return platform::readStandardInput(check);
}

} // namespace bingo
