#pragma once

#include "core/play/game_state.h"
#include "core/random/random.h"
#include "ui/parts/players/scope_picker.h"

#include <QDialog>

class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace bingo::ui {

class CardEditor;
class CardView;
class RuleBox;
class SeedField;
class TwinNotice;

/// Adds or edits a player of a scored game, or a card of a pattern game, with a preview under the game's calls.
class PlayerDialog : public QDialog {
    Q_OBJECT

public:
    /// Edits `card`, or else adds one.
    PlayerDialog(Document& document, std::optional<CardIndex> card, RandomSource random, QWidget* parent);

    /// Nothing while the form has a problem.
    [[nodiscard]] std::optional<LabelledHand> player() const;
    [[nodiscard]] Scope scope() const { return m_scope->scope(); }
    /// If the user would rather add a list of names: the text to start it from.
    [[nodiscard]] const std::optional<QString>& list() const { return m_list; }

    /// Puts the cursor where a change is likeliest: in a player's name, or on a card's cell.
    void startAt(std::optional<Cell> cell);
    /// Empties the form for another card. The dialog stays up, so that no key that is typed meanwhile goes astray.
    void startNext();

signals:
    /// The card is to be added, and then the next one typed.
    void nextWanted();

private:
    [[nodiscard]] bool isScored() const { return m_state->pattern() == nullptr; }
    [[nodiscard]] const Deck& deck() const { return m_state->lineup().deck(); }
    /// The typed card, or for a new player who has none, the one that is dealt at random.
    [[nodiscard]] std::optional<Hand> hand() const;
    [[nodiscard]] QString problem() const;

    /// Why the text file could not hold this player; empty if it could, or there is none.
    [[nodiscard]] QString obstacleToSaving() const;
    QFormLayout* makeForm();
    void showHand(const Hand& hand);
    void offerList(QDialogButtonBox* buttons);
    void offerNext(QDialogButtonBox* buttons);
    void startBlank();
    void dealFromSeed();
    void refresh();

    Document& m_document;
    std::shared_ptr<const GameState> m_state;
    RandomSource m_random;
    std::optional<Hand> m_dealt;
    std::optional<QString> m_list;
    QLineEdit* m_name;
    RuleBox* m_rule;
    SeedField* m_seed;
    QPushButton* m_deal;
    CardEditor* m_editor;
    CardView* m_preview;
    TwinNotice* m_twin;
    ScopePicker* m_scope;
    QLabel* m_problem;
    QList<QPushButton*> m_confirmButtons;
    QPushButton* m_cancel = nullptr;
};

} // namespace bingo::ui
