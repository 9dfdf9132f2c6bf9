#include "core/io/label_ranges.h"

#include "core/io/diagnostics.h"
#include "core/io/text_scanning.h"
#include "core/model/keywords.h"
#include "core/platform/message.h"
#include "core/text/unicode.h"

#include <fmt/core.h>

namespace bingo {
namespace {

constexpr std::string_view enDash = "\u2013";

/// A word processor turns the hyphen of a range into a dash.
std::string withHyphens(std::string_view item)
{
    std::string text(item);
    for (std::size_t dash = text.find(enDash); dash != std::string::npos; dash = text.find(enDash, dash))
        text.replace(dash, enDash.size(), 1, '-');
    return text;
}

class RangeReader {
public:
    RangeReader(const Deck& deck, const Holders& holders)
        : m_deck(deck)
        , m_holders(holders)
    {
    }

    void add(std::string_view item)
    {
        if (item.empty() || addLabel(item) || addRangeOfSeries(item) || addRange(item))
            return;
        if (item.find(enDash) != std::string_view::npos)
            return add(withHyphens(item));
        for (std::string_view rest = item; !rest.empty();) {
            const std::string_view word = takeWord(rest);
            if (isKeyword(Keyword::To, word) && word.data() != item.data() && !rest.empty())
                return add(fmt::format("{}-{}", trimmed(item.substr(0, word.data() - item.data())), trimmed(rest)));
        }
        if (isKeyword(Keyword::All, item)) {
            m_runs.push_back({0, static_cast<CardIndex>(m_deck.size())});
        } else if (item.find(' ') != std::string_view::npos && isDigit(item.front()) &&
                   item.find(" -") == std::string_view::npos) {
            // Spaces part serials too, though not the words of a name.
            for (auto word = takeWord(item); !word.empty(); word = takeWord(item))
                add(word);
        } else if (isDigit(item.front()) || !addHolder(item)) {
            refuse(item);
        }
    }

    IndexSet finish() { return IndexSet(std::move(m_runs)); }

private:
    bool addLabel(std::string_view label)
    {
        const std::vector<CardIndex> cards = m_deck.find(label);
        for (const CardIndex card : cards)
            m_runs.push_back({card, card + 1});
        return !cards.empty();
    }

    bool addHolder(std::string_view name)
    {
        const std::size_t before = m_runs.size();
        const auto keyOf = [](std::string_view text) { return unicode::withoutAccents(searchKey(text)) + ' '; };
        const std::string start = keyOf(name);
        for (const Holders::Run& held : m_holders.runs()) {
            if (keyOf(held.name).starts_with(start))
                m_runs.push_back(held.cards);
        }
        return m_runs.size() > before;
    }

    bool addRange(std::string_view item)
    {
        for (std::size_t dash = item.find('-'); dash != std::string_view::npos; dash = item.find('-', dash + 1)) {
            const auto first = m_deck.find(item.substr(0, dash));
            const auto last = m_deck.find(item.substr(dash + 1));
            if (first.empty() || last.empty())
                continue;
            const auto lowest = m_deck.label(first.front()).serialNumber();
            const auto highest = m_deck.label(last.back()).serialNumber();
            if (lowest && highest ? *lowest > *highest : first.front() > last.back())
                throw Error(Message::tr("%1 runs backwards", inQuotes(item)));
            if (lowest && highest)
                std::ranges::copy(m_deck.findSerials(*lowest, *highest).runs(), std::back_inserter(m_runs));
            else
                m_runs.push_back({first.front(), last.back() + 1});
            return true;
        }
        return false;
    }

    /// "Red 1-6" and "Red-1-6" are "Red-1" to "Red-6".
    bool addRangeOfSeries(std::string_view item)
    {
        const std::size_t dash = item.rfind('-');
        const std::size_t gap = item.substr(0, dash).find_last_of(" -");
        if (dash == std::string_view::npos || gap == std::string_view::npos)
            return false;
        return addRange(fmt::format("{0}-{1}-{0}-{2}", item.substr(0, gap), item.substr(gap + 1, dash - gap - 1),
                                    item.substr(dash + 1)));
    }

    [[noreturn]] void refuse(std::string_view item) const
    {
        std::string_view last = item;
        const std::string_view first = trimmed(takeUntil(last, '-'));
        if (parseWhole(first) && parseWhole(trimmed(last)))
            item = m_deck.find(first).empty() ? first : trimmed(last);
        throw Error(Message::tr("no card has the label %1", inQuotes(item)));
    }

    const Deck& m_deck;
    const Holders& m_holders;
    std::vector<IndexSet::Run> m_runs;
};

} // namespace

IndexSet parseLabelRanges(std::string_view text, const Deck& deck, const Holders& holders)
{
    RangeReader reader(deck, holders);
    const auto endsItem = [](char c) { return c == ',' || c == ';' || c == '\n'; };
    while (!(text = trimmed(text, [&](char c) { return isBlank(c) || endsItem(c); })).empty()) {
        if (text.starts_with('"')) {
            text.remove_prefix(1);
            reader.add(takeUntil(text, '"'));
        } else {
            reader.add(trimmed(takeWord(text, endsItem)));
        }
    }
    return reader.finish();
}

std::string writeLabelRanges(const IndexSet& cards, const Deck& deck)
{
    std::string text;
    for (const IndexSet::Run run : cards.runs()) {
        for (CardIndex first = run.begin, last = first; first < run.end; first = ++last) {
            const auto serial = deck.label(first).serialNumber();
            while (serial && last + 1 < run.end && deck.label(last + 1).serialNumber() == *serial + (last + 1 - first))
                ++last;
            const std::string& label = deck.label(first).text();
            text += text.empty() ? "" : ", ";
            text += label.find_first_of(",;") == std::string::npos ? label : '"' + label + '"';
            if (last > first)
                text += '-' + deck.label(last).text();
        }
    }
    return text;
}

} // namespace bingo
