#pragma once

#include "core/play/totals.h"
#include "core/report/report.h"

namespace bingo::report {

/// Every game with its winners, and every player with wins and points.
struct Results {
    explicit Results(const Match& match, const Task& task = {});

    [[nodiscard]] const Table& games() const { return report.sections.at(0).table; }
    [[nodiscard]] const Table& players() const { return report.sections.at(1).table; }

    /// Its records are a row for each game with calls and each player in it. Past the rows of a spreadsheet they throw.
    Report report;
    /// What the rows of the two tables stand for. A game has a row for each winner.
    std::vector<GameIndex> gameOfRow;
    std::vector<PlayerTotal> totals;
    std::size_t decidedGames = 0;
};

} // namespace bingo::report
