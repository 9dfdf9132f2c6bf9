#pragma once

#include "core/deal/card_kind.h"

namespace CLI {
class App;
}

namespace bingo::cli {

/// The arguments that say which kind of card is meant, where none is read.
struct KindOptions {
    std::string kind = "hall";
    int size = 0;
    bool noFreeCentre = false;

    /// The command must have --words already.
    void addTo(CLI::App& command);

    /// These throw a UsageError for a list with no size, and an Error for one with too few items.
    [[nodiscard]] Grid grid(std::span<const Item> words) const;
    [[nodiscard]] CardKind cardKind(const std::vector<Item>& words) const;
};

} // namespace bingo::cli
