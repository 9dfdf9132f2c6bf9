#pragma once

#include "ui/parts/words/word_files.h"

#include <vector>

namespace bingo::ui {

/// One of the lists in resources/lists, in the window's language.
struct ExampleList {
    QString name;
    QString title;
    /// The ready design that suits it.
    QString design;
    bool showsCaptions = true;

    [[nodiscard]] WordList read() const;
};

[[nodiscard]] std::vector<ExampleList> exampleLists();

} // namespace bingo::ui
