#pragma once

#include "core/model/lineup.h"

namespace bingo::ui {

/// In the order of their tabs.
enum class PageName : std::uint8_t { Words, Door, Play, Results, Equivalence, Odds, Text, Phones };

/// How a page sends the user to another, without knowing it.
class Navigator {
public:
    Navigator() = default;
    Navigator(const Navigator&) = delete;
    Navigator& operator=(const Navigator&) = delete;
    virtual ~Navigator() = default;

    [[nodiscard]] virtual PageName current() const = 0;

    /// Brings the page up, and gives it the keyboard.
    virtual void goTo(PageName page) = 0;

    /// The same for a page that is of no use under the flashboard, which is first taken off the window. The user may
    /// keep it there, and then stays where they are.
    virtual void goToUncovered(PageName page) = 0;

    /// On the page that is up.
    virtual void revealCard(Place place) = 0;
    virtual void revealTakings() = 0;
};

} // namespace bingo::ui
