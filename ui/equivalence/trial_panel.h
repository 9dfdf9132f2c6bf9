#pragma once

#include "core/model/game.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace bingo::ui {

class Document;
class WaysEditor;

/// The goal that cards are checked under: the game's own, or a pattern on trial, which changes nothing until adopted.
class TrialPanel : public QWidget {
    Q_OBJECT

public:
    explicit TrialPanel(Document& document, QWidget* parent = nullptr);

    /// Nothing while every cell of a pattern game's trial is off.
    [[nodiscard]] const std::optional<Goal>& goal() const { return m_goal; }

    /// Ends any trial.
    void showGameGoal();

signals:
    void goalChanged();

private:
    void tryDrawnWays();
    void choose();
    void adopt();
    void setGoal(std::optional<Goal> goal);
    void showStatus();

    Document& m_document;
    /// The game's goal when the trial began.
    Goal m_gameGoal;
    std::optional<Goal> m_goal;
    WaysEditor* m_editor;
    QLabel* m_status;
    QPushButton* m_adopt;
    QPushButton* m_revert;
};

} // namespace bingo::ui
