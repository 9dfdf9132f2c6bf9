#include "core/store/match_reader.h"

#include "core/model/life.h"
#include "core/platform/message.h"
#include "core/store/account_rows.h"
#include "core/store/database.h"
#include "core/store/format_rows.h"
#include "core/store/game_reader.h"
#include "core/store/note_rows.h"
#include "core/store/source_rows.h"

#include <fmt/format.h>

#include <set>

namespace bingo {
namespace {

using rows::Fields;
using rows::RowReader;
using rows::Table;
using Cause = StoreError::Cause;

constexpr std::size_t mostClauses = 5;

int readVersion(SQLite::Database& database)
{
    const int version = database.execAndGet("PRAGMA user_version").getInt();
    if (version > schema::newestVersion)
        throw StoreError(
            Cause::Newer,
            Message::tr("this match file has format %1, from a newer Bingo Desk; this one reads up to format %2",
                        version, schema::newestVersion));
    return version;
}

/// The tables that the file has besides those of its version. Any that this release does not know may be passed over.
std::set<std::string> readOptionalTables(RowReader& rows)
{
    std::set<std::string> optional;
    std::vector<std::string> required;
    const bool isWhole = rows.read(Table::Features, [&](Fields& fields) {
        const Label name(fields.text());
        const bool isKnown = std::ranges::any_of(schema::tables, [&](const schema::TableFacts& table) {
            return table.isRequired && table.name == name.text();
        });
        if (fields.flag() && !isKnown)
            required.push_back(name.text());
        else
            optional.insert(name.text());
    });
    if (!required.empty())
        throw StoreError(Cause::Newer,
                         Message::tr("this match file needs a newer Bingo Desk, which knows \"%1\"",
                                     fmt::to_string(fmt::join(required, "\" " + Message::tr("and") + " \""))));
    if (!isWhole)
        rows.noteDamage(Message::tr("its list of features is lost"));
    return optional;
}

/// Anything more, such as a trigger or a view, could run the author's SQL here.
bool hasTablesOf(SQLite::Database& database, int version, std::set<std::string> optional)
{
    std::vector<std::string_view> expected(schema::statementsOf(version).begin(), schema::statementsOf(version).end());
    for (const schema::TableFacts& table : schema::tables) {
        if (optional.erase(std::string(table.name)) > 0)
            expected.push_back(table.featureStatement);
    }

    std::vector<std::string> statements;
    SQLite::Statement entries(database, "SELECT sql, tbl_name, rootpage > 0 FROM sqlite_master "
                                        "WHERE name NOT GLOB 'sqlite_stat[14]' OR type != 'table'");
    while (entries.executeStep()) {
        const bool isTableOrIndex = entries.getColumn(2).getInt() != 0;
        if (!isTableOrIndex || !optional.contains(entries.getColumn(1).getString()))
            statements.push_back(entries.getColumn(0).getString());
    }
    return std::ranges::is_permutation(statements, expected);
}

bool hasSoundStructure(SQLite::Database& database)
{
    std::string verdict;
    return runsWithoutDamage([&] { verdict = database.execAndGet("PRAGMA integrity_check(1)").getString(); }) &&
           verdict == "ok";
}

HouseRules readHouseRules(RowReader& rows)
{
    std::optional<HouseRules> rules;
    const bool isWhole = rows.read(Table::Rules, [&rules](Fields& fields) {
        std::ignore = fields.number();
        rules = HouseRules{fields.flag()};
    });
    if (!isWhole || !rules)
        rows.noteDamage(Message::tr("the house rules are lost"));
    return rules.value_or(HouseRules());
}

Log readLog(RowReader& rows)
{
    auto ledger = readPostings(rows);
    Log log;
    std::size_t lastId = 0;
    const bool isWhole = rows.read(Table::Log, [&](Fields& fields) {
        lastId = fields.number<std::size_t>(1);
        log.push_back({LogTime(fields.number<std::chrono::milliseconds>(0, Fields::year9000)),
                       fields.oneOf<LogKind>(logKindNames), fields.number<GameId>(), fields.number<std::size_t>(),
                       fields.text(), fields.calls(), std::move(ledger[lastId])});
    });
    if (!isWhole || lastId != log.size())
        rows.noteDamage(Message::tr("part of the log is lost"));
    return log;
}

std::optional<GameIndex> gameLastCalledIn(const MatchRecord& record)
{
    const auto call = std::ranges::find(record.log.rbegin(), record.log.rend(), LogKind::Call, &LogEntry::kind);
    return call == record.log.rend() ? std::nullopt : record.match.indexOf(call->game);
}

void refuseAny(std::span<const std::string> damage)
{
    if (!damage.empty())
        throw StoreError::damaged(fmt::format("{}{}",
                                              fmt::join(damage.first(std::min(damage.size(), mostClauses)), "; "),
                                              damage.size() > mostClauses ? "; " + Message::tr("and more") : ""));
}

/// Comes before any other reading.
void checkTables(RowReader& rows, SQLite::Database& database, int version, OnDamage onDamage)
{
    const auto optional = version == 1 ? std::set<std::string>() : readOptionalTables(rows);
    if (!hasTablesOf(database, version, optional))
        rows.noteDamage(Message::tr("its tables are not those of a match"));
    if (onDamage == OnDamage::Refuse)
        refuseAny(rows.damage());
    rows.setFeatures(optional);
}

} // namespace

Log readOnlyTheLog(SQLite::Database& database)
{
    const int version = readVersion(database);
    RowReader rows(database, version);
    checkTables(rows, database, version, OnDamage::Refuse);
    Log log = readLog(rows);
    refuseAny(rows.damage());
    return log;
}

std::optional<SourceFile> readOnlyTheSourceFile(SQLite::Database& database)
{
    const int version = readVersion(database);
    RowReader rows(database, version);
    checkTables(rows, database, version, OnDamage::Refuse);
    return readSourceFile(rows);
}

Contents readContents(SQLite::Database& database, OnDamage onDamage, const Task& task)
{
    const int version = readVersion(database);
    RowReader rows(database, version);
    checkTables(rows, database, version, onDamage);
    MatchRecord record{readGames(rows, readDecks(rows, readFormats(rows), task), task), readLog(rows)};
    record.match.setHouseRules(readHouseRules(rows));
    record.match.setNotes(readNotes(rows, record.match));
    record.match.setAccounts(readAccounts(rows));
    record.match.setSource(readSource(rows));
    if (auto file = readSourceFile(rows); record.match.source())
        record.match.setSourceFile(std::move(file));
    for (const LogEntry& entry : record.log)
        record.match.retireId(entry.game);
    for (const auto& [id, notes] : record.match.notes().games)
        record.match.retireId(id);
    for (const auto& [id, terms] : record.match.accounts().fixedTerms)
        record.match.retireId(id);
    if (version == 1)
        finishPlayedGames(record.match, gameLastCalledIn(record));
    if (rows.damage().empty() && !hasSoundStructure(database))
        rows.noteDamage(Message::tr("its structure is broken"));
    if (onDamage == OnDamage::Refuse)
        refuseAny(rows.damage());
    return {std::move(record), version, rows.totals(), rows.damage()};
}

} // namespace bingo
