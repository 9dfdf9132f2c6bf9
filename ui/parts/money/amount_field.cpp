#include "ui/parts/money/amount_field.h"

#include "core/platform/error.h"
#include "ui/document/money_words.h"
#include "ui/document/words.h"
#include "ui/toolkit/widgets/controls.h"

namespace bingo::ui {

AmountField::AmountField(const QString& name, Currency currency, QWidget* parent)
    : QLineEdit(parent)
    , m_currency(std::move(currency))
{
    setObjectName(name);
    connect(this, &QLineEdit::editingFinished, this, &AmountField::tidy);
    connect(this, &QLineEdit::textEdited, this, [this] { setTone(this, Tone::None); });
}

void AmountField::setCurrency(Currency currency)
{
    const auto held = MoneyWords::parse(text(), m_currency);
    const std::string number = m_currency.plain(held.value_or(0));
    m_currency = std::move(currency);
    if (const auto same = Currency{.digits = m_currency.digits}.parse(number); held && same && !hasFocus())
        setAmount(*same);
}

void AmountField::setAmount(Money amount)
{
    setText(MoneyWords::amount(amount, m_currency));
    setTone(this, Tone::None);
}

Money AmountField::amount() const
{
    return text().trimmed().isEmpty() ? 0 : MoneyWords::readAmount(text(), m_currency);
}

void AmountField::tidy()
{
    // A field also loses the keyboard while its dialog is being destroyed, when no part of the form may hear of it.
    if (!isVisible())
        return;
    if (const auto amount = MoneyWords::parse(text(), m_currency))
        setAmount(*amount);
    else if (!text().trimmed().isEmpty())
        setTone(this, Tone::Problem);
}

} // namespace bingo::ui
