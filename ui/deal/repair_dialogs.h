#pragma once

#include "core/deal/match_repair.h"

#include <QDialog>

class QCheckBox;

namespace bingo::ui {

class PatternChecklist;

/// Asks under which patterns cards are to be replaced, and whether in the match's other decks too.
class RepairDialog : public QDialog {
    Q_OBJECT

public:
    RepairDialog(std::span<const Pattern> patterns, std::size_t decksInMatch, QWidget* parent);

    [[nodiscard]] std::vector<Pattern> patterns() const;
    [[nodiscard]] bool includesOtherDecks() const;

private:
    PatternChecklist* m_patterns;
    QCheckBox* m_otherDecks;
};

/// Lists the cards that were replaced, and the decks that could not be mended. Accepting it means to print the first's.
class ReprintDialog : public QDialog {
    Q_OBJECT

public:
    ReprintDialog(const Match& match, std::span<const DeckRepair> repairs, QWidget* parent);
};

} // namespace bingo::ui
