#pragma once

#include "core/play/game_state.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace bingo::ui {

class Document;
class ElidedLabel;
class LargeCard;
class PatternPreview;
class ShapeStrip;

/// The game's result, and one card shown large with its score taken apart.
class Spotlight : public QFrame {
    Q_OBJECT

public:
    explicit Spotlight(Document& document, QWidget* parent = nullptr);

    /// Shows the game as it stands, with that card or else the best one.
    void showCard(std::optional<Place> chosen);

signals:
    void cellPressed(bingo::Place place, bingo::Cell cell);
    void leaderWanted();
    void nextGameWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showResult(bool isBesideAnotherCard);
    void fitCard();

    Document& m_document;
    std::optional<Place> m_place;
    LargeCard* m_card;
    ElidedLabel* m_chosen;
    ElidedLabel* m_chosenDetail;
    ElidedLabel* m_result;
    QLabel* m_resultDetail;
    ShapeStrip* m_shapes;
    ElidedLabel* m_hint;
    PatternPreview* m_pattern;
    QPushButton* m_leader;
    QPushButton* m_nextGame;
};

} // namespace bingo::ui
