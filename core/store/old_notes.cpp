#include "core/store/old_notes.h"

#include "core/io/text_scanning.h"
#include "core/platform/message.h"

namespace bingo::rows {
namespace {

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

/// A note is about the whole match, a deck or a game, whose index or id is its key.
void takeNote(Fields& fields, OldNotes& notes)
{
    const std::string name = fields.text();
    const auto deck = fields.number<DeckIndex>();
    const auto game = static_cast<PrizeId>(deck);
    if (name == "job") {
        if (const auto* job = std::ranges::find(jobNames, fields.text()); job != jobNames.end())
            notes.job = static_cast<Job>(job - jobNames.begin());
    } else if (name == "title") {
        notes.event.title = shortText(fields.text());
    } else if (name == "logo") {
        notes.event.logo = Picture(fields.text());
    } else if (name == "skip-columns") {
        notes.skipsUnusedColumns = true;
    } else if (name == "reprint") {
        notes.checks[deck].toReprint = fields.indexSet();
    } else if (name == "pulled") {
        notes.checks[deck].pulled = fields.indexSet();
    } else if (name == "checked") {
        notes.ticked[deck] = fields.patterns();
    } else if (name == "live") {
        notes.live = game;
    } else if (name == "interval") {
        notes.games[game].intervalMinutes = smallNumber(fields.text());
    } else if (name == "bonus") {
        const std::string text = fields.text();
        const std::size_t space = text.find(' ');
        Fields::require(space != std::string::npos);
        notes.games[game].bonusCalls = std::min(smallNumber(text.substr(0, space)), highestPossibleBall);
        notes.games[game].bonusPrize = shortText(text.substr(space + 1));
    } else if (name == "alongside") {
        notes.games[game].isAlongside = true;
    } else if (name == "wild") {
        notes.games[game].wild = fields.calls();
    }
}

} // namespace

OldNotes::OldNotes(RowReader& rows)
{
    if (!rows.read(Table::Notes, [this](Fields& fields) { takeNote(fields, *this); }))
        rows.noteDamage(Message::tr("its title, intervals or lists of cards may be lost"));
}

} // namespace bingo::rows
