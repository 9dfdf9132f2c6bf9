#pragma once

#include "core/deal/examples.h"
#include "core/edit/check_edits.h"
#include "tests/support/desk.h"

#include <QRegularExpression>

namespace bingo::test {

/// Opens the example box of 240 cards on the Equivalence page.
inline void openBox(Desk& desk)
{
    desk.openMatch(withJob(exampleBox(), Job::CheckCards));
}

/// The cards that the page lists to take out, as in "3 and 4".
inline QString pulledOn(const Desk& desk)
{
    return desk.text("pullList").section('\n', 0, 0).remove(QRegularExpression("^Cards? "));
}

} // namespace bingo::test
