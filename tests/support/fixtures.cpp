#include "tests/support/fixtures.h"

#include "core/deal/books.h"
#include "core/deal/fair_deck.h"
#include "core/deal/random_cards.h"
#include "core/edit/book_edits.h"
#include "core/edit/new_matches.h"
#include "core/import/any_cards.h"
#include "core/import/word_list.h"
#include "core/io/calls_format.h"
#include "core/io/files.h"
#include "core/io/pattern_text.h"
#include "core/io/script_format.h"
#include "core/model/life.h"
#include "core/night/programme.h"
#include "core/platform/paths.h"

#include <QFile>
#include <QProcess>

#include <map>

namespace bingo::test {

QString dataPath(const QString& name)
{
    return BINGO_TEST_DATA "/" + name;
}

std::string dataBytes(const QString& name)
{
    return bytesOf(dataPath(name));
}

std::string bytesOf(const QString& path)
{
    return readFile(pathFromUtf8(path.toStdString()));
}

void writeBytes(const QString& path, std::string_view bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(QByteArrayView(bytes).toByteArray()) != std::ssize(bytes))
        throw std::runtime_error("cannot write a test file");
}

Calls callsOf(std::string_view typed)
{
    return std::get<Calls>(parseTypedCalls(typed, highestPossibleBall, CallSheet({})));
}

Card cardOf(std::string_view numbers)
{
    Card::Numbers cells{};
    for (std::uint8_t& cell : cells)
        cell = static_cast<std::uint8_t>(required(parseWhole(takeWord(numbers))));
    return Card(cells);
}

Deck deckOf(const std::vector<Hand>& hands, int highestBall)
{
    std::vector<LabelledHand> cards;
    cards.reserve(hands.size());
    for (const Hand& hand : hands)
        cards.push_back({Label::serial(cards.size() + 1), hand});
    return Deck(highestBall, std::move(cards));
}

Deck dealHallDeck(std::size_t count, const RandomSource& random)
{
    std::vector<Hand> hands;
    std::generate_n(std::back_inserter(hands), count, [&] { return Hand{randomHallCard(random)}; });
    return deckOf(hands, highestHallBall);
}

Calls shuffledBalls(int highestBall, const RandomSource& random)
{
    Calls balls;
    for (int number = 1; number <= highestBall; ++number)
        balls.insert(balls.begin() + randomBelow(number, random), Ball(number));
    return balls;
}

Match sampleScript()
{
    Diagnostics diagnostics;
    return readScript(dataBytes("script/sample.txt"), diagnostics);
}

Match playedScript()
{
    Match match = sampleScript();
    finishPlayedGames(match);
    return match;
}

Match sampleNight()
{
    return matchForCards(Deck(highestHallBall, importing::readAnyCards(dataBytes("pattern/cards.csv")).cards));
}

Match stagedNight()
{
    Deck deck = *sampleNight().deck(0);
    for (const CardIndex card : {0, 1, 2})
        deck.setHolder(card, card < 2 ? "Table 10" : "Table 2");
    return nightOf(std::move(deck),
                   {.event = {.title = "Spring fair"},
                    .rows = {{.goal = parsePattern("any-line"), .details = {.prize = "Tea"}},
                             {.goal = parsePattern("two-lines"), .details = {.continuesPrevious = true}},
                             {.goal = parsePattern("four-corners"), .notes = {.intervalMinutes = 10}},
                             {.goal = parsePattern("any-line")}}});
}

Match fundraiser(std::size_t books)
{
    // Spreading the cards takes longer than most tests.
    static std::map<std::size_t, Match> dealt;
    if (const auto known = dealt.find(books); known != dealt.end())
        return known->second;

    const auto row = [](const char* pattern, const char* prize, bool isStage = false) {
        return ProgrammeRow{.goal = parsePattern(pattern), .details = {.prize = prize, .continuesPrevious = isStage}};
    };
    Match night = nightOf(Deck(highestHallBall), {.event = {"Roof fund"},
                                                  .rows = {row("any-line", "£10"), row("four-corners", "A hamper"),
                                                           row("any-line", "20%"), row("two-lines", "25", true)}});
    applyEdit(night, edits::useBooks(night, dealBooks(night, {books, 2, 7})));
    night.setAccounts({{.currency = {"£"}, .book = 500, .bundles = {{3, 1000}}, .openingCash = 2000}});
    return dealt[books] = night;
}

Scope gamesFrom(GameIndex first, const Match& match)
{
    return {first, IndexSet::range(first, match.games().size())};
}

Calls ballsToWin(const Match& night, GameIndex game, std::initializer_list<std::uint32_t> books)
{
    const Deck& deck = night.deckOf(game);
    Calls balls;
    for (const std::uint32_t book : books) {
        const Card& card = deck.hand(deck.binding()->cardAt({book - 1, night.game(game).cards.page})).card;
        for (const Ball ball : card.numbersIn(night.game(game).pattern()->ways().front()).balls()) {
            if (std::ranges::count(balls, ball) == 0)
                balls.push_back(ball);
        }
    }
    return balls;
}

std::vector<Item> wordsOf(const QString& name)
{
    Diagnostics diagnostics;
    return importing::readWordList(dataBytes("words/" + name), diagnostics);
}

Deck deckOfKind(std::string_view kind, std::size_t count)
{
    if (kind.starts_with("words")) {
        const std::vector<Item> items = wordsOf("animals.txt");
        return generateDeck(
            {.count = count, .kind = CardKind::inFormat({Grid::square(kind.back() - '0'), items}), .items = items});
    }
    const Grid grid = kind == "90" ? Grid::ticket() : Grid::square(kind == "80" ? 4 : 3);
    return generateDeck({.count = count, .kind = CardKind::inFormat(CardFormat(grid))});
}

QString errorOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const InputError& error) {
        return textOf(error.problems());
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

QString textOf(std::span<const Diagnostic> problems)
{
    QStringList lines;
    for (const Diagnostic& problem : problems)
        lines << QString::fromStdString(std::to_string(problem.line) + ": " + problem.message);
    return lines.join('\n');
}

QString textOfPdf(const QString& path)
{
    QProcess reader;
    reader.start("pdftotext", {"-raw", path, "-"});
    reader.waitForFinished(-1);
    return reader.readAllStandardOutput();
}

} // namespace bingo::test
