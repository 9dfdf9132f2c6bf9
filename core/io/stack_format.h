#pragma once

#include "core/io/diagnostics.h"
#include "core/model/match.h"
#include "core/model/task.h"

namespace bingo {

/// Reads each dataset as a deck and a pattern game. Throws an InputError.
[[nodiscard]] Match readStack(std::string_view text, Diagnostics& diagnostics, const Task& task = {});

struct Dataset {
    CellSet shape;
    /// Their labels count from 1.
    std::vector<Hand> hands;
};
using DatasetHandler = std::function<void(const Dataset& dataset)>;

/// Hands each dataset over as it is read, and keeps none. An InputError may follow some good datasets.
void readDatasets(std::string_view text, Diagnostics& diagnostics, const DatasetHandler& handle, const Task& task = {});

/// Where the first dataset past the middle of a stack seems to start; its size if none does.
[[nodiscard]] std::size_t middleDatasetOf(std::string_view text);

/// Each game's pattern and cards. Throws an Error that names the game or card that a stack cannot hold.
[[nodiscard]] std::string writeStack(const Match& match);

/// Whether a line is, or was probably meant to be, a row of a pattern.
[[nodiscard]] bool looksLikePatternRow(std::string_view line);

} // namespace bingo
