#pragma once

#include "core/model/seeded_card.h"

#include <QDialog>

class QLabel;
class QTableView;

namespace bingo::ui {

class CardView;

/// Steps through the shifts that make a seed's card.
class SeedDialog : public QDialog {
    Q_OBJECT

public:
    SeedDialog(Seed seed, const QString& player, QWidget* parent);

private:
    /// Step 0 is the card before the first shift.
    [[nodiscard]] QStringList rowOfStep(std::size_t step) const;
    void showStep(int step);

    std::vector<Shift> m_shifts;
    QTableView* m_steps;
    CardView* m_card;
    QLabel* m_explanation;
};

} // namespace bingo::ui
