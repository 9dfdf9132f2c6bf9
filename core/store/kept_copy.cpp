#include "core/store/newer_copy.h"

#include "core/store/database.h"
#include "core/store/match_reader.h"

namespace bingo {
namespace {

Log logOrNothingIn(const std::filesystem::path& file)
{
    try {
        return guarded([&file] {
            SQLite::Database database = openAlone(file);
            return readOnlyTheLog(database);
        });
    } catch (const Error&) {
        return {};
    }
}

} // namespace

std::optional<NewerCopy> findNewerCopy(const Log& log, std::span<const std::filesystem::path> files)
{
    // Every log continues an empty one.
    if (log.empty())
        return std::nullopt;
    std::optional<NewerCopy> newest;
    for (const std::filesystem::path& file : files) {
        const Log other = logOrNothingIn(file);
        if (continues(other, log) && other.size() - log.size() > (newest ? newest->furtherSteps : 0))
            newest = NewerCopy{file, other.size() - log.size(), other.back()};
    }
    return newest;
}

} // namespace bingo
