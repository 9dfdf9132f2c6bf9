#pragma once

#include "core/import/layout/instructions.h"
#include "core/import/sources/source.h"
#include "core/model/deck.h"

#include <span>

namespace bingo::cli {

struct CardOptions {

    std::vector<std::string> sheets;
    bool takesAllSheets = false;
    bool skipsBadCards = false;
};

/// From the sources in `file`. Prints the warnings. Throws an InputError.
[[nodiscard]] Deck importCards(const std::string& file, std::span<const importing::Source> sources,
                               const CardOptions& options, const importing::Instructions& told,
                               std::span<const Item> words);

} // namespace bingo::cli
