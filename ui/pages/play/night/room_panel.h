#pragma once

#include <QWidget>

#include <array>

class QLabel;

namespace bingo::ui {

class Document;
class NightActions;

/// What the room sees, with the buttons that choose it, and what only the caller may know: how near the cards are.
class RoomPanel : public QWidget {
    Q_OBJECT

public:
    RoomPanel(const Document& document, NightActions& night, QWidget* parent = nullptr);

    /// It makes way for the claims of phones, so that nothing above it moves under the pointer.
    void setOutlookHidden(bool isHidden);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QLayout* makeScreenButtons(NightActions& night);
    [[nodiscard]] QLayout* makeTimes(NightActions& night);
    [[nodiscard]] QWidget* makeOutlook();
    void showOutlook();

    const Document& m_document;
    QWidget* m_preview;
    QWidget* m_outlook = nullptr;
    bool m_isOutlookHidden = false;
    QLabel* m_outlookHeading;
    /// One, two and three away.
    std::array<QLabel*, 3> m_away{};
    QLabel* m_winningBalls;
};

} // namespace bingo::ui
