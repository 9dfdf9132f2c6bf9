#pragma once

#include "core/desk/room_events.h"
#include "ui/document/context.h"

class QMenu;

namespace bingo::ui {

class RoomControl;
class Speaker;

/// Says aloud what happens in the room.
class Announcer : public ActionGroup {
    Q_OBJECT

public:
    Announcer(const Context& context, RoomControl& room, Speaker& speaker);

    void fillMenu(QMenu& menu) const;

    [[nodiscard]] bool isSpeaking() const { return m_isSpeaking; }

    /// Why the voice has been switched off; empty if it has not.
    [[nodiscard]] const QString& trouble() const { return m_trouble; }

    /// "G, 52", and with `repeatsDigits` "G, 52. 5, 2".
    [[nodiscard]] static QString spoken(Ball ball, const Cage& cage, bool repeatsDigits);

signals:
    /// It has said all, or has failed.
    void fellSilent();
    void troubleChanged();

private:
    [[nodiscard]] QString wordsFor(const RoomEvent& happened) const;
    void announce(const std::vector<RoomEvent>& events);
    void switchOnOrOff();
    void fail(const QString& reason);
    void setTrouble(const QString& trouble);

    RoomControl& m_room;
    Speaker& m_speaker;
    QAction* m_speak;
    QAction* m_voice;
    QAction* m_nicknames;
    QString m_trouble;
    bool m_isSpeaking = false;
};

} // namespace bingo::ui
