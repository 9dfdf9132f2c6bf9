#pragma once

#include "core/model/lineup.h"
#include "core/report/report.h"

#include <string>

namespace bingo::report {

/// The bytes of xlsx files, in which numbers and money are numbers, and all else is text. These throw an Error.

/// The same table as csvOf() gives.
[[nodiscard]] std::string workbookOf(const Report& report, const Task& task = {});

/// The same table as writeCardTable() gives.
[[nodiscard]] std::string workbookOf(const Lineup& cards, const Task& task = {});

} // namespace bingo::report
