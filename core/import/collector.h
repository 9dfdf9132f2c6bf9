#pragma once

#include "core/audit/first_seen_table.h"
#include "core/import/written_card.h"

#include <map>

namespace bingo::importing {

/// What the user has said of a file.
struct Request {
    Overrides overrides;
    /// If there are any, the cells are these items.
    std::span<const Item> words = {};
};

/// Turns written cards of any kind into cards, and keeps the reason for each that is none.
class Collector {
public:
    struct Kind {
        Grid grid = {};
        bool hasItems = false;
        /// If not, a card that has none is numbered by its position.
        bool hasLabels = false;
    };

    /// No more than `mostCards` may be added.
    Collector(Kind kind, const Request& request, std::size_t mostCards);

    void add(const WrittenCard& written);
    /// For what a source has to report, and to reserve room.
    [[nodiscard]] ImportedCards& result() { return m_result; }

    [[nodiscard]] std::size_t repeatedLabels() const { return m_repeatedLabels; }

    /// What the file says of the way that its numbers run.
    struct Direction {
        std::optional<Orientation> stated = std::nullopt;
        /// Its heading names the place of each cell in Bingo Desk's own way.
        bool isCertain = false;
    };
    [[nodiscard]] ImportedCards finish(Direction direction) &&;

private:
    /// A centre that was read as free, though it does not say so.
    struct Doubt {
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

    Kind m_kind;
    Overrides m_overrides;
    bool m_isClassic;
    int m_highestBall;
    std::vector<Item> m_items;
    bool m_hasList;
    /// By itemKey().
    std::map<std::string, int> m_balls;
    FirstSeenTable m_labels;
    ImportedCards m_result;
    /// By the card's index.
    std::map<std::size_t, Doubt> m_doubts;
    std::ptrdiff_t m_tensAtColumnEnds = 0;
    std::size_t m_position = 0;
    std::size_t m_repeatedLabels = 0;
    /// The row that is being read, for the line of a problem.
    int m_row = 0;
};

} // namespace bingo::importing
