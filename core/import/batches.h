#pragma once

#include "core/import/ambiguity.h"
#include "core/import/card_file.h"

namespace bingo::importing {

/// One file or sheet among those that are imported together.
struct Batch {
    const TableText* source = nullptr;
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
        Reading reading = {};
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
    BatchError(std::size_t index, const InputError& cause)
        : InputError(cause)
        , batch(index)
    {
        if (const auto* twoReadings = dynamic_cast<const Ambiguity*>(&cause))
            ambiguity = *twoReadings;
    }

    std::size_t batch;
    std::optional<Ambiguity> ambiguity;
};

/// Reads each batch and readies its cards for joining `deck`, if there is one. Cards with no labels are numbered on.
/// Throws a BatchError.
[[nodiscard]] JoinedCards readBatches(std::span<const Batch> batches, const Overrides& overrides,
                                      std::span<const Item> words, const Deck* deck, const Task& task = {});

/// "B", or the first letter after it that is no series yet.
[[nodiscard]] std::string freeSeries(std::span<const Batch> batches, const Deck* deck);

} // namespace bingo::importing
