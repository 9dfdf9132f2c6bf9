#include "core/audit/inspection.h"

#include "core/audit/winning_sets.h"

#include <set>

namespace bingo {

Inspection::Inspection(std::shared_ptr<const Lineup> lineup, std::span<const Goal> goals, PullRules rules,
                       const IndexSet& takenOut, const Task& task)
    : m_lineup(std::move(lineup))
    , m_box(takenOut.empty() ? m_lineup : std::make_shared<const Lineup>(m_lineup->with(takenOut)))
    , m_rules(rules)
{
    m_audits.reserve(goals.size());
    for (const Goal& goal : goals)
        m_audits.emplace_back(m_lineup, goal, task.part(0, 0.7).nthOf(m_audits.size(), goals.size()));
    listEquivalents();
    listSharedWays();
    m_firstFindings.assign(m_lineup->size(), static_cast<std::uint32_t>(m_findings.size()));
    for (auto finding = static_cast<std::uint32_t>(m_findings.size()); finding-- > 0;) {
        for (const Place place : m_findings[finding].cards)
            m_firstFindings[place] = finding;
    }
    m_pullList = findPullList(*m_lineup, m_audits, rules, task.part(0.7, 0.9));
    if (!takenOut.empty()) {
        m_takenOut = findLeavers(task.part(0.9, 1));
        std::erase_if(m_takenOut, [&](const Leaver& card) { return !takenOut.contains(m_box->deckIndex(card.place)); });
    }
}

std::vector<Leaver> Inspection::findLeavers(const Task& task) const
{
    const IndexSet staying = m_lineup->selection().inPlay - cardsAt(m_pullList.pulled, *m_lineup);
    return findRivals(*m_box, m_box->selection().inPlay - staying, goalsOf(m_audits), m_rules, task);
}

std::optional<std::size_t> Inspection::findingOf(Place place) const
{
    const std::size_t finding = m_firstFindings[place];
    return finding < m_findings.size() ? std::optional(finding) : std::nullopt;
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

} // namespace bingo
