#include "ui/pages/play/night/claim_panel.h"

#include "core/desk/judgement.h"
#include "core/night/words.h"
#include "ui/document/words.h"
#include "ui/pages/play/night/desk_actions.h"
#include "ui/pages/play/room/claimed_picture.h"
#include "ui/parts/cards/card_grid.h"
#include "ui/toolkit/widgets/controls.h"
#include "ui/toolkit/widgets/lazy_list_model.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QShortcut>

namespace bingo::ui {

class ClaimPanel::Cards : public LazyListModel {
public:
    using LazyListModel::LazyListModel;

    void show(RoomClaim claim)
    {
        m_claim = std::move(claim);
        refresh();
    }

protected:
    [[nodiscard]] std::size_t sourceSize() const override { return m_claim.cards.size(); }
    [[nodiscard]] QVariant rowData(std::size_t row, int role) const override
    {
        return claimedPicture(m_claim.cards[row], m_claim.cage).data(role);
    }

private:
    RoomClaim m_claim;
};

ClaimPanel::ClaimPanel(Document& document, DeskActions& actions, QWidget* parent)
    : QFrame(parent)
    , m_document(document)
    , m_actions(actions)
    , m_game(makeComboBox("claimGame", {}))
    , m_name(makeLineEdit("claimantName", tr("Who claims (optional)")))
    , m_cards(new Cards(this))
    , m_grid(new CardGrid(m_cards))
    , m_lastCall(makeCheckBox("lastCall", tr("A win must include the last call")))
    , m_decisions(new QListWidget)
    , m_withdraw(makeButton("withdrawClaim", tr("Withdraw")))
{
    setObjectName("claimPanel");
    setAccessibleName(tr("Check a claim"));
    setTone(this, Tone::Plain);
    buildLayout();

    connect(m_name, &QLineEdit::textChanged, &actions, &DeskActions::setClaimantName);
    connect(m_name, &QLineEdit::returnPressed, this, [this] { m_actions.take(desk::LookAtLive()); });
    connect(m_lastCall, &QCheckBox::clicked, this, &ClaimPanel::demandLastCall);
    connect(m_game, &QComboBox::activated, this, &ClaimPanel::choosePrize);
    new QShortcut(Qt::Key_PageUp, this, this, [this] { choosePrize(m_game->currentIndex() - 1); });
    new QShortcut(Qt::Key_PageDown, this, this, [this] { choosePrize(m_game->currentIndex() + 1); });
    new QShortcut(QKeySequence::Delete, m_decisions, m_withdraw, &QPushButton::click, Qt::WidgetShortcut);
    connect(m_decisions, &QListWidget::itemSelectionChanged, this,
            [this] { m_withdraw->setEnabled(!m_decisions->selectedItems().isEmpty()); });
    connect(m_withdraw, &QPushButton::clicked, this,
            [this] { m_actions.take(m_withdrawals.at(m_decisions->currentRow())); });
    connect(&document, &Document::deskChanged, this, &ClaimPanel::showCheck);
    connect(&document, &Document::logged, m_name, [this](const LogEntry& entry) {
        if (entry.kind == LogKind::Decision)
            m_name->clear();
    });
    showCheck();
}

void ClaimPanel::buildLayout()
{
    m_name->setAccessibleName(m_name->placeholderText());
    m_game->setAccessibleName(tr("The game that the claim is for"));
    m_game->setToolTip(tr("The game that the claim is for (Page Up, Page Down)"));
    m_game->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_grid->setObjectName("claimedCards");
    m_grid->setAccessibleName(tr("The claimed cards"));
    m_grid->setLook(CardGrid::Look::Wall);
    m_grid->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_decisions->setObjectName("claims");
    m_decisions->setWordWrap(true);
    m_decisions->setAccessibleName(tr("Decisions in this game"));
    m_decisions->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_decisions->setMinimumHeight(lines(this, 1.5));
    m_withdraw->setProperty("compact", true);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_game, m_grid, m_lastCall, m_decisions})
        widget->setFocusPolicy(Qt::TabFocus);

    auto* heading = new QHBoxLayout;
    heading->addWidget(makeHeading(tr("Decisions")), 1);
    heading->addWidget(m_withdraw);
    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    column->addWidget(m_game);
    column->addWidget(m_name);
    column->addLayout(heading);
    column->addWidget(m_decisions, 1);
    column->addWidget(m_lastCall);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 4, 8, 4);
    layout->addWidget(m_grid, 6);
    layout->addLayout(column, 5);
}

void ClaimPanel::showCheck()
{
    if (!m_document.isChecking())
        return;
    const Match& match = m_document.match();
    const ShownClaim* claim = desk::claimInCheck(match);
    const PrizeIndex game = claim != nullptr ? desk::judge(*claim, match).prize : desk::prizeOfCheck(match);
    const bool knowsCards = !match.deckOf(game).onPaper().empty();
    m_cards->show(claim != nullptr ? roomClaimOf(*claim, match) : RoomClaim());
    m_name->setVisible(!knowsCards);
    m_grid->setVisible(knowsCards);
    m_lastCall->setChecked(match.houseRules().claimNeedsLastCall);
    showPrizes(game);
    showDecisions(game);
}

void ClaimPanel::showPrizes(PrizeIndex chosen)
{
    const Match& match = m_document.match();
    m_game->clear();
    for (const PrizeIndex game : desk::claimablePrizes(match)) {
        m_game->addItem(QString("%1 · %2").arg(Words::gameNumber(match, game), Words::goal(match.prize(game).goal)),
                        qulonglong{game});
        if (game == chosen)
            m_game->setCurrentIndex(m_game->count() - 1);
    }
    m_game->setVisible(m_game->count() > 1);
}

void ClaimPanel::showDecisions(PrizeIndex game)
{
    const Match& match = m_document.match();
    m_decisions->clear();
    m_withdrawals.clear();
    const auto [first, end] = match.positionOf(game).ofStage;
    for (PrizeIndex prize = first; prize < end; ++prize) {
        for (std::size_t index = 0; const Claim& claim : match.prize(prize).claims) {
            const QString decision = toQString(words::decision(claim, match, prize));
            m_decisions->addItem(end - first > 1 ? tr("%1: %2").arg(Words::goal(match.prize(prize).goal), decision)
                                                 : decision);
            m_withdrawals.push_back({prize, index++});
        }
    }
    m_decisions->scrollToBottom();
    m_withdraw->setEnabled(false);
}

void ClaimPanel::choosePrize(int row)
{
    if (row >= 0 && row < m_game->count())
        m_actions.take(desk::CheckFor{m_game->itemData(row).toULongLong()});
}

void ClaimPanel::demandLastCall(bool isDemanded)
{
    m_document.perform({isDemanded ? tr("Demand the last call") : tr("Allow late claims")},
                       [isDemanded](const Match& match, PrizeIndex) {
                           HouseRules rules = match.houseRules();
                           rules.claimNeedsLastCall = isDemanded;
                           return Edit{change::SetHouseRules{rules}};
                       });
}

} // namespace bingo::ui
