#pragma once

#include "core/model/task.h"

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bingo::importing {

struct JsonNode {
    enum class Kind : std::uint8_t { Value, Truth, Array, Object };

    Kind kind = Kind::Array;
    /// Otherwise it is in an array.
    bool isMember = false;
    /// Among its parent's children.
    std::uint32_t index = 0;
    std::uint32_t line = 0;
    std::string key = {};
    /// Empty for null.
    std::string text = {};
    std::vector<JsonNode> children = {};

    [[nodiscard]] bool isContainer() const { return kind >= Kind::Array; }
    /// Its key, or else its index.
    [[nodiscard]] std::string name() const { return isMember ? key : std::to_string(index); }

    bool operator==(const JsonNode&) const = default;
};

/// The nodes from the root, which is left out, down to one of them.
using JsonChain = std::vector<const JsonNode*>;

/// Gets a whole node, and the ones that it is in, which have no children.
using JsonHandler = std::function<void(const JsonNode& node, std::span<const JsonNode> parents)>;

/// Hands out the nodes at one depth of strict JSON, holding one at a time. The text's own values are at depth 1, since
/// there may be several. Throws an InputError.
void forEachJsonNode(std::string_view text, std::size_t depth, const JsonHandler& handle, const Task& task);

/// An array of the text's own values, as far as some tens of thousands of nodes go. Throws an InputError.
[[nodiscard]] JsonNode sampleOfJson(std::string_view text);

/// Counts levels and cards without parsing, which is many times faster, so that a refusal need not wait for the parser.
void checkJsonLimits(std::string_view text);

/// As in "/cards/0/grid". A text's only value is "/".
[[nodiscard]] std::string pointerTo(const JsonNode& root, const JsonChain& chain);
/// Throws an InputError if the sample has no such node.
[[nodiscard]] JsonChain chainAt(const JsonNode& root, std::string_view pointer);

} // namespace bingo::importing
