#pragma once

#include "core/words/paper.h"
#include "ui/pages/page.h"
#include "ui/pages/words/word_editor.h"
#include "ui/parts/paper/printout.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSpinBox;

namespace bingo::ui {

class PagePreview;

/// A card as it will be printed, what is left to print, and the ways of getting it to its player.
class CardPanel : public QWidget {
    Q_OBJECT

public:
    CardPanel(const PageContext& context, WordEditor& editor, QWidget* parent = nullptr);

    /// A list that is being typed, on a card that has that row.
    void showDraft(const std::vector<WordRow>& list, int row);

private:
    void refresh();
    /// `wanted` is the key of an item that it should have.
    void showCard(const WordGame& game, const std::optional<std::string>& wanted = std::nullopt);
    [[nodiscard]] Printout cardOf(const WordGame& game, const std::optional<std::string>& wanted) const;
    [[nodiscard]] QString printingStatus(const PrintingLeft& left) const;
    void playAgain();
    void saveForGuests();

    PageContext m_context;
    WordEditor& m_editor;
    std::vector<Lineup> m_rounds;
    PagePreview* m_preview;
    QSpinBox* m_card;
    QLabel* m_status;
    QLabel* m_warning;
    QPushButton* m_again;
    QPushButton* m_print;
    QPushButton* m_guests;
    QPushButton* m_order;
    QPushButton* m_play;
};

} // namespace bingo::ui
