#pragma once

#include "core/io/diagnostics.h"
#include "core/model/match.h"
#include "core/model/task.h"

namespace bingo {

/// Reads players and games into one deck, each game with those who had joined. Throws an InputError.
[[nodiscard]] Match readScript(std::string_view text, Diagnostics& diagnostics, const Task& task = {});

/// Throws an Error that names the player or game that a script cannot hold.
[[nodiscard]] std::string writeScript(const Match& match);

/// With its line end. Throws an Error that says why a script cannot hold that player.
[[nodiscard]] std::string writePlayerLine(const Label& label, const Hand& hand);

/// Whether a line starts with a rule's letter and goes on with a name and at most one word more.
[[nodiscard]] bool looksLikePlayerLine(std::string_view line);

} // namespace bingo
