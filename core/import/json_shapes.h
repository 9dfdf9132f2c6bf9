#pragma once

#include "core/import/record.h"
#include "core/model/grid.h"

namespace bingo::importing {

/// Finds the cards in a stream of JSON events, whatever they are wrapped in, while holding only one at a time.
class JsonShapes {
public:
    JsonShapes(Grid grid, bool hasItems, const RecordHandler& handle, SourceNotes& notes);

    enum class Container : std::uint8_t { Array, Object };

    /// `offset` is that of the bracket in the text, and for close() one past it.
    void open(Container kind, std::size_t line, std::size_t offset);
    void key(std::string name);
    /// Empty for null.
    void scalar(std::string text);
    void close(std::size_t offset);

    /// After the last top-level value.
    void finish();

private:
    using Cells = std::vector<std::string>;

    struct Card {
        std::size_t line = 0;
        Cells cells;
        std::string label = {};
        /// Whether the label is a proper id, and not just the key that the card stood under.
        bool hasId = false;
        std::string defect = {};
        /// How much its form says of where the cells stand: 0 as one list, 1 in rows, 2 under keys.
        int structure = 0;
        std::string series = {};
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    /// A scalar or a row, under its key.
    struct Part {
        std::string key;
        Cells cells;
    };

    struct Frame {
        Container kind = Container::Array;
        std::size_t line = 0;
        std::string key = {};
        Cells scalars = {};
        std::vector<Part> members = {};
        std::vector<Part> rows = {};
        /// The latest card inside, kept until it is clear what its label is.
        std::optional<Card> card = std::nullopt;
        std::string id = {};
        int idStrength = 0;
        bool hasHandedOut = false;
        std::string series = {};
        std::size_t begin = 0;
    };

    void addCard(Card card);
    [[nodiscard]] bool isSecondWriting(Card& card);
    void addRow(Cells cells);
    void passOver(std::size_t line);
    [[nodiscard]] bool mayBeCells(const Cells& cells) const;
    void closeArray(Frame& frame);
    void closeObject(Frame& frame);
    [[nodiscard]] Card joinRows(Frame& frame);
    void sortByKeys(std::vector<Part>& parts);
    void handOut(const Card& card, std::optional<std::size_t> suspectFrom = std::nullopt);

    Grid m_grid;
    bool m_hasItems;
    /// With a ticket's blanks.
    std::size_t m_cellCount;
    std::size_t m_longestRow;
    std::size_t m_offset = 0;
    /// The levels that are open inside a list of calls or the like.
    std::size_t m_skippedLevels = 0;
    const RecordHandler& m_handle;
    SourceNotes& m_notes;
    std::vector<Frame> m_frames;
    Record m_record;
};

} // namespace bingo::importing
