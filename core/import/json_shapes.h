#pragma once

#include "core/import/record.h"

#include <map>

namespace bingo::importing {

/// Finds the cards in a stream of JSON events, whatever they are wrapped in, while holding only one at a time.
class JsonShapes {
public:
    JsonShapes(const RecordHandler& handle, SourceNotes& notes);

    enum class Container : std::uint8_t { Array, Object };

    void open(Container kind, std::size_t line);
    void key(std::string name);
    /// Empty for null.
    void scalar(std::string text);
    void close();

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
    };

    void addCard(Card card);
    void addRow(Cells cells);
    void closeArray(Frame& frame);
    void closeObject(Frame& frame);
    [[nodiscard]] Card joinRows(Frame& frame);
    void sortByKeys(std::vector<Part>& parts);
    void handOut(const Card& card, std::optional<std::size_t> suspectFrom = std::nullopt);

    const RecordHandler& m_handle;
    SourceNotes& m_notes;
    std::vector<Frame> m_frames;
    Record m_record;
};

} // namespace bingo::importing
