#pragma once

#include "core/desk/prompt.h"
#include "core/desk/room_page.h"
#include "core/host/host.h"
#include "core/phones/seat_view.h"

#include <QString>

namespace bingo::test {

/// A night that is run with the lines of the command `host`, and restarted from its file's bytes.
class Hall {
public:
    explicit Hall(Match night);

    /// Each of the lines, which "; " parts. Throws if one is refused.
    void run(const QString& lines);
    /// Why the line is refused; empty if it is not.
    [[nodiscard]] QString refusalOf(const QString& line);
    void send(const desk::Command& command) { m_host.send(command); }
    /// As a dialog would make it.
    void apply(Edit edit) { send(desk::Apply{std::move(edit), Direction::Do, "An edit"}); }
    /// Calls what those books lack to win the live stage.
    void callFor(std::initializer_list<std::uint32_t> books);
    /// As pressing Phones does, with no server.
    void switchPhonesOn();
    phones::Reply ask(const phones::Request& request) { return m_host.receive({&request, 1}).front(); }
    /// These throw if they are refused.
    SeatToken join(const std::string& name) { return std::get<SeatToken>(ask(phones::Join{name})); }
    void pressBingo(const SeatToken& seat) { std::ignore = std::get<SeatToken>(ask(phones::PressBingo{{seat}})); }
    /// Calls what the seat's first card lacks for the first way of the live prize.
    void callFor(const SeatToken& seat);
    /// Nothing if its link does not work.
    [[nodiscard]] std::optional<phones::SeatView> viewOf(const SeatToken& seat) const;

    void restart();

    [[nodiscard]] const Match& night() const { return m_host.session().match(); }
    [[nodiscard]] const Log& log() const { return m_host.session().log(); }
    [[nodiscard]] desk::Prompt prompt() const { return promptOf(night(), m_host.game(), m_host.desk()); }
    [[nodiscard]] RoomPage page() const { return m_host.roomPage(); }
    [[nodiscard]] PrizeIndex live() const { return m_host.game(); }

    /// What the caller reads, and what the room does.
    [[nodiscard]] QString said() const;
    [[nodiscard]] QString room() const;

private:
    Host m_host;
};

} // namespace bingo::test
