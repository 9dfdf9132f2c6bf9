#pragma once

#include "core/import/layout/doubt.h"
#include "core/import/layout/imported_cards.h"
#include "core/import/sources/source.h"
#include "core/model/lineup.h"

#include <memory>
#include <optional>
#include <span>

namespace bingo::importing {

/// One file or sheet among those that are imported together.
struct Batch {
    Source source;
    Instructions told = {};
    /// Put before each label, as in "B-17". Empty for none.
    std::string series = {};
};

/// The cards of several batches as one set.
struct JoinedCards {
    /// Its problems and warnings are in `remarks`, and its lines are those of each card's own batch.
    ImportedCards imported;

    struct Remarks {
        /// The index of the batch's first card.
        std::size_t firstCard = 0;
        std::vector<Diagnostic> problems = {};
        std::vector<Diagnostic> warnings = {};
        /// How many were left out because the deck or an earlier batch has another card with their label.
        std::size_t takenLabels = 0;
        /// The one that its lines are in.
        std::shared_ptr<const Table> table = {};
        /// The series under which the deck has some of its cards already.
        std::string knownSeries = {};
    };
    /// One for each batch.
    std::vector<Remarks> remarks;
    /// Faults of the set as a whole, and faces that the deck has already.
    std::vector<std::string> findings;
    /// The cards whose faces the deck has, with any that were left out.
    std::size_t knownFaces = 0;

    [[nodiscard]] std::size_t batchOf(std::size_t card) const;
};

/// A batch that cannot be read, or cannot join the others.
struct BatchError : InputError {
    BatchError(std::size_t index, std::shared_ptr<const Table> cells, const InputError& cause)
        : InputError(cause)
        , batch(index)
        , table(std::move(cells))
    {
        if (const auto* question = dynamic_cast<const Doubt*>(&cause))
            doubt = *question;
    }

    std::size_t batch;
    /// Null if the source has given none.
    std::shared_ptr<const Table> table;
    std::optional<Doubt> doubt;
};

/// The cards that an import goes to, as they are now.
struct Joining {
    enum class Way : std::uint8_t {
        Add,
        /// The file is a corrected one: a card takes the place of the one with its label. Those that are the
        /// same are passed over.
        Update,
    };

    std::shared_ptr<const Lineup> cards = {};
    Way way = Way::Add;
};

/// Reads each batch and readies its cards for joining the others. Cards with no labels are numbered on. `words` are
/// as a SourceReader's. Throws a BatchError.
[[nodiscard]] JoinedCards readBatches(std::span<const Batch> batches, std::span<const Item> words = {},
                                      const Joining& joining = {}, const Task& task = {});

/// Null if no card has that label.
[[nodiscard]] const Card* faceCalled(const Label& label, const Lineup& cards);

/// "B", or the first letter after it that is no series yet.
[[nodiscard]] std::string freeSeries(std::span<const Batch> batches, const Deck* deck);

} // namespace bingo::importing
