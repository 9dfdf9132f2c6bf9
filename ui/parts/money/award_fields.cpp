#include "ui/parts/money/award_fields.h"

#include "core/model/limits.h"
#include "ui/document/money_words.h"
#include "ui/document/words.h"
#include "ui/parts/money/amount_field.h"
#include "ui/toolkit/widgets/controls.h"

#include <QHBoxLayout>

namespace bingo::ui {

AwardFields::AwardFields(const QString& name, const Award& award, const Currency& currency, bool offersMoney,
                         QWidget* parent)
    : QWidget(parent)
    , m_sum(new AmountField(name + "Sum", currency))
    , m_share(makeLineEdit(name + "Share", tr("or share")))
    , m_thing(makeLineEdit(name, tr("Thing"), toQString(award.thing)))
{
    m_sum->setPlaceholderText(tr("Sum"));
    m_sum->setAccessibleName(tr("Sum"));
    m_share->setAccessibleName(tr("Share of the takings"));
    m_share->setToolTip(tr("A share of the takings, such as 20% or 1/3"));
    m_thing->setAccessibleName(tr("Thing"));
    m_thing->setMaxLength(2 * limits::labelCharacters);
    if (const auto* sum = std::get_if<Money>(&award.money))
        m_sum->setAmount(*sum);
    if (const auto* share = std::get_if<Share>(&award.money))
        m_share->setText(toQString(share->text(currency.decimalPoint)));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_sum, 2);
    layout->addWidget(m_share, 2);
    layout->addWidget(m_thing, 3);
    const bool showsMoney = offersMoney || award.hasMoney();
    m_sum->setVisible(showsMoney);
    m_share->setVisible(showsMoney);
    setFocusProxy(showsMoney ? m_sum : m_thing);

    connect(m_sum, &QLineEdit::textEdited, m_share, &QLineEdit::clear);
    connect(m_share, &QLineEdit::textEdited, m_sum, &QLineEdit::clear);
}

Award AwardFields::award() const
{
    Award award{.thing = m_thing->text().simplified().toStdString()};
    if (!m_sum->text().trimmed().isEmpty())
        award.money = m_sum->amount();
    else if (!m_share->text().trimmed().isEmpty())
        award.money = MoneyWords::readShare(m_share->text());
    return award;
}

} // namespace bingo::ui
