#pragma once

#include "core/model/match.h"

#include <QString>

#include <vector>

namespace bingo::ui {

/// One of the files in resources/designs.
struct ReadyDesign {
    /// In the window's language.
    QString title;
    Design design;
};

/// In the order in which they are offered.
[[nodiscard]] std::vector<ReadyDesign> readyDesigns();
[[nodiscard]] Design readyDesign(const QString& name);

/// The one that the user has chosen, or else the classic one.
[[nodiscard]] Design designOf(const Event& event);

} // namespace bingo::ui
