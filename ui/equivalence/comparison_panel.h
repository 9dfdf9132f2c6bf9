#pragma once

#include "core/audit/shared_ways.h"

#include <QWidget>

#include <array>

class QLabel;
class QLineEdit;

namespace bingo::ui {

class CardView;
class ElidedLabel;

/// Any two cards side by side, with the numbers that they share and those that they do not.
class ComparisonPanel : public QWidget {
    Q_OBJECT

public:
    explicit ComparisonPanel(QWidget* parent = nullptr);

    /// Keeps the two cards if they are still in play. May be null.
    void setAudit(std::shared_ptr<const Audit> audit);

    /// Makes this the second card, and the second the first, so that two clicks choose any pair.
    void pick(Place place);

private:
    struct Side {
        QLineEdit* field = nullptr;
        CardView* view = nullptr;
        QLabel* heading = nullptr;
        QLabel* numbers = nullptr;
        std::optional<Place> place = std::nullopt;
    };

    void setPlace(Side& side, std::optional<Place> place);
    void refresh();
    void showCard(Side& side, NumberSet shared, NumberSet own);

    std::shared_ptr<const Audit> m_audit;
    std::array<Side, 2> m_sides;
    ElidedLabel* m_verdict;
    QLabel* m_sharedHeading;
    QLabel* m_shared;
};

} // namespace bingo::ui
