#include "ui/pages/door/sale_bar.h"

#include "core/io/calls_format.h"
#include "core/io/text_scanning.h"
#include "core/model/life.h"
#include "core/model/limits.h"
#include "ui/document/money_words.h"
#include "ui/document/words.h"
#include "ui/parts/money/amount_field.h"
#include "ui/toolkit/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSpinBox>

#include <algorithm>

namespace bingo::ui {

namespace {

bool hasGameThatIs(const Match& night, Life life)
{
    return std::ranges::count(livesOf(night), life) > 0;
}

} // namespace

SaleBar::SaleBar(const Context& context, QWidget* parent)
    : QFrame(parent)
    , m_context(context)
    , m_name(makeLineEdit("buyer", {}))
    , m_count(makeSpinBox("booksToSell", 1, Binding::mostBooks, 1))
    , m_numbers(makeLineEdit("bookNumbers", tr("None left")))
    , m_price(new AmountField("salePrice", {}))
    , m_by(makeComboBox("paidBy", MoneyWords::payments()))
    , m_sell(makeButton("sell", {}))
    , m_hint(makeLabel("saleHint"))
    , m_joinsNow(makeCheckBox("joinsNow", {}))
{
    setTone(this, Tone::Plain);
    m_name->setMaxLength(limits::labelCharacters);
    m_count->setButtonSymbols(QAbstractSpinBox::NoButtons);
    for (QLineEdit* field : std::initializer_list<QLineEdit*>{m_numbers, m_price})
        field->setMinimumWidth(lines(this, 3.4));
    m_sell->setProperty("primary", true);

    buildLayout();

    connect(m_count, &QSpinBox::valueChanged, this, &SaleBar::followCount);
    connect(m_numbers, &QLineEdit::textEdited, this, &SaleBar::followNumbers);
    connect(m_price, &QLineEdit::textEdited, this, [this] { m_hasOwnPrice = true; });
    connect(m_sell, &QPushButton::clicked, this, &SaleBar::sell);
    connect(&context.document, &Document::replaced, this, &SaleBar::reset);
    connect(&context.document, &Document::logged, this, [this] {
        if (isVisible())
            followMatch();
    });
}

QWidget* SaleBar::nameField() const
{
    return m_name;
}

void SaleBar::buildLayout()
{
    auto* fields = new QGridLayout;
    fields->setVerticalSpacing(3);
    fields->setHorizontalSpacing(10);
    const auto add = [fields](int column, const QString& text, QWidget* field, int stretch) {
        QLabel* label = makeWholeLabel({}, text, Tone::Quiet);
        label->setBuddy(field);
        fields->addWidget(label, 0, column);
        fields->addWidget(field, 1, column);
        fields->setColumnStretch(column, stretch);
        return label;
    };
    add(0, tr("&Name (optional)"), m_name, 6);
    m_countLabel = add(1, {}, m_count, 1);
    add(2, tr("N&umbers"), m_numbers, 2);
    m_moneyParts = {add(3, tr("Pr&ice"), m_price, 2), m_price, add(4, tr("&Paid by"), m_by, 0), m_by};
    fields->addWidget(m_sell, 1, 5);
    fields->setColumnStretch(5, 2);

    auto* foot = new QHBoxLayout;
    foot->addWidget(m_hint, 1);
    foot->addWidget(m_joinsNow);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 14, 8);
    layout->addLayout(fields);
    layout->addLayout(foot);

    const std::array<QWidget*, 7> order{m_name, m_count, m_numbers, m_price, m_by, m_sell, m_joinsNow};
    for (std::size_t next = 1; next < order.size(); ++next)
        setTabOrder(order[next - 1], order[next]);
}

void SaleBar::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(event->key())) {
        m_sell->click();
    } else if (event->key() == Qt::Key_Escape) {
        reset();
        m_name->setFocus();
    } else {
        QFrame::keyPressEvent(event);
    }
}

void SaleBar::showEvent(QShowEvent* event)
{
    QFrame::showEvent(event);
    followMatch();
}

void SaleBar::reset()
{
    m_name->setText({}); // Unlike clear(), it leaves nothing for Undo to bring back.
    m_numbers->setModified(false);
    m_hasOwnPrice = false;
    m_count->setValue(1);
    m_by->setCurrentIndex(0);
    m_joinsNow->setChecked(false);
    followMatch();
}

void SaleBar::followMatch()
{
    if (!m_context.document.isNight())
        return;
    const Tariff& tariff = night().accounts().tariff;
    setEnabled(m_context.document.isEditable());
    for (QWidget* part : std::as_const(m_moneyParts))
        part->setVisible(tariff.hasPrices());
    m_price->setCurrency(tariff.currency);
    m_countLabel->setText(Stock(night()).isBooks() ? tr("&Books") : tr("Car&ds"));
    m_sell->setText(tariff.hasPrices() ? tr("Sell") : tr("Hand out"));
    const PrizeIndex live = m_context.document.liveIndex();
    m_joinsNow->setVisible(lifeOf(night(), live) == Life::Running);
    m_joinsNow->setText(tr("New buyer a&lso plays game %1").arg(Words::gameNumber(night(), live)));

    if (m_numbers->isModified())
        followNumbers();
    else
        followCount();
}

void SaleBar::followCount()
{
    const Stock stock(night());
    m_numbers->setText(toQString(stock.write(nextUnits(night().accounts(), stock, m_count->value()))));
    m_numbers->setCursorPosition(0);
    offerPrice();
}

void SaleBar::followNumbers()
{
    try {
        const QSignalBlocker keepsTheNumbers(m_count);
        m_count->setValue(static_cast<int>(Stock(night()).read(m_numbers->text().toStdString()).size()));
        offerPrice();
    } catch (const Error&) {
        // Half a range is no fault yet.
        say(tr("Type the numbers that are printed on them, such as 4 or 4-6, 9."), Tone::Quiet);
    }
}

void SaleBar::offerPrice()
{
    const Tariff& tariff = night().accounts().tariff;
    if (!m_hasOwnPrice)
        m_price->setAmount(tariff.priceOf(m_count->value()));
    if (m_numbers->text().isEmpty() && !m_numbers->isModified())
        return say(noneLeft(), Tone::None);
    say(tariff.hasPrices() ? tr("Enter sells the next that are unsold. Each sale is saved at once.")
                           : tr("Enter hands out the next ones. Each entry is saved at once."),
        Tone::Quiet);
}

QString SaleBar::noneLeft() const
{
    return Stock(night()).isBooks() ? tr("Every book has been sold. You can add more books.")
                                    : tr("Every card has been sold. The Cards menu can add more.");
}

void SaleBar::say(const QString& text, Tone tone)
{
    m_hint->setText(text);
    setTone(m_hint, tone);
}

Sale SaleBar::typedSale() const
{
    const Accounts& accounts = night().accounts();
    const Stock stock(night());
    const std::size_t left = (stock.forSale() - soldUnits(accounts, stock)).size();
    if (!m_numbers->isModified() && std::cmp_less(left, m_count->value()))
        throw Error((left == 0 ? noneLeft() : tr("That is more than are left: %1.").arg(MoneyWords::count(left, stock)))
                        .toStdString());

    Sale sale{.buyer = m_name->text().simplified().toStdString(),
              .units = stock.read(m_numbers->text().toStdString()),
              .paid = m_price->amount(),
              .by = static_cast<Payment>(m_by->currentIndex()),
              .time = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()),
              .deck = stock.deck()};
    checkUnsold(accounts, stock, sale.units);
    if (m_price->text().trimmed().isEmpty())
        throw Error(tr("The price is empty. For a free one, type 0.").toStdString());

    const QString name = Words::shortened(sale.buyer);
    const bool isNumber = !sale.buyer.empty() && std::ranges::all_of(sale.buyer, isDigit);
    if (isNumber && !hasGameThatIs(night(), Life::Running))
        throw Error(tr("“%1” is in the field for the name. Tab goes on to the count; for a table, type Table %1.")
                        .arg(name)
                        .toStdString());
    // The caller may have forgotten which page is up.
    if (isNumber || (!sale.buyer.empty() && std::holds_alternative<Calls>(parseTypedCalls(
                                                sale.buyer, night().deck(stock.deck())->cage(), CallSheet({})))))
        throw Error(
            tr("“%1” looks like a ball, so nothing was sold or called. Balls are called on the Play page (Ctrl+1).")
                .arg(name)
                .toStdString());
    return sale;
}

bool SaleBar::isMeant(const Sale& sale, Joining joining) const
{
    Prompts::Question question{
        tr("Sell %1?").arg(MoneyWords::sale(sale, night())), {}, {tr("&Sell")}, Prompts::Default::Cancel};
    if (!hasGameThatIs(night(), Life::Waiting) && joining == Joining::NextGame)
        question.detail = tr("No game is still to come, so the buyer would play in none.");
    else if (night().accounts().sales.empty() && hasPlay(night()))
        question.detail =
            tr("So far all have been in play. From the next game on, only those that are sold here will be.");
    return question.detail.isEmpty() || m_context.prompts.ask(m_context.window, question).has_value();
}

void SaleBar::sell()
{
    m_count->interpretText();
    Sale sale;
    try {
        sale = typedSale();
    } catch (const Error& error) {
        return say(Words::sentence(QString::fromUtf8(error.what())), Tone::Problem);
    }

    const Joining joining =
        m_joinsNow->isVisible() && m_joinsNow->isChecked() ? Joining::RunningGameToo : Joining::NextGame;
    const Document::Action action{.name = tr("Sell %1").arg(MoneyWords::sale(sale, night())),
                                  .undoWarning =
                                      tr("What it sold would count as unsold, and its money would leave the accounts."),
                                  .isAtDoor = true};
    if (!isMeant(sale, joining) || !m_context.document.perform(action, [&](const Match& match, PrizeIndex) {
            return edits::sell(match, {&sale, 1}, joining);
        }))
        return;

    reset();
    m_name->setFocus();
    const Tariff& tariff = night().accounts().tariff;
    QStringList done{tariff.hasPrices()
                         ? tr("Take %1, and hand over %2.")
                               .arg(MoneyWords::amount(sale.paid, tariff.currency), MoneyWords::sale(sale, night()))
                         : tr("Hand over %1.").arg(MoneyWords::sale(sale, night()))};
    if (m_joinsNow->isVisible() && joining == Joining::NextGame)
        done << tr("Play starts with the next game.");
    say(done.join(' '), Tone::None);
}

} // namespace bingo::ui
