#include "ui/pages/door/sales_model.h"

#include "ui/document/money_words.h"
#include "ui/document/translation.h"
#include "ui/document/words.h"
#include "ui/toolkit/style/colors.h"
#include "ui/toolkit/widgets/controls.h"

#include <QDateTime>

namespace bingo::ui {

SalesModel::SalesModel(const Document& document, QObject* parent)
    : QAbstractTableModel(parent)
    , m_document(document)
{
}

void SalesModel::refresh()
{
    const std::vector<Sale>& sales = m_document.match().accounts().sales;
    // A reset would drop the selection, and the place that the user has scrolled to.
    if (sales.size() == m_sales.size() && !sales.empty()) {
        m_sales = sales;
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        return;
    }
    beginResetModel();
    m_sales = sales;
    endResetModel();
}

int SalesModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_sales.size());
}

int SalesModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant SalesModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Sale& sale = m_sales[saleIn(index.row())];
    switch (role) {
    case Qt::DisplayRole:
        return textOf(sale, static_cast<Column>(index.column()));
    case Qt::ToolTipRole:
        return plainToolTip(textOf(sale, static_cast<Column>(index.column())));
    case Qt::ForegroundRole:
        return sale.standing == Sale::Standing::Playing ? QVariant() : Colors::current().quietText;
    default:
        return {};
    }
}

QVariant SalesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Time"), tr("Name"), tr("Numbers"), tr("Paid"), tr("By"), tr("Plays")}.value(section);
}

QString SalesModel::textOf(const Sale& sale, Column column) const
{
    switch (column) {
    case Time: {
        const QDateTime time = QDateTime::fromSecsSinceEpoch(sale.time.time_since_epoch().count());
        return time.date() == QDate::currentDate() ? QLocale().toString(time.time(), QLocale::ShortFormat)
                                                   : Translation::locale().toString(time.date(), tr("d MMM"));
    }
    case Name:
        return toQString(sale.buyer);
    case Books:
        return toQString(Stock(m_document.match(), sale.deck).write(sale.units));
    case Paid:
        return MoneyWords::amount(sale.paid, m_document.match().accounts().tariff.currency);
    case By:
        return MoneyWords::payment(sale.by);
    default:
        return playsOf(sale);
    }
}

QString SalesModel::playsOf(const Sale& sale) const
{
    const Match& night = m_document.match();
    if (sale.standing == Sale::Standing::Refunded)
        return sale.refund > 0
                   ? tr("refunded %1").arg(MoneyWords::amount(sale.refund, night.accounts().tariff.currency))
                   : tr("given back");

    const IndexSet games = gamesOf(night, sale);
    if (sale.standing == Sale::Standing::Left)
        return games.empty() ? tr("left") : tr("left after game %1").arg(Words::gameNumber(night, games.bound() - 1));
    if (games.empty())
        return tr("no game");
    const PrizeIndex first = games.runs().front().begin;
    if (games != IndexSet::range(first, night.prizeCount()))
        return (games.size() == 1 ? tr("game %1") : tr("games %1")).arg(Words::gameNumbers(games, night));
    return first == 0 ? tr("all games") : tr("from game %1").arg(Words::gameNumber(night, first));
}

} // namespace bingo::ui
