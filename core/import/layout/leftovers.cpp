#include "core/import/layout/leftovers.h"

#include "core/import/labels/label_text.h"
#include "core/io/text_scanning.h"
#include "core/model/keywords.h"
#include "core/platform/message.h"

#include <algorithm>

namespace bingo::importing {
namespace {

int wordsWithDigits(std::string_view text)
{
    int count = 0;
    for (auto word = takeWord(text); !word.empty(); word = takeWord(text))
        count += hasDigit(word) ? 1 : 0;
    return count;
}

} // namespace

Leftovers::Leftovers(std::optional<LabelRule> rule, Collector& collector)
    : m_rule(rule)
    , m_collector(collector)
{
}

void Leftovers::addLinesAbove(const Band& band)
{
    addLines(band.above, !band.isFirst, true);
    if (band.touchesAbove())
        noteAsPossibleNames(band.above.back());
}

void Leftovers::finish(const Band& band, bool warns)
{
    addLines(band.below, true, false);
    if (band.touchesBelow())
        noteAsPossibleNames(band.below.front());
    std::vector<Group> groups;
    for (auto& [start, group] : m_groups) {
        const bool isRunningTitle =
            group.count > 1 && !group.differs && (m_rule || !group.isWorded) && wordsWithDigits(group.text) < 3;
        if (warns && group.matters && !isRunningTitle)
            groups.push_back(std::move(group));
    }
    std::ranges::sort(groups, {}, &Group::line);
    for (const Group& group : groups)
        m_collector.result().warn(
            group.line,
            group.count > 1
                ? Message::counted("%1 is part of no card and labels none, and was passed over, like %Ln later text",
                                   "%1 is part of no card and labels none, and was passed over, like %Ln later texts",
                                   group.count - 1, inQuotes(group.text))
                : Message::tr("%1 is part of no card and labels none, and was passed over", inQuotes(group.text)));
}

void Leftovers::addLines(const std::vector<Caption>& lines, bool followCards, bool precedeCards)
{
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const Caption& line = lines[index];
        const bool isLabels =
            m_rule && ((precedeCards && m_rule->reads(Side::Above, static_cast<int>(lines.size() - 1 - index))) ||
                       (followCards && m_rule->reads(Side::Below, static_cast<int>(index))));
        if (isLabels)
            continue;
        if (line.isLoneRow)
            m_collector.add({.range = {static_cast<std::uint32_t>(line.line), static_cast<std::uint32_t>(line.line)},
                             .defect = Message::tr("found one row of a card alone: %1", inQuotes(line.text())),
                             .suspectFrom = line.suspectFrom});
        else
            add(line, followCards && precedeCards);
    }
}

void Leftovers::noteAsPossibleNames(const Caption& line)
{
    const std::string text = line.text();
    const auto group = m_groups.find(lookUpKey(LabelText(text).lead));
    if (!m_rule && group != m_groups.end() && std::ranges::count(text, ' ') >= 2)
        group->second.matters = true;
}

void Leftovers::add(const Caption& line, bool isBetweenCards)
{
    // Cards side by side each have the title.
    const bool isRepeated =
        std::ranges::count(line.pieces, line.pieces.front().text, &Piece::text) == std::ssize(line.pieces);
    const std::string text = isRepeated ? line.pieces.front().text : line.text();
    const LabelText label(text);
    const std::string start = lookUpKey(label.lead);
    // A strip's number follows from its tickets' order.
    if (isKeyword(Keyword::Strip, LabelText(line.pieces.back().text).lead) ||
        (m_groups.size() > Diagnostics::mostWarnings && !m_groups.contains(start)))
        return;
    Group& group = m_groups.try_emplace(start, Group{line.line, text}).first->second;
    group.count += isRepeated ? line.pieces.size() : 1;
    group.differs = group.differs || text != group.text;
    group.isWorded = group.isWorded || label.isWorded;
    group.matters = group.matters || isBetweenCards || label.isWorded || label.id == text ||
                    wordsWithDigits(text) >= 3 || line.pieces.size() > 3;
}

} // namespace bingo::importing
