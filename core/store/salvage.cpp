#include "core/store/salvage.h"

#include "core/edit/new_matches.h"
#include "core/io/files.h"
#include "core/model/limits.h"
#include "core/store/database.h"
#include "core/store/file_header.h"
#include "core/store/match_reader.h"

namespace bingo {
namespace {

Contents readWhatIsWhole(std::string bytes, const Task& task)
{
    // SQLite reads nothing from a file that is cut short, but it passes over empty pages.
    if (const std::uintmax_t size = FileHeader(bytes).statedSize(); size > bytes.size() && size <= limits::fileBytes)
        bytes.resize(size);
    SQLite::Database database = openBytes(bytes);
    // This makes SQLite pass over a table whose statement is spoilt.
    database.exec("PRAGMA writable_schema = ON");
    return readContents(database, OnDamage::ReadOn, task);
}

} // namespace

std::optional<Salvage> salvageMatchFile(const std::filesystem::path& path, const Task& task)
{
    Contents contents;
    if (!runsWithoutDamage([&] { contents = readWhatIsWhole(readFile(path), task); }))
        return std::nullopt;
    Match& match = contents.record.match;
    if (match.games().empty()) {
        if (match.deckCount() == 0 || match.deck(0)->size() == 0)
            return std::nullopt;
        match.appendGame(matchForCards(*match.deck(0)).gameOf(0));
    }
    return Salvage{std::move(contents.record), std::move(contents.damage)};
}

} // namespace bingo
