#pragma once

#include "ui/pages/page.h"

class QMenu;

namespace bingo::ui {

/// The page's way to the desk, and the commands that make a call or take one back.
class Caller : public ActionGroup {
    Q_OBJECT

public:
    explicit Caller(const PageContext& context);

    void fillMenu(QMenu& menu);
    [[nodiscard]] QAction* drawAction() const { return m_draw; }
    [[nodiscard]] QAction* takeBackAction() const { return m_takeBack; }
    [[nodiscard]] QAction* correctAction() const { return m_correct; }

    /// Shows the desk's reply, too.
    Document::Reply send(const desk::Command& command, Document::Looking looking = Document::Looking::Follows);
    /// A click on a ball of the game on show. It calls nothing if that game is only being looked at.
    void call(Ball ball);
    /// The same, but a ball that has been called is taken back, or in a night corrected.
    void callOrMend(Ball ball);

signals:
    /// For the line beside the entry.
    void complained(const QString& problem);
    void reported(const QString& outcome);

private:
    [[nodiscard]] Calls liveCalls() const { return document().match().callsOf(document().liveIndex()); }
    [[nodiscard]] std::string nameOf(Ball ball) const { return document().cage().name(ball); }
    bool admitsClick();
    void askForCorrection(std::optional<Ball> miscalled);

    Navigator& m_navigator;
    QAction* m_draw;
    QAction* m_takeBack;
    QAction* m_correct;
    QAction* m_clear;
};

} // namespace bingo::ui
