#include "core/store/rows.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <xxhash.h>

#include <algorithm>

namespace bingo::rows {
namespace {

/// SQLite stores a number below 2^31 in four bytes.
constexpr std::uint64_t checksumBits = 0x7fff'ffff;

std::uint64_t hashOf(Null /*value*/, std::uint64_t seed)
{
    return XXH3_64bits_withSeed(nullptr, 0, seed);
}

std::uint64_t hashOf(std::int64_t number, std::uint64_t seed)
{
    XXH64_canonical_t bigEndian;
    XXH64_canonicalFromHash(&bigEndian, static_cast<std::uint64_t>(number));
    return XXH3_64bits_withSeed(&bigEndian, sizeof bigEndian, seed);
}

std::uint64_t hashOf(const std::ranges::contiguous_range auto& bytes, std::uint64_t seed)
{
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

} // namespace

std::int64_t checksumOf(const Row& row)
{
    std::uint64_t hash = 0;
    for (const Value& value : row)
        hash = std::visit([seed = hash + value.index()](const auto& content) { return hashOf(content, seed); }, value);
    return static_cast<std::int64_t>(hash & checksumBits);
}

Totals readTotals(SQLite::Database& database)
{
    Totals totals{};
    for (SQLite::Statement rows(database, "SELECT name, total FROM totals"); rows.executeStep();) {
        const auto* const table =
            std::ranges::find(schema::tables, rows.getColumn(0).getString(), &schema::TableFacts::name);
        if (table != schema::tables.end())
            totals[table - schema::tables.begin()] = rows.getColumn(1).getInt64();
    }
    return totals;
}

} // namespace bingo::rows
