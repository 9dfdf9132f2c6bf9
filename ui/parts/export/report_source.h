#pragma once

#include "core/report/report.h"
#include "core/report/results_report.h"
#include "ui/document/context.h"

#include <QPageSize>

namespace bingo::ui {

/// A report that can be made when it is wanted.
struct ReportSource {
    /// Identifies it in every language.
    QString name;
    QString title;
    /// Owns all it needs, so that it can run on any thread.
    std::function<report::Report(const Task&)> make;
};

inline constexpr auto resultsReportName = "results";
inline constexpr auto treasuryReportName = "treasurer";
[[nodiscard]] report::Diary nightsDiary(const Document& document);
/// Nothing unless it is a night.
[[nodiscard]] std::optional<report::Diary> diaryOf(const Document& document);
[[nodiscard]] ReportSource resultsSource(const Document& document);
[[nodiscard]] ReportSource treasurySource(const Document& document);
/// Each deck under its ticked patterns.
[[nodiscard]] ReportSource everyDeckSource(const Match& match);

[[nodiscard]] std::string csvFileOf(const ReportSource& source, const Task& task);
/// Asks for a file, and writes the report as CSV, or as a PDF if the file is named so.
bool saveForSpreadsheet(const Context& context, const ReportSource& source);

} // namespace bingo::ui
