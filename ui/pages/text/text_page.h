#pragma once

#include "core/source/source_text.h"
#include "ui/pages/page.h"

class QFrame;
class QLabel;
class QPushButton;

namespace bingo::ui {

class CardView;
class NumberedText;
class ReportPane;

/// A script's or stack's own text, beside its report. Typing in it changes the cards, and changing those changes it.
class TextPage : public Page {
    Q_OBJECT

public:
    TextPage(const PageContext& context, QAction* compareOutput, QWidget* parent = nullptr);

    [[nodiscard]] bool isInUse() const override;
    [[nodiscard]] bool comesFirst() const override;
    [[nodiscard]] QWidget* sidePanel() const override { return m_side; }
    [[nodiscard]] QWidget* firstFocus() const override;
    void revealCard(Place place) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void takeTyping();
    void refresh();
    /// Says why there is no text to edit.
    void showObstacle(const QString& reason);
    /// Finds what each line is about, and what is wrong with it.
    void study(const std::string& text);
    void showProblems();
    void followCursor();
    void goTo(const LineSubject& subject);
    void followGame();
    void showCard();

    PageContext m_context;
    NumberedText* m_editor;
    QFrame* m_notice;
    QLabel* m_noticeText;
    QPushButton* m_toProblem;
    QWidget* m_side;
    ReportPane* m_report;
    CardView* m_card;

    std::vector<std::optional<LineSubject>> m_subjects;
    /// The mistakes, or with none the warnings.
    std::vector<Diagnostic> m_problems;
    bool m_hasMistake = false;
    /// The page itself is changing the text, the cursor or the game, and need not follow.
    bool m_isUpdating = false;
    /// Where the cursor stood before the latest key.
    int m_line = 1;
};

} // namespace bingo::ui
