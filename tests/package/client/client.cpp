#include <core/audit/comparison.h>
#include <core/audit/deck_check.h>
#include <core/audit/shared_ways.h>
#include <core/deal/fair_deck.h>
#include <core/deal/match_repair.h>
#include <core/deal/random_cards.h>
#include <core/deal/seeded_card.h>
#include <core/edit/call_edits.h>
#include <core/edit/card_edits.h>
#include <core/edit/game_edits.h>
#include <core/edit/new_matches.h>
#include <core/import/card_import.h>
#include <core/io/calls_format.h>
#include <core/io/card_table.h>
#include <core/io/csv_writing.h>
#include <core/io/input.h>
#include <core/io/label_ranges.h>
#include <core/io/pattern_text.h>
#include <core/io/script_format.h>
#include <core/io/stack_format.h>
#include <core/io/text_decoding.h>
#include <core/odds/exact_odds.h>
#include <core/play/claims.h>
#include <core/play/draw.h>
#include <core/play/game_state.h>
#include <core/report/night_report.h>
#include <core/report/odds_report.h>
#include <core/report/results.h>
#include <core/store/session.h>

#include <iostream>

using namespace bingo;

namespace {

// A visitor that covers a released variant must go on covering it.
static_assert(std::variant_size_v<Change> == 17 && std::variant_size_v<Goal> == 2 &&
              std::variant_size_v<Claimant> == 2);
static_assert(static_cast<int>(LogKind::Redo) == 6 && static_cast<int>(Verdict::NoSuchCard) == 5 &&
              static_cast<int>(Storage::ViewOnly) == 2 && static_cast<int>(StoreError::Cause::Io) == 6 &&
              static_cast<int>(FileKind::MatchFile) == 4);
static_assert(parseWhole("007.0") == 7U && ClassicRandom(100).next() == 365);

template <typename... Parts>
void say(const Parts&... parts)
{
    ((std::cout << parts << ' '), ...) << "|\n";
}

Match script()
{
    Diagnostics warnings;
    return readScript("B Ann 5\nM Bo 10\nG 2 5 14 9 1\nG 11 25 5 20 7\nG\n", warnings);
}

Match night()
{
    return suggestedNight(generateDeck({.count = 6, .patterns = {parsePattern("any-line")}, .seed = 7}));
}

/// Applies an edit, prints each game as "cards/replacements:calls:claims", and sees that the inverse restores it.
void show(std::string_view name, Match match, const Edit& edit)
{
    const Match before = match;
    const Edit inverse = applyEdit(match, edit);
    std::cout << name << ':';
    for (GameIndex index = 0; index < match.games().size(); ++index) {
        const Game& game = match.game(index);
        std::cout << " [" << game.deck << ' ' << game.cards.inPlay.size() << '/' << game.cards.replacements.size()
                  << ':' << writeCalls(match.callsOf(index)) << ':' << game.claims.size() << ']';
    }
    applyEdit(match, inverse);
    say(" undone", match == before);
}

void editsReachEveryLaterGame()
{
    const Match match = script();
    const Hand hand = handFromSeed(20, ScoringRule::Diagonal);
    show("addCards", match, edits::addCards(match, 0, {{Label("Cy"), hand}}));
    show("removeCard", match, edits::removeCard(match, 1, 0));
    show("replaceCards", match, edits::replaceCards(match, 1, {{0, hand}}));
    show("repairCards", match, edits::repairCards(match, 0, {{0, hand}}));
    show("reviseCard", match, edits::reviseCard(match, 0, 1, {Label("Bob"), hand}));
    show("setCardsInPlay", match, edits::setCardsInPlay(match, 0, IndexSet::of(1)));
    show("switchDeck", match, edits::switchDeck(match, 0, std::make_shared<const Deck>(25)));
    show("editFor", match, editFor(match, std::vector<DeckRepair>{{1, {{0, hand}}}}));
    show("call", match, edits::call(match, 0, {Ball(3)}));
    show("recall", match, edits::recall(match, 0, Ball(14)));
    show("correct", match, edits::correct(match, 1, Ball(25), Ball(24)));
    show("loadCalls", match,
         edits::loadCalls(match, 0, std::vector<Calls>{{Ball(1)}, {Ball(2)}}, edits::CallPlacement::InPlaceOfThese));
    show("deleteGame", match, edits::deleteGame(match, 0));
    show("swapWithNext", match, edits::swapWithNext(match, 0));
    show("appendGame", match, edits::appendGame(match, edits::nextGame(match, 0)));
    say(edits::firstUnplayed(match, 0), edits::nextSerial(*match.deck(0)).text(),
        match.game(0).details == GameDetails{});
}

void stagesClaimsAndHolders()
{
    Match match = night();
    const Calls topRow = match.deck(0)->hand(2).card.numbersIn(CellSet::block(0, 0, 1, cardSide)).balls();
    applyEdit(match, edits::call(match, 8, {Ball(75)}));
    applyEdit(match, edits::call(match, 7, topRow));
    applyEdit(match, edits::setHolders(match, 0, {{2, "Gran"}}));
    show("a claim before any call", match, edits::decideClaim(match, 0, CardIndex{1}, true));
    applyEdit(match, edits::decideClaim(match, 7, CardIndex{2}, true));

    const GameState state(match, 7);
    const ClaimCheck check = checkClaim("gran", state.lineup(), *state.pattern(), state.sheet(), {});
    say(check.isGood(), check.card.value_or(9), state.winners().front().label, state.away(0), state.isUnderWay(),
        match.deck(0)->holder(2), match.game(7).claims == std::vector<Claim>{{CardIndex{2}, 5, true}});
    std::cout << resultsReport(match) << nightReportCsv(match, {}).substr(0, 200) << '\n';
}

void cardsAndText()
{
    const Match match = night();
    const Lineup lineup(match, 0);
    const std::string table = writeCardTable(lineup);
    const importing::ImportedCards imported = importing::readCards(table);
    std::cout << table << oddsReport(exactOdds(parsePattern("four-corners"))).substr(0, 60) << '\n';
    say(describe(imported), checkDeck(imported.cards, 75).isClean(), static_cast<int>(kindOfText(table)));
    say(writeLabelRanges(parseLabelRanges("1-3, 5", lineup.deck()), lineup.deck()), csvField("=1,2"));
    say(lookUpKey(" ÉVA Łoś "), lookUpKey("007"), lookUpHash("0042"), decodeText("Zo\xeb\r\n").size());
    say(Audit(std::make_shared<const Lineup>(lineup), parsePattern("any-line")).cardsSharingAWay(),
        compare(lineup.hand(0), lineup.hand(0), {}).equivalent);
    say(GameState(script(), 0).points(0), int{cardFromSeed(5).numbers()[0]}, parseSeed("-1").value_or(0),
        int{randomHallCard(seededRandom(3)).numbers()[0]},
        drawBall({}, 75, seededRandom(3)).value_or(Ball(100)).number());
    std::cout << writeScript(script());
}

void files(const std::filesystem::path& versionOne)
{
    Session session(startRecord(script(), "client"));
    session.saveAs("new.bingo");
    session.perform(edits::call(session.match(), 0, {Ball(3)}), {LogKind::Call, 0, "3"});
    const auto [match, log] = readMatchFile("new.bingo");
    say(match == session.match(), log.size(), FileLock::isHeld("new.bingo"), isMatchFile("new.bingo"),
        Session::open("new.bingo").storage() == Storage::ViewOnly,
        readMatchBytes(writeMatchBytes(session.record())) == session.record());

    writeFileAtomically("old.bingo", readFile(versionOne));
    MatchRecord old = readMatchFile("old.bingo");
    {
        MatchFile file("old.bingo", std::make_unique<FileLock>("old.bingo"));
        file.begin();
        applyEdit(old.match, edits::call(old.match, 3, {Ball(25)}),
                  [&file](const Change& change, const Match& after) { file.write(change, after); });
        file.commit(old.log.emplace_back());
    }
    say(readMatchFile("old.bingo") == old);
    std::cout << resultsReport(old.match);

    removeMatchFile("old.bingo");
    exportFile("old.bingo", "text");
    try {
        std::ignore = readMatchFile("old.bingo");
    } catch (const StoreError& error) {
        say(static_cast<int>(error.cause()), error.what());
    }
}

} // namespace

int main(int argc, char** argv)
{
    try {
        editsReachEveryLaterGame();
        stagesClaimsAndHolders();
        cardsAndText();
        files(argc > 1 ? argv[1] : "");
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
