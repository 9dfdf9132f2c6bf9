#pragma once

#include "core/deal/fair_deck.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace bingo::ui {

class PatternChecklist;
class SeedField;

/// Asks what deck to make.
class GenerateDialog : public QDialog {
    Q_OBJECT

public:
    GenerateDialog(const DeckRequest& suggestion, bool hasMatch, QWidget* parent);

    [[nodiscard]] DeckRequest request() const;
    [[nodiscard]] bool startsNewMatch() const;

private:
    void showKind();
    void showBound();

    /// In the order of their box. Any word cards come last.
    std::vector<CardKind> m_kinds;
    std::vector<Item> m_items;
    QSpinBox* m_count;
    QComboBox* m_kind;
    PatternChecklist* m_patterns;
    QCheckBox* m_spread;
    SeedField* m_seed;
    QComboBox* m_destination;
    QLabel* m_bound;
    QPushButton* m_confirm;
};

} // namespace bingo::ui
