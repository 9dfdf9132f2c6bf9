#pragma once

#include <array>
#include <string_view>

namespace bingo::schema {

// Released files hold these very statements and are checked against them, so no list here may ever change.

inline constexpr auto version1 = std::to_array<std::string_view>({
    "CREATE TABLE rules (id INTEGER PRIMARY KEY, claim_needs_last_call INTEGER NOT NULL)",
    "CREATE TABLE decks (id INTEGER PRIMARY KEY, highest_ball INTEGER NOT NULL, card_count INTEGER NOT NULL)",
    "CREATE TABLE cards (deck INTEGER, position INTEGER, label TEXT NOT NULL, holder TEXT NOT NULL, "
    "face BLOB NOT NULL, rule TEXT NOT NULL, seed INTEGER, PRIMARY KEY (deck, position)) WITHOUT ROWID",
    "CREATE TABLE replacements (deck INTEGER, position INTEGER, card INTEGER NOT NULL, "
    "face BLOB NOT NULL, rule TEXT NOT NULL, seed INTEGER, PRIMARY KEY (deck, position)) WITHOUT ROWID",
    "CREATE TABLE games (id INTEGER PRIMARY KEY, previous INTEGER NOT NULL, deck INTEGER NOT NULL, "
    "name TEXT NOT NULL, prize TEXT NOT NULL, continues INTEGER NOT NULL, provisional INTEGER NOT NULL, "
    "pattern_title TEXT NOT NULL, ways TEXT NOT NULL, in_play TEXT NOT NULL, replacements TEXT NOT NULL)",
    "CREATE INDEX games_in_order ON games (previous)",
    "CREATE TABLE calls (game INTEGER PRIMARY KEY, balls TEXT NOT NULL)",
    "CREATE TABLE claims (game INTEGER, position INTEGER, card INTEGER, name TEXT, call INTEGER NOT NULL, "
    "accepted INTEGER NOT NULL, PRIMARY KEY (game, position)) WITHOUT ROWID",
    "CREATE TABLE log (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, kind TEXT NOT NULL, game INTEGER NOT NULL, "
    "game_number INTEGER NOT NULL, text TEXT NOT NULL, recalled TEXT NOT NULL)",
});

/// Each table starts with the columns of version 1.
inline constexpr auto version2 = std::to_array<std::string_view>({
    "CREATE TABLE totals (name TEXT PRIMARY KEY, total INTEGER NOT NULL) WITHOUT ROWID",
    "CREATE TABLE features (name TEXT PRIMARY KEY, required INTEGER NOT NULL, checksum INTEGER NOT NULL) WITHOUT ROWID",
    "CREATE TABLE rules (id INTEGER PRIMARY KEY, claim_needs_last_call INTEGER NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE decks (id INTEGER PRIMARY KEY, highest_ball INTEGER NOT NULL, card_count INTEGER NOT NULL, "
    "checksum INTEGER NOT NULL)",
    "CREATE TABLE cards (deck INTEGER, position INTEGER, label TEXT NOT NULL, holder TEXT NOT NULL, "
    "face BLOB NOT NULL, rule TEXT NOT NULL, seed INTEGER, checksum INTEGER NOT NULL, "
    "PRIMARY KEY (deck, position)) WITHOUT ROWID",
    "CREATE TABLE replacements (deck INTEGER, position INTEGER, card INTEGER NOT NULL, "
    "face BLOB NOT NULL, rule TEXT NOT NULL, seed INTEGER, checksum INTEGER NOT NULL, "
    "PRIMARY KEY (deck, position)) WITHOUT ROWID",
    "CREATE TABLE games (id INTEGER PRIMARY KEY, previous INTEGER NOT NULL, deck INTEGER NOT NULL, "
    "name TEXT NOT NULL, prize TEXT NOT NULL, continues INTEGER NOT NULL, provisional INTEGER NOT NULL, "
    "pattern_title TEXT NOT NULL, ways TEXT NOT NULL, in_play TEXT NOT NULL, replacements TEXT NOT NULL, "
    "finished INTEGER NOT NULL, holders TEXT, checksum INTEGER NOT NULL)",
    "CREATE INDEX games_in_order ON games (previous)",
    "CREATE TABLE calls (game INTEGER PRIMARY KEY, balls TEXT NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE claims (game INTEGER, position INTEGER, card INTEGER, name TEXT, call INTEGER NOT NULL, "
    "accepted INTEGER NOT NULL, ball INTEGER, was_complete INTEGER, checksum INTEGER NOT NULL, "
    "PRIMARY KEY (game, position)) WITHOUT ROWID",
    "CREATE TABLE log (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, kind TEXT NOT NULL, game INTEGER NOT NULL, "
    "game_number INTEGER NOT NULL, text TEXT NOT NULL, recalled TEXT NOT NULL, checksum INTEGER NOT NULL)",
});

/// A file of version 2 has each of these only if it lists it among its features.
inline constexpr auto version2Features = std::to_array<std::string_view>({
    "CREATE TABLE notes (name TEXT, deck INTEGER, value TEXT NOT NULL, checksum INTEGER NOT NULL, "
    "PRIMARY KEY (name, deck)) WITHOUT ROWID",
    "CREATE TABLE formats (deck INTEGER PRIMARY KEY, rows INTEGER NOT NULL, columns INTEGER NOT NULL, "
    "tens_from INTEGER NOT NULL, item_count INTEGER NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE items (deck INTEGER, ball INTEGER, text TEXT NOT NULL, clue TEXT NOT NULL, picture TEXT NOT NULL, "
    "hides_text INTEGER NOT NULL, checksum INTEGER NOT NULL, PRIMARY KEY (deck, ball)) WITHOUT ROWID",
    "CREATE TABLE books (deck INTEGER PRIMARY KEY, pages INTEGER NOT NULL, cards_on_page INTEGER NOT NULL, "
    "code TEXT NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE pages (game INTEGER PRIMARY KEY, page INTEGER NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE tariff (id INTEGER PRIMARY KEY, symbol TEXT NOT NULL, digits INTEGER NOT NULL, "
    "decimal_comma INTEGER NOT NULL, book INTEGER NOT NULL, bundles TEXT NOT NULL, step INTEGER NOT NULL, "
    "rounds_up INTEGER NOT NULL, opening_cash INTEGER NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE sales (id INTEGER PRIMARY KEY, buyer TEXT NOT NULL, books TEXT NOT NULL, paid INTEGER NOT NULL, "
    "paid_by TEXT NOT NULL, time INTEGER NOT NULL, standing TEXT NOT NULL, refund INTEGER NOT NULL, "
    "refund_by TEXT NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE extras (id INTEGER PRIMARY KEY, what TEXT NOT NULL, amount INTEGER NOT NULL, "
    "paid_by TEXT NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE terms (game INTEGER PRIMARY KEY, takings INTEGER NOT NULL, step INTEGER NOT NULL, "
    "rounds_up INTEGER NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE draws (game INTEGER PRIMARY KEY, card INTEGER NOT NULL, among INTEGER NOT NULL, "
    "checksum INTEGER NOT NULL)",
    "CREATE TABLE ledger (log INTEGER, flow TEXT, paid_by TEXT, amount INTEGER NOT NULL, checksum INTEGER NOT NULL, "
    "PRIMARY KEY (log, flow, paid_by)) WITHOUT ROWID",
});

} // namespace bingo::schema
