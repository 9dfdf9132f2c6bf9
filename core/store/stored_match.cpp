#include "core/store/stored_match.h"

#include "core/model/limits.h"
#include "core/platform/message.h"
#include "core/platform/reading.h"
#include "core/platform/scratch_folder.h"
#include "core/store/database.h"
#include "core/store/file_header.h"

#include <xxhash.h>

namespace bingo {
namespace {

namespace fs = std::filesystem;

constexpr std::array partSuffixes{std::string_view(), journalSuffix, writeAheadSuffix};

bool hasWriteAheadLog(const fs::path& file)
{
    std::error_code absent;
    return fs::file_size(companionOf(file, writeAheadSuffix), absent) > 0 && !absent;
}

Contents readAlone(const fs::path& file, const Task& task)
{
    FileHeader::of(file).checkSize(FileStamp::of(file).size);
    return guarded([&] {
        SQLite::Database database = openAlone(file);
        return readContents(database, OnDamage::Refuse, task);
    });
}

/// Nothing if `read` meets damage.
template <typename Function>
std::optional<Contents> ifSound(Function read)
{
    std::optional<Contents> contents;
    std::ignore = runsWithoutDamage([&] { contents = read(); });
    return contents;
}

StoredMatch storedMatchOf(Contents contents, FileStamp stamp, Leftovers leftovers)
{
    return {std::move(contents.record), {stamp, contents.version, contents.totals, leftovers}};
}

bool continues(const Log& later, const Log& earlier)
{
    return later.size() >= earlier.size() && std::equal(earlier.begin(), earlier.end(), later.begin());
}

/// A copy of a file and its companions, on which a replay can be tried without harm.
class Snapshot {
public:
    explicit Snapshot(fs::path original)
        : m_original(std::move(original))
        , m_stamp(FileStamp::of(m_original))
    {
        for (const std::string_view suffix : partSuffixes) {
            const std::string bytes = bytesOfPart(suffix);
            m_digests.push_back(XXH3_64bits(bytes.data(), bytes.size()));
            if (!bytes.empty())
                m_folder.write(std::string(copyName).append(suffix), bytes);
        }
    }

    [[nodiscard]] bool isCurrent() const
    {
        return std::ranges::equal(partSuffixes, m_digests, {}, [this](std::string_view suffix) {
            const std::string bytes = bytesOfPart(suffix);
            return XXH3_64bits(bytes.data(), bytes.size());
        });
    }

    [[nodiscard]] StoredMatch read(const Task& task) const
    {
        const fs::path copy = m_folder.path() / copyName;
        const bool hasLog = hasWriteAheadLog(copy);
        const Leftovers unused = hasLog ? Leftovers::StrayLog : Leftovers::Needless;
        const bool ownsLog = hasLog && FileHeader::of(copy).expectsWriteAheadLog();
        if (!ownsLog)
            m_folder.remove(std::string(copyName).append(writeAheadSuffix));

        std::optional<Contents> alone;
        std::exception_ptr damage;
        try {
            alone = readAlone(copy, task);
        } catch (const StoreError& error) {
            if (!error.isDamage())
                throw;
            damage = std::current_exception();
        }
        // A file that is whole needs no journal, which could only take back an edit or belong to another file.
        if (alone && !ownsLog)
            return storedMatchOf(std::move(*alone), m_stamp, unused);

        auto replayed = ifSound([&] {
            replayCompanions(copy);
            return readAlone(copy, task);
        });
        if (replayed && (ownsLog || !hasLog) && (!alone || continues(replayed->record.log, alone->record.log)))
            return storedMatchOf(std::move(*replayed), m_stamp, Leftovers::Replayed);
        if (!alone)
            std::rethrow_exception(damage);
        return storedMatchOf(std::move(*alone), m_stamp, unused);
    }

private:
    static constexpr std::string_view copyName = "match";

    /// Empty for a companion that is not there. An editor deletes its journal at any moment.
    [[nodiscard]] std::string bytesOfPart(std::string_view suffix) const
    {
        return platform::readFileIfThere(companionOf(m_original, suffix));
    }

    fs::path m_original;
    FileStamp m_stamp;
    platform::ScratchFolder m_folder;
    std::vector<std::uint64_t> m_digests;
};

} // namespace

FileStamp FileStamp::of(const fs::path& file)
{
    try {
        return {fs::file_size(file), fs::last_write_time(file)};
    } catch (const fs::filesystem_error& error) {
        throw StoreError(StoreError::Cause::Io, Message::tr("cannot open the file: %1", error.code().message()));
    }
}

StoredMatch readStoredMatch(const fs::path& path, const Task& task)
{
    const fs::path file = resolvedPath(path);
    const FileStamp stamp = FileStamp::of(file);
    limits::checkFileBytes(stamp.size);
    if (!hasWriteAheadLog(file)) {
        if (auto contents = ifSound([&] { return readAlone(file, task); }))
            return storedMatchOf(std::move(*contents), stamp, Leftovers::Needless);
    }
    // A file that is read in the middle of a commit fails its check sums too. Only one that stands still is damaged.
    for (;;) {
        const Snapshot snapshot(file);
        try {
            return snapshot.read(task);
        } catch (const StoreError& error) {
            if (!error.isDamage() || snapshot.isCurrent())
                throw;
        }
    }
}

} // namespace bingo
