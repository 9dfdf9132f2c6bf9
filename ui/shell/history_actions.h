#pragma once

#include "ui/document/context.h"

namespace bingo::ui {

/// Undo and Redo. Their keys work in every window that lists the actions, whichever widget has the keyboard.
class HistoryActions : public ActionGroup {
    Q_OBJECT

public:
    explicit HistoryActions(const Context& context);

    [[nodiscard]] QList<QAction*> actions() const { return {m_undo, m_redo}; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showSteps();

    QAction* m_undo;
    QAction* m_redo;
};

} // namespace bingo::ui
