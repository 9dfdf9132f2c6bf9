#include "core/source/source_text.h"

#include "core/edit/new_matches.h"
#include "core/io/label_ranges.h"
#include "core/io/pattern_text.h"
#include "core/io/script_format.h"
#include "core/io/stack_format.h"
#include "core/io/text_scanning.h"
#include "core/model/life.h"
#include "core/platform/message.h"
#include "core/source/counterparts.h"

namespace bingo {

namespace {

/// A pattern and a count, which also make the end mark.
constexpr std::size_t linesOfStackHeading = cardSide + 1;

Job jobFor(TextKind kind)
{
    return kind == TextKind::Stack ? Job::CheckCards : Job::Scored;
}

std::vector<std::string_view> filledLinesOf(std::string_view text)
{
    std::vector<std::string_view> lines;
    for (LineReader reader(text); const auto line = reader.next();)
        lines.push_back(line->text);
    return lines;
}

/// A line for each filled line of any text that reads as this match, but for a stack's end mark.
class PlainLines {
public:
    PlainLines(TextKind kind, const Match& match)
    {
        const bool isEmptyScript = match.reportedPrizeCount() == 0 && match.stageOf(0).cards.inPlay.empty();
        if (kind == TextKind::Stack || !isEmptyScript)
            m_text = kind == TextKind::Stack ? writeStack(match) : writeScript(match);
        m_lines = filledLinesOf(m_text);
        m_lines.resize(m_lines.size() - (kind == TextKind::Stack ? linesOfStackHeading : 0));
    }
    PlainLines(const PlainLines&) = delete;
    PlainLines& operator=(const PlainLines&) = delete;

    [[nodiscard]] const std::vector<std::string_view>& all() const { return m_lines; }

private:
    std::string m_text;
    std::vector<std::string_view> m_lines;
};

/// `text`, whose first filled lines say `before`, made to say `after`. Empty lines go with the line below them.
std::string respelled(std::string text, std::span<const std::string_view> before,
                      std::span<const std::string_view> after)
{
    const bool lacksLineEnd = !text.empty() && !text.ends_with('\n');
    if (lacksLineEnd)
        text += '\n';
    const std::vector<std::string_view> lines = filledLinesOf(text);
    const auto startOf = [&](std::size_t line) { return static_cast<std::size_t>(lines[line].data() - text.data()); };
    const std::size_t head = lines.empty() ? 0 : startOf(0);
    const auto endOfLineBefore = [&](std::size_t line) {
        return line == 0 ? head : startOf(line - 1) + lines[line - 1].size() + 1;
    };

    std::string result = text.substr(0, head);
    for (std::size_t index = 0; const auto old : counterpartsOf(before, after)) {
        const std::string_view line = after[index++];
        if (old)
            result.append(text, endOfLineBefore(*old), startOf(*old) - endOfLineBefore(*old));
        result.append(old && before[*old] == line ? lines[*old] : line) += '\n';
    }
    result.append(text, endOfLineBefore(before.size()));
    if (lacksLineEnd && result.ends_with('\n'))
        result.pop_back();
    return result;
}

bool hasOwnNames(const Lineup& cards)
{
    for (Place place = 0; place < cards.size(); ++place) {
        if (cards.label(place) != Label::serial(cards.deckIndex(place) + 1))
            return true;
    }
    return cards.hasHolders();
}

void listLeftOutOfStack(const Match& match, PrizeIndex game, std::vector<std::string>& clauses)
{
    const Lineup cards(match, game);
    if (const IndexSet out = IndexSet::range(0, cards.deck().size()) - cards.selection().inPlay; !out.empty())
        clauses.push_back(Message::tr("what is out of play in game %1, so that later cards get other numbers: card %2",
                                      game + 1, writeLabelRanges(out, cards.deck())));
    if (hasOwnNames(cards))
        clauses.push_back(Message::tr("the names of the cards of game %1", game + 1));
    if (hasBegun(match, game))
        clauses.push_back(Message::tr("the calls of game %1", game + 1));
}

/// For each filled line.
std::vector<LineSubject> subjectsIn(const Match& match)
{
    std::vector<LineSubject> subjects;
    const bool isStack = match.source()->kind == TextKind::Stack;
    Place place = 0;
    for (PrizeIndex game = 0; game < match.prizeCount(); ++game) {
        if (isStack) {
            subjects.insert(subjects.end(), linesOfStackHeading, {game});
            place = 0;
        }
        for (; place < match.stageOf(game).cards.inPlay.size(); ++place)
            subjects.insert(subjects.end(), isStack ? cardSide : 1, {game, place});
        if (!isStack)
            subjects.push_back({game});
    }
    return subjects;
}

} // namespace

Match readText(TextKind kind, std::string_view text, Diagnostics& diagnostics, const Task& task)
{
    Match match = kind == TextKind::Stack ? readStack(text, diagnostics, task) : readScript(text, diagnostics, task);
    if (match.games().empty())
        throw InputError(1, Message::tr("found no game, expected a pattern and at least one card"));
    return match;
}

Match matchForText(TextKind kind, std::string text, Diagnostics& diagnostics, const Task& task)
{
    Match match = withJob(readText(kind, text, diagnostics, task), jobFor(kind));
    finishPlayedGames(match);
    if (text.size() <= longestKeptText)
        match.setSource(std::make_shared<const SourceText>(SourceText{kind, std::move(text)}));
    return match;
}

Match emptyScript()
{
    Diagnostics diagnostics;
    return matchForText(TextKind::Script, {}, diagnostics);
}

Match matchForMistakenText(TextKind kind, std::string text)
{
    Match match = kind == TextKind::Stack ? matchOf(Deck(highestHallBall), parsePattern("coverall")) : emptyScript();
    match.setSource(std::make_shared<const SourceText>(SourceText{kind, {}, std::move(text)}));
    return withJob(std::move(match), jobFor(kind));
}

std::string textOf(const Match& match)
{
    const auto& [kind, lastGood, mistaken] = *match.source();
    if (mistaken)
        return *mistaken;
    const PlainLines after(kind, match);
    Diagnostics diagnostics;
    const PlainLines before(kind, readText(kind, lastGood, diagnostics));
    return before.all() == after.all() ? lastGood : respelled(lastGood, before.all(), after.all());
}

bool isTooLargeToEdit(const Match& match)
{
    const SourceText& source = *match.source();
    const std::size_t shortestCard = source.kind == TextKind::Script ? 6 : 65;
    std::size_t cards = 0;
    for (const Game& game : match.games())
        cards = (source.kind == TextKind::Stack ? cards : 0) + game.stages.front().cards.inPlay.size();
    return source.latest().size() > longestEditedText || cards * shortestCard > longestEditedText;
}

std::vector<Diagnostic> problemsOfText(TextKind kind, std::string_view text)
{
    try {
        Diagnostics diagnostics;
        std::ignore = readText(kind, text, diagnostics);
        return diagnostics.warnings();
    } catch (const InputError& error) {
        return error.problems();
    }
}

std::vector<std::string> leftOutOfText(const Match& match)
{
    std::vector<std::string> clauses;
    if (match.job() == Job::Night)
        clauses.push_back(Message::tr("the night's programme, sales and claims"));
    for (PrizeIndex game = 0; match.source()->kind == TextKind::Stack && game < match.prizeCount(); ++game)
        listLeftOutOfStack(match, game, clauses);
    return clauses;
}

std::vector<std::optional<LineSubject>> subjectsOfLines(const Match& match, std::string_view text)
{
    std::vector<std::optional<LineSubject>> lines(std::ranges::count(text, '\n') + 1);
    LineReader reader(text);
    for (const LineSubject& subject : match.source()->mistaken ? std::vector<LineSubject>() : subjectsIn(match)) {
        if (const auto line = reader.next())
            lines[line->number - 1] = subject;
    }
    return lines;
}

} // namespace bingo
