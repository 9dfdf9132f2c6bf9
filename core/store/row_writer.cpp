#include "core/store/row_writer.h"

#include "core/io/pattern_text.h"

#include <SQLiteCpp/Database.h>
#include <fmt/format.h>

namespace bingo::rows {
namespace {

std::string textOfRun(IndexSet::Run run)
{
    return fmt::format("{}-{}", run.begin, run.end - 1);
}

void bind(SQLite::Statement& statement, int parameter, const Value& value)
{
    if (const auto* number = std::get_if<std::int64_t>(&value))
        statement.bind(parameter, *number);
    else if (const auto* text = std::get_if<std::string>(&value))
        statement.bindNoCopy(parameter, *text);
    else if (const auto* face = std::get_if<Card::Numbers>(&value))
        statement.bindNoCopy(parameter, face->data(), cellCount);
    else
        statement.bind(parameter);
}

} // namespace

RowWriter::RowWriter(SQLite::Database& database)
    : m_database(database)
    , m_totals(readTotals(database))
{
}

void RowWriter::remove(Table table, const std::string& condition)
{

    const std::string rows = fmt::format("FROM {} WHERE {}", schema::tables[indexOf(table)].name, condition);
    m_totals[indexOf(table)] -= m_database.execAndGet("SELECT sum(checksum) " + rows).getInt64();
    m_database.exec("DELETE " + rows);
}

void RowWriter::removeUnusedPictures()
{
    remove(Table::Pictures,
           "key IN (SELECT key FROM pictures EXCEPT SELECT picture FROM items EXCEPT SELECT picture FROM "
           "word_rows EXCEPT SELECT free_picture FROM design EXCEPT SELECT background FROM design)");
}

std::int64_t RowWriter::lastLogId() const
{
    return m_database.execAndGet("SELECT max(id) FROM log").getInt64();
}

void RowWriter::writeTotals()
{
    SQLite::Statement replace(m_database, "REPLACE INTO totals VALUES (?, ?)");
    for (std::size_t table = 0; table < m_totals.size(); ++table) {
        replace.bind(1, std::string(schema::tables[table].name));
        replace.bind(2, m_totals[table]);
        replace.exec();
        replace.reset();
    }
}

void RowWriter::add(std::string_view text)
{
    m_row.emplace_back(std::string(text));
}

void RowWriter::add(const std::vector<std::string>& lines)
{
    std::string text;
    for (const std::string& line : lines)
        text += line + '\n';
    add(text);
}

void RowWriter::add(const Picture& picture)
{
    add(picture.empty() ? std::nullopt : std::optional(picture.key()));
}

void RowWriter::add(const GivenClues& clues)
{
    std::string lines;
    for (const auto& [ball, clue] : clues)
        lines += fmt::format("{} {}\n", ball.number(), clue);
    add(lines);
}

void RowWriter::add(Ball ball)
{
    add(ball.number());
}

void RowWriter::add(const Hand& hand)
{
    m_row.emplace_back(hand.card.numbers());
    add(std::string(1, letterOf(hand.rule)));
    add(hand.seed);
}

void RowWriter::add(const Goal& goal)
{
    const auto* pattern = std::get_if<Pattern>(&goal);
    add(pattern != nullptr ? pattern->title() : std::string());
    add(pattern != nullptr ? writeWays(*pattern) : std::string());
}

void RowWriter::add(const std::vector<Goal>& goals)
{
    std::string lines;
    for (const Goal& goal : goals) {
        const auto* pattern = std::get_if<Pattern>(&goal);
        lines += (pattern != nullptr ? writeWays(*pattern) + ' ' + pattern->title() : std::string(highestScore)) + '\n';
    }
    add(lines);
}

void RowWriter::add(const IndexSet& set)
{
    std::string text;
    for (const IndexSet::Run run : set.runs())
        text += (text.empty() ? "" : " ") + textOfRun(run);
    add(text);
}

void RowWriter::add(const Holders& holders)
{
    std::string lines;
    for (const Holders::Run& run : holders.runs())
        lines += fmt::format("{} {}\n", textOfRun(run.cards), run.name);
    add(lines);
}

void RowWriter::add(const Award& award)
{
    const auto* sum = std::get_if<Money>(&award.money);
    const auto* share = std::get_if<Share>(&award.money);
    if (share != nullptr)
        add(share->numerator());
    else
        add(sum != nullptr ? std::optional(*sum) : std::nullopt);
    add(share != nullptr ? std::optional(share->denominator()) : std::nullopt);
    add(award.thing);
}

void RowWriter::add(const Claimant& claimant)
{
    const auto* card = std::get_if<CardIndex>(&claimant);
    add(card != nullptr ? std::optional(*card) : std::nullopt);
    add(card != nullptr ? std::nullopt : std::optional(std::get<Label>(claimant).text()));
}

void RowWriter::keep(const Picture& picture)
{
    if (!picture.empty() &&
        m_database.execAndGet(fmt::format("SELECT count(*) FROM pictures WHERE key = {}", picture.key())).getInt() == 0)
        insert(Table::Pictures, picture.key(), picture.base64());
}

void RowWriter::insertRow(Table table)
{
    const std::int64_t checksum = checksumOf(m_row);
    m_row.emplace_back(checksum);

    auto& insert = m_inserts[indexOf(table)];
    if (!insert)
        insert.emplace(m_database, fmt::format("INSERT INTO {} VALUES ({})", schema::tables[indexOf(table)].name,
                                               fmt::join(std::string(m_row.size(), '?'), ", ")));
    int parameter = 0;
    for (const Value& value : m_row)
        bind(*insert, ++parameter, value);
    insert->exec();
    insert->reset();
    m_totals[indexOf(table)] += checksum;
}

} // namespace bingo::rows
