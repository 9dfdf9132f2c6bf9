#include "core/store/kept_copy.h"

#include "core/store/database.h"
#include "core/store/match_reader.h"

#include <algorithm>

namespace bingo {
namespace {

/// Upgrading a file adds its payouts to the postings.
bool areSameStep(const LogEntry& a, const LogEntry& b)
{
    return std::tie(a.time, a.kind, a.game, a.text) == std::tie(b.time, b.kind, b.game, b.text);
}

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
        const auto [own, its] = std::ranges::mismatch(log, other, areSameStep);
        if (own != log.begin() && its != other.end() && (!newest || other.back().time > newest->onlyInCopy.back().time))
            newest = KeptCopy{file, {its, other.end()}, {own, log.end()}};
    }
    return newest;
}

std::string titleStoredIn(const std::filesystem::path& draft)
{
    try {
        return guarded([&draft] {
            SQLite::Database database = openAlone(draft);
            return readOnlyTheTitle(database);
        });
    } catch (const Error&) {
        return {};
    }
}

std::string textAwaitingChangesOf(const std::filesystem::path& draft)
{
    try {
        return guarded([&draft] {
            SQLite::Database database = openAlone(draft);
            const auto file = readOnlyTheSourceFile(database);
            return file && file->savedSteps != readOnlyTheLog(database).size() ? file->path : std::string();
        });
    } catch (const Error&) {
        return {};
    }
}

} // namespace bingo
