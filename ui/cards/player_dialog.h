#pragma once

#include "core/play/game_state.h"
#include "core/random/random.h"
#include "ui/cards/scope_picker.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace bingo::ui {

class CardEditor;
class CardView;
class SeedField;

/// Adds or edits a player of a scored game, or a card of a pattern game, with a preview under the game's calls.
class PlayerDialog : public QDialog {
    Q_OBJECT

public:
    /// Edits the card at `place`, or else adds one.
    PlayerDialog(Document& document, std::optional<Place> place, RandomSource random, QWidget* parent);

    /// Nothing while the form has a problem.
    [[nodiscard]] std::optional<LabelledHand> player() const;
    [[nodiscard]] Scope scope() const { return m_scope->scope(); }

private:
    [[nodiscard]] bool isScored() const { return m_state->pattern() == nullptr; }
    [[nodiscard]] const Deck& deck() const { return m_state->lineup().deck(); }
    [[nodiscard]] ScoringRule rule() const;
    [[nodiscard]] QString problem() const;

    QFormLayout* makeForm();
    void showHand(const Hand& hand);
    void dealFromSeed();
    void refresh();

    std::shared_ptr<const GameState> m_state;
    RandomSource m_random;
    QLineEdit* m_name;
    QComboBox* m_rule;
    SeedField* m_seed;
    CardEditor* m_editor;
    CardView* m_preview;
    ScopePicker* m_scope;
    QLabel* m_problem;
    QList<QPushButton*> m_confirmButtons;
};

} // namespace bingo::ui
