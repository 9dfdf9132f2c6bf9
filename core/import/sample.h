#pragma once

#include "core/import/record.h"

#include <memory>

namespace bingo::importing {

/// Records from all through a file, evenly spread however long it is.
class Sample {
public:
    /// Counts the record, and perhaps keeps it. Throws an InputError past the limit of a deck.
    void offer(const Record& record);

    /// Whether the next whole card would be kept. If not, passOver() can stand in for offering it.
    [[nodiscard]] bool wantsNext() const { return m_whole % m_stride == 0; }
    void passOver(std::size_t line);

    [[nodiscard]] std::size_t offered() const { return m_offered; }
    [[nodiscard]] std::size_t size() const { return m_kept.size(); }
    [[nodiscard]] const Record& operator[](std::size_t index) const { return m_kept[index]->record; }

private:
    void count(std::size_t line);

    struct Kept {
        Record record;
        std::string text;
    };

    std::vector<std::unique_ptr<Kept>> m_kept;
    std::size_t m_offered = 0;
    std::size_t m_whole = 0;
    std::size_t m_stride = 1;
};

} // namespace bingo::importing
