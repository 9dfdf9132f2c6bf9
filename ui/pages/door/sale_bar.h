#pragma once

#include "core/door/sales.h"
#include "ui/document/context.h"
#include "ui/toolkit/widgets/controls.h"

#include <QFrame>

namespace bingo::ui {

class AmountField;

/// The one line that sells the next books or cards.
class SaleBar : public QFrame {
    Q_OBJECT

public:
    explicit SaleBar(const Context& context, QWidget* parent = nullptr);

    [[nodiscard]] QWidget* nameField() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] const Match& night() const { return m_context.document.match(); }

    void buildLayout();
    void reset();
    void followMatch();
    void followCount();
    void followNumbers();
    void offerPrice();

    void say(const QString& text, Tone tone);

    [[nodiscard]] QString noneLeft() const;
    /// Throws an Error that says why there is none.
    [[nodiscard]] Sale typedSale() const;
    [[nodiscard]] bool isMeant(const Sale& sale, Joining joining) const;
    void sell();

    Context m_context;
    QLineEdit* m_name;
    QSpinBox* m_count;
    QLineEdit* m_numbers;
    AmountField* m_price;
    QLabel* m_countLabel = nullptr;
    /// Those of the price and the way of payment, with their labels.
    QWidgetList m_moneyParts;
    QComboBox* m_by;
    QPushButton* m_sell;
    QLabel* m_hint;
    QCheckBox* m_joinsNow;
    /// One that was typed stays until the sale is made.
    bool m_hasOwnPrice = false;
};

} // namespace bingo::ui
