#pragma once

#include "core/model/scoring_rule.h"

#include <QComboBox>

namespace bingo::ui {

/// Chooses a player's scoring rule.
class RuleBox : public QComboBox {
    Q_OBJECT

public:
    explicit RuleBox(QWidget* parent = nullptr);

    [[nodiscard]] ScoringRule rule() const { return scoringRules.at(currentIndex()); }
    void setRule(ScoringRule rule) { setCurrentIndex(static_cast<int>(rule)); }
};

} // namespace bingo::ui
