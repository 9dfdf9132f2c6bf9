#include "tests/support/fixtures.h"

#include "core/deal/books.h"
#include "core/deal/fair_deck.h"
#include "core/deal/random_cards.h"
#include "core/desk/settlement.h"
#include "core/edit/book_edits.h"
#include "core/edit/card_edits.h"
#include "core/edit/game_edits.h"
#include "core/edit/new_matches.h"
#include "core/import/lists/word_list.h"
#include "core/io/calls_format.h"
#include "core/io/files.h"
#include "core/io/pattern_text.h"
#include "core/io/script_format.h"
#include "core/model/life.h"
#include "core/night/programme.h"
#include "core/platform/paths.h"
#include "tests/support/reading.h"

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
    return std::get<Calls>(parseTypedCalls(typed, {highestPossibleBall}, CallSheet({})));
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
    return matchForCards(Deck(highestHallBall, cardsIn(dataBytes("pattern/cards.csv")).cards));
}

Match stagedNight()
{
    Match night =
        nightOf(*sampleNight().deck(0), {.event = {.title = "Spring fair"},
                                         .rows = {{.goal = parsePattern("any-line"), .award = {.thing = "Tea"}},
                                                  {.link = Link::NextStage, .goal = parsePattern("two-lines")},
                                                  {.goal = parsePattern("four-corners"), .intervalMinutes = 10},
                                                  {.goal = parsePattern("any-line")}}});
    const edits::Sales tables{IndexSet::range(0, 6), Holders({{{0, 2}, "Table 10"}, {{2, 3}, "Table 2"}})};
    applyEdit(night, edits::setSales(night, gamesFrom(0, night), tables));
    return night;
}

Match fundraiser(std::size_t books)
{
    // Spreading the cards takes longer than most tests.
    static std::map<std::size_t, Match> dealt;
    if (const auto known = dealt.find(books); known != dealt.end())
        return known->second;

    const auto row = [](const char* pattern, const Award& award, Link link = Link::NewGame) {
        return ProgrammeRow{.link = link, .goal = parsePattern(pattern), .award = award};
    };
    Match night = nightOf(Deck(highestHallBall),
                          {.event = {"Roof fund"},
                           .rows = {row("any-line", {Money{1000}}), row("four-corners", {.thing = "A hamper"}),
                                    row("any-line", {Share(1, 5)}), row("two-lines", {Money{2500}}, Link::NextStage)}});
    applyEdit(night, edits::useBooks(night, dealBooks(night, {books, 2, 7})));
    night.setAccounts({{.currency = {"£"}, .book = 500, .bundles = {{3, 1000}}, .openingCash = 2000}});
    return dealt[books] = night;
}

Match withStages(Match match, std::initializer_list<PrizeIndex> continuing)
{
    for (const PrizeIndex stage : continuing)
        applyEdit(match, edits::reviseGame(match, stage, {.goal = match.prize(stage).goal, .continues = true}));
    return match;
}

Scope gamesFrom(PrizeIndex first, const Match& match)
{
    return {first, IndexSet::range(first, match.prizeCount())};
}

Calls ballsToWin(const Match& night, PrizeIndex game, std::initializer_list<std::uint32_t> books)
{
    const Deck& deck = night.deckOf(game);
    Calls balls;
    for (const std::uint32_t book : books) {
        const Card& card = deck.hand(deck.binding()->cardAt({book - 1, night.stageOf(game).cards.page})).card;
        for (const Ball ball : card.numbersIn(night.prize(game).pattern()->ways().front()).balls()) {
            if (std::ranges::count(balls, ball) == 0)
                balls.push_back(ball);
        }
    }
    return balls;
}

Match factsOf(Match match)
{
    match.setDesk({});
    match.setPhones({});
    return match;
}

void payWinners(Match& night, PrizeIndex game)
{
    applyEdit(night, desk::paying(night, game, [](const desk::Question&) { return "share"; }));
}

std::vector<Item> wordsOf(const QString& name)
{
    Diagnostics diagnostics;
    return importing::readWordList({.text = dataBytes("words/" + name)}, {}, diagnostics);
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
