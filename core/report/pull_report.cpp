#include "core/report/pull_report.h"

#include "core/io/diagnostics.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace bingo {

std::string pullLines(const PullList& list, const Lineup& lineup)
{
    std::string lines;
    for (const Place place : list.pulled)
        lines.append(lineup.label(place).text()) += '\n';
    return lines;
}

std::string pullJson(const PullList& list, const Lineup& lineup)
{
    nlohmann::ordered_json report{{"pull", nlohmann::ordered_json::array()}, {"kept", list.kept}, {"most", list.most}};
    for (const Place place : list.pulled)
        report["pull"].push_back(lineup.label(place).text());
    return report.dump() + '\n';
}

std::string verdictOn(const PullList& list)
{
    if (list.isShortest())
        return fmt::format("This keeps {}. This is the shortest list.", countOf(list.kept, "card"));
    return fmt::format("This keeps {}. A shorter list may exist, but none can keep more than {}.",
                       countOf(list.kept, "card"), withThousands(list.most));
}

} // namespace bingo
