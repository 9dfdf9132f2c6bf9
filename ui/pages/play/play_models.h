#pragma once

#include "ui/document/document.h"
#include "ui/toolkit/widgets/lazy_list_model.h"

namespace bingo::ui {

/// The cards of the game on show as rows, best first.
class StandingsModel : public LazyListModel {
    Q_OBJECT

public:
    explicit StandingsModel(Document& document, QObject* parent = nullptr);

protected:
    [[nodiscard]] std::size_t sourceSize() const override { return m_document.state()->lineup().size(); }
    [[nodiscard]] QVariant rowData(std::size_t row, int role) const override;

private:
    Document& m_document;
};

/// The same cards as pictures.
class PlayedCardsModel : public LazyListModel {
    Q_OBJECT

public:
    enum class Order : std::uint8_t { BestFirst, Joining };

    explicit PlayedCardsModel(Document& document, QObject* parent = nullptr);

    void setOrder(Order order);
    [[nodiscard]] Order order() const { return m_order; }
    /// Lights it on every card.
    void pointAt(std::optional<Ball> ball);
    [[nodiscard]] std::optional<Ball> pointedAt() const { return m_pointedAt; }

    [[nodiscard]] Place placeAt(int row) const;
    [[nodiscard]] int rowOf(Place place) const;

protected:
    [[nodiscard]] std::size_t sourceSize() const override { return m_document.state()->lineup().size(); }
    [[nodiscard]] QVariant rowData(std::size_t row, int role) const override;

private:
    Document& m_document;
    Order m_order = Order::Joining;
    std::optional<Ball> m_pointedAt;
};

} // namespace bingo::ui
