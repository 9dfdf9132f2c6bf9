#pragma once

#include "core/import/batches.h"

#include <QStringList>

namespace bingo::ui {

/// A file, a sheet of one, or pasted text.
struct ImportSource {
    QString title;
    std::shared_ptr<const importing::TableText> table;
    bool isTaken = true;
    QString series = {};
};
using ImportSources = QList<ImportSource>;

/// One for each of a file's texts. Of a workbook, the sheets that hold cards are taken.
[[nodiscard]] ImportSources sourcesOf(const QString& title, std::vector<importing::TableText> texts);

/// A sentence about a place in a source, or about none.
struct ImportNote {
    QString text;
    qsizetype source = -1;
    std::size_t line = 0;
};

/// One reading of the sources that are taken, with all that is to be said about it.
struct ImportOutcome {
    importing::JoinedCards joined;
    /// The source of each batch.
    QList<qsizetype> sources;
    /// Why cards were left out, or why none could be read.
    QList<ImportNote> problems;
    QList<ImportNote> warnings;
    std::optional<importing::Ambiguity> ambiguity;

    /// Throws only Cancelled.
    [[nodiscard]] static ImportOutcome of(const ImportSources& sources, const importing::Overrides& overrides,
                                          std::span<const Item> words, const Deck* joining, const Task& task);

    [[nodiscard]] const importing::ImportedCards& imported() const { return joined.imported; }
    /// The deck has the face of every card.
    [[nodiscard]] bool isAllKnown() const
    {
        return joined.knownFaces > 0 && joined.knownFaces == imported().cards.size() + imported().leftOut;
    }
    /// "Found 6 cards, numbered 501 to 506, with a free centre."
    [[nodiscard]] QString summary() const;

    /// What is still worth knowing once the cards are in.
    [[nodiscard]] QStringList reminders() const;
};

} // namespace bingo::ui
