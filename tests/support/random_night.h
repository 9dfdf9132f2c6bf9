#pragma once

#include "core/desk/prompt.h"
#include "core/host/host.h"

#include <map>

namespace bingo::test {

/// Gives a desk commands, answers, undos and restarts at random, and holds it to its promises. It uses no Qt.
class RandomNight {
public:
    /// With a path, every step is saved there, and a restart opens that file.
    RandomNight(const Match& night, std::uint32_t seed, const std::filesystem::path& path = {});

    /// Returns the promise that the step has broken; empty if it has kept all.
    [[nodiscard]] std::string step();

    /// How often each kind of thing has happened, which shows that the promises were put to the test.
    std::map<std::string, int> seen;

private:
    /// Nothing stands for an undo or a redo.
    struct Move {
        std::optional<desk::Command> command;
        Direction direction = Direction::Do;
        /// By the prompt, which must offer nothing that the desk refuses.
        bool isOffered = false;
    };

    [[nodiscard]] const Match& night() const { return m_host->session().match(); }
    [[nodiscard]] desk::Prompt prompt() const { return promptOf(night(), m_host->game(), m_host->desk()); }
    [[nodiscard]] std::uint32_t below(std::size_t bound) const;

    [[nodiscard]] Move chooseMove() const;
    [[nodiscard]] desk::Command anyCommand() const;
    [[nodiscard]] Edit anyEdit() const;
    [[nodiscard]] std::string anyBall() const;
    [[nodiscard]] std::string calledBall() const;
    /// What a card lacks to win the live stage.
    [[nodiscard]] std::string ballsToWin() const;
    [[nodiscard]] std::string nearestClaim() const;

    [[nodiscard]] std::string restart();
    [[nodiscard]] std::string faultInMoney(const Match& before, const Move& move);
    [[nodiscard]] std::string faultInCalls(const Match& before, const Move& move) const;
    [[nodiscard]] std::string faultInRoom();

    RandomSource m_random;
    std::unique_ptr<Host> m_host;
    /// Of the log, as far as it has been read.
    Flows m_ledger;
    std::size_t m_entriesRead = 0;
};

} // namespace bingo::test
