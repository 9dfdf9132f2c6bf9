#pragma once

#include "ui/document/context.h"
#include "ui/pages/navigator.h"

#include <QLineEdit>

namespace bingo::ui {

/// Finds a card of the game on show as its label or holder is typed. Enter goes on to the next that fits.
class CardFinder : public QLineEdit {
    Q_OBJECT

public:
    CardFinder(const Context& context, Navigator& navigator, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;
    /// Gives it the keyboard.
    [[nodiscard]] QAction* findAction() const { return m_find; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void search(std::optional<Place> after);

    Context m_context;
    Navigator& m_navigator;
    QAction* m_find;
    std::optional<Place> m_found;
    bool m_isEntered = false;
};

} // namespace bingo::ui
