#pragma once

#include "core/model/game.h"
#include "core/model/task.h"

#include <functional>
#include <string>
#include <variant>
#include <vector>

/// A report as a value. The window, the paper, the clipboard and the CSV all come from one.
namespace bingo::report {

/// Money, as it is to be written.
struct Amount {
    std::string text;
    bool operator==(const Amount&) const = default;
};

/// A number stays one, so that it is aligned, sorted and summed as one.
using Field = std::variant<std::string, std::int64_t, Amount>;
using Row = std::vector<Field>;

/// Its rows are worked out as they are asked for, on any thread, from data that it owns.
struct Table {
    std::vector<std::string> columns = {};
    std::size_t rowCount = 0;
    std::function<Row(std::size_t)> row = {};
    /// The rows that sum up others.
    std::vector<std::size_t> totals = {};
    /// On paper each row has a line to sign.
    bool isSigned = false;
};

struct CardFigure {
    Card card;
    Cage cage;
    std::string title;
    std::string caption;
    CellSet lit;
};

struct Section {
    std::string heading;
    /// Pictures of a pattern's first few ways.
    std::vector<CellSet> shapes = {};
    std::vector<std::string> paragraphs = {};
    Table table = {};
    std::vector<CardFigure> cards = {};
    /// Of the shapes.
    Grid grid = {};
};

using RowSink = std::function<void(const Row&)>;

using Records = std::function<void(const RowSink&, const Task&)>;

struct Report {
    std::string title;
    std::vector<Section> sections = {};
    /// The same facts as one plain table, for a spreadsheet. The first row names the columns. May throw an Error.
    Records records = {};
    Picture logo = {};
};

/// A table of all the rows, without the columns that are empty in every one.
[[nodiscard]] Table tableOf(const std::vector<std::string>& columns, std::vector<Row> rows);

/// The table as it stands, under its headings.
[[nodiscard]] Records recordsOf(Table table);

[[nodiscard]] std::string textOf(const Field& field);
[[nodiscard]] Field number(std::size_t value);

/// The records.
[[nodiscard]] std::string csvOf(const Report& report, const Task& task = {});
/// The tables as they are shown, with tabs between the cells, as a spreadsheet takes them from the clipboard.
[[nodiscard]] std::string tabbedTextOf(const Report& report, const Task& task = {});

/// Its headings, paragraphs and tables, in columns of a typewriter.
[[nodiscard]] std::string plainTextOf(const Report& report);

/// "17", "Linda", or "Linda (2)" for the second card with that label.
[[nodiscard]] std::string nameOf(const Deck& deck, CardIndex card);
/// The same, but "Card 17".
[[nodiscard]] std::string titleOf(const Deck& deck, CardIndex card);
[[nodiscard]] std::string titleOf(const Goal& goal);

} // namespace bingo::report
