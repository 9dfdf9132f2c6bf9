#pragma once

#include "core/night/room.h"

#include <QObject>
#include <QStringList>

#include <functional>

namespace bingo::ui {

class Document;

/// The room of the open match. The flashboard, its preview, the voice and timed calling all follow this.
class RoomControl : public QObject {
    Q_OBJECT

public:
    RoomControl(Document& document, QObject* parent);

    [[nodiscard]] const RoomView& view() const { return m_room.view(); }

    [[nodiscard]] bool hasLightLook() const { return m_hasLightLook; }
    void setLightLook(bool isLight);

    /// Empty unless it is a 90-ball game, and the user wants them.
    [[nodiscard]] QString nicknameOf(Ball ball) const;
    void reloadNicknames();

    void show(Screen screen);
    void showAnswer();
    void startInterval(std::chrono::minutes length);

    /// With no claim, the room is only told that one is being checked.
    void check(std::optional<RoomClaim> claim);
    void endCheck();

    /// Makes `step` and then starts the interval, with nothing shown or said in between. False if `step` is.
    bool startIntervalAfter(const std::function<bool()>& step, std::chrono::minutes length);

signals:
    void changed();
    /// After changed().
    void happened(const bingo::RoomEvents& events);

private:
    void resumeInterval();
    void follow();
    [[nodiscard]] std::optional<RoomScores> liveScores() const;
    void announce(const RoomEvents& events);

    Document& m_document;
    Room m_room;
    RoomView m_announced;
    QStringList m_nicknames;
    bool m_hasLightLook;
    bool m_isReplaying = false;
    bool m_isHushed = false;
};

} // namespace bingo::ui
