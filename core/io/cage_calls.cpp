#include "core/io/cage_calls.h"

#include "core/io/call_lists.h"
#include "core/io/csv_writing.h"
#include "core/model/label.h"
#include "core/model/limits.h"
#include "core/platform/message.h"
#include "core/text/unicode.h"

namespace bingo {

namespace {

/// As it was typed, or as a spreadsheet has saved it.
std::optional<Ball> findItem(const CardFormat& format, std::string_view text)
{
    if (const auto ball = format.findItem(text))
        return ball;
    std::string bare(trimmed(text, isSeparator));
    for (std::size_t at = 0; (at = bare.find("\"\"", at)) != std::string::npos; ++at)
        bare.erase(at, 1);
    const auto whole = bare.find_first_of(".,") != std::string::npos ? parseWhole(bare) : std::nullopt;
    return format.findItem(whole ? std::to_string(*whole) : withoutFormulaGuard(bare));
}

/// As any keyboard would give it: "7 × 8" is "7x8", "jamón" is "jamon", and "Y.M.C.A." is "ymca".
std::string typedKey(std::string_view text)
{
    using Sign = std::pair<std::string_view, std::string_view>;
    constexpr std::array<Sign, 7> signs{
        {{"×", "x"}, {"*", "x"}, {"÷", "/"}, {"−", "-"}, {"–", "-"}, {"’", "'"}, {" ", ""}}};
    std::string key = unicode::withoutAccents(searchKey(text));
    for (const auto& [sign, typed] : signs) {
        for (std::size_t at = 0; (at = key.find(sign, at)) != std::string::npos;)
            key.replace(at, sign.size(), typed);
    }
    // In a number, they count.
    if (std::ranges::none_of(key, isDigit))
        std::erase_if(key, [](char sign) { return std::string_view(".,!?'").find(sign) != std::string_view::npos; });
    return key;
}

/// By its text, or else by the one item whose text or clue is typed like that.
std::optional<Ball> findTypedItem(const CardFormat& format, std::string_view text)
{
    if (const auto ball = findItem(format, text))
        return ball;
    const auto fits = [key = typedKey(text)](const Item& item) {
        return !key.empty() && (typedKey(item.text) == key || typedKey(item.title()) == key ||
                                typedKey(std::string(item.title()) + item.artist.value_or("")) == key ||
                                std::ranges::count(item.clues, key, typedKey) > 0);
    };
    if (std::ranges::count_if(format.items(), fits) != 1)
        return std::nullopt;
    return format.findItem(std::ranges::find_if(format.items(), fits)->text);
}

std::vector<std::string_view> entriesIn(const CardFormat& format, std::string_view line)
{
    if (findItem(format, line))
        return {trimmed(line)};
    std::vector<std::string_view> entries;
    for (std::string_view rest = line; !rest.empty();) {
        if (const std::string_view entry =
                trimmed(takeWord(rest, [](char c) { return c == ',' || c == ';' || c == '\t'; }));
            !entry.empty())
            entries.push_back(entry);
    }
    // "sun, flower" is two items, even beside "sunflower". Other commas may be part of one.
    const auto isItem = [&format](std::string_view text) { return findTypedItem(format, text).has_value(); };
    return !std::ranges::all_of(entries, isItem) && isItem(line) ? std::vector{trimmed(line)} : entries;
}

/// An item may itself look like a numbered line, as "1. Mai" does.
std::string bareItems(std::string_view text, const CardFormat& format)
{
    limits::checkListBytes(text.size());
    const auto first = LineReader(text).next();
    return (first && findItem(format, first->text) ? std::nullopt : bareCalls(text)).value_or(std::string(text));
}

} // namespace

std::variant<Calls, EntryProblem> parseCallsFor(const Cage& cage, std::string_view text, const CallSheet& sheet)
{
    using Kind = EntryProblem::Kind;
    if (!cage.format.hasItems())
        return parseTypedCalls(text, cage, sheet);
    Calls calls;
    for (const std::string_view entry : entriesIn(cage.format, text)) {
        const auto ball = findTypedItem(cage.format, entry);
        const auto refuse = [&](Kind kind) {
            return EntryProblem{kind, static_cast<std::size_t>(entry.data() - text.data()), entry.size(), ball};
        };
        if (!ball)
            return refuse(Kind::NoSuchItem);
        if (sheet.callOf(*ball) || NumberSet(calls).contains(*ball))
            return refuse(sheet.callOf(*ball) ? Kind::CalledBefore : Kind::TypedTwice);
        calls.push_back(*ball);
    }
    return calls;
}

std::size_t clueTyped(const Item& item, std::string_view text)
{
    const auto clue = std::ranges::find(item.clues, typedKey(text), typedKey);
    return clue != item.clues.end() ? clue - item.clues.begin() : 0;
}

CardFormat withItemsCalledIn(std::string_view text, const CardFormat& format, Diagnostics& diagnostics)
{
    CardFormat known = format;
    const std::string bare = bareItems(text, format);
    for (LineReader lines(bare); const auto line = lines.next();) {
        for (const std::string_view entry : entriesIn(known, line->text)) {
            if (findItem(known, entry) || known.items().size() == highestPossibleBall ||
                entry.size() > limits::labelCharacters)
                continue;
            diagnostics.warn(line->number, Message::tr("%1 is on no card, and only counts as a call", inQuotes(entry)));
            std::vector<Item> items(known.items().begin(), known.items().end());
            items.push_back({std::string(trimmed(entry, isSeparator))});
            known = CardFormat(known.grid(), std::move(items));
        }
    }
    return known;
}

std::vector<Calls> readCallsFor(const Cage& cage, std::string_view text, Diagnostics& diagnostics, Ranges ranges)
{
    if (!cage.format.hasItems())
        return readCalls(text, cage.highestBall, diagnostics, ranges);
    Calls calls;
    const std::string bare = bareItems(text, cage.format);
    for (LineReader lines(bare); const auto line = lines.next();) {
        for (const std::string_view entry : entriesIn(cage.format, line->text)) {
            const auto ball = findTypedItem(cage.format, entry);
            if (!ball)
                diagnostics.error(line->number, Message::tr("found %1, expected one of the deck's %2 items",
                                                            inQuotes(entry), cage.highestBall));
            else if (NumberSet(calls).contains(*ball))
                diagnostics.warn(line->number,
                                 Message::tr("%1 is called again in the same game, and counts once", inQuotes(entry)));
            else
                calls.push_back(*ball);
        }
    }
    diagnostics.throwIfErrors();
    return {calls};
}

} // namespace bingo
