#include "core/import/sources/json_path.h"

#include "core/import/labels/column_names.h"
#include "core/io/call_lists.h"
#include "core/io/diagnostics.h"
#include "core/model/cell_set.h"
#include "core/model/label.h"
#include "core/platform/message.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace bingo::importing {
namespace {

using Steps = std::vector<JsonStep>;

/// Keys that say what a value is, and not which card.
bool isGenericKey(std::string_view key)
{
    const std::string name = lookUpKey(key);
    return std::ranges::any_of(std::array{"card", "cards", "grid",   "numbers", "cells",  "rows",   "columns",
                                          "cols", "board", "face",   "data",    "matrix", "values", "squares",
                                          "list", "flat",  "ticket", "tickets", "words",  "deck"},
                               [&name](const char* generic) { return name == generic; });
}

bool isRanked(const JsonNode& node)
{
    return node.isMember && (positionNamed(node.key) || rankNamed(node.key));
}

bool holdsTruths(const JsonNode& node)
{
    return node.children.empty() ? node.kind == JsonNode::Kind::Truth : holdsTruths(node.children.front());
}

/// What a node's children have in common, by which each gets its step.
struct Family {
    std::size_t containers = 0;
    std::size_t values = 0;
    std::size_t rankedContainers = 0;
    std::size_t rankedValues = 0;

    explicit Family(const JsonNode& parent)
    {
        for (const JsonNode& child : parent.children) {
            ++(child.isContainer() ? containers : values);
            (child.isContainer() ? rankedContainers : rankedValues) += isRanked(child) ? 1 : 0;
        }
    }

    [[nodiscard]] JsonStep stepTo(const JsonNode& child) const
    {
        using enum JsonStep::Kind;
        constexpr std::size_t cellsOfSmallestCard = 8;

        // [501, [[…]]] pairs a label with its card.
        if (!child.isMember)
            return containers == 1 && values == 1 ? JsonStep{Named, child.name()} : JsonStep{Any};
        if (!child.isContainer() && isRanked(child) && rankedValues >= 2)
            return {Ranked};
        if (child.isContainer() && isRanked(child) && rankedContainers >= 3 && rankedContainers <= cardSide &&
            containers > rankedContainers)
            return {Ranked};
        const bool isOneOfMany = child.isContainer() || (containers == 0 && values >= cellsOfSmallestCard);
        return isOneOfMany && JsonStep{Any}.leadsTo(child) ? JsonStep{Any} : JsonStep{Named, child.key};
    }
};

void countLeaves(const JsonNode& node, Steps& steps, std::map<Steps, std::size_t>& counts)
{
    if (node.kind == JsonNode::Kind::Value)
        ++counts[steps];

    const Family family(node);
    for (const JsonNode& child : node.children) {
        steps.push_back(family.stepTo(child));
        if (!child.isMember || !namesOtherList(child.key))
            countLeaves(child, steps, counts);
        steps.pop_back();
    }
}

std::vector<std::string> textsBelow(const JsonChain& chain, std::span<const JsonStep> steps)
{
    std::vector<const JsonNode*> cells;
    addCellsBelow(*chain.back(), steps.subspan(chain.size()), cells);
    std::vector<std::string> texts;
    std::ranges::transform(cells, std::back_inserter(texts), &JsonNode::text);
    return texts;
}

/// `cards` are the nodes that hold the cells of each.
JsonPath pathTo(const JsonNode& root, const Steps& steps, const std::vector<JsonChain>& cards)
{
    JsonPath path{steps, cards.front().size(), cards.front().size()};
    while (path.cardDepth > 1 && chainsAt(root, steps, path.cardDepth - 1).size() == cards.size())
        --path.cardDepth;

    for (std::size_t depth = path.cellsDepth; depth >= path.cardDepth; --depth) {
        const JsonNode& first = *cards.front()[depth - 1];
        const bool differs = cards.size() == 1 || first.key != cards[1][depth - 1]->key;
        if (first.isMember && steps[depth - 1].kind != JsonStep::Kind::Named && differs)
            path.keyDepth = depth;
    }
    return path;
}

/// One for each depth whose nodes have as many cells as a card. Failing that, one long list may hold many cards.
void addPaths(const JsonNode& root, const Steps& steps, std::vector<JsonPath>& paths)
{
    constexpr std::size_t fewestCells = 8;
    constexpr std::size_t mostCells = 30;

    // The ids of 25 cards are no card. A cell that is an object has no lists of its own.
    const std::vector<JsonChain> owners = chainsAt(root, steps, steps.size() - 1);
    const auto isList = [](const JsonNode& member) { return member.children.size() >= 3; };
    if (owners.empty() ||
        (steps.back().kind == JsonStep::Kind::Named && std::ranges::any_of(owners.front().back()->children, isList)))
        return;

    std::optional<JsonPath> inPieces;
    std::size_t cellsBelow = 1;
    for (std::size_t depth = steps.size() - 1; depth > 0; --depth) {
        const std::vector<JsonChain> nodes = chainsAt(root, steps, depth);
        std::vector<std::size_t> sizes;
        sizes.reserve(nodes.size());
        for (const JsonChain& chain : nodes)
            sizes.push_back(textsBelow(chain, steps).size());
        std::ranges::sort(sizes);
        const std::size_t cells = sizes.empty() ? 1 : sizes[sizes.size() / 2];

        if (cells > mostCells && inPieces && cellsBelow <= fewestCells + 1)
            paths.push_back(*inPieces);
        else if (cells / 2 >= cellCount && cellsBelow == 1 && !nodes.front().back()->children.front().isMember)
            paths.push_back({steps, depth + 1, depth + 1});

        // What is the same on every card only names its cells.
        if (cells > cellsBelow && cells >= fewestCells && cells <= mostCells &&
            (nodes.size() < 2 || steps.back().kind != JsonStep::Kind::Named ||
             textsBelow(nodes[0], steps) != textsBelow(nodes[1], steps)))
            paths.push_back(pathTo(root, steps, nodes));
        if (std::exchange(cellsBelow, cells) == 1 && cells > 1)
            inPieces = {steps, depth, depth};
    }
}

} // namespace

bool JsonStep::leadsTo(const JsonNode& child) const
{
    if (kind != Kind::Any)
        return kind == Kind::Named ? child.name() == name : isRanked(child);
    if (!child.isMember || !child.isContainer())
        return !child.isMember || (labelNameRank(child.key) == 0 && !namesSeries(child.key));
    return !holdsTruths(child) && (child.key.size() < 4 || (!isGenericKey(child.key) && !namesOtherList(child.key)));
}

std::vector<JsonPath> pathsIn(const JsonNode& root, const PointedNode* pointed)
{
    constexpr std::size_t mostTried = 12;

    const JsonChain chain = pointed != nullptr ? chainAt(root, pointed->card) : JsonChain();
    Steps start;
    for (const JsonNode* parent = &root; const JsonNode* node : chain)
        start.push_back(Family(*std::exchange(parent, node)).stepTo(*node));

    std::map<Steps, std::size_t> counts;
    countLeaves(chain.empty() ? root : *chain.back(), start, counts);
    std::multimap<std::size_t, Steps, std::greater<>> byCount;
    for (const auto& [steps, count] : counts)
        byCount.emplace(count, steps);

    std::vector<JsonPath> paths;
    for (std::size_t tried = 0; const auto& [count, steps] : byCount) {
        if (steps.size() > 1 && tried++ < mostTried)
            addPaths(root, steps, paths);
    }
    std::ranges::stable_sort(paths, std::greater(),
                             [](const JsonPath& path) { return path.steps.size() - path.cellsDepth; });

    const JsonChain label = pointed != nullptr && pointed->label ? chainAt(root, *pointed->label) : JsonChain();
    for (JsonPath& path : label.empty() ? std::span<JsonPath>() : paths) {
        // A key is shown by clicking what it names.
        path.keyDepth = label.back()->isContainer() ? std::optional(label.size()) : std::nullopt;
        auto& names = path.label.emplace();
        for (std::size_t depth = path.cardDepth; depth < label.size() && !path.keyDepth; ++depth)
            names.push_back(label[depth]->name());
    }
    return paths;
}

std::vector<JsonChain> chainsAt(const JsonNode& root, std::span<const JsonStep> steps, std::size_t depth)
{
    std::vector<JsonChain> chains(1);
    for (const JsonStep& step : steps.first(depth)) {
        std::vector<JsonChain> longer;
        for (const JsonChain& chain : chains) {
            for (const JsonNode& child : (chain.empty() ? &root : chain.back())->children) {
                if (step.leadsTo(child))
                    longer.emplace_back(chain).push_back(&child);
            }
        }
        chains = std::move(longer);
    }
    std::erase_if(chains, [steps](const JsonChain& chain) { return textsBelow(chain, steps).empty(); });
    return chains;
}

void addCellsBelow(const JsonNode& node, std::span<const JsonStep> steps, std::vector<const JsonNode*>& cells)
{
    // Among cells that are objects, the free one may be a bare word.
    const bool isBareCell = steps.size() == 1 && steps.front().kind == JsonStep::Kind::Named && !node.isMember;
    if (!node.isContainer() && (steps.empty() || isBareCell))
        cells.push_back(&node);
    if (!node.isContainer() || steps.empty())
        return;

    if (node.kind == JsonNode::Kind::Array && steps.front().kind == JsonStep::Kind::Any) {
        for (const JsonNode& child : node.children)
            addCellsBelow(child, steps.subspan(1), cells);
        return;
    }
    for (const JsonNode* child : childrenAt(node, steps.front()))
        addCellsBelow(*child, steps.subspan(1), cells);
}

std::vector<const JsonNode*> childrenAt(const JsonNode& node, const JsonStep& step)
{
    std::vector<const JsonNode*> children;
    children.reserve(node.children.size());
    for (const JsonNode& child : node.children) {
        if (step.leadsTo(child))
            children.push_back(&child);
    }
    if (node.kind != JsonNode::Kind::Object || children.size() < 2)
        return children;

    // Many writers sort keys, which puts G before I, and 10 before 2.
    std::vector<std::pair<Position, const JsonNode*>> ranked;
    for (const JsonNode* child : children) {
        const auto position = children.size() > cardSide ? positionNamed(child->key) : std::nullopt;
        if (const auto rank = position ? 0 : rankNamed(child->key))
            ranked.emplace_back(position.value_or(Position{*rank}), child);
    }
    if (ranked.size() == children.size()) {
        std::ranges::sort(ranked);
        std::ranges::transform(ranked, children.begin(), [](const auto& entry) { return entry.second; });
    }
    return children;
}

bool namesOtherList(std::string_view key)
{
    constexpr std::array names{"pool", "pools", "ranges", "pattern", "patterns", "winningpatterns", "marked", "daubed"};
    std::string name = lookUpKey(key);
    std::erase(name, '_');
    return namesCalls(name) || std::ranges::count(names, name) > 0;
}

} // namespace bingo::importing
