#include "core/model/holders.h"

#include "core/platform/message.h"

#include <algorithm>

namespace bingo {

Holders::Holders(std::vector<Run> runs)
{
    for (Run& run : runs) {
        checkShortText(run.name);
        const CardIndex reached = m_runs.empty() ? 0 : m_runs.back().cards.end;
        if (run.name.empty() || run.cards.begin >= run.cards.end || run.cards.begin < reached)
            throw Error(Message::tr("a card can have only one holder, who needs a name"));
        if (!m_runs.empty() && run.cards.begin == reached && run.name == m_runs.back().name)
            m_runs.back().cards.end = run.cards.end;
        else
            m_runs.push_back(std::move(run));
    }
}

std::string_view Holders::of(CardIndex card) const
{
    const auto run = std::ranges::upper_bound(m_runs, card, {}, [](const Run& held) { return held.cards.end; });
    return run != m_runs.end() && run->cards.begin <= card ? run->name : std::string_view();
}

std::map<std::string, IndexSet> Holders::byName() const
{
    std::map<std::string, std::vector<IndexSet::Run>> runs;
    for (const Run& run : m_runs)
        runs[run.name].push_back(run.cards);
    std::map<std::string, IndexSet> cards;
    for (auto& [name, held] : runs)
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
    std::vector<Run> runs;
    for (const bool isOther : {false, true}) {
        for (const Run& run : isOther ? other.m_runs : m_runs) {
            const IndexSet held({run.cards});
            for (const IndexSet kept = isOther ? held & cards : held - cards; const IndexSet::Run part : kept.runs())
                runs.push_back({part, run.name});
        }
    }
    std::ranges::sort(runs, {}, &Run::cards);
    return Holders(std::move(runs));
}

} // namespace bingo
