#pragma once

#include "core/audit/first_seen_table.h"
#include "core/import/layout/imported_cards.h"
#include "core/import/layout/layout.h"
#include "core/import/layout/written_card.h"

#include <map>
#include <span>

namespace bingo::importing {

/// A table to be read, with what the user has said of it.
struct Request {
    const Table& table;
    const Instructions& told;
    /// If there are any, the cells are these items.
    std::span<const Item> words = {};
};

/// Turns written cards of any kind into cards, and keeps the reason for each that is none.
class Collector {
public:
    /// No more than `mostCards` may be added.
    Collector(const Layout& layout, const Request& request, std::size_t mostCards);

    void add(const WrittenCard& written);
    /// For what else there is to report.
    [[nodiscard]] ImportedCards& result() { return m_result; }

    [[nodiscard]] ImportedCards finish() &&;

private:
    /// A centre that was read as free, though it does not say so.
    struct UnsaidCentre {
        std::size_t line;
        std::string found;
    };

    void dropSuspects(std::size_t fromLine);
    [[nodiscard]] Card cardOf(const WrittenCard& written);
    [[nodiscard]] int numberIn(const Field& field, Cell cell) const;
    [[nodiscard]] int itemIn(const Field& field, Cell cell);
    [[nodiscard]] std::string placed(const std::string& found, Cell cell) const;
    [[nodiscard]] Label labelOf(const WrittenCard& written);
    void noteCentre(const WrittenCard& written);
    void dropLoneFreeCentres();
    void dropUnusedItems();

    const Layout& m_layout;
    const Table& m_table;
    const Instructions& m_told;
    bool m_isClassic;
    int m_highestBall;
    std::vector<Item> m_items;
    bool m_hasList;
    /// By itemKey().
    std::map<std::string, int> m_balls;
    FirstSeenTable m_labels;
    ImportedCards m_result;
    /// By the card's index.
    std::map<std::size_t, UnsaidCentre> m_unsaidCentres;
    std::ptrdiff_t m_tensAtColumnEnds = 0;
    std::size_t m_position = 0;

    /// The row that is being read, for the line of a problem.
    int m_row = 0;
};

} // namespace bingo::importing
