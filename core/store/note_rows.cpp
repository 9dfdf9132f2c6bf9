#include "core/store/note_rows.h"

#include "core/audit/ticks.h"
#include "core/io/calls_format.h"
#include "core/io/text_scanning.h"
#include "core/platform/message.h"
#include "core/store/row_reader.h"
#include "core/store/row_writer.h"

#include <fmt/format.h>

#include <algorithm>

namespace bingo::rows {

namespace {

/// In the order of Job.
constexpr auto jobNames = std::to_array<std::string_view>({"scored", "night", "check"});

/// A note is about the whole match, a deck or a game, whose index or id is its key.
enum class Note : std::uint8_t {
    Job,
    Title,
    Logo,
    SkipColumns,
    Reprint,
    Checked,
    Added,
    Unticked,
    PartShared,
    PerHolder,
    Pulled,
    Live,
    Interval,
    Bonus,
    Wild,
    Alongside
};
constexpr auto noteNames = std::to_array<std::string_view>(
    {"job", "title", "logo", "skip-columns", "reprint", "checked", "added", "unticked", "part-shared", "per-holder",
     "pulled", "live", "interval", "bonus", "wild", "alongside"});

int smallNumber(std::string_view text)
{
    constexpr std::uint64_t largest = 10'000;
    const auto number = parseWhole(text);
    Fields::require(number && *number <= largest);
    return static_cast<int>(number.value_or(0));
}

std::string shortText(std::string_view text)
{
    checkShortText(text);
    return std::string(text);
}

std::vector<Pattern> patternsAmong(const std::vector<Goal>& goals)
{
    std::vector<Pattern> patterns;
    for (const Goal& goal : goals) {
        Fields::require(std::holds_alternative<Pattern>(goal));
        patterns.push_back(std::get<Pattern>(goal));
    }
    return patterns;
}

/// Version 2 lists the patterns that were ticked, whether a game has them or not.
void takeOnlyTicks(Check& check, std::vector<Pattern> ticked, const Match& match, DeckIndex deck)
{
    if (ticked.empty() || deck >= match.deckCount())
        return;
    for (const Tick& tick : ticksOf(match, deck)) {
        if (std::erase_if(ticked, [&tick](const Pattern& pattern) { return areAlike(pattern, tick.goal); }) == 0)
            check.unticked.push_back(tick.goal);
    }
    check.added = std::move(ticked);
}

void readNote(Note note, Fields& fields, const Match& match, Notes& notes)
{
    const auto deck = fields.number<DeckIndex>();
    const auto game = static_cast<GameId>(deck);
    switch (note) {
    case Note::Job:
        if (const auto* job = std::ranges::find(jobNames, fields.text()); job != jobNames.end())
            notes.job = static_cast<Job>(job - jobNames.begin());
        break;
    case Note::Title:
        notes.event.title = shortText(fields.text());
        break;
    case Note::Logo:
        notes.event.logo = fields.text();
        break;
    case Note::SkipColumns:
        notes.event.skipsUnusedColumns = true;
        break;
    case Note::Reprint:
        notes.toReprint[deck] = fields.indexSet();
        break;
    case Note::Checked:
        takeOnlyTicks(notes.checks[deck], patternsAmong(fields.goals()), match, deck);
        break;
    case Note::Added:
        notes.checks[deck].added = patternsAmong(fields.goals());
        break;
    case Note::Unticked:
        notes.checks[deck].unticked = fields.goals();
        break;
    case Note::PartShared:
        notes.checks[deck].rules.partsSharedWays = true;
        break;
    case Note::PerHolder:
        notes.checks[deck].rules.isPerHolder = true;
        break;
    case Note::Pulled:
        notes.checks[deck].pulled = fields.indexSet();
        break;
    case Note::Live:
        notes.live = game;
        break;
    case Note::Interval:
        notes.games[game].intervalMinutes = smallNumber(fields.text());
        break;
    case Note::Bonus: {
        const std::string text = fields.text();
        const std::size_t space = text.find(' ');
        Fields::require(space != std::string::npos);
        notes.games[game].bonusCalls = smallNumber(text.substr(0, space));
        notes.games[game].bonusPrize = shortText(text.substr(space + 1));
        break;
    }
    case Note::Alongside:
        notes.games[game].isAlongside = true;
        break;
    case Note::Wild:
        notes.games[game].wild = fields.calls();
        break;
    }
}

} // namespace

void writeNotes(RowWriter& rows, const Notes& notes)
{
    rows.addFeature(Table::Notes);
    rows.remove(Table::Notes, fmt::format("name IN ('{}')", fmt::join(noteNames, "', '")));
    const auto writeIf = [&rows](bool isThere, Note note, auto key, const auto& value) {
        if (isThere)
            rows.insert(Table::Notes, noteNames[static_cast<std::size_t>(note)], key, value);
    };

    constexpr std::string_view yes = "1";
    writeIf(notes.job.has_value(), Note::Job, 0, jobNames[static_cast<std::size_t>(notes.job.value_or(Job::Scored))]);
    writeIf(!notes.event.title.empty(), Note::Title, 0, notes.event.title);
    writeIf(!notes.event.logo.empty(), Note::Logo, 0, notes.event.logo);
    writeIf(notes.event.skipsUnusedColumns, Note::SkipColumns, 0, yes);
    writeIf(notes.live != GameId::None, Note::Live, notes.live, yes);
    for (const auto& [deck, cards] : notes.toReprint)
        writeIf(true, Note::Reprint, deck, cards);
    for (const auto& [deck, check] : notes.checks) {
        writeIf(!check.added.empty(), Note::Added, deck, std::vector<Goal>(check.added.begin(), check.added.end()));
        writeIf(!check.unticked.empty(), Note::Unticked, deck, check.unticked);
        writeIf(check.rules.partsSharedWays, Note::PartShared, deck, yes);
        writeIf(check.rules.isPerHolder, Note::PerHolder, deck, yes);
        writeIf(!check.pulled.empty(), Note::Pulled, deck, check.pulled);
    }
    for (const auto& [id, game] : notes.games) {
        writeIf(game.intervalMinutes > 0, Note::Interval, id, std::to_string(game.intervalMinutes));
        writeIf(game.bonusCalls > 0 || !game.bonusPrize.empty(), Note::Bonus, id,
                fmt::format("{} {}", game.bonusCalls, game.bonusPrize));
        writeIf(game.isAlongside, Note::Alongside, id, yes);
        writeIf(!game.wild.empty(), Note::Wild, id, writeCalls(game.wild));
    }
}

Notes readNotes(RowReader& rows, const Match& match)
{
    Notes notes;
    const bool isWhole = rows.read(Table::Notes, [&](Fields& fields) {
        if (const auto* name = std::ranges::find(noteNames, fields.text()); name != noteNames.end())
            readNote(static_cast<Note>(name - noteNames.begin()), fields, match, notes);
    });
    std::erase_if(notes.checks, [](const auto& entry) { return entry.second == Check(); });
    if (!isWhole)
        rows.noteDamage(Message::tr("its title, intervals or lists of cards may be lost"));
    return notes;
}

} // namespace bingo::rows
