#pragma once

#include "core/play/game_state.h"

#include <QFrame>

class QGridLayout;
class QPushButton;
class QToolButton;

namespace bingo::ui {

class Document;
class ElidedLabel;
class LargeCard;
class ShapeStrip;

/// One card shown large, with its score taken apart.
class Spotlight : public QFrame {
    Q_OBJECT

public:
    explicit Spotlight(Document& document, QWidget* parent = nullptr);

    /// Upright, it suits a side panel; otherwise it is a wide frame with the words beside the card.
    void setUpright(bool isUpright);
    /// Shows that card as the game stands, or else the best one.
    void showCard(std::optional<Place> chosen, std::optional<Ball> pointedAt);

    [[nodiscard]] QSize sizeHint() const override;

signals:
    void cellPressed(bingo::Place place, bingo::Cell cell);
    void ballPointed(std::optional<bingo::Ball> ball);
    void leaderWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitCard();
    void explainSeed();

    Document& m_document;
    std::optional<Place> m_place;
    bool m_isUpright = false;
    QGridLayout* m_layout;
    LargeCard* m_card;
    QWidget* m_words;
    ElidedLabel* m_chosen;
    ElidedLabel* m_chosenDetail;
    ShapeStrip* m_shapes;
    QToolButton* m_leader;
    QPushButton* m_seed;
};

} // namespace bingo::ui
