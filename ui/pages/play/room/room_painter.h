#pragma once

#include "core/desk/room_page.h"
#include "ui/pages/play/room/room_look.h"
#include "ui/parts/paper/invitation.h"

#include <QColor>
#include <QCoreApplication>
#include <QPainter>

namespace bingo::ui {

/// Paints a RoomPage. Every size follows from the rectangle, so it looks the same at any resolution.
struct RoomPainter {
    Q_DECLARE_TR_FUNCTIONS(RoomPainter)

public:
    QPainter& painter;
    const RoomPage& page;
    const RoomLook& look;
    QFont font;
    const QImage& logo;
    /// The one of the pattern's ways whose turn it is.
    CellSet way;
    /// Of the latest ball.
    QString nickname;
    /// If there is one, it takes the place of the page.
    const Invitation* invitation;

    void paint(const QRectF& screen) const;

private:
    void paintGame(const QRectF& room) const;
    void paintScoredGame(const QRectF& room, const RoomScores& scores) const;
    void paintStandings(const QRectF& room, const RoomScores& scores) const;
    void paintLeadingCards(const QRectF& room, const RoomScores& scores) const;
    void paintHeader(const QRectF& room) const;
    /// The three parts beside or above the board.
    void paintCurrent(const QRectF& room) const;
    void paintEarlier(const QRectF& room) const;
    void paintGoal(const QRectF& room) const;
    /// False if there is none.
    [[nodiscard]] bool paintNotice(const QRectF& room) const;
    void paintCurrentItem(const QRectF& room) const;
    void paintCalledItems(const QRectF& room) const;
    void paintBoard(const QRectF& room) const;
    void paintClaim(const QRectF& room) const;
    void paintWinners(const QRectF& room) const;

    void paintWelcome(const QRectF& room) const;
    void paintInvitation(const QRectF& room, const Invitation& invited) const;
    void paintInterval(const QRectF& room) const;
    void paintGoodbye(const QRectF& room) const;
    void paintTitleAndLogo(const QRectF& room) const;
    void paintLogo(const QRectF& room) const;

    /// As large as fits, up to `largest`, over several lines if need be.
    void drawFitted(const QRectF& room, const QString& text, qreal largest, const QColor& color,
                    bool isBold = true) const;

    /// A strip of `room`, given in shares of its height.
    [[nodiscard]] static QRectF band(const QRectF& room, qreal top, qreal height);
};

} // namespace bingo::ui
