#pragma once

#include "core/audit/first_seen_table.h"
#include "core/import/layout.h"

namespace bingo::importing {

/// Turns records into cards in the file's own order of cells, and keeps the reason for each that is no card.
class Collector {
public:
    /// `records` is how many will be added.
    Collector(const Layout& layout, Shape shape, const Overrides& overrides, std::size_t records,
              ImportedCards& result);

    void add(const Record& record);

private:
    void dropSuspects(std::size_t fromLine);
    void checkWidth(const Record& record);
    [[nodiscard]] Card cardOf(const Record& record);
    [[nodiscard]] Label labelOf(const Record& record);
    [[noreturn]] void fail(const Record& record, int column, const std::string& reason);

    const Layout& m_layout;
    Shape m_shape;
    const Overrides& m_overrides;
    ImportedCards& m_result;
    FirstSeenTable m_labels;

    std::size_t m_position = 0;
    std::size_t m_line = 0;
};

} // namespace bingo::importing
