#pragma once

#include "core/io/typed_card.h"

#include <QWidget>

class QLineEdit;

namespace bingo::ui {

/// A field for each cell of a card. It moves on once a number can have no more digits, or on Space or a comma.
/// A paste fills as many as it has cells.
class CardEditor : public QWidget {
    Q_OBJECT

public:
    explicit CardEditor(Cage cage, QWidget* parent = nullptr);

    void setCard(const Card& card);
    void clear();
    [[nodiscard]] TypedCard typed() const;

    /// What stands between the fields and a card; empty if nothing does.
    [[nodiscard]] QString problem() const;

signals:
    /// By the user.
    void edited();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void spreadFrom(Cell cell);
    bool takeKey(Cell cell, int key);
    /// The cell that many fields on; -1 or cellCount past either end.
    [[nodiscard]] Cell moved(Cell cell, int steps) const;
    void focusCell(Cell cell);
    void markProblems();

    Cage m_cage;
    std::array<QLineEdit*, cellCount> m_fields{};
    std::size_t m_surplusCells = 0;
    int m_lastKey = 0;
    /// By itself, with no key pressed since.
    bool m_hasMovedOn = false;
};

} // namespace bingo::ui
