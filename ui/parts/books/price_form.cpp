#include "ui/parts/books/price_form.h"

#include "core/model/counts.h"
#include "core/night/prizes.h"
#include "core/platform/error.h"
#include "ui/document/money_words.h"
#include "ui/document/words.h"
#include "ui/parts/money/amount_field.h"
#include "ui/toolkit/widgets/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

#include <algorithm>

namespace bingo::ui {

namespace {

constexpr int bundlesOffered = 2;

Currency currencyOf(const Match& night)
{
    const Currency& own = night.accounts().tariff.currency;
    return countsMoney(night) || !own.symbol.empty() ? own : MoneyWords::localCurrency();
}

} // namespace

PriceForm::PriceForm(const Match& night, Unit unit, QWidget* parent)
    : QWidget(parent)
    , m_night(night)
    , m_unit(unit)
    , m_symbol(makeLineEdit("currency", {}, toQString(currencyOf(night).symbol)))
    , m_book(new AmountField("bookPrice", currency()))
    , m_openingCash(new AmountField("openingCash", currency()))
    , m_direction(makeComboBox("rounding", {tr("Round each part up to"), tr("Round each part down to")}))
    , m_step(new AmountField("roundingStep", currency()))
    , m_outcome(makeLabel("prizesRead", {}, Tone::Quiet))
{
    const Tariff& old = night.accounts().tariff;
    m_book->setPlaceholderText(tr("Empty if they are free"));
    m_openingCash->setPlaceholderText(tr("Before the doors open"));
    m_symbol->setMaxLength(8);
    m_symbol->setMaximumWidth(lines(this, 3.5));
    m_step->setAccessibleName(tr("Rounding step"));
    m_step->setAmount(old.rounding.step);
    m_direction->setCurrentIndex(old.rounding.isUp ? 0 : 1);
    if (old.hasPrices())
        m_book->setAmount(old.book);
    if (old.openingCash > 0)
        m_openingCash->setAmount(old.openingCash);
    m_outcome->setMinimumHeight(lines(this, 3.4));
    m_outcome->setAlignment(Qt::AlignTop);

    auto* form = new QFormLayout;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(form);
    layout->addWidget(m_outcome, 1);
    const auto labelOf = [](const QString& text, QWidget* field) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        return label;
    };
    auto* price = new QHBoxLayout;
    price->addWidget(m_book, 1);
    price->addWidget(labelOf(tr("C&urrency"), m_symbol));
    price->addWidget(m_symbol);
    form->addRow(labelOf(unit == Unit::Book ? tr("&Price of a book") : tr("&Price of a card"), m_book), price);
    for (int row = 0; row < std::max(bundlesOffered, static_cast<int>(old.bundles.size())); ++row) {
        const Bundle unused{row == 0 ? 3U : 5U};
        QLayout* bundle = makeBundleRow(row < std::ssize(old.bundles) ? old.bundles[row] : unused, row + 1);
        form->addRow(row == 0 ? labelOf(tr("Bun&dles"), m_bundles.front().books) : new QLabel, bundle);
    }
    form->addRow(tr("Change in the &tin"), m_openingCash);
    auto* rounding = new QHBoxLayout;
    rounding->addWidget(m_direction);
    rounding->addWidget(m_step, 1);
    form->addRow(labelOf(tr("&Shared prizes"), m_direction), rounding);
    setFocusProxy(m_book);

    connect(m_symbol, &QLineEdit::textChanged, this, &PriceForm::followCurrency);
    connect(m_book, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (const QString sign = MoneyWords::signIn(text); !m_symbol->text().contains(sign))
            m_symbol->setText(sign);
    });
    for (const AmountField* field : findChildren<AmountField*>())
        connect(field, &QLineEdit::textChanged, this, &PriceForm::showOutcome);
    showOutcome();
}

QLayout* PriceForm::makeBundleRow(Bundle bundle, int number)
{
    const BundleRow row{makeSpinBox(QString("bundleBooks%1").arg(number), 2, 99, static_cast<int>(bundle.books)),
                        new AmountField(QString("bundlePrice%1").arg(number), currency())};
    row.books->setSuffix(m_unit == Unit::Book ? tr(" books for") : tr(" cards for"));
    row.books->setAccessibleName(tr("How many are in bundle %1").arg(number));
    row.price->setAccessibleName(tr("Price of bundle %1").arg(number));
    row.price->setPlaceholderText(tr("Optional"));
    if (bundle.price > 0)
        row.price->setAmount(bundle.price);
    connect(row.books, &QSpinBox::valueChanged, this, &PriceForm::showOutcome);
    m_bundles.push_back(row);

    auto* layout = new QHBoxLayout;
    layout->addWidget(row.books);
    layout->addWidget(row.price, 1);
    return layout;
}

Currency PriceForm::currency() const
{
    Currency currency = currencyOf(m_night);
    const std::string symbol = m_symbol->text().trimmed().toStdString();
    // What is taken or promised is counted in the old unit, and must keep its worth.
    if (!countsMoney(m_night) && symbol != currency.symbol)
        currency.digits = Currency().digits;
    currency.symbol = symbol;
    return currency;
}

void PriceForm::followCurrency()
{
    for (AmountField* field : findChildren<AmountField*>())
        field->setCurrency(currency());
    showOutcome();
}

Tariff PriceForm::tariff() const
{
    Tariff tariff{.currency = currency(),
                  .book = m_book->amount(),
                  .rounding = {std::max<Money>(1, m_step->amount()), m_direction->currentIndex() == 0},
                  .openingCash = m_openingCash->amount()};
    for (const auto& [books, price] : m_bundles) {
        if (price->amount() > 0)
            tariff.bundles.push_back({static_cast<std::uint32_t>(books->value()), price->amount()});
    }
    if (tariff.hasPrices())
        return tariff;
    if (!tariff.bundles.empty() || tariff.openingCash > 0 || Flows(m_night.accounts()) != Flows())
        throw Error(tr("A night with money needs a price for one.").toStdString());
    return {.currency = tariff.currency, .rounding = tariff.rounding};
}

void PriceForm::showOutcome()
{
    try {
        m_outcome->setText(outcomeOf(tariff()));
    } catch (const Error& error) {
        m_outcome->setText(QString::fromUtf8(error.what()));
    }
}

QString PriceForm::outcomeOf(const Tariff& tariff) const
{
    if (!tariff.hasPrices())
        return tr("With no price, nothing is taken at the door.");
    for (const Bundle& bundle : tariff.bundles) {
        if (bundle.price > tariff.priceOf(bundle.books))
            return tr("%1 cost only %2 without that bundle, so it would never be used.")
                .arg(toQString(m_unit == Unit::Book ? counts::books(bundle.books) : counts::cards(bundle.books)),
                     MoneyWords::amount(tariff.priceOf(bundle.books), tariff.currency));
    }

    constexpr int mostShown = 4;
    QStringList money;
    QStringList things;
    for (PrizeIndex game = 0; game < m_night.prizeCount(); ++game) {
        const Award& award = m_night.prize(game).award;
        if (award.hasMoney())
            money << MoneyWords::prize({award.money}, tariff.currency);
        if (!award.thing.empty())
            things << Words::shortened(award.thing);
    }
    QStringList sentences;
    if (!money.isEmpty())
        sentences << tr("Paid from the tin: %1.").arg(Words::list(money.mid(0, mostShown), money.size()));
    if (!things.isEmpty())
        sentences << tr("Handed over as things: %1.").arg(Words::list(things.mid(0, mostShown), things.size()));
    return sentences.isEmpty() ? tr("The programme has no prizes yet.") : sentences.join(' ');
}

} // namespace bingo::ui
