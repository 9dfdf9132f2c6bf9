#include "core/report/report.h"

#include "core/io/csv_writing.h"
#include "core/night/words.h"
#include "core/platform/message.h"

#include <fmt/core.h>

#include <algorithm>
#include <memory>

namespace bingo::report {

namespace {

void append(std::string& text, const Row& row, char separator)
{
    for (const Field& field : row) {
        const auto* words = std::get_if<std::string>(&field);
        text.append(words != nullptr ? csvField(*words) : textOf(field)) += separator;
    }
    text.back() = '\n';
}

void appendInColumns(std::string& text, const Table& table)
{
    std::vector<Row> rows{Row(table.columns.begin(), table.columns.end())};
    for (std::size_t row = 0; row < table.rowCount; ++row)
        rows.push_back(table.row(row));
    std::vector<std::size_t> widths(table.columns.size());
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < widths.size(); ++column)
            widths[column] = std::max<std::size_t>(
                widths[column],
                std::ranges::count_if(textOf(row[column]), [](char byte) { return (byte & 0xc0) != 0x80; }));
    }
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < widths.size(); ++column) {
            const bool isText = std::holds_alternative<std::string>(rows.back()[column]);
            text += isText ? fmt::format("  {:<{}}", textOf(row[column]), widths[column])
                           : fmt::format("  {:>{}}", textOf(row[column]), widths[column]);
        }
        text.erase(text.find_last_not_of(' ') + 1) += '\n';
    }
}

} // namespace

Table tableOf(const std::vector<std::string>& columns, std::vector<Row> rows)
{
    Table table{.rowCount = rows.size()};
    std::vector<std::size_t> used;
    for (std::size_t column = 0; column < columns.size(); ++column) {
        if (rows.empty() || std::ranges::any_of(rows, [column](const Row& row) { return row[column] != Field(); })) {
            used.push_back(column);
            table.columns.push_back(columns[column]);
        }
    }
    table.row = [used, all = std::make_shared<const std::vector<Row>>(std::move(rows))](std::size_t index) {
        Row row;
        for (const std::size_t column : used)
            row.push_back(all->at(index)[column]);
        return row;
    };
    return table;
}

Records recordsOf(Table table)
{
    return [table = std::move(table)](const RowSink& add, const Task& task) {
        add({table.columns.begin(), table.columns.end()});
        for (std::size_t row = 0; row < table.rowCount; ++row) {
            task.step(row, table.rowCount);
            add(table.row(row));
        }
    };
}

std::string textOf(const Field& field)
{
    if (const auto* amount = std::get_if<Amount>(&field))
        return amount->text;
    const auto* words = std::get_if<std::string>(&field);
    return words != nullptr ? *words : std::to_string(std::get<std::int64_t>(field));
}

Field number(std::size_t value)
{
    return static_cast<std::int64_t>(value);
}

std::string csvOf(const Report& report, const Task& task)
{
    std::string csv;
    report.records([&csv](const Row& row) { append(csv, row, ','); }, task);
    return csv;
}

std::string tabbedTextOf(const Report& report, const Task& task)
{
    std::string text;
    for (const Section& section : report.sections) {
        const Table& table = section.table;
        if (table.rowCount == 0)
            continue;
        if (!text.empty())
            text += '\n';
        append(text, Row(table.columns.begin(), table.columns.end()), '\t');
        for (std::size_t row = 0; row < table.rowCount; ++row) {
            task.step(row, table.rowCount);
            append(text, table.row(row), '\t');
        }
    }
    return text;
}

std::string plainTextOf(const Report& report)
{
    std::string text = report.title + '\n';
    for (const Section& section : report.sections) {
        text += '\n' + section.heading + '\n';
        for (const std::string& paragraph : section.paragraphs)
            text += paragraph + '\n';
        if (section.table.rowCount > 0)
            appendInColumns(text, section.table);
    }
    return text;
}

std::string nameOf(const Deck& deck, CardIndex card)
{
    const std::size_t namesake = deck.namesakeNumber(card);
    return namesake == 0 ? deck.knownAs(card).text() : fmt::format("{} ({})", deck.knownAs(card).text(), namesake);
}

std::string titleOf(const Deck& deck, CardIndex card)
{
    return deck.knownAs(card).isSerial() ? Message::tr("Card %1", nameOf(deck, card)) : nameOf(deck, card);
}

std::string titleOf(const Goal& goal)
{
    return words::goal(goal);
}

} // namespace bingo::report
