#include "ui/pages/play/night/claim_panel.h"

#include "core/model/life.h"
#include "ui/document/document.h"
#include "ui/document/words.h"
#include "ui/pages/play/night/claim_checker.h"
#include "ui/pages/play/night/claim_words.h"
#include "ui/parts/cards/card_grid.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/elided_label.h"
#include "ui/toolkit/widgets/lazy_list_model.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace bingo::ui {

class ClaimPanel::Cards : public LazyListModel {
public:
    Cards(const ClaimChecker& checker, QObject* parent)
        : LazyListModel(parent)
        , m_checker(checker)
    {
        connect(&checker, &ClaimChecker::changed, this, [this] { refresh(); });
    }

protected:
    [[nodiscard]] std::size_t sourceSize() const override { return m_checker.pictures().size(); }
    [[nodiscard]] QVariant rowData(std::size_t row, int role) const override
    {
        return m_checker.pictures()[row].data(role);
    }

private:
    const ClaimChecker& m_checker;
};

ClaimPanel::ClaimPanel(Document& document, ClaimChecker& checker, QWidget* parent)
    : QFrame(parent)
    , m_document(document)
    , m_checker(checker)
    , m_game(makeComboBox("claimGame", {}))
    , m_entry(makeLineEdit("claimEntry", {}))
    , m_name(makeLineEdit("claimantName", tr("Who claims (optional)")))
    , m_verdict(new Banner("verdict"))
    , m_reminder(new ElidedLabel("claimReminder"))
    , m_cards(new Cards(checker, this))
    , m_grid(new CardGrid(m_cards))
    , m_lastCall(makeCheckBox("lastCall", tr("A win must include the last call")))
    , m_decisions(new QListWidget)
    , m_withdraw(makeButton("withdrawClaim", tr("Withdraw  Del")))
{
    setObjectName("claimPanel");
    setAccessibleName(tr("Check a claim"));
    setFocusProxy(m_entry);
    setTone(this, Tone::Plain);
    buildLayout();

    connect(m_entry, &QLineEdit::textEdited, &checker, &ClaimChecker::type);
    connect(m_name, &QLineEdit::textChanged, &checker, &ClaimChecker::setClaimantName);
    connect(m_entry, &QLineEdit::returnPressed, this, [this] {
        m_checker.enter();
        // Another card is typed over this one, but more numbers follow those that have been read out.
        if (m_checker.knowsCards())
            m_entry->selectAll();
    });
    connect(m_name, &QLineEdit::returnPressed, m_entry, qOverload<>(&QWidget::setFocus));
    connect(m_lastCall, &QCheckBox::clicked, this, &ClaimPanel::demandLastCall);
    connect(m_game, &QComboBox::activated, this, [this] {
        m_checker.chooseGame(m_game->currentData().toULongLong());
        m_entry->setFocus();
    });
    connect(m_decisions, &QListWidget::itemSelectionChanged, this,
            [this] { m_withdraw->setEnabled(!m_decisions->selectedItems().isEmpty()); });
    connect(m_withdraw, &QPushButton::clicked, this, &ClaimPanel::withdraw);
    connect(&checker, &ClaimChecker::changed, this, &ClaimPanel::showCheck);
    connect(&checker, &ClaimChecker::opened, m_entry, &QLineEdit::selectAll);
    connect(&document, &Document::stateChanged, this, &ClaimPanel::showDecisions);
}

void ClaimPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        m_checker.close();
    else if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown)
        m_checker.chooseGame(
            m_game
                ->itemData(std::clamp(m_game->currentIndex() + (event->key() == Qt::Key_PageUp ? -1 : 1), 0,
                                      m_game->count() - 1))
                .toULongLong());
    else if (event->key() == Qt::Key_Delete && m_decisions->hasFocus())
        m_withdraw->click();
    else
        QFrame::keyPressEvent(event);
}

void ClaimPanel::buildLayout()
{
    m_entry->setFont(scaled(font(), 1.2));
    m_name->setAccessibleName(m_name->placeholderText());
    setTone(m_reminder, Tone::Problem);
    m_game->setAccessibleName(tr("The game that the claim is for"));
    m_game->setToolTip(tr("The game that the claim is for (Page Up, Page Down)"));
    m_game->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_grid->setObjectName("claimedCards");
    m_grid->setAccessibleName(tr("The claimed cards"));
    m_grid->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_decisions->setObjectName("claims");
    m_decisions->setAccessibleName(tr("Decisions in this game"));
    m_decisions->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_decisions->setMinimumHeight(lines(this, 1.5));
    m_withdraw->setProperty("compact", true);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_game, m_grid, m_lastCall, m_decisions})
        widget->setFocusPolicy(Qt::TabFocus);

    QPushButton* accept = makeButton(m_checker.acceptAction(), tr("Accept  F3"));
    QPushButton* reject = makeButton(m_checker.rejectAction(), tr("Reject  Shift+F3"));
    QPushButton* done = makeButton("closeClaims", tr("Done  Esc"));
    accept->setProperty("primary", true);
    connect(done, &QPushButton::clicked, &m_checker, &ClaimChecker::close);
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {accept, reject, done}) {
        button->setProperty("snug", true);
        buttons->addWidget(button);
    }
    auto* heading = new QHBoxLayout;
    heading->addWidget(makeHeading(tr("Decisions in this game")), 1);
    heading->addWidget(m_withdraw);

    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_entry, m_name, m_verdict})
        column->addWidget(widget);
    column->addLayout(buttons);
    column->addWidget(m_reminder);
    column->addLayout(heading);
    column->addWidget(m_decisions, 1);
    column->addWidget(m_lastCall);
    auto* layout = new QHBoxLayout(this);
    layout->addLayout(column, 6);
    auto* right = new QVBoxLayout;
    right->addWidget(m_game);
    right->addWidget(m_grid, 1);
    right->addStretch();
    layout->addLayout(right, 5);

    const std::initializer_list<QWidget*> order{m_entry,     m_name,     accept,     reject, done,
                                                m_decisions, m_withdraw, m_lastCall, m_game, m_grid};
    for (const auto* widget = order.begin() + 1; widget != order.end(); ++widget)
        setTabOrder(widget[-1], *widget);
}

void ClaimPanel::showCheck()
{
    const bool knowsCards = m_checker.knowsCards();
    m_entry->setPlaceholderText(knowsCards ? (m_checker.knowsBooks() ? tr("Book or holder") : tr("Card or holder"))
                                           : tr("Such as 4 17 33 52 70"));
    m_entry->setAccessibleName(knowsCards ? tr("The card's number, or its holder's name") : tr("The numbers read out"));
    if (m_entry->text() != m_checker.typed()) {
        m_entry->setText(m_checker.typed());
        m_name->clear();
        if (m_checker.isOpen())
            m_entry->setFocus();
    }
    m_name->setVisible(!knowsCards);
    m_grid->setVisible(knowsCards);
    m_verdict->setHeadline(m_checker.headline());
    m_reminder->setText(m_checker.reminder());
    m_reminder->setVisible(!m_reminder->text().isEmpty());
    showDecisions();
}

void ClaimPanel::showDecisions()
{
    if (!m_checker.isOpen())
        return;
    m_lastCall->setChecked(m_document.match().houseRules().claimNeedsLastCall);
    const Match& match = m_document.match();
    m_game->clear();
    for (const PrizeIndex game : m_checker.gamesOnOffer()) {
        m_game->addItem(QString("%1 · %2").arg(Words::gameNumber(match, game), Words::goal(match.prize(game).goal)),
                        qulonglong{game});
        if (game == m_checker.game())
            m_game->setCurrentIndex(m_game->count() - 1);
    }
    m_game->setVisible(m_game->count() > 1);
    m_decisions->clear();
    m_listed.clear();
    const auto [first, end] = match.positionOf(m_checker.game()).ofStage;
    for (PrizeIndex game = first; game < end; ++game) {
        for (std::size_t index = 0; const Claim& claim : match.prize(game).claims) {
            const QString decision = ClaimWords::decision(claim, match.deckOf(game));
            m_decisions->addItem(end - first > 1 ? tr("%1: %2").arg(Words::goal(match.prize(game).goal), decision)
                                                 : decision);
            m_listed.push_back({game, index++});
        }
    }
    m_decisions->scrollToBottom();
    m_withdraw->setEnabled(false);
}

void ClaimPanel::demandLastCall(bool isDemanded)
{
    m_document.perform({isDemanded ? tr("Demand the last call") : tr("Allow late claims")},
                       [isDemanded](const Match& match, PrizeIndex) {
                           HouseRules rules = match.houseRules();
                           rules.claimNeedsLastCall = isDemanded;
                           return Edit{change::SetHouseRules{rules}};
                       });
    showDecisions();
}

void ClaimPanel::withdraw()
{
    const auto [game, claim] = m_listed.at(m_decisions->currentRow());
    if (withdrawDecision(m_document, game, claim))
        m_checker.type({});
    m_entry->setFocus();
}

} // namespace bingo::ui
