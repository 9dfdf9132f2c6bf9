#pragma once

#include "core/model/card.h"
#include "core/model/card_format.h"
#include "core/model/scoring_rule.h"

#include <QMetaType>
#include <QString>

namespace bingo::ui {

/// Everything that is drawn of one card. Pages decide what it says; paintCard() decides how that looks.
struct CardPicture {
    Card::Numbers numbers{};
    /// Cells that have not been typed yet.
    CellSet blank = {};
    bool lettered = false;
    CardFormat format = {};

    QString title = {};
    QString subtitle = {};
    /// The score, or how far away the card is.
    QString badge = {};
    bool isWinner = false;
    /// Such as "Same as card 17", if the card has an equivalent.
    QString sameAs = {};
    /// Nothing unless the card is to be kept or pulled.
    std::optional<bool> isKept = std::nullopt;

    /// Discs, and a ring.
    CellSet called = {};
    CellSet latest = {};
    /// Bars along lines, and tiles under squares.
    std::vector<ScoringShape> shapes = {};
    /// Outlined tiles for a way that is still open, and solid ones for a complete way.
    CellSet aimedAt = {};
    CellSet lit = {};
    /// Gold rings on what differs or is missing.
    CellSet ringed = {};
    /// Gold tiles.
    CellSet pointedAt = {};

    /// Its number, its word, or "free".
    [[nodiscard]] QString textAt(Cell cell) const;
    /// "keep", "pull" or nothing.
    [[nodiscard]] QString verdict() const;

    static constexpr int role = Qt::UserRole + 1;

    /// Answers `role` itself, and the roles that screen readers and tooltips use.
    [[nodiscard]] QVariant data(int wanted) const;
    [[nodiscard]] static bool answers(int wanted);
};

} // namespace bingo::ui

Q_DECLARE_METATYPE(bingo::ui::CardPicture)
