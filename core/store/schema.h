#pragma once

#include <array>
#include <cstdint>
#include <string_view>

/// The match file's format. docs/match-file.md describes it.
namespace bingo::schema {

/// "BNGO"
inline constexpr std::int32_t applicationId = 0x424e474f;
inline constexpr std::int32_t version = 1;

/// Released files hold these very statements and are checked against them, so a change needs a new version.
inline constexpr auto statements = std::to_array<std::string_view>({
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

} // namespace bingo::schema
