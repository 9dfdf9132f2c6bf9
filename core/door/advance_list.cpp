#include "core/door/advance_list.h"

#include "core/door/sales.h"
#include "core/import/labels/label_text.h"
#include "core/import/sources/field.h"
#include "core/io/csv_writing.h"
#include "core/io/text_decoding.h"
#include "core/io/text_scanning.h"
#include "core/platform/message.h"

#include <algorithm>
#include <map>

namespace bingo {
namespace {

using importing::hasDigit;
using importing::ListRow;

enum class Column : std::uint8_t { Other, Name, Count, Numbers, Paid, By };

template <typename Meaning>
using Vocabulary = std::initializer_list<std::pair<std::string_view, Meaning>>;

/// The first whose word the heading holds.
const Vocabulary<Column> headings{{" by", Column::By},
                                  {"method", Column::By},
                                  {"payment", Column::By},
                                  {"number of", Column::Count},
                                  {"no. of", Column::Count},
                                  {"phone", Column::Other},
                                  {"name", Column::Name},
                                  {"buyer", Column::Name},
                                  {"table", Column::Name},
                                  {"player", Column::Name},
                                  {"holder", Column::Name},
                                  {"customer", Column::Name},
                                  {"number", Column::Numbers},
                                  {"book no", Column::Numbers},
                                  {"paid", Column::Paid},
                                  {"amount", Column::Paid},
                                  {"total", Column::Paid},
                                  {"books", Column::Count},
                                  {"count", Column::Count},
                                  {"quantity", Column::Count},
                                  {"qty", Column::Count},
                                  {"how many", Column::Count},
                                  {"tickets", Column::Count},
                                  {"cards", Column::Count},
                                  // Spanish, Portuguese, French and German.
                                  {"forma de", Column::By},
                                  {"medio de", Column::By},
                                  {"moyen", Column::By},
                                  {"mode de", Column::By},
                                  {"pagamento", Column::By},
                                  {"paiement", Column::By},
                                  {"zahlart", Column::By},
                                  {"zahlung", Column::By},
                                  {"nombre de", Column::Count},
                                  {"número de", Column::Count},
                                  {"teléfono", Column::Other},
                                  {"telefon", Column::Other},
                                  {"téléphone", Column::Other},
                                  {" nom", Column::Name},
                                  {"prénom", Column::Name},
                                  {"comprador", Column::Name},
                                  {"acheteur", Column::Name},
                                  {"käufer", Column::Name},
                                  {"mesa", Column::Name},
                                  {"tisch", Column::Name},
                                  {"número", Column::Numbers},
                                  {"numéro", Column::Numbers},
                                  {"nummer", Column::Numbers},
                                  {"pagado", Column::Paid},
                                  {"importe", Column::Paid},
                                  {"pago", Column::Paid},
                                  {"valor", Column::Paid},
                                  {"payé", Column::Paid},
                                  {"montant", Column::Paid},
                                  {"bezahlt", Column::Paid},
                                  {"betrag", Column::Paid},
                                  {"talonarios", Column::Count},
                                  {"cantidad", Column::Count},
                                  {"blocos", Column::Count},
                                  {"quantidade", Column::Count},
                                  {"carnets", Column::Count},
                                  {"quantité", Column::Count},
                                  {"hefte", Column::Count},
                                  {"anzahl", Column::Count}};

const Vocabulary<Payment> ways{{"cash", Payment::Cash},
                               {"card", Payment::Card},
                               {"other", Payment::Other},
                               {"cheque", Payment::Other},
                               {"check", Payment::Other},
                               {"online", Payment::Other},
                               {"bank", Payment::Other},
                               {"transfer", Payment::Other},
                               {"bank transfer", Payment::Other},
                               {"efectivo", Payment::Cash},
                               {"dinheiro", Payment::Cash},
                               {"espèces", Payment::Cash},
                               {"bar", Payment::Cash},
                               {"tarjeta", Payment::Card},
                               {"cartão", Payment::Card},
                               {"carte", Payment::Card},
                               {"karte", Payment::Card},
                               {"otro", Payment::Other},
                               {"outro", Payment::Other},
                               {"autre", Payment::Other},
                               {"anders", Payment::Other},
                               {"transferencia", Payment::Other},
                               {"bizum", Payment::Other},
                               {"pix", Payment::Other},
                               {"chèque", Payment::Other},
                               {"virement", Payment::Other},
                               {"überweisung", Payment::Other}};

std::optional<Payment> paymentIn(std::string_view cell)
{
    const auto* way = std::ranges::find(ways, searchKey(cell), &Vocabulary<Payment>::value_type::first);
    return way != ways.end() ? std::optional(way->second) : std::nullopt;
}

bool isTotal(std::string_view cell)
{
    const std::string key = searchKey(cell);
    return key == "total" || key == "summe" || key == "gesamt";
}

/// Empty if the row is no row of headings.
std::vector<Column> columnsIn(const ListRow& row)
{
    const std::vector<std::string> roleNames = salesRoleNames();
    std::vector<Column> columns;
    for (const std::string& cell : row.cells) {
        const std::string key = ' ' + searchKey(cell);
        const auto* known = std::ranges::find_if(
            headings, [&key](const auto& word) { return key.find(word.first) != std::string::npos; });
        const auto own = std::ranges::find(roleNames, cell);
        columns.push_back(own != roleNames.end() ? static_cast<Column>(own - roleNames.begin() + 1)
                                                 : (known != headings.end() ? known->second : Column::Other));
    }
    // "Mrs Constable" alone is a buyer.
    constexpr auto nameHeadings = std::to_array<std::string_view>({"nombre", "nome", "nom"});
    const std::string first = searchKey(row.cells.front());
    const bool namesColumns = columns.size() > 1
                                  ? columns.size() - std::ranges::count(columns, Column::Other) > 1
                                  : first.starts_with("name") || row.cells.front() == roleNames.front() ||
                                        std::ranges::count(nameHeadings, first) > 0;
    return namesColumns && std::ranges::none_of(row.cells, hasDigit) ? columns : std::vector<Column>();
}

/// The digits of "2", "2 books", "x2" or "2x". Empty for anything else.
std::string countIn(std::string_view cell)
{
    if (const importing::Field number(cell); number.isNumber())
        return std::to_string(number.value);

    std::string count = searchKey(cell);
    if (count.starts_with('x'))
        count.erase(0, 1);
    for (const std::string_view unit : {"books", "book", "tickets", "ticket", "cards", "talonarios", "talonario",
                                        "blocos", "bloco", "carnets", "carnet", "hefte", "heft", "x"}) {
        if (count.ends_with(unit))
            count.erase(count.size() - unit.size());
    }
    std::erase(count, ' ');
    return std::ranges::all_of(count, isDigit) ? count : std::string();
}

Column columnLike(std::string_view cell, bool isFirst, const Currency& currency)
{
    // The first cell of "Bar, 2" is a buyer.
    if (paymentIn(cell) && !isFirst)
        return Column::By;
    // "5.00" is more likely a sum than a count.
    if (!countIn(cell).empty() && cell.find_first_of(".,") == std::string_view::npos)
        return Column::Count;
    if (currency.parse(cell))
        return Column::Paid;
    return isDigit(cell.front()) && isDigit(cell.back()) && cell.size() > 2 &&
                   std::ranges::none_of(cell, [](char c) { return toCapital(c) >= 'A' && toCapital(c) <= 'Z'; })
               ? Column::Numbers
               : Column::Name;
}

/// What one line says.
struct Order {
    std::size_t line = 0;
    std::map<Column, std::string> cells = {};

    [[nodiscard]] std::string_view at(Column column) const
    {
        const auto cell = cells.find(column);
        return cell != cells.end() ? cell->second : std::string_view();
    }
};

Order orderIn(const ListRow& row, std::span<const Column> columns, const Currency& currency)
{
    Order order{row.line};
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
        const std::string_view cell = withoutFormulaGuard(row.cells[index]);
        if (cell.empty() || (!columns.empty() && index >= columns.size()))
            continue;
        const Column column = columns.empty() ? columnLike(cell, index == 0, currency) : columns[index];
        std::string& kept = order.cells[column];
        if (!kept.empty() && column != Column::Name && column != Column::Other)
            throw Error(Message::tr(
                "%1 and %2 could mean the same; put headings such as Name, Books, Numbers and Paid in the first line",
                inQuotes(kept), inQuotes(cell)));
        kept.append(kept.empty() ? "" : " ").append(cell);
    }
    return order;
}

importing::Split splitOf(const importing::Table& table)
{
    const importing::Split likely = importing::likelySplit(table);
    return likely != importing::Split::None ? likely : importing::Split::Comma;
}

std::vector<Order> ordersIn(std::string_view text, const Currency& currency, Diagnostics& diagnostics)
{
    const importing::Table table{.text = decodeText(std::string(text))};
    std::vector<Column> columns;
    std::vector<Order> orders;
    for (const ListRow& row : importing::rowsOfList(table, splitOf(table))) {
        if (isTotal(row.cells.front()))
            continue;
        if (const std::vector<Column> named = columns.empty() ? columnsIn(row) : std::vector<Column>();
            !named.empty()) {
            // What stands above the headings is a title.
            for (const Order& title : std::exchange(orders, {}))
                diagnostics.warn(title.line, Message::tr("this stands above the headings, and is not taken as a sale"));
            columns = named;
            continue;
        }
        try {
            orders.push_back(orderIn(row, columns, currency));
        } catch (const Error& error) {
            diagnostics.error(row.line, error.what());
        }
        if (orders.size() > Binding::mostBooks)
            diagnostics.fail(row.line, Message::tr("the list has more lines than a night can have books"));
    }
    return orders;
}

IndexSet unitsFor(const Order& order, const Accounts& accounts, const Stock& stock)
{
    const std::string_view written = order.at(Column::Count);
    const auto count = written.empty() ? 1 : parseWhole(countIn(written)).value_or(0);
    if (count == 0)
        throw Error(Message::tr("%1 is not a count", inQuotes(written)));
    if (order.at(Column::Numbers).empty()) {
        const IndexSet next = nextUnits(accounts, stock, count);
        if (next.size() < count)
            throw Error(Message::tr("this is for %1, but only %2 of the %3 are left; add more first",
                                    stock.count(count), next.size(), stock.forSale().size()));
        return next;
    }
    const IndexSet units = stock.read(order.at(Column::Numbers));
    if (units.empty() || (!written.empty() && units.size() != count))
        throw Error(Message::tr("the count is %1, but the numbers name %2", count, stock.count(units.size())));
    checkUnsold(accounts, stock, units);
    return units;
}

Sale saleFor(const Order& order, const Accounts& accounts, const Stock& stock, Sale sale)
{
    sale.buyer = order.at(Column::Name);
    checkShortText(sale.buyer, Message::mark("a name"));
    sale.deck = stock.deck();
    sale.units = unitsFor(order, accounts, stock);
    const auto paid = order.at(Column::Paid).empty() ? accounts.tariff.priceOf(sale.units.size())
                                                     : accounts.tariff.currency.parse(order.at(Column::Paid));
    const auto by = order.at(Column::By).empty() ? sale.by : paymentIn(order.at(Column::By));
    if (!paid)
        throw Error(Message::tr("%1 is not an amount", inQuotes(order.at(Column::Paid))));
    if (!by)
        throw Error(Message::tr("%1 is no way of payment; write cash, card or other", inQuotes(order.at(Column::By))));
    sale.paid = *paid;
    sale.by = *by;
    return sale;
}

void warnOfDoubts(const Order& order, const Accounts& accounts, Diagnostics& diagnostics)
{
    const std::string_view name = order.at(Column::Name);
    if (order.cells.size() == 1 && hasDigit(name))
        diagnostics.warn(
            order.line,
            Message::tr("%1 is taken as a name, with a count of one; a count needs a comma before it", inQuotes(name)));
    const auto paid = accounts.tariff.currency.parse(order.at(Column::Paid));
    if (paid > accounts.tariff.book && order.at(Column::Count).empty() && order.at(Column::Numbers).empty())
        diagnostics.warn(order.line, Message::tr("%1 is more than one costs, but the line has no count and gets one",
                                                 inQuotes(order.at(Column::Paid))));
    if (!name.empty() && std::ranges::count(accounts.sales, name, &Sale::buyer) > 0)
        diagnostics.warn(order.line, Message::tr("%1 has bought some already", inQuotes(name)));
}

} // namespace

std::vector<std::string> salesRoleNames()
{
    return {Message::tr("Name"), Message::tr("How many"), Message::tr("Numbers"), Message::tr("Paid"),
            Message::tr("Paid by")};
}

importing::ListLayout proposeSalesList(const importing::Table& table, const importing::Instructions& told,
                                       const Currency& currency)
{
    importing::ListLayout layout{told.split.value_or(splitOf(table)), importing::linesFrom(1), {}};
    std::vector<Column> columns;
    std::vector<std::map<Column, int>> looks;
    for (const ListRow& row : importing::rowsOfList(table, layout.split)) {
        if (isTotal(row.cells.front()))
            layout.lines = layout.lines - IndexSet::of(row.line);
        if (columns.empty()) {
            columns = columnsIn(row);
            layout.lines = columns.empty() ? layout.lines : importing::linesFrom(row.line + 1);
        }

        looks.resize(std::max(looks.size(), row.cells.size()));
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (!row.cells[column].empty())
                ++looks[column][columnLike(importing::shownIn(row.cells[column]), column == 0, currency)];
        }
    }

    for (const auto& counts : columns.empty() ? std::span(looks) : std::span<std::map<Column, int>>())
        columns.push_back(counts.empty() ? Column::Other : std::ranges::max_element(counts, {}, [](const auto& entry) {
                                                               return entry.second;
                                                           })->first);
    std::ranges::transform(columns, std::back_inserter(layout.roles),
                           [](Column column) { return static_cast<int>(column); });
    return {layout.split, told.lines.value_or(layout.lines), told.roles.value_or(layout.roles)};
}

std::string tidiedSalesList(const importing::Table& table, const importing::ListLayout& layout)
{
    const std::vector<std::string> names = salesRoleNames();
    const auto lineOf = [&layout](const std::function<std::string(std::size_t column, Column role)>& cellIn) {
        std::string line;
        for (std::size_t column = 0; column < layout.roles.size(); ++column) {
            if (layout.roles[column] > 0)
                line += csvField(cellIn(column, static_cast<Column>(layout.roles[column]))) + '\t';
        }
        return line.substr(0, line.size() - 1) + '\n';
    };

    std::string text =
        lineOf([&names](std::size_t, Column role) { return names.at(static_cast<std::size_t>(role) - 1); });
    for (const ListRow& row : importing::rowsOfList(table, layout.split)) {
        if (!layout.lines.contains(static_cast<std::uint32_t>(row.line)))
            continue;
        text += lineOf([&row](std::size_t column, Column role) {
            const std::string_view cell = column < row.cells.size() ? withoutFormulaGuard(row.cells[column]) : "";
            return std::string(role == Column::Count || role == Column::Paid ? importing::valueIn(cell)
                                                                             : importing::shownIn(cell));
        });
    }
    return text;
}

std::vector<Sale> readAdvanceSales(std::string_view text, const Match& match, const Sale& usual,
                                   Diagnostics& diagnostics)
{
    Accounts accounts = match.accounts();
    std::vector<Order> orders = ordersIn(text, accounts.tariff.currency, diagnostics);
    // Books that a line names must not go to an earlier line that names none.
    std::ranges::stable_partition(orders, [](const Order& order) { return !order.at(Column::Numbers).empty(); });

    const Stock stock(match);
    std::map<std::size_t, Sale> byLine;
    for (const Order& order : orders) {
        try {
            warnOfDoubts(order, accounts, diagnostics);
            accounts.sales.push_back(saleFor(order, accounts, stock, usual));
            byLine[order.line] = accounts.sales.back();
        } catch (const Error& error) {
            diagnostics.error(order.line, error.what());
        }
    }
    diagnostics.throwIfErrors();
    std::vector<Sale> sales;
    sales.reserve(byLine.size());
    for (auto& [line, sale] : byLine)
        sales.push_back(std::move(sale));
    return sales;
}

} // namespace bingo
