#pragma once

#include "core/io/typed_card.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace bingo::ui {

/// A field for each cell of a card. It moves on once a number can have no more digits, or on Space or a comma: by rows
/// or by columns, and past a free centre. A paste fills as many as it has cells. Undo is for the whole card.
class CardEditor : public QWidget {
    Q_OBJECT

public:
    explicit CardEditor(const Deck& deck, QWidget* parent = nullptr);

    /// Whatever is odd about it is taken as meant.
    void setCard(const Card& card);
    void clear();
    /// The cursor stays where it is unless that is a cell to type in.
    void focusCell(std::optional<Cell> cell);
    [[nodiscard]] TypedCard typed() const;
    [[nodiscard]] bool isBlank() const;
    /// Rather than nothing, or a card from setCard().
    [[nodiscard]] bool holdsTyping() const;
    /// What stands between the fields and a card; empty if nothing does.
    [[nodiscard]] QString problem() const;
    /// Whether that is more than a cell that is still empty.
    [[nodiscard]] bool hasMistake() const;
    /// In the order that Tab should take.
    [[nodiscard]] QWidgetList controls() const;

signals:
    /// By the user.
    void edited();
    /// The problem may be another, though no cell has changed.
    void problemChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Contents {
        std::array<QString, cellCount> texts = {};
        bool hasFreeCentre = false;

        bool operator==(const Contents&) const = default;
    };

    [[nodiscard]] QString freeWord() const;
    [[nodiscard]] CellSet skipped() const;
    /// Those that the user has not confirmed.
    [[nodiscard]] CellSet oddCells() const;
    [[nodiscard]] QString question() const;
    /// The cells in the order of typing.
    [[nodiscard]] std::vector<Cell> sequence(CellSet without) const;
    [[nodiscard]] qsizetype turnOf(Cell cell) const;
    [[nodiscard]] QStringList textsInOrder() const;
    /// The cell that many fields on; nothing past either end.
    [[nodiscard]] std::optional<Cell> moved(Cell cell, int steps) const;
    /// Past a free centre, and perhaps off the card.
    [[nodiscard]] Cell inNextRow(Cell cell, int direction) const;
    /// Whether the key is part of "F", "FREE" or "FREI", typed for a centre that the cursor has already passed.
    [[nodiscard]] bool namesSkippedCentre(Cell cell, int key) const;

    void setByColumns(bool isByColumns);
    /// What follows moves on, as far as the next empty cell.
    void openGap(Cell cell);
    void closeGap(Cell cell);
    void eraseBefore(Cell cell);
    void fillInOrder(QStringList texts);
    void remember();
    void undo();
    void setFreeCentre(bool isFree);
    void spreadFrom(Cell cell);
    bool takeKey(Cell cell, int key);
    void markProblems();

    Cage m_cage;
    std::array<QLineEdit*, cellCount> m_fields{};
    QComboBox* m_order;
    QCheckBox* m_freeCentre;
    QCheckBox* m_asPrinted;
    /// Its last is what the fields hold.
    std::vector<Contents> m_history;
    bool m_isByColumns = false;
    /// It started from setCard(), and not from typing.
    bool m_holdsGivenCard = false;
    CellSet m_confirmed;
    std::size_t m_surplusCells = 0;
    int m_lastKey = 0;
    /// By itself, with no key pressed since.
    bool m_hasMovedOn = false;
};

} // namespace bingo::ui
