#pragma once

#include "core/model/cell_set.h"

#include <array>
#include <optional>
#include <span>
#include <string_view>

namespace bingo {

enum class ScoringRule : std::uint8_t { Basic, Square, Diagonal };

inline constexpr std::array scoringRules{ScoringRule::Basic, ScoringRule::Square, ScoringRule::Diagonal};

enum class ShapeKind : std::uint8_t { Row, Column, Diagonal, Square };

struct ScoringShape {
    CellSet cells;
    ShapeKind kind;
    int points;
};

/// The shapes that earn points under a rule.
[[nodiscard]] std::span<const ScoringShape> shapesOf(ScoringRule rule);

/// The capital that stands for a rule in files: B, M or D.
[[nodiscard]] char letterOf(ScoringRule rule);
[[nodiscard]] std::optional<ScoringRule> ruleWithLetter(char letter);

} // namespace bingo
