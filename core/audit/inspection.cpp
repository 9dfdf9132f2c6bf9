#include "core/audit/inspection.h"

#include "core/audit/winning_sets.h"

#include <set>

namespace bingo {

Inspection::Inspection(std::shared_ptr<const Lineup> lineup, std::span<const Goal> goals, PullRules rules,
                       const Task& task)
    : m_lineup(std::move(lineup))
    , m_rules(rules)
{
    m_audits.reserve(goals.size());
    for (const Goal& goal : goals)
        m_audits.emplace_back(m_lineup, goal, task.part(0, 0.7).nthOf(m_audits.size(), goals.size()));
    listEquivalents();
    listSharedWays();
    m_pullList = findPullList(*m_lineup, m_audits, rules, task.part(0.7, 1));
}

std::optional<std::size_t> Inspection::findingOf(Place place) const
{
    const auto found = std::ranges::find_if(
        m_findings, [place](const Finding& finding) { return std::ranges::binary_search(finding.cards, place); });
    return found == m_findings.end() ? std::nullopt : std::optional<std::size_t>(found - m_findings.begin());
}

void Inspection::listEquivalents()
{
    const bool hasHolders = m_lineup->hasHolders();
    std::set<std::string> holders;
    std::vector<bool> isRepeat(m_lineup->size());
    for (std::size_t audit = 0; audit < m_audits.size(); ++audit) {
        WinningSets sets(m_audits[audit].goal);
        for (const EquivalenceGroup& group : m_audits[audit].equivalence.groups()) {
            Finding& finding = m_findings.emplace_back(Finding{audit, group});
            if (std::holds_alternative<Pattern>(m_audits[audit].goal)) {
                const auto& ways = sets.shapesOf(m_lineup->hand(group.front()));
                finding.numbers = m_lineup->card(group.front()).numbersIn(ways.front().cells);
                finding.otherSets = ways.size() - 1;
            }
            for (const std::vector<Place>& held :
                 hasHolders ? partByHolder(group, *m_lineup) : std::vector<std::vector<Place>>()) {
                finding.holder = m_lineup->holder(m_lineup->deckIndex(held.front()));
                finding.held = held.size();
                holders.insert(searchKey(finding.holder));
            }
            for (const Place place : finding.cards.subspan(1))
                isRepeat[place] = true;
        }
    }
    std::ranges::stable_partition(m_findings, [](const Finding& finding) { return finding.held > 0; });
    m_repeatCount = std::ranges::count(isRepeat, true);
    m_holdersOfRepeats = holders.size();
}

void Inspection::listSharedWays()
{
    for (std::size_t audit = 0; audit < m_audits.size(); ++audit) {
        if (const auto& shared = m_audits[audit].sharedWays) {
            for (const SharedWay& way : shared->listed)
                m_findings.push_back({audit, way.cards, false, way.numbers});
        }
    }
}

std::vector<Goal> goalsOf(const Match& match, std::span<const GameIndex> games)
{
    std::vector<Goal> goals;
    for (const GameIndex game : games) {
        const Goal& goal = match.game(game).goal;
        if (std::ranges::none_of(goals, [&goal](const Goal& known) { return areAlike(known, goal); }))
            goals.push_back(goal);
    }
    return goals;
}

std::vector<Goal> goalsOfDeck(const Match& match, DeckIndex deck)
{
    std::vector<GameIndex> games;
    for (GameIndex game = 0; game < match.games().size(); ++game) {
        if (match.game(game).deck == deck)
            games.push_back(game);
    }
    return goalsOf(match, games);
}

bool areAlike(const Goal& a, const Goal& b)
{
    const auto* first = std::get_if<Pattern>(&a);
    const auto* second = std::get_if<Pattern>(&b);
    return first != nullptr && second != nullptr ? first->hasSameWays(*second) : first == second;
}

} // namespace bingo
