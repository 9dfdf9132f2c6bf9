#pragma once

#include "core/import/sources/json_tree.h"

#include <optional>

namespace bingo::importing {

/// From a node to some of its children.
struct JsonStep {
    enum class Kind : std::uint8_t {
        Named,
        /// Those whose keys count, as "row2" and "G" do.
        Ranked,
        /// All whose keys, if they have any, say which one they are and not what they hold.
        Any,
    };

    Kind kind = Kind::Any;
    std::string name = {};

    [[nodiscard]] bool leadsTo(const JsonNode& child) const;
    auto operator<=>(const JsonStep&) const = default;
};

/// Where a file of JSON has its cards.
struct JsonPath {
    /// From the root to each cell.
    std::vector<JsonStep> steps;
    /// After so many steps comes the highest node that holds one card alone.
    std::size_t cardDepth = 0;
    /// After so many, the lowest that holds all its cells.
    std::size_t cellsDepth = 0;
    /// The node whose key is the card's label.
    std::optional<std::size_t> keyDepth = std::nullopt;
    /// The names from a card down to its label, if the user has shown it.
    std::optional<std::vector<std::string>> label = std::nullopt;
};

/// A card that the user has clicked, and its label, as pointerTo() writes them.
struct PointedNode {
    std::string card;
    std::optional<std::string> label = std::nullopt;

    bool operator==(const PointedNode&) const = default;
};

/// The ways in which a sample could hold cards, the one with most structure first. Throws an InputError.
[[nodiscard]] std::vector<JsonPath> pathsIn(const JsonNode& root, const PointedNode* pointed);

/// Those of the nodes that some steps lead to which have cells below them.
[[nodiscard]] std::vector<JsonChain> chainsAt(const JsonNode& root, std::span<const JsonStep> steps, std::size_t depth);
/// Adds the values that the steps lead to, in the order of their keys if those count.
void addCellsBelow(const JsonNode& node, std::span<const JsonStep> steps, std::vector<const JsonNode*>& cells);
/// Those of a node's children that a step leads to, in that order.
[[nodiscard]] std::vector<const JsonNode*> childrenAt(const JsonNode& node, const JsonStep& step);

/// Of a list of calls, of the balls to draw from, or the like.
[[nodiscard]] bool namesOtherList(std::string_view key);

} // namespace bingo::importing
