#pragma once

#include "core/store/match_file.h"

namespace bingo {

struct Salvage {
    MatchRecord record;
    /// Clauses such as "the calls of game 2 are lost".
    std::vector<std::string> damage;
};

/// What is whole in a cut or damaged match file, which is left alone. Nothing if that is no game and no card.
[[nodiscard]] std::optional<Salvage> salvageMatchFile(const std::filesystem::path& path, const Task& task = {});

} // namespace bingo
