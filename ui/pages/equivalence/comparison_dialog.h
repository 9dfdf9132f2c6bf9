#pragma once

#include "core/model/lineup.h"

#include <QDialog>

#include <array>

class QComboBox;
class QLabel;
class QLineEdit;

namespace bingo::ui {

class CardView;

/// Any two cards side by side, with calls that would tell them apart.
class ComparisonDialog : public QDialog {
    Q_OBJECT

public:
    /// There must be a goal.
    ComparisonDialog(std::shared_ptr<const Lineup> lineup, std::vector<Goal> goals, std::array<Place, 2> cards,
                     std::size_t goal, QWidget* parent);

private:
    struct Side {
        QLineEdit* field = nullptr;
        CardView* view = nullptr;
        QLabel* numbers = nullptr;
        std::optional<Place> place = std::nullopt;
    };

    void refresh();
    void showComparison(Place first, Place second);
    [[nodiscard]] QString reasonFor(Place first, Place second, NumberSet calls) const;
    [[nodiscard]] const Goal& goal() const;

    std::shared_ptr<const Lineup> m_lineup;
    std::vector<Goal> m_goals;
    std::array<Side, 2> m_sides;
    QComboBox* m_goal;
    QLabel* m_verdict;
    QLabel* m_reason;
};

} // namespace bingo::ui
