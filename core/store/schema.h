#pragma once

#include "core/store/old_schemas.h"

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

/// The match file's format. docs/match-file.md describes it.
namespace bingo::schema {

/// "BNGO"
inline constexpr std::int32_t applicationId = 0x424e474f;
inline constexpr std::int32_t newestVersion = 3;

enum class Table : std::uint8_t {
    Features,
    Event,
    Rules,
    Decks,
    Formats,
    Items,
    Books,
    Cards,
    Replacements,
    Checks,
    Games,
    Calls,
    Stages,
    Prizes,
    Claims,
    Desk,
    Tariff,
    Sales,
    Extras,
    Terms,
    Draws,
    Payouts,
    Log,
    Ledger,
    Source,
    SourceFile,
    Pictures,
    Design,
    WordGame,
    WordRows,
    PrintedCards,
    PrintedWords,
    Phones,
    PhoneCards,
    Seats,
    Shouts,
    // Only in version 2.
    Notes,
    Pages
};

struct TableFacts {
    std::string_view name;
    /// The places of the columns that put its rows in order.
    std::string_view key = "1";
};

/// In the order of Table.
inline constexpr auto tables = std::to_array<TableFacts>({{"features"},
                                                          {"event"},
                                                          {"rules"},
                                                          {"decks"},
                                                          {"formats"},
                                                          {"items", "1, 2"},
                                                          {"books"},
                                                          {"cards", "1, 2"},
                                                          {"replacements", "1, 2"},
                                                          {"checks"},
                                                          {"games"},
                                                          {"calls"},
                                                          {"stages", "1, 2"},
                                                          {"prizes", "1, 2"},
                                                          {"claims", "1, 2, 3"},
                                                          {"desk"},
                                                          {"tariff"},
                                                          {"sales"},
                                                          {"extras"},
                                                          {"terms"},
                                                          {"draws"},
                                                          {"payouts"},
                                                          {"log"},
                                                          {"ledger", "1, 2, 3"},
                                                          {"source"},
                                                          {"source_file"},
                                                          {"pictures"},
                                                          {"design"},
                                                          {"word_game"},
                                                          {"word_rows"},
                                                          {"printed_cards", "1, 2"},
                                                          {"printed_words"},
                                                          {"phones"},
                                                          {"phone_cards"},
                                                          {"seats"},
                                                          {"shouts"},
                                                          {"notes", "1, 2"},
                                                          {"pages"}});

[[nodiscard]] constexpr std::size_t indexOf(Table table)
{
    return static_cast<std::size_t>(table);
}

inline constexpr auto version3 = std::to_array<std::string_view>({
    "CREATE TABLE totals (name TEXT PRIMARY KEY, total INTEGER NOT NULL) WITHOUT ROWID",
    "CREATE TABLE features (name TEXT PRIMARY KEY, required INTEGER NOT NULL, checksum INTEGER NOT NULL) WITHOUT ROWID",
    "CREATE TABLE event (id INTEGER PRIMARY KEY, job TEXT NOT NULL, title TEXT NOT NULL, logo TEXT NOT NULL, checksum "
    "INTEGER NOT NULL)",
    "CREATE TABLE rules (id INTEGER PRIMARY KEY, claim_needs_last_call INTEGER NOT NULL, skips_columns INTEGER NOT "
    "NULL, uses_cage INTEGER NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE decks (id INTEGER PRIMARY KEY, highest_ball INTEGER NOT NULL, card_count INTEGER NOT NULL, "
    "checksum INTEGER NOT NULL)",
    "CREATE TABLE formats (deck INTEGER PRIMARY KEY, rows INTEGER NOT NULL, columns INTEGER NOT NULL, "
    "tens_from INTEGER NOT NULL, item_count INTEGER NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE items (deck INTEGER, ball INTEGER, text TEXT NOT NULL, clues TEXT NOT NULL, picture INTEGER, "
    "hides_text INTEGER NOT NULL, artist TEXT, checksum INTEGER NOT NULL, PRIMARY KEY (deck, ball)) WITHOUT ROWID",
    "CREATE TABLE books (deck INTEGER PRIMARY KEY, pages INTEGER NOT NULL, cards_on_page INTEGER NOT NULL, "
    "code TEXT NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE cards (deck INTEGER, position INTEGER, label TEXT NOT NULL, face BLOB NOT NULL, rule TEXT NOT NULL, "
    "seed INTEGER, checksum INTEGER NOT NULL, PRIMARY KEY (deck, position)) WITHOUT ROWID",
    "CREATE TABLE replacements (deck INTEGER, position INTEGER, card INTEGER NOT NULL, "
    "face BLOB NOT NULL, rule TEXT NOT NULL, seed INTEGER, checksum INTEGER NOT NULL, "
    "PRIMARY KEY (deck, position)) WITHOUT ROWID",
    "CREATE TABLE checks (deck INTEGER PRIMARY KEY, added TEXT NOT NULL, unticked TEXT NOT NULL, parts_shared INTEGER "
    "NOT NULL, per_holder INTEGER NOT NULL, pulled TEXT NOT NULL, reprint TEXT NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE games (id INTEGER PRIMARY KEY, previous INTEGER NOT NULL, deck INTEGER NOT NULL, provisional INTEGER "
    "NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE INDEX games_in_order ON games (previous)",
    "CREATE TABLE calls (game INTEGER PRIMARY KEY, balls TEXT NOT NULL, wild TEXT NOT NULL, clues TEXT NOT NULL, "
    "checksum INTEGER NOT NULL)",
    "CREATE TABLE stages (game INTEGER, position INTEGER, starts_at INTEGER, interval INTEGER NOT NULL, page INTEGER "
    "NOT NULL, in_play TEXT NOT NULL, replacements TEXT NOT NULL, holders TEXT NOT NULL, checksum INTEGER NOT NULL, "
    "PRIMARY KEY (game, position)) WITHOUT ROWID",
    "CREATE TABLE prizes (game INTEGER, position INTEGER, stage INTEGER NOT NULL, id INTEGER NOT NULL, name TEXT NOT "
    "NULL, pattern_title TEXT NOT NULL, ways TEXT NOT NULL, finished INTEGER NOT NULL, amount INTEGER, parts INTEGER, "
    "thing TEXT NOT NULL, bonus_calls INTEGER NOT NULL, bonus_amount INTEGER, bonus_parts INTEGER, bonus_thing TEXT "
    "NOT NULL, first_sum INTEGER, first_calls INTEGER, sum_step INTEGER, call_step INTEGER, checksum INTEGER NOT NULL, "
    "PRIMARY KEY (game, position)) WITHOUT ROWID",
    "CREATE TABLE claims (game INTEGER, prize INTEGER, position INTEGER, card INTEGER, name TEXT, call INTEGER NOT "
    "NULL, accepted INTEGER NOT NULL, ball INTEGER, was_complete INTEGER, checksum INTEGER NOT NULL, PRIMARY KEY "
    "(game, prize, position)) WITHOUT ROWID",
    "CREATE TABLE desk (id INTEGER PRIMARY KEY, live INTEGER NOT NULL, phase TEXT NOT NULL, ticked TEXT, screen TEXT "
    "NOT NULL, prizes TEXT NOT NULL, has_claim INTEGER NOT NULL, cards TEXT NOT NULL, read_out TEXT NOT NULL, decision "
    "TEXT NOT NULL, decided_for INTEGER NOT NULL, wrong TEXT NOT NULL, instead TEXT NOT NULL, hidden TEXT NOT "
    "NULL, by_hand INTEGER NOT NULL, interval_end INTEGER NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE tariff (id INTEGER PRIMARY KEY, symbol TEXT NOT NULL, digits INTEGER NOT NULL, decimal_comma INTEGER "
    "NOT NULL, book INTEGER NOT NULL, bundles TEXT NOT NULL, step INTEGER NOT NULL, rounds_up INTEGER NOT NULL, "
    "opening_cash INTEGER NOT NULL, counted INTEGER, checksum INTEGER NOT NULL)",
    "CREATE TABLE sales (id INTEGER PRIMARY KEY, buyer TEXT NOT NULL, books TEXT NOT NULL, paid INTEGER NOT NULL, "
    "paid_by TEXT NOT NULL, time INTEGER NOT NULL, standing TEXT NOT NULL, refund INTEGER NOT NULL, refund_by TEXT NOT "
    "NULL, deck INTEGER NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE extras (id INTEGER PRIMARY KEY, what TEXT NOT NULL, amount INTEGER NOT NULL, "
    "paid_by TEXT NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE terms (prize INTEGER PRIMARY KEY, takings INTEGER NOT NULL, step INTEGER NOT NULL, rounds_up INTEGER "
    "NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE draws (prize INTEGER PRIMARY KEY, card INTEGER NOT NULL, among INTEGER NOT NULL, checksum INTEGER "
    "NOT NULL)",
    "CREATE TABLE payouts (id INTEGER PRIMARY KEY, prize INTEGER NOT NULL, card INTEGER, name TEXT, winner TEXT NOT "
    "NULL, is_bonus INTEGER NOT NULL, among INTEGER NOT NULL, amount INTEGER NOT NULL, thing TEXT NOT NULL, checksum "
    "INTEGER NOT NULL)",
    "CREATE TABLE log (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, kind TEXT NOT NULL, game INTEGER NOT NULL, "
    "game_number INTEGER NOT NULL, text TEXT NOT NULL, recalled TEXT NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE ledger (log INTEGER, flow TEXT, paid_by TEXT, amount INTEGER NOT NULL, checksum INTEGER NOT NULL, "
    "PRIMARY KEY (log, flow, paid_by)) WITHOUT ROWID",
    "CREATE TABLE source (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, last_good TEXT NOT NULL, mistaken TEXT, "
    "checksum INTEGER NOT NULL)",
    "CREATE TABLE source_file (id INTEGER PRIMARY KEY, path TEXT NOT NULL, encoding TEXT NOT NULL, "
    "file_checksum INTEGER NOT NULL, saved_steps INTEGER NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE pictures (key INTEGER PRIMARY KEY, base64 TEXT NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE design (id INTEGER PRIMARY KEY, name TEXT NOT NULL, page INTEGER NOT NULL, accent INTEGER NOT NULL, "
    "second INTEGER NOT NULL, cell INTEGER NOT NULL, text INTEGER NOT NULL, fonts TEXT NOT NULL, corner INTEGER NOT "
    "NULL, gap INTEGER NOT NULL, line INTEGER NOT NULL, is_solid INTEGER NOT NULL, is_large_print INTEGER NOT NULL, "
    "letters TEXT NOT NULL, free_text TEXT NOT NULL, free_picture INTEGER, background INTEGER, cards_on_page INTEGER "
    "NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE word_game (id INTEGER PRIMARY KEY, is_music INTEGER NOT NULL, captions INTEGER NOT NULL, side "
    "INTEGER NOT NULL, free_centre INTEGER NOT NULL, names TEXT NOT NULL, unnamed INTEGER NOT NULL, rounds INTEGER NOT "
    "NULL, two_lines INTEGER NOT NULL, whole_card INTEGER NOT NULL, fresh_cards INTEGER NOT NULL, seed INTEGER NOT "
    "NULL, order_seed INTEGER NOT NULL, "
    "decks TEXT NOT NULL, "
    "earlier_decks TEXT NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE word_rows (position INTEGER PRIMARY KEY, answer TEXT NOT NULL, clue TEXT NOT NULL, picture INTEGER, "
    "is_used INTEGER NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE printed_cards (round INTEGER, card INTEGER, words TEXT NOT NULL, name TEXT NOT NULL, look INTEGER "
    "NOT NULL, checksum INTEGER NOT NULL, PRIMARY KEY (round, card)) WITHOUT ROWID",
    "CREATE TABLE printed_words (id INTEGER PRIMARY KEY, words TEXT NOT NULL, orders TEXT NOT NULL, "
    "checksum INTEGER NOT NULL)",
    "CREATE TABLE phones (id INTEGER PRIMARY KEY, port INTEGER NOT NULL, code_key TEXT NOT NULL, wifi TEXT NOT NULL, "
    "joining_open INTEGER NOT NULL, marks_itself INTEGER NOT NULL, cards_each INTEGER NOT NULL, places INTEGER NOT "
    "NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE phone_cards (deck INTEGER PRIMARY KEY, cards TEXT NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE seats (token TEXT PRIMARY KEY, number INTEGER NOT NULL, name TEXT NOT NULL, standing TEXT NOT NULL, "
    "false_shouts INTEGER NOT NULL, places TEXT NOT NULL, deck INTEGER NOT NULL, unit INTEGER NOT NULL, code TEXT NOT "
    "NULL, sale INTEGER, checksum INTEGER NOT NULL) WITHOUT ROWID",
    "CREATE TABLE shouts (token TEXT PRIMARY KEY, prize INTEGER NOT NULL, cards TEXT NOT NULL, calls TEXT NOT NULL, "
    "was_complete INTEGER NOT NULL, checksum INTEGER NOT NULL) WITHOUT ROWID",
});

/// Empty for a version that there is not.
[[nodiscard]] constexpr std::span<const std::string_view> statementsOf(int version)
{
    if (version == 1)
        return version1;
    if (version == 2)
        return version2;
    return version == newestVersion ? version3 : std::span<const std::string_view>();
}

/// The one that makes that table; empty if none does.
[[nodiscard]] constexpr std::string_view statementFor(std::string_view table,
                                                      std::span<const std::string_view> statements)
{
    constexpr std::string_view lead = "CREATE TABLE ";
    for (const std::string_view statement : statements) {
        if (statement.starts_with(lead) && statement.substr(lead.size(), statement.find(" (") - lead.size()) == table)
            return statement;
    }
    return {};
}

} // namespace bingo::schema
