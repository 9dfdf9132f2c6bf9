#pragma once

#include "core/model/card.h"
#include "core/model/card_format.h"
#include "core/model/scoring_rule.h"

#include <QColor>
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

    /// Dark frames, on a number that the user is pointing at.
    CellSet circled = {};
    /// Each of these has a colour of its own, on every card that is given them.
    NumberSet matched = {};

    /// In a box of compact cards: the letter of its group, and that group's colour.
    QString group = {};
    QColor groupColour = {};
    /// It has been taken out of play.
    bool isOut = false;
    /// It is one of two that are compared.
    bool isPicked = false;
    /// As Cage::letters.
    std::vector<std::string> letters = {};

    struct ScoringCells {
        CellSet inLines;
        CellSet inSquares;
        /// Squares overlap, but each has a middle cell of its own, so these count them.
        CellSet middles;
    };
    [[nodiscard]] ScoringCells scoringCells() const;
    [[nodiscard]] CellSet cellsOf(NumberSet balls) const;
    [[nodiscard]] CellSet cellsOf(std::optional<Ball> ball) const;
    /// Lights and frames that ball's cell.
    void pointAt(std::optional<Ball> ball);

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
