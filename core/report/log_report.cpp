#include "core/report/log_report.h"

#include "core/io/calls_format.h"
#include "core/io/csv_writing.h"

#include <fmt/chrono.h>

namespace bingo {
namespace {

std::tm localTime(LogTime time)
{
    return fmt::localtime(std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count());
}

} // namespace

std::string localTimeText(LogTime time)
{
    return fmt::format("{:%Y-%m-%d %H:%M:%S}", localTime(time));
}

std::string logCsv(const Log& log)
{
    std::string csv = csvRow({"time", "game", "kind", "step", "recalled"});
    for (const LogEntry& entry : log) {
        csv += csvRow({fmt::format("{:%Y-%m-%dT%H:%M:%S%z}", localTime(entry.time)),
                       entry.gameNumber > 0 ? std::to_string(entry.gameNumber) : "", nameOf(entry.kind), entry.text,
                       writeCalls(entry.recalled)});
    }
    return csv;
}

} // namespace bingo
