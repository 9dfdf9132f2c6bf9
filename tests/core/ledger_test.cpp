#include "core/desk/settlement.h"
#include "core/door/balance.h"
#include "core/door/sales.h"
#include "core/edit/book_edits.h"
#include "core/edit/call_edits.h"
#include "core/edit/claim_edits.h"
#include "core/edit/life_edits.h"
#include "core/model/life.h"
#include "core/night/live.h"
#include "core/night/prizes.h"
#include "core/report/money_report.h"
#include "core/store/session.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

#include <cmath>

namespace ledger_test {

using namespace bingo;
using namespace bingo::test;

namespace {

/// Does at random what can be done at the door and at the caller's table, in a file.
class RandomFundraiser {
public:
    explicit RandomFundraiser(std::uint32_t seed)
        : m_random(seededRandom(seed))
    {
        static const Match books = fundraiser(24);
        m_session = std::make_unique<Session>(startRecord(books, "New"));
        m_session->saveAs(m_folder.filePath("night.bingo").toStdString());
    }

    [[nodiscard]] const Match& night() const { return m_session->match(); }
    [[nodiscard]] const Log& log() const { return m_session->log(); }

    void restart()
    {
        const std::filesystem::path path = m_session->path();
        m_session.reset();
        m_session = std::make_unique<Session>(Session::open(path));
        m_done.clear();
    }

    /// The match as it was before the step that is undone.
    std::optional<Match> undo()
    {
        if (m_done.empty())
            return std::nullopt;
        const auto [before, inverse] = m_done.back();
        m_done.pop_back();
        m_session->perform(inverse, {LogKind::Undo});
        return before;
    }

    /// A step that is refused is a step too.
    void step()
    {
        const Match before = night();
        std::ignore = errorOf([&] {
            if (const Edit edit = below(3) == 0 ? playEdit() : doorEdit(); !edit.empty())
                m_done.emplace_back(before, m_session->perform(edit, {}));
        });
    }

    std::uint32_t below(std::size_t bound) { return randomBelow(static_cast<std::uint32_t>(bound), m_random); }

private:
    Edit doorEdit()
    {
        const Accounts& accounts = night().accounts();
        const SaleIndex sale = below(accounts.sales.size() + 1);
        const Payment by = allPayments.at(below(allPayments.size()));
        const std::size_t count = below(4) + 1;
        switch (below(9)) {
        case 0:
            return edits::refund(night(), sale, below(1200), by);
        case 1:
            return edits::refundUnits(night(), sale, IndexSet::of(below(8)), below(600), by);
        case 2:
            return edits::setLeft(night(), sale, below(2) == 0);
        case 3:
            return edits::correctSale(night(), sale, {"Corrected", IndexSet::of(below(24)), below(999), by});
        case 4:
            return edits::setExtras(night(), {{"Raffle", below(999) + 1, by}, {"Hall", -1 - Money{below(999)}, by}});
        case 5: {
            Tariff tariff = accounts.tariff;
            tariff.book = below(700) + 1;
            tariff.rounding = {below(50) + 1, below(2) == 0};
            return edits::setTariff(night(), tariff);
        }
        default:
            return edits::sell(night(),
                               std::array{Sale{.buyer = "Buyer",
                                               .units = nextUnits(accounts, Stock(night()), count),
                                               .paid = accounts.tariff.priceOf(count),
                                               .by = by,
                                               .deck = Stock(night()).deck()}},
                               below(2) == 0 ? Joining::NextGame : Joining::RunningGameToo);
        }
    }

    Edit playEdit()
    {
        const std::vector<Life> lives = livesOf(night());
        const auto game =
            static_cast<PrizeIndex>(std::min<std::ptrdiff_t>(std::ranges::count(lives, Life::Finished), 3));
        const Lineup lineup(night(), game);
        if (night().prize(game).finished)
            return {};
        if (!hasBegun(night(), game))
            return edits::call(night(), game, shuffledBalls(highestHallBall, m_random));
        if (awaitsDraw(night(), game))
            return edits::recordDraw(night(), game, drawAmongWinners(night(), game, m_random));
        if (lineup.empty() || below(3) == 0)
            return edits::finish(night(), game);
        Edit win = edits::decideCard(night(), game, lineup.deckIndex(below(lineup.size())), true);
        return win += desk::paying(edited(night(), win), game, [](const desk::Question&) { return "share"; });
    }

    RandomSource m_random;
    QTemporaryDir m_folder;
    std::unique_ptr<Session> m_session;
    std::vector<std::pair<Match, Edit>> m_done;
};

/// A game with what it paid out.
std::pair<Stage, std::vector<Payout>> recordOf(const Match& night, PrizeIndex game)
{
    return {night.stageOf(game), payoutsOf(night, game)};
}

bool keepsPlayedGames(const Match& before, const Match& after)
{
    for (PrizeIndex game = 0; game < before.prizeCount(); ++game) {
        if (lifeOf(before, game) == Life::Finished && recordOf(before, game) != recordOf(after, game))
            return false;
    }
    return true;
}

Flows flowsIn(const Log& log)
{
    Flows flows;
    for (const LogEntry& entry : log) {
        for (const Posting& posting : entry.postings)
            flows.add(posting);
    }
    return flows;
}

/// Of the amounts in the treasurer's CSV, as a spreadsheet would add them.
Money sumOfRecords(const Match& night)
{
    constexpr std::size_t amountColumn = 5;
    double sum = 0;
    const report::Treasury treasury(night, {.money = [](Money) { return std::string(); }});
    treasury.report.records(
        [&sum](const report::Row& row) {
            sum += QString::fromStdString(report::textOf(row.at(amountColumn))).toDouble();
        },
        {});
    return std::llround(sum * 100);
}

} // namespace

class LedgerTest : public QObject {
    Q_OBJECT

private slots:
    void theLedgerBalancesAndNoPlayedGameChanges()
    {
        std::size_t sharedPrizes = 0;
        std::size_t refunds = 0;
        for (std::uint32_t seed = 1; seed <= 20; ++seed) {
            RandomFundraiser desk(seed);
            for (int step = 0; step < 80; ++step) {
                const QByteArray where = QString("seed %1, step %2").arg(seed).arg(step).toUtf8();
                const Match before = desk.night();
                if (const std::uint32_t choice = desk.below(16); choice == 0) {
                    desk.restart();
                    QVERIFY2(desk.night() == before, where);
                } else if (choice < 3) {
                    const Match restored = desk.undo().value_or(before);
                    QVERIFY2(factsOf(desk.night()) == factsOf(restored), where);
                } else {
                    desk.step();
                    QVERIFY2(keepsPlayedGames(before, desk.night()), where);
                }

                const Balance balance(desk.night());
                QVERIFY2(flowsIn(desk.log()) == balance.flows, where);
                QVERIFY2(sumOfRecords(desk.night()) == balance.raised(), where);
            }
            sharedPrizes += std::ranges::count_if(Balance(desk.night()).payouts,
                                                  [](const Payout& paid) { return paid.among > 1 && paid.amount > 0; });
            refunds += std::ranges::count(desk.night().accounts().sales, Sale::Standing::Refunded, &Sale::standing);
        }
        QVERIFY(sharedPrizes > 10 && refunds > 10);
    }
};

const Suite<LedgerTest> suite;

} // namespace ledger_test

#include "ledger_test.moc"
