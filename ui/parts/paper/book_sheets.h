#pragma once

#include "ui/parts/paper/printout.h"

namespace bingo::ui {

struct BookSheetOptions {
    enum class Order : std::uint8_t { ByBook, ByPage };

    Event event;
    IndexSet books;
    IndexSet pages;
    Order order = Order::ByBook;
    bool isInColour = true;
    /// A page then takes as many sheets as it needs for its cards to fill their width, as with a large-print design.
    bool isLargePrint = false;
};

/// The night must have books.
[[nodiscard]] Printout bookSheets(const Match& night, const BookSheetOptions& options, const QPageSize& paper);

} // namespace bingo::ui
