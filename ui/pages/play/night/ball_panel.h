#pragma once

#include <QFrame>

class QVBoxLayout;

namespace bingo::ui {

class Document;
class ElidedLabel;
class PatternPreview;
class RoomControl;

/// The head of the caller's page: the current ball, the last few, and what is being played for.
class BallPanel : public QFrame {
    Q_OBJECT

public:
    BallPanel(const Document& document, const RoomControl& room, QWidget* parent = nullptr);

    /// Takes the bar in, below the last few balls.
    void holdCallBar(QWidget* bar);

private:
    class Balls;

    void showState();

    const Document& m_document;
    const RoomControl& m_room;
    ElidedLabel* m_nickname;
    Balls* m_current;
    Balls* m_earlier;
    ElidedLabel* m_stakes;
    ElidedLabel* m_detail;
    PatternPreview* m_pattern;
    QVBoxLayout* m_column;
};

} // namespace bingo::ui
