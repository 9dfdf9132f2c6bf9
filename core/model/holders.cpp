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
    const auto add = [&runs](const IndexSet& held, const std::string& holder) {
        for (const IndexSet::Run run : held.runs())
            runs.push_back({run, holder});
    };
    for (const Run& run : m_runs)
        add(IndexSet({run.cards}) - cards, run.name);
    if (!name.empty())
        add(cards, name);
    std::ranges::sort(runs, {}, &Run::cards);
    *this = Holders(std::move(runs));
}

} // namespace bingo
