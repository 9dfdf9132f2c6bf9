#pragma once

#include "core/model/log.h"
#include "core/play/totals.h"
#include "core/report/report.h"

namespace bingo::report {

/// A night's log, and how its times and amounts read where the user is.
struct Diary {
    Log log = {};
    std::function<std::string(LogTime)> date = {};
    std::function<std::string(LogTime)> time = {};
    std::function<std::string(Money)> money = {};
};

/// Every game with its winners, and every player with wins and points.
struct Results {
    /// With a diary it is a night's report, with times, calls and all that was corrected.
    explicit Results(const Match& match, const Task& task = {}, const std::optional<Diary>& diary = std::nullopt);

    [[nodiscard]] const Table& games() const { return report.sections.at(0).table; }
    [[nodiscard]] const Table& players() const { return report.sections.at(1).table; }

    /// Empty but for a night that had some.
    [[nodiscard]] Table corrections() const { return report.sections.size() > 2 ? report.sections[2].table : Table(); }

    /// The table of players alone, which is its records too.
    [[nodiscard]] Report totalsReport() const;

    /// Its records are a row for each game with calls and each player in it. Past the rows of a spreadsheet they throw.
    Report report;
    /// What the rows of the two tables stand for. A game has a row for each winner.
    std::vector<PrizeIndex> gameOfRow;
    std::vector<PlayerTotal> totals;
    std::size_t decidedGames = 0;
    /// The date and times of a night that has begun.
    std::string when;
};

} // namespace bingo::report
