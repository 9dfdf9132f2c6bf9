#pragma once

#include "core/random/random.h"
#include "core/store/session.h"

#include <set>

namespace bingo::test {

/// Any edit of that game. It may throw an Error, or be one that the match refuses.
[[nodiscard]] Edit randomEdit(const Match& match, PrizeIndex game, const RandomSource& random);
[[nodiscard]] std::set<std::string_view> kindsOfRandomEdit();

/// Makes the edits, undos and redos that a sequence of seeds stands for. Between them they use every kind of Change.
class RandomEditor {
public:
    explicit RandomEditor(Session& session)
        : m_session(session)
    {
    }

    /// False if the step was refused or had nothing to do, and so left no trace.
    bool step(std::uint32_t seed);

    void undoAll();

    /// The kinds of edit that have changed the match.
    [[nodiscard]] const std::set<std::string_view>& used() const { return m_used; }

private:
    bool flip(std::vector<Edit>& from, std::vector<Edit>& to, LogKind kind);

    Session& m_session;
    std::vector<Edit> m_undos;
    std::vector<Edit> m_redos;
    std::set<std::string_view> m_used;
};

} // namespace bingo::test
