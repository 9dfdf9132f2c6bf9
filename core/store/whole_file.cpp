#include "core/store/whole_file.h"

#include "core/model/limits.h"
#include "core/platform/message.h"
#include "core/store/database.h"
#include "core/store/match_writer.h"

#include <fmt/core.h>

namespace bingo {

std::size_t rowCountOf(const MatchRecord& record)
{
    std::size_t rows = record.match.prizeCount() + record.log.size();
    for (DeckIndex deck = 0; deck < record.match.deckCount(); ++deck)
        rows += record.match.deck(deck)->size();
    return rows;
}

rows::Totals writeWhole(SQLite::Database& database, const MatchRecord& record, const Task& task)
{
    database.exec(fmt::format("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN; "
                              "PRAGMA application_id = {}; PRAGMA user_version = {}",
                              schema::applicationId, schema::newestVersion));
    for (const std::string_view statement : schema::statementsOf(schema::newestVersion))
        database.exec(std::string(statement));
    rows::RowWriter rows(database);
    writeMatch(rows, record.match, task);
    appendLog(rows, record.log);
    rows.writeTotals();
    checkSizeLimit(database);
    database.exec("COMMIT");
    return rows.totals();
}

FileState writeWholeFile(const std::filesystem::path& path, const MatchRecord& record, const Task& task)
{
    StagedFile staged(path);
    const rows::Totals totals = guarded([&] {
        SQLite::Database database = openForWriting(staged.path());
        return writeWhole(database, record, task);
    });
    staged.replaceTarget();
    // The old file needed them until now. If they outlast a crash here, the reader will see that they are not ours.
    removeLeftovers(path);
    return {.stamp = FileStamp::of(path), .totals = totals};
}

void checkSizeLimit(SQLite::Database& database)
{
    const auto number = [&database](const char* sql) { return database.execAndGet(sql).getInt64(); };
    if (std::cmp_greater(number("PRAGMA page_count") * number("PRAGMA page_size"), limits::fileBytes))
        throw StoreError(StoreError::Cause::Io, Message::tr("the match is larger than the limit of %1 MiB for a file",
                                                            limits::fileBytes >> 20));
}

void removeLeftovers(const std::filesystem::path& path)
{
    std::error_code ignored;
    for (const std::string_view suffix : {journalSuffix, writeAheadSuffix, sharedMemorySuffix})
        std::filesystem::remove(companionOf(path, suffix), ignored);
}

} // namespace bingo
