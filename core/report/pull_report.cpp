#include "core/report/pull_report.h"

#include "core/model/counts.h"
#include "core/platform/message.h"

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
        return Message::tr("This keeps %1. This is the shortest list.", counts::cards(list.kept));
    return Message::tr("This keeps %1. A shorter list may exist, but none can keep more than %2.",
                       counts::cards(list.kept), Message::number(list.most));
}

} // namespace bingo
