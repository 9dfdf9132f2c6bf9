#pragma once

#include <QColor>
#include <QString>

namespace bingo::ui {

/// What tells one page of a book from the others across a room.
struct PageColour {
    /// From 0. After ten the colours come round again.
    [[nodiscard]] static PageColour of(std::uint32_t page);

    /// Dark enough for white letters, also in grey.
    QColor ink;
    /// "Page 2 (green)".
    QString title;
};

} // namespace bingo::ui
