#pragma once

#include "core/import/card_import.h"

#include <memory>

namespace bingo::importing {

/// Records from all through a file, evenly spread however long it is.
class Sample {
public:
    /// Counts the record, and perhaps keeps it. Throws an InputError past the limit of a deck.
    void offer(const Record& record);

    [[nodiscard]] std::size_t offered() const { return m_offered; }
    [[nodiscard]] std::size_t size() const { return m_kept.size(); }
    [[nodiscard]] const Record& operator[](std::size_t index) const { return m_kept[index]->record; }

private:
    struct Kept {
        Record record;
        std::string text;
    };

    std::vector<std::unique_ptr<Kept>> m_kept;
    std::size_t m_offered = 0;
    std::size_t m_whole = 0;
    std::size_t m_stride = 1;
};

/// Which fields of a record are the card.
struct Layout {
    /// In the file's order; -1 for a centre that is not written.
    std::array<int, cellCount> columns{};
    /// -1 if there are no labels.
    int labelColumn = -1;
    /// Columns after the card's first where whole records have a number, and those where they have nothing.
    std::vector<int> numberColumns;
    std::vector<int> emptyColumns;
    std::size_t usualWidth = 0;
    /// The product's own card table, which is read as written.
    bool isCardTable = false;
    /// Another layout fitted as well.
    bool isAmbiguous = false;

    [[nodiscard]] LabelPlace labelPlace() const;
};

/// Tries every run of columns as the card, and takes the one that the evidence favours. Throws an InputError if none
/// can be.
[[nodiscard]] Layout inferLayout(const Sample& sample, Shape shape, const SourceNotes& notes,
                                 const Overrides& overrides);

[[nodiscard]] Card::Numbers transposed(const Card::Numbers& numbers);

/// Whether all numbers, or all but one misprint, stand under their B-I-N-G-O letter.
[[nodiscard]] bool fitsHallColumns(const Card::Numbers& numbers);

} // namespace bingo::importing
