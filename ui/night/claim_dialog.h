#pragma once

#include "core/play/claims.h"
#include "ui/night/flashboard.h"
#include "ui/widgets/banner.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace bingo::ui {

class CardView;

/// Judges a shout of "Bingo" by the card's label or, with no cards, by the numbers read out.
/// It stays open after a decision, since several players may have shouted at once.
class ClaimDialog : public QDialog {
    Q_OBJECT

public:
    /// The game on show must be a pattern game.
    ClaimDialog(Document& document, Flashboard& flashboard, QWidget* parent);

    void done(int result) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] bool knowsCards() const;
    void buildLayout();
    void showMatch();
    void check();
    void checkLabel(const QString& label, const GameState& state, const Pattern& pattern);
    void checkNumbers(const QString& text, const GameState& state, const Pattern& pattern);
    [[nodiscard]] Headline describe(const ClaimCheck& check) const;
    void decide(bool accepted);
    void listClaims();

    Document& m_document;
    Flashboard& m_flashboard;
    std::optional<ClaimCheck> m_check;
    NumberSet m_numbers;
    QString m_verdictForRoom;
    QLineEdit* m_entry;
    QLineEdit* m_name;
    Banner* m_verdict;
    CardView* m_card;
    QCheckBox* m_lastCall;
    QListWidget* m_claims;
    QPushButton* m_accept;
    QPushButton* m_reject;
    QPushButton* m_show;
    QPushButton* m_withdraw;
};

} // namespace bingo::ui
