#pragma once

#include "core/model/game.h"
#include "core/store/rows.h"

#include <functional>
#include <map>
#include <set>

namespace bingo::rows {

using Pictures = std::map<std::uint64_t, Picture>;

/// The values of one row, taken in turn. Anyone may have written them, so each throws an Error if it does not fit.
class Fields {
public:
    /// Far beyond any real match, and far from overflow.
    static constexpr std::int64_t largestNumber = std::int64_t{1} << 48;
    /// In milliseconds since 1970: the latest time that is believed.
    static constexpr std::int64_t year9000 = 221'845'392'000'000;

    explicit Fields(Row& row)
        : m_row(row)
    {
    }

    template <typename Number = std::int64_t>
    Number number(std::int64_t lowest = 0, std::int64_t highest = largestNumber)
    {
        const auto value = take<std::int64_t>();
        require(value >= lowest && value <= highest);
        return static_cast<Number>(value);
    }

    /// The value of an enum that has those names, in its order.
    template <typename Enum>
    Enum oneOf(std::span<const std::string_view> names)
    {
        const auto name = std::ranges::find(names, text());
        require(name != names.end());
        return static_cast<Enum>(name - names.begin());
    }

    bool flag() { return number(0, 1) == 1; }
    std::string text();
    std::vector<std::string> lines();
    /// None if it is lost.
    Picture picture(const Pictures& pictures);
    GivenClues clues();
    Hand hand();
    Goal goal();
    std::vector<Goal> goals();
    std::vector<Pattern> patterns();
    IndexSet indexSet();
    Holders holders();
    Calls calls();
    Award award();
    Claimant claimant();

    /// Passes over the next value if it is null. One that the file's version does not have counts as null.
    bool skipNull();

    static void require(bool holds);

private:
    template <typename Content>
    Content take()
    {
        require(m_next < m_row.size() && std::holds_alternative<Content>(m_row[m_next]));
        return std::get<Content>(std::move(m_row[m_next++]));
    }

    Row& m_row;
    std::size_t m_next = 0;
};

/// Reads what is whole in a database, and keeps a list of what is not.
class RowReader {
public:
    RowReader(SQLite::Database& database, int version);

    [[nodiscard]] int version() const { return m_version; }

    /// The optional tables that the file lists.
    void setFeatures(std::set<std::string> features) { m_features = std::move(features); }

    /// Gives `take` each row that passes its checksum, in order; it refuses one by throwing an Error. False if any row
    /// was refused, unreadable or lost. A table that the file does not have is whole, and empty.
    [[nodiscard]] bool read(Table table, const std::function<void(Fields&)>& take);

    /// `clause` is such as "the calls of game 2 are lost".
    void noteDamage(std::string_view clause) { m_damage.emplace_back(clause); }

    [[nodiscard]] const std::vector<std::string>& damage() const { return m_damage; }

    /// Of the rows read so far, also in a version that stores none.
    [[nodiscard]] const Totals& totals() const { return m_totals; }

private:
    SQLite::Database& m_database;
    int m_version;
    bool m_hasChecksums;
    std::set<std::string> m_features;
    Totals m_stated{};
    Totals m_totals{};
    std::vector<std::string> m_damage;
};

} // namespace bingo::rows
