#include "ui/night/claim_dialog.h"

#include "core/edit/play_edits.h"
#include "ui/cards/card_view.h"
#include "ui/cards/game_pictures.h"
#include "ui/document/document.h"
#include "ui/document/typed_work.h"
#include "ui/document/words.h"
#include "ui/games/reopen_offer.h"
#include "ui/play/caller.h"
#include "ui/style/drawing.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>

namespace bingo::ui {

ClaimDialog::ClaimDialog(Document& document, Flashboard& flashboard, QWidget* parent)
    : QDialog(parent)
    , m_document(document)
    , m_flashboard(flashboard)
    , m_entry(makeLineEdit("claimEntry", knowsCards() ? tr("The card's number, or its holder's name")
                                                      : tr("The numbers read out, such as 4 17 33 52 70")))
    , m_name(makeLineEdit("claimantName", tr("Who claims (optional)")))
    , m_verdict(new Banner("verdict"))
    , m_card(new CardView("claimedCard"))
    , m_lastCall(makeCheckBox("lastCall", tr("A win must include the &last call"),
                              document.match().houseRules().claimNeedsLastCall))
    , m_claims(new QListWidget)
    , m_accept(makeButton("acceptClaim", tr("&Accept")))
    , m_reject(makeButton("rejectClaim", tr("&Reject")))
    , m_show(makeButton("showClaim", tr("Show on the &flashboard")))
    , m_withdraw(makeButton("withdrawClaim", tr("&Withdraw")))
{
    setWindowTitle(tr("Check a claim"));
    buildLayout();
    connect(m_entry, &QLineEdit::textChanged, this, &ClaimDialog::check);
    connect(m_accept, &QPushButton::clicked, this, [this] { decide(true); });
    connect(m_reject, &QPushButton::clicked, this, [this] { decide(false); });
    connect(m_show, &QPushButton::clicked, this, [this] {
        if (const auto& picture = m_card->picture())
            m_flashboard.showClaim(ShownClaim{*picture, m_verdictForRoom});
    });
    connect(m_lastCall, &QCheckBox::clicked, this, [this](bool demanded) {
        m_document.perform({demanded ? tr("Demand the last call") : tr("Allow late claims")},
                           [demanded](const Match& match, GameIndex) {
                               HouseRules rules = match.houseRules();
                               rules.claimNeedsLastCall = demanded;
                               return Edit{change::SetHouseRules{rules}};
                           });
    });
    connect(m_claims, &QListWidget::currentRowChanged, this, [this](int row) { m_withdraw->setEnabled(row >= 0); });
    connect(m_withdraw, &QPushButton::clicked, this, [this] {
        m_document.perform({tr("Withdraw a decision (%1)").arg(m_claims->currentItem()->text()), LogKind::Decision},
                           [this](const Match& match, GameIndex game) {
                               return edits::playing::withdrawClaim(match, game, m_claims->currentRow());
                           });
    });
    connect(&document, &Document::gameSwitched, this, &QDialog::reject);
    connect(&document, &Document::logged, this, &ClaimDialog::showMatch);
    // A label is quickly typed again, but numbers that were read out are not.
    if (!knowsCards())
        protectTypedWork(this);
    showMatch();
}

void ClaimDialog::showMatch()
{
    // An undo can take the game's pattern away.
    if (m_document.game().pattern() == nullptr) {
        reject();
        return;
    }
    m_lastCall->setChecked(m_document.match().houseRules().claimNeedsLastCall);
    listClaims();
    check();
}

void ClaimDialog::buildLayout()
{
    m_entry->setFont(scaled(font(), 1.3));
    m_entry->setAccessibleName(m_entry->placeholderText());
    m_name->setAccessibleName(m_name->placeholderText());
    m_lastCall->setFocusPolicy(Qt::TabFocus);
    m_claims->setObjectName("claims");
    m_claims->setAccessibleName(tr("Decisions in this game"));
    m_claims->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_claims->setMinimumSize(lines(this, 22), lines(this, 4));
    m_card->setMinimumWidth(lines(this, 15));

    auto* decision = new QHBoxLayout;
    decision->addWidget(m_accept, 1);
    decision->addWidget(m_reject, 1);
    decision->addWidget(m_show);
    auto* last = new QHBoxLayout;
    last->addWidget(m_withdraw);
    last->addWidget(makeCloseButton(this));
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(m_entry);
    column->addWidget(m_name);
    column->addWidget(m_verdict);
    column->addLayout(decision);
    column->addWidget(new ReopenOffer("claimReopen", m_document));
    column->addWidget(m_lastCall);
    column->addWidget(makeHeading(tr("Decisions in this game")));
    column->addWidget(m_claims, 1);
    column->addLayout(last);
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(16);
    layout->addLayout(column, 1);
    layout->addWidget(m_card);

    m_name->setVisible(!knowsCards());
    m_card->setVisible(knowsCards());
    m_show->setVisible(knowsCards());
    resizeInLines(this, knowsCards() ? 42 : 28, 21);
    m_entry->setFocus();
}

void ClaimDialog::done(int result)
{
    m_flashboard.showClaim(std::nullopt);
    QDialog::done(result);
}

void ClaimDialog::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QDialog::keyPressEvent(event);
        return;
    }
    // The first Enter only goes to the decision that the verdict suggests, so that there is a moment to look.
    if (auto* button = qobject_cast<QPushButton*>(focusWidget()))
        button->click();
    else if (m_reject->isEnabled())
        (m_accept->isEnabled() ? m_accept : m_reject)->setFocus();
}

bool ClaimDialog::knowsCards() const
{
    return m_document.deck().size() > 0;
}

void ClaimDialog::check()
{
    const GameState& state = *m_document.latestState();
    const QString text = m_entry->text().trimmed();
    m_check.reset();
    m_card->setPicture(std::nullopt);
    m_flashboard.showClaim(std::nullopt);
    if (text.isEmpty())
        m_verdict->setHeadline(
            {knowsCards() ? tr("Type the card's number") : tr("Type the numbers"), Words::goal(state.game().goal)});
    else if (knowsCards())
        checkLabel(text, state, *state.pattern());
    else
        checkNumbers(text, state, *state.pattern());

    m_accept->setEnabled(m_check && mayAccept(*m_check, state.sheet()));
    m_reject->setEnabled(m_check.has_value());
    m_show->setEnabled(m_card->picture() && m_flashboard.isVisible());
    m_show->setToolTip(
        m_flashboard.isVisible() ? QString() : tr("The flashboard is not on show. F11 in the main window shows it."));
}

void ClaimDialog::checkLabel(const QString& label, const GameState& state, const Pattern& pattern)
{
    const ClaimCheck result =
        checkClaim(label.toStdString(), state.lineup(), pattern, state.sheet(), m_document.match().houseRules());
    Headline headline = describe(result);
    m_verdictForRoom = result.isGood()
                           ? tr("Bingo!")
                           : headline.text + (result.verdict == Verdict::NotYet ? '\n' + headline.detail : QString());
    if (const auto card = result.card) {
        CardPicture picture = cardPicture(state, *card);
        picture.ringed = state.lineup().handOfCard(*card).card.cellsOf(result.missing);
        m_card->setPicture(std::move(picture));
        if (state.game().hasAccepted(*card))
            headline = {tr("Accepted as a winner"), tr("Type the next card, or close."), Tone::Winner};
        else
            m_check = result;
    }
    m_verdict->setHeadline(headline);
}

void ClaimDialog::checkNumbers(const QString& text, const GameState& state, const Pattern& pattern)
{
    const auto parsed = parseTypedCalls(text.toStdString(), m_document.deck().highestBall(), CallSheet({}));
    if (const auto* problem = std::get_if<EntryProblem>(&parsed)) {
        m_verdict->setHeadline({tr("Check what is typed"), explain(*problem, text, state)});
        return;
    }
    m_numbers = NumberSet(std::get<Calls>(parsed));
    m_check = checkReadNumbers(m_numbers, pattern, state.sheet(), m_document.match().houseRules());
    Headline headline = describe(*m_check);
    if (m_check->isGood())
        headline.detail = tr("All were called. See that they form the pattern.");
    else if (m_check->verdict == Verdict::NotYet && m_check->missing.empty())
        headline = {tr("All called so far"),
                    tr("This pattern needs at least %1 numbers.").arg(fewestWinningNumbers(pattern))};
    m_verdict->setHeadline(headline);
}

Headline ClaimDialog::describe(const ClaimCheck& check) const
{
    const int since = check.completingCall.value_or(0);
    const int now = m_document.latestState()->sheet().count();
    switch (check.verdict) {
    case Verdict::WinsOnThisCall:
        return {tr("A win on this call"), tr("Call %1 completed it.").arg(now), Tone::Winner};
    case Verdict::WinsSinceEarlierCall:
        return {tr("A win since call %1").arg(since), tr("This is call %1. Late claims are allowed.").arg(now),
                Tone::Winner};
    case Verdict::TooLate:
        return {tr("Too late: a win since call %1").arg(since),
                tr("This is call %1, and a win must include it.").arg(now), Tone::Alarm};
    case Verdict::NotYet:
        return {tr("Not yet"), tr("Missing: %1").arg(Words::balls(check.missing.balls(), m_document.deck())),
                Tone::Alarm};
    case Verdict::NotInPlay:
        return {tr("Not in play"), tr("This card was not sold for this game."), Tone::Alarm};
    case Verdict::NoSuchCard:
        break;
    }
    return {tr("No such card"), tr("No card of this deck has that number, name or holder.")};
}

void ClaimDialog::decide(bool accepted)
{
    if (!m_check)
        return;
    const auto card = m_check->card;
    const QString name = m_name->text().simplified().isEmpty() ? tr("A player") : m_name->text().simplified();
    const QString who =
        card ? Words::cardTitle(m_document.deck(), *card) : QString("%1 (%2)").arg(name, m_entry->text().simplified());
    const bool decided = m_document.perform(
        {(accepted ? tr("Accept the claim of %1") : tr("Reject the claim of %1")).arg(who), LogKind::Decision},
        [&](const Match& match, GameIndex game) {
            return card ? edits::playing::decideCard(match, game, *card, accepted)
                        : edits::playing::decideNumbers(match, game, Label(name.toStdString()), m_numbers, accepted);
        });
    if (!decided)
        return;
    setHoldsWork(this, false);
    m_check.reset();
    m_entry->setFocus();
    m_entry->selectAll();
    m_name->clear();
    m_accept->setEnabled(false);
    m_reject->setEnabled(false);
    m_verdict->setHeadline({accepted ? tr("Accepted as a winner") : tr("Rejected"),
                            tr("Type the next claim, or press Esc."), accepted ? Tone::Winner : Tone::Plain});
}

void ClaimDialog::listClaims()
{
    m_claims->clear();
    for (const Claim& claim : m_document.game().claims) {
        const auto* card = std::get_if<CardIndex>(&claim.claimant);
        const QString who = card != nullptr ? Words::cardTitle(m_document.deck(), *card)
                                            : Words::shortened(labelOf(claim, m_document.deck()).text());
        const QString call = claim.ball ? tr("%1 (%2)").arg(claim.call).arg(Words::ball(*claim.ball, m_document.deck()))
                                        : QString::number(claim.call);
        m_claims->addItem(
            (claim.accepted ? tr("%1: accepted on call %2") : tr("%1: rejected on call %2")).arg(who, call));
    }
    m_withdraw->setEnabled(false);
}

} // namespace bingo::ui
