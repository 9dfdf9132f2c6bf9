#include "core/audit/pull_list.h"

#include "core/audit/tangle.h"
#include "core/audit/winning_sets.h"
#include "core/platform/message.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace bingo {

namespace {

using Groups = std::vector<std::vector<Place>>;

/// For each set of numbers that wins on several cards, those cards. Unlike findSharedWays(), it lists them all.
Groups groupsSharingAWay(const Lineup& lineup, const Pattern& pattern, const Task& task)
{
    constexpr std::size_t mostWays = 10'000'000;
    if (lineup.size() * pattern.ways().size() > mostWays)
        throw Error(
            Message::tr("cards times winning shapes is past the limit of 10,000,000; choose fewer cards or patterns"));

    WinningSets sets(pattern);
    std::vector<std::pair<NumberSet, Place>> ways;
    for (Place place = 0; place < lineup.size(); ++place) {
        task.step(place, lineup.size());
        for (const WeightedShape& way : sets.shapesOf(lineup.hand(place)))
            ways.emplace_back(lineup.card(place).numbersIn(way.cells), place);
    }
    std::ranges::sort(ways);

    Groups groups;
    for (std::size_t index = 1; index < ways.size(); ++index) {
        if (ways[index].first != ways[index - 1].first)
            continue;
        if (index < 2 || ways[index - 2].first != ways[index].first)
            groups.push_back({ways[index - 1].second});
        groups.back().push_back(ways[index].second);
    }
    return groups;
}

/// For groups that have no card in common.
PullList pullAllButFirsts(const Groups& groups, const Lineup& lineup)
{
    std::vector<std::uint8_t> isPulled(lineup.size());
    for (const std::vector<Place>& group : groups) {
        for (const Place place : std::span(group).subspan(1))
            isPulled[place] = 1;
    }
    PullList list;
    for (Place place = 0; place < lineup.size(); ++place) {
        if (isPulled[place] != 0)
            list.pulled.push_back(place);
    }
    list.kept = list.most = lineup.size() - list.pulled.size();
    return list;
}

/// The groups under one goal of which only one card may stay.
Groups clashesUnder(const Goal& goal, const std::function<Groups()>& equivalents, const Lineup& lineup, PullRules rules,
                    const Task& task)
{
    const auto* pattern = rules.partsSharedWays ? std::get_if<Pattern>(&goal) : nullptr;
    Groups groups = pattern != nullptr ? groupsSharingAWay(lineup, *pattern, task) : equivalents();
    if (!rules.isPerHolder)
        return groups;
    Groups parts;
    for (const std::vector<Place>& group : groups)
        std::ranges::move(partByHolder(group, lineup), std::back_inserter(parts));
    return parts;
}

/// `equivalents` gives the groups under the goal with that index.
PullList pullUnder(std::span<const Goal> goals, const std::function<Groups(std::size_t, const Task&)>& equivalents,
                   const Lineup& lineup, PullRules rules, const Task& task)
{
    Groups groups;
    for (std::size_t index = 0; index < goals.size(); ++index) {
        const Task share = task.part(0, 0.4).nthOf(index, goals.size());
        const auto ofGoal = [&] { return equivalents(index, share); };
        std::ranges::move(clashesUnder(goals[index], ofGoal, lineup, rules, share), std::back_inserter(groups));
    }

    if (goals.size() <= 1 && !rules.partsSharedWays)
        return pullAllButFirsts(groups, lineup);

    const packing::Choice choice = packing::keepMost({lineup.size(), std::move(groups)}, task.part(0.4, 1));
    PullList list{{}, choice.kept.size(), choice.most};
    std::ranges::set_difference(std::views::iota(Place{0}, lineup.size()), choice.kept,
                                std::back_inserter(list.pulled));
    return list;
}

} // namespace

PullList findPullList(const Lineup& lineup, std::span<const Goal> goals, PullRules rules, const Task& task)
{
    const auto equivalents = [&](std::size_t goal, const Task& share) {
        return Equivalence(lineup, goals[goal], share).groups();
    };
    return pullUnder(goals, equivalents, lineup, rules, task);
}

std::vector<Goal> goalsOf(std::span<const Audit> audits)
{
    std::vector<Goal> goals;
    std::ranges::transform(audits, std::back_inserter(goals), &Audit::goal);
    return goals;
}

PullList findPullList(const Lineup& lineup, std::span<const Audit> audits, PullRules rules, const Task& task)
{
    const auto equivalents = [audits](std::size_t goal, const Task&) { return audits[goal].equivalence.groups(); };
    return pullUnder(goalsOf(audits), equivalents, lineup, rules, task);
}

std::vector<Leaver> findRivals(const Lineup& box, const IndexSet& leaving, std::span<const Goal> goals, PullRules rules,
                               const Task& task)
{
    if (leaving.empty())
        return {};
    const auto stays = [&](Place place) { return !leaving.contains(box.deckIndex(place)); };
    std::vector<std::optional<Leaver::Rival>> rivals(box.size());
    const auto lookUnder = [&](PullRules parting, const Task& pass) {
        for (std::uint32_t goal = 0; goal < goals.size(); ++goal) {
            const Task share = pass.nthOf(goal, goals.size());
            const auto equivalents = [&] { return Equivalence(box, goals[goal], share).groups(); };
            for (const std::vector<Place>& group : clashesUnder(goals[goal], equivalents, box, parting, share)) {
                const auto kept = std::ranges::find_if(group, stays);
                if (kept == group.end())
                    continue;
                for (const Place place : group)
                    rivals[place] = rivals[place].value_or(Leaver::Rival{*kept, goal, !parting.partsSharedWays});
            }
        }
    };
    // An equivalent card is the stronger reason to leave, so it is looked for first.
    lookUnder({.isPerHolder = rules.isPerHolder}, task.part(0, 0.5));
    if (rules.partsSharedWays)
        lookUnder(rules, task.part(0.5, 1));

    std::vector<Leaver> leavers;
    for (Place place = 0; place < box.size(); ++place) {
        if (!stays(place))
            leavers.push_back({place, rivals[place]});
    }
    return leavers;
}

std::vector<std::vector<Place>> partByHolder(std::span<const Place> cards, const Lineup& lineup)
{
    std::map<std::string, std::vector<Place>> held;
    for (const Place place : cards) {
        if (const std::string_view holder = lineup.holder(lineup.deckIndex(place)); !holder.empty())
            held[searchKey(holder)].push_back(place);
    }
    Groups parts;
    for (auto& [holder, places] : held) {
        if (places.size() > 1)
            parts.push_back(std::move(places));
    }
    return parts;
}

IndexSet cardsAt(std::span<const Place> places, const Lineup& lineup)
{
    std::vector<IndexSet::Run> runs;
    runs.reserve(places.size());
    for (const Place place : places)
        runs.push_back({lineup.deckIndex(place), lineup.deckIndex(place) + 1});
    return IndexSet(std::move(runs));
}

} // namespace bingo
