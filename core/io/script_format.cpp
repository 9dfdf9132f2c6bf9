#include "core/io/script_format.h"

#include "core/io/calls_format.h"
#include "core/io/text_scanning.h"
#include "core/model/limits.h"
#include "core/model/lineup.h"
#include "core/model/seeded_card.h"
#include "core/platform/message.h"

#include <fmt/core.h>

namespace bingo {
namespace {

/// The words of a line. A name may hold a comma, unless commas part the line's words, as a spreadsheet saves them.
class Words {
public:
    explicit Words(std::string_view line)
        : m_rest(line)
        , m_first(takeWord(m_rest))
    {
        m_isTable = !trimmed(m_rest).empty() && isSeparator(trimmed(m_rest).front()) && !m_rest.starts_with(" \"");
    }

    [[nodiscard]] std::string_view first() const { return m_first; }
    [[nodiscard]] std::string_view rest() const { return m_rest; }
    [[nodiscard]] char letter() const { return m_first.size() == 1 ? toCapital(m_first[0]) : '\0'; }

    std::string_view takeName() { return m_isTable ? takeWord(m_rest) : takeWord(m_rest, isBlank); }
    std::string_view take() { return takeWord(m_rest); }

private:
    std::string_view m_rest;
    std::string_view m_first;
    bool m_isTable = false;
};

std::optional<ScoringRule> playerRule(char letter)
{
    return letter == 'P' ? ScoringRule::Basic : ruleWithLetter(letter);
}

class ScriptReader {
public:
    explicit ScriptReader(Diagnostics& diagnostics)
        : m_diagnostics(diagnostics)
    {
    }

    void read(const Line& line)
    {
        Words words(line.text);
        if (words.letter() == 'G')
            readGame(line.number, words);
        else if (const auto rule = playerRule(words.letter()))
            readPlayer(line.number, words, *rule);
        else
            m_diagnostics.error(line.number, Message::tr("found %1, expected B, M or D for a player, or G for a game",
                                                         inQuotes(words.first())));
    }

    Match finish()
    {
        if (m_games.empty() || m_games.back().stages.front().cards.inPlay.size() < m_players.size()) {
            m_games.push_back(Game::simple(0, {IndexSet::range(0, m_players.size())}));
            m_games.back().provisional = true;
        }
        Match match;
        match.appendDeck(Deck(highestScoredBall, std::move(m_players)));
        for (Game& game : m_games)
            match.appendGame(std::move(game));
        return match;
    }

private:
    void readGame(std::size_t line, const Words& words)
    {
        if (!m_hasSeenPlayer)
            m_diagnostics.error(
                line, Message::tr("found a game before any player, expected a line such as \"B Linda 5\" first"));
        Calls calls = readScriptCalls({line, words.rest()}, m_diagnostics);
        m_games.push_back(Game::simple(0, {IndexSet::range(0, m_players.size())}, {}, std::move(calls)));
    }

    void readPlayer(std::size_t line, Words& words, ScoringRule rule)
    {
        m_hasSeenPlayer = true;
        if (words.letter() == 'P')
            m_diagnostics.warn(line, Message::tr("P names no rule, so this player has the Basic one"));
        const std::string_view name = words.takeName();
        const std::string_view seedText = words.take();
        const auto seed = parseSeed(seedText.ends_with(".0") ? seedText.substr(0, seedText.size() - 2) : seedText);
        const std::string_view surplus = words.take();

        if (seedText.empty()) {
            m_diagnostics.error(
                line, name.empty()
                          ? Message::tr("found nothing after %1, expected a name and then a seed", words.letter())
                          : Message::tr("found only %1 after %2, expected a name and then a seed", inQuotes(name),
                                        words.letter()));
        } else if (!seed) {
            m_diagnostics.error(line,
                                Message::tr("found %1, expected a seed: a whole number from -2147483648 to 4294967295",
                                            inQuotes(seedText)) +
                                    (surplus.empty() ? "" : ' ' + Message::tr("(a name has no spaces)")));
        } else if (!surplus.empty()) {
            m_diagnostics.error(
                line, Message::tr("found %1 after the seed, expected the end of the line", inQuotes(surplus)));
        } else {
            addPlayer(line, name, handFromSeed(*seed, rule));
        }
    }

    void addPlayer(std::size_t line, std::string_view name, const Hand& hand)
    {
        try {
            m_players.push_back({Label(std::string(name)), hand});
        } catch (const Error& error) {
            m_diagnostics.error(line, error.what());
        }
    }

    Diagnostics& m_diagnostics;
    std::vector<LabelledHand> m_players;
    std::vector<Game> m_games;
    bool m_hasSeenPlayer = false;
};

/// Counts first, so that a refusal does not wait for a million cards to be dealt.
void checkLimits(std::string_view text)
{
    std::size_t games = 0;
    std::size_t players = 0;
    for (LineReader lines(text); const auto line = lines.next();) {
        try {
            const char letter = Words(line->text).letter();
            limits::checkGameCount(games += letter == 'G' ? 1 : 0);
            limits::checkCardCount(players += playerRule(letter) ? 1 : 0);
        } catch (const Error& error) {
            throw InputError(line->number, error.what());
        }
    }
}

/// The players who join for `game`. In a script they only ever join, at the end of the order.
std::vector<LabelledHand> newcomersTo(const Match& match, PrizeIndex game)
{
    if (game == 0)
        return Lineup(match, game).labelledHands();

    // The usual case shows without a look at those who play already, which would take long over many games.
    const Stage& earlier = match.stageOf(game - 1);
    const Stage& later = match.stageOf(game);
    const IndexSet added = later.cards.inPlay - IndexSet::range(0, earlier.cards.inPlay.bound());
    if (match.gameOf(game - 1).deck == match.gameOf(game).deck &&
        earlier.cards.replacements == later.cards.replacements && earlier.cards.inPlay == later.cards.inPlay - added)
        return Lineup(match.deck(match.gameOf(game).deck), {added, later.cards.replacements}).labelledHands();

    const std::vector<LabelledHand> before = Lineup(match, game - 1).labelledHands();
    const std::vector<LabelledHand> after = Lineup(match, game).labelledHands();
    const auto [changed, firstNew] = std::ranges::mismatch(before, after);
    if (changed != before.end())
        throw Error(Message::tr("a script cannot hold game %1, in which %2 has left, moved, or changed card or rule",
                                game + 1, inQuotes(changed->label.text())));
    return {firstNew, after.end()};
}

} // namespace

Match readScript(std::string_view text, Diagnostics& diagnostics, const Task& task)
{
    checkLimits(text);
    ScriptReader reader(diagnostics);
    for (LineReader lines(text); const auto line = lines.next();) {
        if (line->number % 1024 == 0)
            task.report(lines.bytesRead(), lines.size());
        reader.read(*line);
    }
    diagnostics.throwIfErrors();
    return reader.finish();
}

std::string writePlayerLine(const Label& label, const Hand& hand)
{
    if (!hand.seed || cardFromSeed(*hand.seed) != hand.card)
        throw Error(Message::tr("a script cannot hold the card of %1, which has no seed", inQuotes(label.text())));
    if (label.text().find(' ') != std::string::npos || isSeparator(label.text().front()))
        throw Error(Message::tr("a script cannot hold the name %1: a name there has no spaces, and does not start with "
                                "a comma, semicolon or quotation mark",
                                inQuotes(label.text())));
    return fmt::format("{} {} {}\n", letterOf(hand.rule), label.text(), *hand.seed);
}

std::string writeScript(const Match& match)
{
    std::string script;
    for (PrizeIndex game = 0; game < match.prizeCount(); ++game) {
        if (match.prize(game).pattern() != nullptr)
            throw Error(Message::tr("a script holds only scored games, and game %1 is played to a pattern", game + 1));
        if (match.stageOf(game).cards.inPlay.empty())
            throw Error(Message::tr("a script cannot hold game %1, which has no players", game + 1));
        for (const auto& [label, hand] : newcomersTo(match, game))
            script += writePlayerLine(label, hand);
        if (game == match.reportedPrizeCount())
            break;
        const Calls calls = match.callsOf(game);
        if (std::ranges::any_of(calls, [](Ball ball) { return ball.number() > highestScoredBall; }))
            throw Error(Message::tr("a script cannot hold game %1, which has calls past 25", game + 1));
        script += calls.empty() ? "G\n" : fmt::format("G {}\n", writeCalls(calls));
    }
    return script;
}

bool looksLikePlayerLine(std::string_view line)
{
    Words words(line);
    if (!playerRule(words.letter()))
        return false;
    const std::string_view name = words.takeName();
    const std::string_view seed = words.take();
    // "B 7" is a call, and "B I N G O" a heading.
    return !name.empty() && words.take().empty() && (!seed.empty() || !parseWhole(name)) &&
           (parseSeed(seed) || !parseWhole(name));
}

} // namespace bingo
