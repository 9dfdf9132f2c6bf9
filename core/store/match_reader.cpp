#include "core/store/match_reader.h"

#include "core/platform/message.h"
#include "core/store/account_rows.h"
#include "core/store/database.h"
#include "core/store/design_rows.h"
#include "core/store/desk_rows.h"
#include "core/store/format_rows.h"
#include "core/store/game_reader.h"
#include "core/store/old_match_reader.h"
#include "core/store/phone_rows.h"
#include "core/store/source_rows.h"
#include "core/store/word_rows.h"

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
        const bool isKnown =
            rows.version() == 2 && !schema::statementFor(name.text(), schema::version2Features).empty();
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
        const std::string_view statement = schema::statementFor(table.name, schema::version2Features);
        if (optional.erase(std::string(table.name)) > 0)
            expected.push_back(version == 2 ? statement : std::string_view());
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
        rules = HouseRules{fields.flag(), !fields.skipNull() && fields.flag(), !fields.skipNull() && fields.flag()};
    });
    if (!isWhole || !rules)
        rows.noteDamage(Message::tr("the house rules are lost"));
    return rules.value_or(HouseRules());
}

void readEventAndChecks(RowReader& rows, const rows::Pictures& pictures, Match& match)
{
    const std::optional<Design> design = readDesign(rows, pictures);
    bool isWhole = rows.read(Table::Event, [&](Fields& fields) {
        std::ignore = fields.number();
        match.setJob(fields.oneOf<Job>(rows::jobNames));
        Event event{fields.text()};
        event.logo = Picture(fields.text());
        event.design = design;
        match.setEvent(std::move(event));
    });
    if (!isWhole)
        match.setJob(likelyJobOf(match));
    isWhole &= rows.read(Table::Checks, [&match](Fields& fields) {
        const auto deck = fields.number<DeckIndex>();
        Check check{fields.patterns()};
        check.unticked = fields.goals();
        check.rules = {fields.flag(), fields.flag()};
        check.pulled = fields.indexSet();
        check.toReprint = fields.indexSet();
        match.setCheck(deck, std::move(check));
    });
    if (!isWhole)
        rows.noteDamage(Message::tr("its title, intervals or lists of cards may be lost"));
}

Log readLog(RowReader& rows)
{
    auto ledger = readPostings(rows);
    Log log;
    std::size_t lastId = 0;
    const bool isWhole = rows.read(Table::Log, [&](Fields& fields) {
        lastId = fields.number<std::size_t>(1);
        log.push_back({LogTime(fields.number<std::chrono::milliseconds>(0, Fields::year9000)),
                       fields.oneOf<LogKind>(logKindNames), fields.number<PrizeId>(), fields.number<std::size_t>(),
                       fields.text(), fields.calls(), std::move(ledger[lastId])});
    });
    if (!isWhole || lastId != log.size())
        rows.noteDamage(Message::tr("part of the log is lost"));
    return log;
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

std::string readOnlyTheTitle(SQLite::Database& database)
{
    const int version = readVersion(database);
    RowReader rows(database, version);
    checkTables(rows, database, version, OnDamage::Refuse);
    std::string title;
    std::ignore = rows.read(Table::Event, [&title](Fields& fields) {
        std::ignore = fields.number();
        std::ignore = fields.text();
        title = fields.text();
    });
    return title;
}

Contents readContents(SQLite::Database& database, OnDamage onDamage, const Task& task)
{
    const int version = readVersion(database);
    RowReader rows(database, version);
    checkTables(rows, database, version, onDamage);
    const rows::Pictures pictures = readPictures(rows);
    const rows::StoredDecks decks = readDecks(rows, readFormats(rows, pictures), task);
    MatchRecord record{{}, readLog(rows)};
    for (const auto& [id, stored] : decks)
        record.match.appendDeck(stored.deck);
    record.match.setHouseRules(readHouseRules(rows));
    Accounts accounts = readAccounts(rows);
    if (std::erase_if(accounts.sales, [&decks](const Sale& sale) { return sale.deck >= decks.size(); }) > 0)
        rows.noteDamage(Message::tr("sales may be missing"));
    record.match.setAccounts(std::move(accounts));
    if (version < schema::newestVersion) {
        readOldGames(rows, decks, record, task);
    } else {
        readGames(rows, decks, record.match, task);
        readEventAndChecks(rows, pictures, record.match);
        readWordGame(rows, pictures, record.match);
        readPayouts(rows, record.match);
        readPhones(rows, record.match);
        record.match.setDesk(readDesk(rows));
    }
    record.match.setSource(readSource(rows));
    if (auto file = readSourceFile(rows); record.match.source())
        record.match.setSourceFile(std::move(file));
    for (const LogEntry& entry : record.log)
        record.match.retireId(entry.game);

    for (const auto& [id, terms] : record.match.accounts().fixedTerms)
        record.match.retireId(id);

    if (rows.damage().empty() && !hasSoundStructure(database))
        rows.noteDamage(Message::tr("its structure is broken"));
    if (onDamage == OnDamage::Refuse)
        refuseAny(rows.damage());
    return {std::move(record), version, rows.totals(), rows.damage()};
}

} // namespace bingo
