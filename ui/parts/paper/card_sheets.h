#pragma once

#include "core/phones/codes.h"
#include "ui/parts/look/paper_card.h"
#include "ui/parts/paper/printout.h"

#include <memory>
#include <vector>

namespace bingo::ui {

struct CardSheetOptions {
    Event event = {};
    /// 1, 2, 4 or 6.
    int cardsOnPage = 4;
    bool hasCutMarks = true;
    std::optional<phones::Codes> codes = std::nullopt;
};

/// That of the design, or else as many as suit the kind of card.
[[nodiscard]] int cardsOnPageFor(const Event& event, Grid grid, bool hasItems);

/// Of one lineup, or of one for each round in turn. Six tickets make a strip.
[[nodiscard]] Printout cardSheets(std::vector<Lineup> rounds, const CardSheetOptions& options, const QPageSize& paper);

/// For each round, its cards on those pages of the same.
[[nodiscard]] std::vector<IndexSet> cardsOnPages(std::span<const Lineup> rounds, int cardsOnPage,
                                                 const QList<int>& pages);

/// Each card on a sheet of its own, just as it would be cut from one of those.
[[nodiscard]] Printout cutCards(std::vector<CardOnPaper> cards, const Cage& cage, const CardSheetOptions& options,
                                const QPageSize& paper);

} // namespace bingo::ui
