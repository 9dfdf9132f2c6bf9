#include "core/model/holders.h"

#include "core/platform/message.h"

#include <algorithm>

namespace bingo {

Holders::Holders(std::vector<Run> runs)
{
    std::vector<Run> joined;
    for (Run& run : runs) {
        checkShortText(run.name);
        const CardIndex reached = joined.empty() ? 0 : joined.back().cards.end;
        if (run.name.empty() || run.cards.begin >= run.cards.end || run.cards.begin < reached)
            throw Error(Message::tr("a card can have only one holder, who needs a name"));
        if (!joined.empty() && run.cards.begin == reached && run.name == joined.back().name)
            joined.back().cards.end = run.cards.end;
        else
            joined.push_back(std::move(run));
    }
    m_runs = std::make_shared<const std::vector<Run>>(std::move(joined));
}

const std::vector<Holders::Run>& Holders::runs() const
{
    static const std::vector<Run> none;
    return m_runs ? *m_runs : none;
}

std::string_view Holders::of(CardIndex card) const
{
    const auto run = std::ranges::upper_bound(runs(), card, {}, [](const Run& held) { return held.cards.end; });
    return run != runs().end() && run->cards.begin <= card ? run->name : std::string_view();
}

std::map<std::string, IndexSet> Holders::byName() const
{
    std::map<std::string, std::vector<IndexSet::Run>> named;
    for (const Run& run : runs())
        named[run.name].push_back(run.cards);
    std::map<std::string, IndexSet> cards;
    for (auto& [name, held] : named)
        cards.emplace(name, IndexSet(std::move(held)));
    return cards;
}

void Holders::assign(const IndexSet& cards, const std::string& name)
{
    std::vector<Run> runs;
    for (const IndexSet::Run run : name.empty() ? std::vector<IndexSet::Run>() : cards.runs())
        runs.push_back({run, name});
    *this = with(Holders(std::move(runs)), cards);
}

Holders Holders::with(const Holders& other, const IndexSet& cards) const
{
    std::vector<Run> mixed;
    for (const bool isOther : {false, true}) {
        for (const Run& run : isOther ? other.runs() : runs()) {
            const IndexSet held({run.cards});
            for (const IndexSet kept = isOther ? held & cards : held - cards; const IndexSet::Run part : kept.runs())
                mixed.push_back({part, run.name});
        }
    }
    std::ranges::sort(mixed, {}, &Run::cards);
    return Holders(std::move(mixed));
}

} // namespace bingo
