#include "ui/parts/programme/bonus_dialog.h"

#include "core/model/ball.h"
#include "core/platform/error.h"
#include "ui/document/words.h"
#include "ui/parts/money/amount_field.h"
#include "ui/parts/money/award_fields.h"
#include "ui/toolkit/widgets/controls.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace bingo::ui {
namespace {

constexpr int usualCalls = 50;

} // namespace

BonusDialog::BonusDialog(const Bonus& bonus, const Currency& currency, QWidget* parent)
    : QDialog(parent)
    , m_form(new QFormLayout)
    , m_kind(makeComboBox("bonusKind", {tr("Nothing extra"), tr("A bonus, on top of the prize"),
                                        tr("A snowball, in place of the prize")}))
    , m_calls(makeSpinBox("bonusCalls", 1, highestPossibleBall, bonus.calls > 0 ? bonus.calls : usualCalls))
    , m_award(new AwardFields("bonusPrize", bonus.award, currency, true))
    , m_jackpot(new AmountField("jackpot", currency))
    , m_sumStep(new AmountField("sumStep", currency))
    , m_callStep(makeSpinBox("callStep", 0, highestPossibleBall, bonus.snowball ? bonus.snowball->callStep : 1))
    , m_firstSum(new AmountField("firstSum", currency))
    , m_firstCalls(makeSpinBox("firstCalls", 0, highestPossibleBall, bonus.snowball ? bonus.snowball->firstCalls : 0))
    , m_explanation(makeLabel("bonusExplanation"))
{
    setWindowTitle(tr("Bonus or snowball"));
    m_firstSum->setPlaceholderText(tr("The same as tonight"));
    m_firstCalls->setSpecialValueText(tr("The same as tonight"));
    if (const auto* sum = std::get_if<Money>(&bonus.award.money))
        m_jackpot->setAmount(*sum);
    if (bonus.snowball) {
        m_sumStep->setAmount(bonus.snowball->sumStep);
        m_firstSum->setAmount(bonus.snowball->firstSum);
    }

    m_form->addRow(tr("A quick &win earns"), m_kind);
    m_form->addRow(tr("Within so many &calls"), m_calls);
    m_form->addRow(tr("&Bonus"), m_award);
    m_form->addRow(tr("&Jackpot tonight"), m_jackpot);
    m_form->addRow(tr("If not won, the &sum rises by"), m_sumStep);
    m_form->addRow(tr("and the calls &rise by"), m_callStep);
    m_form->addRow(tr("If won, it starts a&gain at"), m_firstSum);
    m_form->addRow(tr("within so &many calls"), m_firstCalls);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addWidget(m_explanation, 1, Qt::AlignTop);
    layout->addWidget(makeDialogButtons(this, tr("&Apply")));
    resizeInLines(this, 32, 21);

    m_kind->setCurrentIndex(static_cast<int>(bonus.snowball || bonus.calls == 0 ? Kind::Snowball : Kind::Bonus));
    connect(m_kind, &QComboBox::currentIndexChanged, this, &BonusDialog::showKind);
    showKind();
}

Bonus BonusDialog::bonus() const
{
    if (kind() == Kind::None)
        return {};
    if (kind() == Kind::Bonus) {
        const Award award = m_award->award();
        return {m_calls->value(), award};
    }
    const Money jackpot = m_jackpot->amount();
    if (jackpot == 0)
        throw Error(tr("A snowball needs tonight's jackpot.").toStdString());
    const Snowball snowball{m_firstSum->amount() > 0 ? m_firstSum->amount() : jackpot,
                            m_firstCalls->value() > 0 ? m_firstCalls->value() : m_calls->value(), m_sumStep->amount(),
                            m_callStep->value()};
    return {m_calls->value(), {jackpot}, snowball};
}

void BonusDialog::accept()
{
    try {
        std::ignore = bonus();
        QDialog::accept();
    } catch (const Error& error) {
        m_explanation->setText(Words::sentence(error.what()));
        setTone(m_explanation, Tone::Problem);
    }
}

BonusDialog::Kind BonusDialog::kind() const
{
    return static_cast<Kind>(m_kind->currentIndex());
}

void BonusDialog::showKind()
{
    m_form->setRowVisible(m_calls, kind() != Kind::None);
    m_form->setRowVisible(m_award, kind() == Kind::Bonus);
    for (QWidget* field : std::initializer_list<QWidget*>{m_jackpot, m_sumStep, m_callStep, m_firstSum, m_firstCalls})
        m_form->setRowVisible(field, kind() == Kind::Snowball);
    m_explanation->setText(kind() == Kind::Snowball ? tr("A later win gets the game's own prize as a consolation. File "
                                                         "> Run Again sets up the next night's jackpot.")
                                                    : QString());
    setTone(m_explanation, Tone::Quiet);
}

} // namespace bingo::ui
