#pragma once

#include "core/import/card_file.h"

namespace bingo::cli {

struct CardOptions {
    importing::Overrides overrides;
    std::vector<std::string> sheets;
    bool takesAllSheets = false;
    bool skipsBadCards = false;
};

/// From the texts of `file`. Prints the warnings. Throws an InputError.
[[nodiscard]] Deck importCards(const std::string& file, std::span<const importing::TableText> texts,
                               const CardOptions& options, std::span<const Item> words);

} // namespace bingo::cli
