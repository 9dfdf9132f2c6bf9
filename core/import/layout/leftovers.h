#pragma once

#include "core/import/labels/label_rule.h"
#include "core/import/layout/bands.h"
#include "core/import/layout/collector.h"

#include <map>
#include <optional>
#include <string>

namespace bingo::importing {

/// Reports the lines between cards that went unused, and that could be a label or a part of a card.
class Leftovers {
public:
    Leftovers(std::optional<LabelRule> rule, Collector& collector);

    /// Before the band's cards are collected.
    void addLinesAbove(const Band& band);
    /// After those of the last band. Rows of cells are always reported, and other lines if `warns`.
    void finish(const Band& band, bool warns);

private:
    /// Lines that start alike are reported together.
    struct Group {
        std::size_t line = 0;
        std::string text = {};
        std::size_t count = 0;
        bool differs = false;
        bool isWorded = false;
        /// One of them stands between two cards, or has numbers that could be a label or cells.
        bool matters = false;
    };

    void addLines(const std::vector<Caption>& lines, bool followCards, bool precedeCards);
    /// Even the first or last line may be labels, if the cards have no others.
    void noteAsPossibleNames(const Caption& line);
    void add(const Caption& line, bool isBetweenCards);

    std::optional<LabelRule> m_rule;
    Collector& m_collector;
    std::map<std::string, Group> m_groups;
};

} // namespace bingo::importing
