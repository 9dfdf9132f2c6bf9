#pragma once

#include "core/import/layout/imported_cards.h"
#include "core/model/task.h"

#include <QString>

#include <span>

namespace bingo::test {

/// The cards of a file's bytes, or of its first sheet. Its problems name the file's own lines or pages.
[[nodiscard]] importing::ImportedCards cardsIn(std::string_view bytes, const importing::Instructions& told = {},
                                               std::span<const Item> words = {}, const Task& task = {});

[[nodiscard]] std::string cardTableOf(importing::ImportedCards imported);

/// All that comes of reading a file.
struct ReadOutcome {
    explicit ReadOutcome(std::string_view bytes, const importing::Instructions& told = {});

    QString table;
    /// Why it has stopped, or has left cards out.
    QString problems;
    QString warnings;
};

/// "dog=perro|cat", followed by the warnings; or the errors.
[[nodiscard]] QString wordsIn(std::string_view bytes, const importing::Instructions& told = {});

} // namespace bingo::test
