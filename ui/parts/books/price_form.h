#pragma once

#include "core/model/match.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace bingo::ui {

class AmountField;

/// What books or cards cost and how prizes are shared, with a line on what the programme's prizes then come to.
class PriceForm : public QWidget {
    Q_OBJECT

public:
    enum class Unit : std::uint8_t { Book, Card };

    /// `night` must outlive it.
    PriceForm(const Match& night, Unit unit, QWidget* parent = nullptr);

    /// Throws an Error that names what is missing, or is no amount.
    [[nodiscard]] Tariff tariff() const;

private:
    struct BundleRow {
        QSpinBox* books;
        AmountField* price;
    };

    [[nodiscard]] Currency currency() const;
    [[nodiscard]] QLayout* makeBundleRow(Bundle bundle, int number);
    void followCurrency();
    void showOutcome();
    [[nodiscard]] QString outcomeOf(const Tariff& tariff) const;

    const Match& m_night;
    Unit m_unit;
    QLineEdit* m_symbol;
    AmountField* m_book;
    std::vector<BundleRow> m_bundles;
    AmountField* m_openingCash;
    QComboBox* m_direction;
    AmountField* m_step;
    QLabel* m_outcome;
};

} // namespace bingo::ui
