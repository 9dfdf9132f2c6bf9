#include "core/store/backups.h"

#include "core/io/text_scanning.h"
#include "core/platform/files.h"
#include "core/platform/message.h"
#include "core/platform/paths.h"
#include "core/platform/reading.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <set>

namespace bingo {
namespace {

namespace fs = std::filesystem;
namespace chrono = std::chrono;

constexpr std::string_view originalName = "original.txt";
constexpr std::string_view extension = ".bingo";

void sortNewestFirst(std::vector<Backup>& backups)
{
    // Some file systems keep times only to the second or two.
    std::ranges::sort(backups, std::greater(),
                      [](const Backup& backup) { return std::pair(backup.time, backup.steps); });
}

std::int64_t millisecondsOf(LogTime time)
{
    return std::max(time, LogTime()).time_since_epoch().count();
}

/// Each is named by its two times, in milliseconds since 1970, and its steps, with dashes between.
std::vector<Backup> backupsIn(const fs::path& folder)
{
    const fs::path original = pathFromUtf8(platform::readFileIfThere(folder / originalName));
    std::vector<Backup> backups;
    std::error_code ignored;
    for (const fs::path& file : fs::directory_iterator(folder, ignored)) {
        const std::string name = utf8Of(file.stem());
        std::string_view rest = name;
        const auto begun = parseWhole(takeUntil(rest, '-'));
        const auto time = parseWhole(takeUntil(rest, '-'));
        const auto steps = parseWhole(rest);
        if (begun && time && steps && file.extension() == extension)
            backups.push_back(
                {file, original, LogTime(chrono::milliseconds(*begun)), LogTime(chrono::milliseconds(*time)), *steps});
    }
    sortNewestFirst(backups);
    return backups;
}

void thinOut(const std::vector<Backup>& newestFirst, const fs::path& justMade)
{
    const auto stepsBackAfter = [&newestFirst](std::size_t index) {
        return index > 0 && newestFirst[index - 1].steps < newestFirst[index].steps;
    };
    std::set<chrono::sys_days> days;
    std::size_t kept = 0;
    for (std::size_t index = 0; index + 1 < newestFirst.size(); ++index) {
        const Backup& backup = newestFirst[index];
        const bool isLastOfItsDay = days.insert(chrono::floor<chrono::days>(backup.time)).second;
        if (kept < Backups::newestKept || (isLastOfItsDay && kept < Backups::newestKept + Backups::earlierDaysKept))
            ++kept;
        else if (std::error_code ignored;
                 backup.file != justMade && !stepsBackAfter(index) && !stepsBackAfter(index + 1))
            fs::remove(backup.file, ignored);
    }
}

} // namespace

void Backups::keep(const fs::path& match, const Log& log) const
{
    const LogTime begun = log.empty() ? LogTime() : log.front().time;
    const fs::path folder = folderOf(match);
    try {
        const auto changed =
            chrono::floor<chrono::milliseconds>(chrono::file_clock::to_sys(fs::last_write_time(match)));
        const fs::path backup =
            folder / fmt::format("{}-{}-{}{}", millisecondsOf(begun), millisecondsOf(changed), log.size(), extension);
        if (fs::exists(backup))
            return;
        fs::create_directories(folder);
        if (!fs::exists(folder / originalName))
            writeFileAtomically(folder / originalName, utf8Of(resolvedPath(match)));
        // Nobody should wait for a backup to be synced. If a power cut spoils it, there are the earlier ones.
        const fs::path unfinished = folder / "unfinished";
        fs::remove(unfinished);
        fs::copy_file(match, unfinished);
        fs::rename(unfinished, backup);
        std::vector<Backup> own = backupsIn(folder);
        std::erase_if(own, [begun](const Backup& other) { return other.begun != begun; });
        thinOut(own, backup);
    } catch (const fs::filesystem_error& error) {
        throw Error(Message::tr("cannot make a backup: %1", error.code().message()));
    }
}

std::vector<Backup> Backups::of(const fs::path& match) const
{
    return backupsIn(folderOf(match));
}

std::vector<Backup> Backups::all() const
{
    std::vector<Backup> backups;
    std::error_code ignored;
    for (const fs::path& folder : fs::directory_iterator(m_folder, ignored))
        std::ranges::move(backupsIn(folder), std::back_inserter(backups));
    sortNewestFirst(backups);
    return backups;
}

void Backups::forget(const fs::path& match) const
{
    std::error_code ignored;
    fs::remove_all(folderOf(match), ignored);
}

fs::path Backups::folderOf(const fs::path& match) const
{
    const std::string path = utf8Of(resolvedPath(match));
    return m_folder / fmt::format("{:016x}", XXH3_64bits(path.data(), path.size()));
}

} // namespace bingo
