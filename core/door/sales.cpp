#include "core/door/sales.h"

#include "core/edit/book_edits.h"
#include "core/model/life.h"
#include "core/night/prizes.h"
#include "core/platform/message.h"

#include <algorithm>
#include <tuple>

namespace bingo {
namespace {

/// One game's cards, by the book.
class Seats {
public:
    Seats(const Match& match, PrizeIndex game)
        : m_binding(*match.deckOf(game).binding())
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
    [[nodiscard]] IndexSet cardsOf(const Sale& sale) const { return m_binding.cardsOf(sale.books, m_cards.page); }

    void name(const Sale& sale, const std::string& holder) { m_cards.holders.assign(cardsOf(sale), holder); }

    const Binding& m_binding;
    CardSelection m_cards;
    IndexSet m_pulled;
};

/// Sets the accounts, and lets `revise` reseat each game in books that is not finished.
Edit reseated(const Match& match, Accounts accounts, const std::function<void(Seats&, Life)>& revise)
{
    Edit edit = edits::setAccounts(match, std::move(accounts));
    const std::vector<Life> lives = livesOf(match);
    for (PrizeIndex game = 0; game < lives.size(); ++game) {
        if (lives[game] == Life::Finished || match.deckOf(game).binding() == nullptr)
            continue;
        Seats seats(match, game);
        revise(seats, lives[game]);
        if (seats.cards() != match.stageOf(game).cards)
            edit.emplace_back(change::SetCards{game, seats.cards()});
    }
    return edit;
}

void checkBooks(const Match& match, const IndexSet& books)
{
    if (books.bound() > booksOf(match).bookCount())
        throw Error(Message::tr("there is no book %1", books.bound()));
}

Sale& unrefunded(Accounts& accounts, SaleIndex sale)
{
    if (sale >= accounts.sales.size() || accounts.sales[sale].standing == Sale::Standing::Refunded)
        throw Error(Message::tr("that sale has been refunded; sell the books again instead"));
    return accounts.sales[sale];
}

} // namespace

IndexSet soldBooks(const Accounts& accounts)
{
    std::vector<IndexSet::Run> runs;
    for (const Sale& sale : accounts.sales) {
        if (sale.standing != Sale::Standing::Refunded)
            std::ranges::copy(sale.books.runs(), std::back_inserter(runs));
    }
    return IndexSet(std::move(runs));
}

IndexSet nextBooks(const Accounts& accounts, std::size_t printed, std::size_t wanted)
{
    std::vector<std::uint32_t> unsold = (IndexSet::range(0, printed) - soldBooks(accounts)).indices();
    IndexSet returned;
    for (const Sale& sale : accounts.sales) {
        if (sale.standing == Sale::Standing::Refunded)
            returned = returned | sale.books;
    }
    std::ranges::stable_partition(unsold, [&returned](std::uint32_t book) { return !returned.contains(book); });
    std::vector<IndexSet::Run> next;
    for (const std::uint32_t book : std::span(unsold).first(std::min(wanted, unsold.size())))
        next.push_back({book, book + 1});
    return IndexSet(std::move(next));
}

void checkUnsold(const Accounts& accounts, const IndexSet& books, std::optional<SaleIndex> except)
{
    for (SaleIndex index = 0; index < accounts.sales.size(); ++index) {
        const Sale& sale = accounts.sales[index];
        const IndexSet both = sale.books & books;
        if (index != except && sale.standing != Sale::Standing::Refunded && !both.empty())
            throw Error(sale.buyer.empty() ? Message::tr("book %1 has been sold already, to a buyer who gave no name",
                                                         both.runs().front().begin + 1)
                                           : Message::tr("book %1 has been sold already, to %2",
                                                         both.runs().front().begin + 1, sale.buyer));
    }
}

std::optional<SaleIndex> saleOfBook(const Accounts& accounts, std::uint32_t book)
{
    const auto sale = std::ranges::find_if(accounts.sales, [book](const Sale& one) {
        return one.standing != Sale::Standing::Refunded && one.books.contains(book);
    });
    return sale != accounts.sales.end() ? std::optional<SaleIndex>(sale - accounts.sales.begin()) : std::nullopt;
}

Money refundDue(const Sale& sale, const IndexSet& returned, const Tariff& tariff)
{
    return std::max<Money>(0, sale.paid - tariff.priceOf((sale.books - returned).size()));
}

IndexSet gamesOf(const Match& match, const Sale& sale)
{
    // Any other name is one that has been corrected since.
    const auto isAnotherBuyer = [&](std::string_view holder) {
        return holder != sale.buyer && std::ranges::any_of(match.accounts().sales, [&](const Sale& other) {
                   return other.buyer == holder && (!holder.empty() || !(other.books & sale.books).empty());
               });
    };

    std::vector<IndexSet::Run> games;
    for (std::uint32_t game = 0; game < match.prizeCount(); ++game) {
        const CardSelection& cards = match.stageOf(game).cards;
        const Binding* binding = match.deckOf(game).binding();
        const IndexSet played =
            binding != nullptr ? binding->cardsOf(sale.books, cards.page) & cards.inPlay : IndexSet();
        const auto isOwn = [&](CardIndex card) { return !isAnotherBuyer(cards.holders.of(card)); };
        if (std::ranges::any_of(played.indices(), isOwn))
            games.push_back({game, game + 1});
    }
    return IndexSet(std::move(games));
}

Edit edits::sell(const Match& match, std::span<const Sale> sales, Joining joining)
{
    Accounts accounts = match.accounts();
    for (const Sale& sale : sales) {
        checkBooks(match, sale.books);
        checkUnsold(accounts, sale.books);
        accounts.sales.push_back(sale);
    }
    return reseated(match, std::move(accounts), [&](Seats& seats, Life life) {
        if (life == Life::Waiting && match.accounts().sales.empty() && !sales.empty())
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
    checkBooks(match, revised.books);
    checkUnsold(accounts, revised.books, sale);
    std::tie(corrected.buyer, corrected.books, corrected.paid, corrected.by) =
        std::tie(revised.buyer, revised.books, revised.paid, revised.by);
    return reseated(match, accounts, [&](Seats& seats, Life) {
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
    return reseated(match, accounts, [&](Seats& seats, Life life) {
        if (life == Life::Waiting)
            seats.unseat(refunded);
    });
}

Edit edits::refundBooks(const Match& match, SaleIndex sale, const IndexSet& books, Money amount, Payment by)
{
    Accounts accounts = match.accounts();
    Sale& kept = unrefunded(accounts, sale);
    if (const IndexSet others = books - kept.books; !others.empty())
        throw Error(Message::tr("book %1 is not part of this sale", others.runs().front().begin + 1));
    if (books == kept.books)
        return refund(match, sale, amount, by);
    if (amount > kept.paid)
        throw Error(Message::tr("a refund cannot be more than was paid"));

    const Sale returned{kept.buyer, books, amount, kept.by, kept.time, Sale::Standing::Refunded, amount, by};
    kept.books = kept.books - books;
    kept.paid -= amount;
    accounts.sales.push_back(returned);
    return reseated(match, std::move(accounts), [&returned](Seats& seats, Life life) {
        if (life == Life::Waiting)
            seats.unseat(returned);
    });
}

Edit edits::setLeft(const Match& match, SaleIndex sale, bool hasLeft)
{
    Accounts accounts = match.accounts();
    Sale& player = unrefunded(accounts, sale);
    player.standing = hasLeft ? Sale::Standing::Left : Sale::Standing::Playing;
    return reseated(match, accounts, [&](Seats& seats, Life life) {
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
    return reseated(match, accounts, [&](Seats& seats, Life life) {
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

Edit edits::setExtras(const Match& match, std::vector<Extra> extras)
{
    Accounts accounts = match.accounts();
    accounts.extras = std::move(extras);
    return setAccounts(match, std::move(accounts));
}

} // namespace bingo
