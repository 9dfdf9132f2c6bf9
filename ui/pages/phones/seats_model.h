#pragma once

#include "core/model/phones.h"

#include <QAbstractTableModel>

namespace bingo::ui {

class Document;
class PhoneControl;

/// The seats in the order in which they were taken, so that no row moves under the pointer while people join.
class SeatsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Cards, State, FalseClaims, ColumnCount };

    SeatsModel(const Document& document, const PhoneControl& phones, QObject* parent);

    void refresh();
    [[nodiscard]] const SeatToken& tokenIn(int row) const { return m_tokens.at(row); }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] QString textOf(const SeatToken& token, const Seat& seat, Column column) const;
    [[nodiscard]] QString stateOf(const SeatToken& token, const Seat& seat) const;

    const Document& m_document;
    const PhoneControl& m_phones;
    std::vector<SeatToken> m_tokens;
};

} // namespace bingo::ui
