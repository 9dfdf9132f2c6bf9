#pragma once

#include "core/model/task.h"
#include "core/store/row_reader.h"

#include <memory>

namespace bingo::rows {

/// Which positions of a stored list could be read. Each moves up by the number that were lost before it.
class Survivors {
public:
    /// Throws an Error unless the positions ascend.
    void add(std::uint32_t position);

    /// The list had at least `count` entries.
    void expect(std::size_t count);

    [[nodiscard]] std::size_t storedCount() const { return m_count; }
    [[nodiscard]] std::size_t lostCount() const { return m_lost.size(); }

    /// Nothing for one that is lost, or past the end.
    [[nodiscard]] std::optional<std::uint32_t> renumbered(std::uint32_t position) const;
    [[nodiscard]] IndexSet::Run renumbered(IndexSet::Run run) const;
    [[nodiscard]] IndexSet renumbered(const IndexSet& positions) const;

private:
    [[nodiscard]] std::uint32_t survivorsBefore(std::uint32_t position) const;

    std::size_t m_count = 0;
    std::vector<std::uint32_t> m_lost;
};

struct StoredDeck {
    std::shared_ptr<const Deck> deck;
    Survivors cards;
    Survivors replacements;
    /// Before version 3, a card could name its own.
    std::vector<Holders::Run> holders;
};

/// By the number that the file gives each.
using StoredDecks = std::map<DeckIndex, StoredDeck>;

[[nodiscard]] StoredDecks readDecks(RowReader& rows, const std::map<DeckIndex, CardFormat>& formats, const Task& task);

} // namespace bingo::rows
