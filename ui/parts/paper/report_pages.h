#pragma once

#include "core/report/report.h"
#include "ui/parts/paper/printout.h"

namespace bingo::ui {

/// Lays a report out. A table's rows are only counted until their page is painted, so a million take no time.
[[nodiscard]] Printout reportPages(std::shared_ptr<const report::Report> report, const QString& title,
                                   const QPageSize& paper);

} // namespace bingo::ui
