#pragma once

#include "ui/cards/card_picture.h"
#include "ui/patterns/pattern_preview.h"

#include <QWidget>

namespace bingo {
class GameState;
struct LogEntry;
} // namespace bingo

namespace bingo::ui {

class Document;

/// A claimed card and its verdict, for the room to see.
struct ShownClaim {
    CardPicture card;
    QString verdict;
};

/// What the room sees. It never names a winner before a claim is accepted, and never takes the keyboard.
class Flashboard : public QWidget {
    Q_OBJECT

public:
    explicit Flashboard(Document& document, QWidget* parent = nullptr);

    /// Until the next call or game.
    void showClaim(std::optional<ShownClaim> claim);

    /// A line for the coordinator, when the board covers their window.
    void setPrompt(const QString& prompt);

signals:
    void closed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void noteStep(const LogEntry& entry);
    void refresh();

    [[nodiscard]] QString title() const;
    /// A correction, or the accepted winners; empty if there is neither.
    [[nodiscard]] QString announcement() const;

    // Every size follows from `room`, so the board looks the same at any resolution.
    void paintHeader(QPainter& painter, const QRectF& room) const;
    void paintBalls(QPainter& painter, QRectF room) const;
    void paintBoard(QPainter& painter, const QRectF& room) const;
    void paintClaim(QPainter& painter, const QRectF& room, const ShownClaim& claim) const;

    Document& m_document;
    WayCycle m_ways;
    Calls m_recalled;
    std::optional<ShownClaim> m_claim;
    QString m_prompt;
};

} // namespace bingo::ui
