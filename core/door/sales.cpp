#include "core/door/sales.h"

#include "core/model/life.h"
#include "core/night/prizes.h"
#include "core/platform/message.h"

#include <algorithm>
#include <tuple>

namespace bingo {
namespace {

/// One game's cards, as they are sold.
class Seats {
public:
    Seats(const Match& match, PrizeIndex game)
        : m_stock(match, match.gameOf(game).deck)
        , m_cards(match.stageOf(game).cards)
        , m_pulled(match.checkOf(match.gameOf(game).deck).pulled)
    {
    }

    [[nodiscard]] const CardSelection& cards() const { return m_cards; }
    [[nodiscard]] bool has(const Sale& sale) const { return !(m_cards.inPlay & cardsOf(sale)).empty(); }

    void clear() { m_cards.inPlay = {}; }

    void seat(const Sale& sale)
    {
        m_cards.inPlay = m_cards.inPlay | (cardsOf(sale) - m_pulled);
        name(sale, sale.buyer);
    }

    void unseat(const Sale& sale)
    {
        m_cards.inPlay = m_cards.inPlay - cardsOf(sale);
        name(sale, {});
    }

private:
    [[nodiscard]] IndexSet cardsOf(const Sale& sale) const { return m_stock.cardsOf(sale.units, m_cards.page); }

    void name(const Sale& sale, const std::string& holder) { m_cards.holders.assign(cardsOf(sale), holder); }

    Stock m_stock;
    CardSelection m_cards;
    IndexSet m_pulled;
};

/// Sets the accounts, and lets `revise` reseat each stage on that deck that is not finished.
Edit reseated(const Match& match, DeckIndex deck, Accounts accounts, const std::function<void(Seats&, Life)>& revise)
{
    Edit edit = edits::setAccounts(match, std::move(accounts));
    const std::vector<Life> lives = livesOf(match);
    for (PrizeIndex game = 0; game < lives.size(); ++game) {
        if (lives[game] == Life::Finished || match.gameOf(game).deck != deck || match.positionOf(game).prize > 0)
            continue;
        Seats seats(match, game);
        revise(seats, lives[game]);
        if (seats.cards() != match.stageOf(game).cards)
            edit.emplace_back(change::SetCards{game, seats.cards()});
    }
    return edit;
}

void checkUnits(const Stock& stock, const IndexSet& units)
{
    if (units.bound() > stock.size())
        throw Error(stock.isBooks() ? Message::tr("there is no book %1", units.bound())
                                    : Message::tr("the deck has no such card"));
}

IndexSet firstOf(const IndexSet& units, std::size_t wanted)
{
    std::vector<IndexSet::Run> runs;
    for (const IndexSet::Run run : units.runs()) {
        const auto taken = static_cast<std::uint32_t>(std::min<std::size_t>(run.size(), wanted));
        runs.push_back({run.begin, run.begin + taken});
        wanted -= taken;
    }
    return IndexSet(std::move(runs));
}

IndexSet unitsThatAre(bool isRefunded, const Accounts& accounts, const Stock& stock)
{
    std::vector<IndexSet::Run> runs;
    for (const Sale& sale : accounts.sales) {
        if (sale.deck == stock.deck() && (sale.standing == Sale::Standing::Refunded) == isRefunded)
            std::ranges::copy(sale.units.runs(), std::back_inserter(runs));
    }
    return IndexSet(std::move(runs));
}

Sale& unrefunded(Accounts& accounts, SaleIndex sale)
{
    if (sale >= accounts.sales.size() || accounts.sales[sale].standing == Sale::Standing::Refunded)
        throw Error(Message::tr("that sale has been refunded; make a new sale instead"));
    return accounts.sales[sale];
}

} // namespace

bool usesDoor(const Match& match)
{
    return match.job() == Job::Night && (match.accounts().tariff.hasPrices() || !match.accounts().sales.empty()) &&
           Stock(match).size() > 0;
}

IndexSet soldUnits(const Accounts& accounts, const Stock& stock)
{
    return unitsThatAre(false, accounts, stock);
}

IndexSet nextUnits(const Accounts& accounts, const Stock& stock, std::size_t wanted)
{
    const IndexSet unsold = stock.forSale() - soldUnits(accounts, stock);
    const IndexSet returned = unitsThatAre(true, accounts, stock);
    const IndexSet fresh = firstOf(unsold - returned, wanted);
    return fresh | firstOf(unsold & returned, wanted - fresh.size());
}

void checkUnsold(const Accounts& accounts, const Stock& stock, const IndexSet& units, std::optional<SaleIndex> except)
{
    if (const IndexSet spare = units & stock.forPhones(); !spare.empty())
        throw Error(Message::tr("%1 is set aside for phones", stock.name(firstOf(spare, 1))));
    if (const IndexSet pulled = (units & IndexSet::range(0, stock.size())) - stock.forSale(); !pulled.empty())
        throw Error(Message::tr("%1 has been taken out by a check of the cards", stock.name(firstOf(pulled, 1))));
    for (SaleIndex index = 0; index < accounts.sales.size(); ++index) {
        const Sale& sale = accounts.sales[index];
        const IndexSet both = sale.deck == stock.deck() ? firstOf(sale.units & units, 1) : IndexSet();
        if (index != except && sale.standing != Sale::Standing::Refunded && !both.empty())
            throw Error(sale.buyer.empty()
                            ? Message::tr("%1 has been sold already, to a buyer who gave no name", stock.name(both))
                            : Message::tr("%1 has been sold already, to %2", stock.name(both), sale.buyer));
    }
}

std::optional<SaleIndex> saleOfCard(const Match& match, DeckIndex deck, CardIndex card)
{
    const std::vector<Sale>& sales = match.accounts().sales;
    const auto sale = std::ranges::find_if(sales, [deck, unit = Stock(match, deck).unitOf(card)](const Sale& one) {
        return one.deck == deck && one.standing != Sale::Standing::Refunded && one.units.contains(unit);
    });
    return sale != sales.end() ? std::optional<SaleIndex>(sale - sales.begin()) : std::nullopt;
}

Money refundDue(const Sale& sale, const IndexSet& returned, const Tariff& tariff)
{
    return std::max<Money>(0, sale.paid - tariff.priceOf((sale.units - returned).size()));
}

IndexSet gamesOf(const Match& match, const Sale& sale)
{
    // Any other name is one that has been corrected since.
    const auto isAnotherBuyer = [&](std::string_view holder) {
        return holder != sale.buyer && std::ranges::any_of(match.accounts().sales, [&](const Sale& other) {
                   return other.buyer == holder && (!holder.empty() || !(other.units & sale.units).empty());
               });
    };

    std::vector<IndexSet::Run> games;
    for (std::uint32_t game = 0; game < match.prizeCount(); ++game) {
        const CardSelection& cards = match.stageOf(game).cards;
        const IndexSet played = match.gameOf(game).deck == sale.deck
                                    ? Stock(match, sale.deck).cardsOf(sale.units, cards.page) & cards.inPlay
                                    : IndexSet();
        const auto isOwn = [&](CardIndex card) { return !isAnotherBuyer(cards.holders.of(card)); };
        if (std::ranges::any_of(played.indices(), isOwn))
            games.push_back({game, game + 1});
    }
    return IndexSet(std::move(games));
}

Edit edits::sell(const Match& match, std::span<const Sale> sales, Joining joining)
{
    Accounts accounts = match.accounts();
    const Stock stock(match);
    const bool isFirst = std::ranges::count(accounts.sales, stock.deck(), &Sale::deck) == 0;
    for (const Sale& sale : sales) {
        checkUnits(stock, sale.units);
        checkUnsold(accounts, stock, sale.units);
        accounts.sales.push_back(sale);
        accounts.sales.back().deck = stock.deck();
    }
    return reseated(match, stock.deck(), std::move(accounts), [&](Seats& seats, Life life) {
        if (life == Life::Waiting && isFirst && !sales.empty())
            seats.clear();
        if (life == Life::Waiting || joining == Joining::RunningGameToo)
            std::ranges::for_each(sales, [&seats](const Sale& sale) { seats.seat(sale); });
    });
}

Edit edits::correctSale(const Match& match, SaleIndex sale, const Sale& revised)
{
    Accounts accounts = match.accounts();
    Sale& corrected = unrefunded(accounts, sale);
    const Sale old = corrected;
    const Stock stock(match, old.deck);
    checkUnits(stock, revised.units);
    checkUnsold(accounts, stock, revised.units - old.units, sale);
    std::tie(corrected.buyer, corrected.units, corrected.paid, corrected.by) =
        std::tie(revised.buyer, revised.units, revised.paid, revised.by);
    return reseated(match, old.deck, accounts, [&](Seats& seats, Life) {
        if (seats.has(old)) {
            seats.unseat(old);
            seats.seat(corrected);
        }
    });
}

Edit edits::refund(const Match& match, SaleIndex sale, Money amount, Payment by)
{
    Accounts accounts = match.accounts();
    Sale& refunded = unrefunded(accounts, sale);
    std::tie(refunded.standing, refunded.refund, refunded.refundBy) = std::tuple(Sale::Standing::Refunded, amount, by);
    return reseated(match, refunded.deck, accounts, [&](Seats& seats, Life life) {
        if (life == Life::Waiting)
            seats.unseat(refunded);
    });
}

Edit edits::refundUnits(const Match& match, SaleIndex sale, const IndexSet& units, Money amount, Payment by)
{
    Accounts accounts = match.accounts();
    Sale& kept = unrefunded(accounts, sale);
    if (const IndexSet others = units - kept.units; !others.empty())
        throw Error(Message::tr("%1 is not part of this sale", Stock(match, kept.deck).name(firstOf(others, 1))));
    if (units == kept.units)
        return refund(match, sale, amount, by);
    if (amount > kept.paid)
        throw Error(Message::tr("a refund cannot be more than was paid"));

    const Sale returned{kept.buyer, units, amount, kept.by, kept.time, Sale::Standing::Refunded, amount, by, kept.deck};
    kept.units = kept.units - units;
    kept.paid -= amount;
    accounts.sales.push_back(returned);
    return reseated(match, returned.deck, std::move(accounts), [&returned](Seats& seats, Life life) {
        if (life == Life::Waiting)
            seats.unseat(returned);
    });
}

Edit edits::setLeft(const Match& match, SaleIndex sale, bool hasLeft)
{
    Accounts accounts = match.accounts();
    Sale& player = unrefunded(accounts, sale);
    player.standing = hasLeft ? Sale::Standing::Left : Sale::Standing::Playing;
    return reseated(match, player.deck, accounts, [&](Seats& seats, Life life) {
        if (life == Life::Waiting && hasLeft)
            seats.unseat(player);
        else if (life == Life::Waiting)
            seats.seat(player);
    });
}

Edit edits::joinRunningGame(const Match& match, SaleIndex sale)
{
    Accounts accounts = match.accounts();
    const Sale& player = unrefunded(accounts, sale);
    return reseated(match, player.deck, accounts, [&](Seats& seats, Life life) {
        if (life == Life::Running)
            seats.seat(player);
    });
}

Edit edits::setTariff(const Match& match, Tariff tariff)
{
    Accounts accounts = match.accounts();
    accounts.tariff = std::move(tariff);
    return setAccounts(match, std::move(accounts));
}

Edit edits::setCounted(const Match& match, std::optional<Money> counted)
{
    Accounts accounts = match.accounts();
    accounts.counted = counted;
    return setAccounts(match, std::move(accounts));
}

Edit edits::setExtras(const Match& match, std::vector<Extra> extras)
{
    Accounts accounts = match.accounts();
    accounts.extras = std::move(extras);
    return setAccounts(match, std::move(accounts));
}

} // namespace bingo
