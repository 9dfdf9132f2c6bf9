#pragma once

#include "core/import/batches.h"

#include <QList>
#include <QString>

#include <memory>

namespace bingo::ui {

/// A file, a sheet of one, or pasted text, with what the user has said of it.
struct ImportSource {
    QString title;
    importing::Batch batch;

    bool isTaken = true;
    /// Tells the sheets of one workbook from other sources.
    int file = 0;
    bool isCorrected = false;
};
using ImportSources = QList<ImportSource>;

/// Of a workbook, the sheets that hold cards are taken.
[[nodiscard]] ImportSources sourcesOf(const QString& title, const std::vector<importing::Source>& sheets, int file = 0);

/// A sentence about a line of a source's table, or about none.
struct ImportNote {
    QString text;
    qsizetype source = -1;
    std::size_t line = 0;
};

/// One reading of the sources that are taken, with all that is to be said about it.
struct ImportOutcome {
    importing::JoinedCards joined;
    importing::Joining joining;
    /// The source of each batch.
    QList<qsizetype> sources;
    /// By source, the cells that were read. Null for one that was not.
    QList<std::shared_ptr<const importing::Table>> tables;
    /// Why cards were left out, or why none could be read.
    QList<ImportNote> problems;
    QList<ImportNote> warnings;
    /// The one that could not be read, and what only the user can say of it.
    qsizetype failedSource = -1;
    std::optional<importing::Doubt> doubt;

    /// Throws only Cancelled.
    [[nodiscard]] static ImportOutcome of(const ImportSources& sources, std::span<const Item> words,
                                          const importing::Joining& joining, const Task& task);

    [[nodiscard]] const importing::ImportedCards& imported() const { return joined.imported; }
    /// The first of a source's cards, and one past the last.
    [[nodiscard]] std::pair<std::size_t, std::size_t> cardsOf(qsizetype source) const;
    [[nodiscard]] bool isUpdate() const { return joining.way == importing::Joining::Way::Update; }
    /// The face whose place that card takes. Null if it is a new one.
    [[nodiscard]] const Card* faceBefore(std::size_t card) const;
    /// The deck has the face of every card.
    [[nodiscard]] bool isAllKnown() const
    {
        return joined.knownFaces > 0 && joined.knownFaces == imported().cards.size() + imported().leftOut;
    }

    /// "Found 6 cards, numbered 501 to 506, with a free centre."
    [[nodiscard]] QString summary() const;
    /// For an update, what becomes of each of the first cards.
    [[nodiscard]] QList<ImportNote> changes() const;
    /// What is still worth knowing once the cards are in.
    [[nodiscard]] QStringList reminders() const;
};

} // namespace bingo::ui
