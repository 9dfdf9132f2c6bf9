#pragma once

#include "core/model/game.h"
#include "core/store/rows.h"

#include <SQLiteCpp/Statement.h>

namespace bingo::rows {

/// Adds and removes rows, and keeps their checksums and totals right. The caller owns the transaction.
class RowWriter {
public:
    explicit RowWriter(SQLite::Database& database);

    /// A hand fills three columns (face, rule and seed), as does an award. A goal fills two (title and ways), as does a
    /// claimant.
    template <typename... Values>
    void insert(Table table, const Values&... values)
    {
        (keep(values), ...);
        m_row.clear();
        (add(values), ...);
        insertRow(table);
    }

    /// `condition` is SQL.
    void remove(Table table, const std::string& condition);

    void removeUnusedPictures();
    [[nodiscard]] std::int64_t lastLogId() const;
    [[nodiscard]] const Totals& totals() const { return m_totals; }

    /// Must come before the commit.
    void writeTotals();

private:
    template <typename Number>
        requires std::integral<Number> || std::same_as<Number, PrizeId>
    void add(Number number)
    {
        m_row.emplace_back(static_cast<std::int64_t>(number));
    }

    template <typename Content>
    void add(const std::optional<Content>& content)
    {
        if (content)
            add(*content);
        else
            m_row.emplace_back();
    }

    void add(std::string_view text);
    void add(const std::vector<std::string>& lines);
    void add(const Picture& picture);
    void add(const GivenClues& clues);
    void add(Ball ball);
    void add(const Hand& hand);
    void add(const Goal& goal);
    void add(const std::vector<Goal>& goals);
    void add(const IndexSet& set);
    void add(const Holders& holders);
    void add(const Award& award);
    void add(const Claimant& claimant);
    /// A row has only the key of a picture, which the file holds once.
    void keep(const Picture& picture);
    void keep(const auto& /*other*/) {}
    void insertRow(Table table);

    SQLite::Database& m_database;
    Totals m_totals;
    Row m_row;
    std::array<std::optional<SQLite::Statement>, schema::tables.size()> m_inserts;
};

} // namespace bingo::rows
