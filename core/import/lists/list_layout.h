#pragma once

#include "core/import/layout/doubt.h"
#include "core/import/sources/source.h"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace bingo::importing {

/// Lists of words, calls and sales come from the same cells as cards do.

struct ListRow {
    std::size_t line = 0;
    /// For shownIn() and valueIn().
    std::vector<std::string> cells = {};
    bool followsEmptyLine = false;
};

/// How a table holds a list.
struct ListLayout {
    Split split = Split::None;
    /// Those that hold its items, from 1.
    IndexSet lines;
    /// What each column is: one of the things that this kind of list has, from 1, or 0 if it is left out.
    std::vector<int> roles;

    [[nodiscard]] int roleOf(std::size_t column) const { return column < roles.size() ? roles[column] : 0; }
};

struct ListProposal {
    ListLayout layout;
    /// If it must be put to the user first.
    std::optional<Doubt> doubt = std::nullopt;
};

/// The rows that are not empty, without a code fence. Throws an Error past the limit for a list.
[[nodiscard]] std::vector<ListRow> rowsOfList(const Table& table, Split split);
/// The one that most of the first lines have.
[[nodiscard]] Split likelySplit(const Table& table);
[[nodiscard]] IndexSet linesFrom(std::size_t first);
/// Whether a column only numbers the rows.
[[nodiscard]] bool countsRows(std::span<const ListRow> rows, std::size_t column);

/// Throws a Doubt if the sheet has hidden cells, unless the user has said what to do with them.
[[nodiscard]] const Table& tableOfList(const Source& source, const Instructions& told);
/// The sheets that are on show, or the file itself. Throws an Error for a PDF.
[[nodiscard]] std::vector<Source> sourcesOfList(std::string bytes, const std::string& encoding = {},
                                                const Task& task = {});

/// An answer to a doubt about a list.
[[nodiscard]] Doubt::Answer takeColumns(std::string description, std::string option, const std::vector<int>& columns);
/// For columns, from 0, that are named in the order of their roles.
[[nodiscard]] std::vector<int> rolesOfColumns(const std::vector<int>& columns);

} // namespace bingo::importing
