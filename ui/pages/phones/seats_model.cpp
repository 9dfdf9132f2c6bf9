#include "ui/pages/phones/seats_model.h"

#include "core/io/label_ranges.h"
#include "core/phones/seats.h"
#include "ui/document/words.h"
#include "ui/parts/phones/phone_control.h"
#include "ui/toolkit/widgets/controls.h"

namespace bingo::ui {

SeatsModel::SeatsModel(const Document& document, const PhoneControl& phones, QObject* parent)
    : QAbstractTableModel(parent)
    , m_document(document)
    , m_phones(phones)
{
}

void SeatsModel::refresh()
{
    std::vector<SeatToken> tokens = phones::tokensInOrder(m_document.match());
    if (std::ranges::mismatch(m_tokens, tokens).in1 != m_tokens.end()) {
        beginResetModel();
        m_tokens = std::move(tokens);
        endResetModel();
    } else if (tokens.size() > m_tokens.size()) {
        beginInsertRows({}, rowCount(), asCount(tokens.size()) - 1);
        m_tokens = std::move(tokens);
        endInsertRows();
    }
    if (!m_tokens.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

int SeatsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : asCount(m_tokens.size());
}

int SeatsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant SeatsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const PhoneSeats& seats = m_document.match().seats();
    const auto seat = seats.find(tokenIn(index.row()));
    if (seat == seats.end())
        return {};
    const QString text = textOf(seat->first, seat->second, static_cast<Column>(index.column()));
    return role == Qt::DisplayRole ? text : plainToolTip(text);
}

QVariant SeatsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Name"), tr("Plays"), tr("Phone"), tr("False claims")}.value(section);
}

QString SeatsModel::textOf(const SeatToken& token, const Seat& seat, Column column) const
{
    const Match& match = m_document.match();
    const PrizeIndex live = m_document.liveIndex();
    const auto first = phones::isOpen(seat, match, live) ? phones::nextGameOf(seat, match, live) : std::nullopt;
    switch (column) {
    case Name:
        return m_phones.nameOf(token);
    case Cards:
        if (first != live)
            return first ? tr("from game %1").arg(Words::gameNumber(match, *first)) : tr("no game");
        if (!std::holds_alternative<SpareCards>(seat.holds))
            return tr("now");
        return tr("now, with card %1")
            .arg(toQString(writeLabelRanges(phones::cardsOf(seat, match, live), match.deckOf(live))));
    case State:
        return stateOf(token, seat);
    default:
        return seat.falseShouts > 0 ? Words::number(seat.falseShouts) : QString();
    }
}

QString SeatsModel::stateOf(const SeatToken& token, const Seat& seat) const
{
    if (seat.standing != Seat::Standing::Playing)
        return seat.standing == Seat::Standing::Muted ? tr("muted") : tr("removed");
    if (!phones::isOpen(seat, m_document.match(), m_document.liveIndex()))
        return tr("withdrawn");
    const std::size_t pages = m_phones.presence().seats.count(token);
    if (pages > 1)
        return tr("open on %1 phones").arg(pages);
    return pages == 1 ? tr("connected") : tr("not connected");
}

} // namespace bingo::ui
