#include "core/store/kept_copy.h"

#include "core/store/database.h"
#include "core/store/match_reader.h"

#include <algorithm>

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

std::optional<KeptCopy> findKeptCopy(const Log& log, std::span<const std::filesystem::path> files)
{
    std::optional<KeptCopy> newest;
    for (const std::filesystem::path& file : files) {
        const Log other = logOrNothingIn(file);
        const std::size_t shared = std::ranges::mismatch(log, other).in1 - log.begin();
        if (shared > 0 && shared < other.size() && (!newest || other.back().time > newest->lastStep.time))
            newest = KeptCopy{file, other.back(), other.size() - shared, log.size() - shared};
    }
    return newest;
}

} // namespace bingo
