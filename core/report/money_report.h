#pragma once

#include "core/report/results_report.h"

namespace bingo::report {

/// The treasurer's report. Its records have a row for each amount, and those add up to the sum raised.
struct Treasury {
    /// The diary must be able to write amounts. It may lack dates and times.
    Treasury(const Match& match, const Diary& diary);

    [[nodiscard]] const Table& summary() const { return report.sections.at(0).table; }
    [[nodiscard]] const Table& tin() const { return report.sections.at(1).table; }
    [[nodiscard]] const Table& payouts() const { return report.sections.at(2).table; }
    [[nodiscard]] const std::string& payoutRule() const { return report.sections.at(2).paragraphs.at(0); }

    Report report;
    /// The row of the summary that the other income and costs start in.
    std::size_t firstExtra = 0;
    /// A sentence on each.
    std::vector<std::string> snowballs;
};

/// The same figures, in the currency's smallest unit.
[[nodiscard]] std::string moneyJson(const Match& match);

} // namespace bingo::report
