#pragma once

#include "core/deal/match_repair.h"
#include "core/edit/consequence.h"
#include "ui/document/latest_job.h"
#include "ui/toolkit/widgets/controls.h"

#include <QDialog>

class QCheckBox;

namespace bingo::ui {

class PatternChecklist;

/// Asks under which patterns cards are to be replaced, and says what that comes to before it is done.
class RepairDialog : public QDialog {
    Q_OBJECT

public:
    /// The request's patterns start ticked, and the deck's others are offered.
    RepairDialog(Match match, RepairRequest request, QWidget* parent);

    [[nodiscard]] const RepairPlan& plan() const { return m_plan; }

private:
    void search();
    void showPlan(const Consequence& consequence);
    void showOutcome(const QString& text, Tone tone);

    Match m_match;
    RepairRequest m_request;
    RepairPlan m_plan;
    PatternChecklist* m_patterns;
    QCheckBox* m_otherDecks;
    QLabel* m_outcome;
    QPushButton* m_confirm;
    LatestJob m_job;
};

/// Lists the cards that are still to be reprinted, and the decks that could not be mended. Accepting it means to print
/// those of game().
class ReprintDialog : public QDialog {
    Q_OBJECT

public:
    /// What exec() returns if they have been printed already.
    static constexpr int printed = QDialog::Accepted + 1;

    ReprintDialog(const Match& match, PrizeIndex shown, std::span<const DeckRepair> repairs, bool isEditable,
                  QWidget* parent);

    /// A game that has the new cards: of the deck on show if that has any.
    [[nodiscard]] PrizeIndex game() const { return m_game; }

private:
    PrizeIndex m_game;
};

} // namespace bingo::ui
