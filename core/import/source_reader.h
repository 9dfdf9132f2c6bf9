#pragma once

#include "core/import/layout/imported_cards.h"
#include "core/import/proposals/search.h"
#include "core/import/sources/source.h"

#include <memory>
#include <span>

namespace bingo::importing {

/// Takes a source through the stages: its cells as a person sees them, a layout, and the cards.
class SourceReader {
public:
    /// With `words`, the cells are that list's items even if they are numbers, and the deck gets its clues and the
    /// items that are on no card. The arguments must outlive it.
    SourceReader(const Source& source, const Instructions& told, std::span<const Item> words = {}, Task task = {});

    /// Throws an InputError, which may be a Doubt, only if the source cannot be read at all.
    [[nodiscard]] ImportedCards read();

    /// The one that the lines of what read() has given or thrown are in.
    [[nodiscard]] const std::shared_ptr<const Table>& table() const { return m_table; }

private:
    [[nodiscard]] ImportedCards readSheet();
    [[nodiscard]] ImportedCards readPdf();
    [[nodiscard]] ImportedCards readJson();
    [[nodiscard]] JsonPath choosePath(const std::shared_ptr<const JsonNode>& sample);
    /// Makes it the table.
    [[nodiscard]] Found read(std::shared_ptr<const Table> table, const Task& task);
    [[nodiscard]] std::optional<Found> tryToRead(std::shared_ptr<const Table> table);

    const Source& m_source;
    const Instructions& m_told;
    std::span<const Item> m_words;
    Task m_task;
    std::shared_ptr<const Table> m_table;
};

/// A page of a PDF, turned as the user says.
[[nodiscard]] office::Page pageOf(const office::Pdf& pdf, std::size_t page, const Instructions& told);

/// Whether a card that stands there in a table is the one that is pointed at.
[[nodiscard]] bool isPointedAt(const CellRange& card, const Table& table, const Pointing& pointing);
/// Whether a sheet has a good card where the user has pointed at one.
[[nodiscard]] bool hasCardAt(const Source& sheet, const Instructions& told);

/// The sheets that are meant unless the user says otherwise: those on show that start with cards, or else the fullest.
[[nodiscard]] std::vector<std::size_t> likelySheets(std::span<const Source> sheets, const Instructions& told);

} // namespace bingo::importing
