#include "core/store/row_reader.h"

#include "core/io/pattern_text.h"
#include "core/io/text_scanning.h"
#include "core/model/limits.h"
#include "core/platform/message.h"
#include "core/store/database.h"
#include "core/text/unicode.h"

#include <fmt/core.h>
#include <sqlite3.h>

#include <cstring>
#include <limits>

namespace bingo::rows {
namespace {

std::uint32_t bounded(std::string_view digits, std::size_t highest)
{
    const std::uint64_t value = parseWhole(digits).value_or(highest + 1);
    Fields::require(value <= highest);
    return static_cast<std::uint32_t>(value);
}

IndexSet::Run takeRun(std::string_view& text)
{
    const std::uint32_t first = bounded(takeUntil(text, '-'), limits::cardsInDeck);
    const std::uint32_t last = bounded(takeUntil(text, ' '), limits::cardsInDeck);
    Fields::require(first <= last);
    return {first, last + 1};
}

/// SQLite would quietly convert a value of the wrong type; this keeps the type that it has.
Value valueOf(const SQLite::Column& column)
{
    switch (column.getType()) {
    case SQLITE_NULL:
        return Null();
    case SQLITE_INTEGER:
        return column.getInt64();
    case SQLITE_TEXT:
        return column.getString();
    default:
        Fields::require(column.isBlob() && column.getBytes() == cellCount);
        Card::Numbers face{};
        std::memcpy(face.data(), column.getBlob(), face.size());
        return face;
    }
}

} // namespace

std::string Fields::text()
{
    auto value = take<std::string>();
    require(unicode::isValid(value));
    return value;
}

std::vector<std::string> Fields::lines()
{
    std::vector<std::string> lines;
    const std::string value = text();
    for (std::string_view rest = value; !rest.empty();)
        lines.emplace_back(takeUntil(rest, '\n'));
    return lines;
}

Picture Fields::picture(const Pictures& pictures)
{
    const auto found = skipNull() ? pictures.end() : pictures.find(number<std::uint64_t>());
    return found != pictures.end() ? found->second : Picture();
}

GivenClues Fields::clues()
{
    GivenClues clues;
    for (const std::string& line : lines()) {
        std::string_view rest = line;
        const Ball ball(static_cast<int>(bounded(takeUntil(rest, ' '), highestPossibleBall)));
        clues[ball] = bounded(rest, limits::listBytes);
    }
    return clues;
}

Hand Fields::hand()
{
    const Card card(take<Card::Numbers>());
    const auto letter = take<std::string>();
    const auto rule = ruleWithLetter(letter.size() == 1 ? letter[0] : '\0');
    require(rule.has_value());
    Hand result{card, rule.value_or(ScoringRule::Basic)};
    if (!skipNull())
        result.seed = number<Seed>(0, std::numeric_limits<Seed>::max());
    return result;
}

Goal Fields::goal()
{
    std::string title = text();
    const std::string ways = text();
    return ways.empty() ? Goal() : readWays(ways, std::move(title));
}

std::vector<Goal> Fields::goals()
{
    std::vector<Goal> goals;
    const std::string value = text();
    for (LineReader lines(value); auto line = lines.next();) {
        const std::string_view ways = takeWord(line->text, isBlank);
        goals.push_back(ways == highestScore ? Goal() : readWays(ways, std::string(trimmed(line->text))));
    }
    return goals;
}

std::vector<Pattern> Fields::patterns()
{
    std::vector<Pattern> patterns;
    for (const Goal& goal : goals()) {
        require(std::holds_alternative<Pattern>(goal));
        patterns.push_back(std::get<Pattern>(goal));
    }
    return patterns;
}

IndexSet Fields::indexSet()
{
    std::vector<IndexSet::Run> runs;
    const std::string value = text();
    for (std::string_view rest = value; !rest.empty();) {
        const IndexSet::Run run = takeRun(rest);
        require(runs.empty() || runs.back().end < run.begin);
        runs.push_back(run);
    }
    return IndexSet(std::move(runs));
}

Holders Fields::holders()
{
    std::vector<Holders::Run> runs;
    const std::string value = text();
    for (std::string_view rest = value; !rest.empty();)
        runs.push_back({takeRun(rest), std::string(takeUntil(rest, '\n'))});
    return Holders(std::move(runs));
}

Calls Fields::calls()
{
    Calls balls;
    const std::string value = text();
    for (std::string_view rest = value; !rest.empty();) {
        balls.emplace_back(static_cast<int>(bounded(takeUntil(rest, ' '), highestPossibleBall)));
        require(balls.size() <= highestPossibleBall);
    }
    return balls;
}

Award Fields::award()
{
    Award award;
    const auto amount = skipNull() ? std::nullopt : std::optional(number(0, mostMoney));
    if (!skipNull())
        award.money = Share(amount.value_or(0), number());
    else if (amount)
        award.money = *amount;
    award.thing = text();
    award.check();
    return award;
}

Claimant Fields::claimant()
{
    if (skipNull())
        return Label(text());
    const auto card = number<CardIndex>(0, limits::cardsInDeck);
    require(skipNull());
    return card;
}

bool Fields::skipNull()
{
    const bool isNull = m_next >= m_row.size() || std::holds_alternative<Null>(m_row[m_next]);
    m_next += isNull ? 1 : 0;
    return isNull;
}

void Fields::require(bool holds)
{
    if (!holds)
        throw Error(Message::tr("a value is not one that a match can have"));
}

RowReader::RowReader(SQLite::Database& database, int version)
    : m_database(database)
    , m_version(version)
    , m_hasChecksums(version != 1)
{
    if (m_hasChecksums && !runsWithoutDamage([this] { m_stated = readTotals(m_database); }))
        noteDamage(Message::tr("its check sums are lost"));
}

bool RowReader::read(Table table, const std::function<void(Fields&)>& take)
{
    const schema::TableFacts& facts = schema::tables[indexOf(table)];
    if (schema::statementFor(facts.name, schema::statementsOf(m_version)).empty() &&
        !m_features.contains(std::string(facts.name)))
        return true;

    const std::string sql = fmt::format("SELECT * FROM {} ORDER BY {}", facts.name, facts.key);
    std::int64_t& total = m_totals[indexOf(table)];
    bool tookAll = true;
    const bool reachedEnd = runsWithoutDamage([&] {
        SQLite::Statement rows(m_database, sql);
        Row row(rows.getColumnCount() - (m_hasChecksums ? 1 : 0));
        while (rows.executeStep()) {
            try {
                int column = 0;
                for (Value& value : row)
                    value = valueOf(rows.getColumn(column++));
                const std::int64_t checksum = checksumOf(row);
                Fields::require(!m_hasChecksums || checksum == rows.getColumn(column).getInt64());
                total += checksum;
                Fields fields(row);
                take(fields);
            } catch (const Error&) {
                tookAll = false;
            }
        }
    });
    return tookAll && reachedEnd && (!m_hasChecksums || total == m_stated[indexOf(table)]);
}

} // namespace bingo::rows
