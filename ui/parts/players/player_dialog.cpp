#include "ui/parts/players/player_dialog.h"

#include "core/deal/random_cards.h"
#include "core/edit/card_edits.h"
#include "core/io/script_format.h"
#include "core/model/seeded_card.h"
#include "ui/document/typed_work.h"
#include "ui/document/words.h"
#include "ui/parts/cards/card_view.h"
#include "ui/parts/cards/game_pictures.h"
#include "ui/parts/players/card_editor.h"
#include "ui/parts/players/rule_box.h"
#include "ui/parts/players/seed_field.h"
#include "ui/parts/players/twin_notice.h"
#include "ui/toolkit/widgets/controls.h"

#include <QFormLayout>
#include <QLineEdit>

namespace bingo::ui {

PlayerDialog::PlayerDialog(Document& document, std::optional<CardIndex> card, RandomSource random, QWidget* parent)
    : QDialog(parent)
    , m_document(document)
    , m_state(document.latestState())
    , m_random(std::move(random))
    , m_name(makeLineEdit("name", {}))
    , m_rule(new RuleBox)
    , m_seed(new SeedField)
    , m_deal(makeButton("random", tr("&Random")))
    , m_editor(new CardEditor(deck()))
    , m_preview(new CardView("preview"))
    , m_twin(new TwinNotice(document, card ? m_state->lineup().placeOf(*card) : std::nullopt))
    , m_scope(new ScopePicker(document, card ? CardAspect::Faces : CardAspect::Players))
    , m_problem(makeLabel("problem"))
{
    const QString addTitle = isScored() ? tr("Add player") : tr("Add card");
    setWindowTitle(card ? tr("Edit %1").arg(Words::cardInSentence(deck(), *card)) : addTitle);
    QDialogButtonBox* buttons = makeDialogButtons(this, card ? tr("Apply") : tr("Add and close"));
    m_confirmButtons << buttons->button(QDialogButtonBox::Ok);
    if (!card)
        offerNext(buttons);
    m_problem->setMinimumHeight(lines(this, 1));
    m_preview->setMinimumWidth(lines(this, 14));

    auto* layout = new QGridLayout(this);
    layout->setSpacing(8);
    layout->addLayout(makeForm(), 0, 0, 2, 1);
    layout->addWidget(m_preview, 0, 1);
    layout->addWidget(m_twin, 1, 1);
    layout->addWidget(m_problem, 2, 0, 1, 2);
    layout->addWidget(m_scope, 3, 0, 1, 2);
    layout->addWidget(buttons, 4, 0, 1, 2);
    layout->setRowStretch(0, 1);
    QWidgetList order = QWidgetList{m_name, m_rule} + m_editor->controls();
    order << m_seed << m_deal << findChild<QWidget*>("clear");
    for (qsizetype next = 1; next < order.size(); ++next)
        setTabOrder(order[next - 1], order[next]);
    protectTypedWork(this);

    if (card) {
        m_name->setText(toQString(deck().label(*card).text()));
        m_rule->setRule(m_state->lineup().handOfCard(*card).rule);
        showHand(m_state->lineup().handOfCard(*card));
        return;
    }
    if (isScored())
        offerList(buttons);
    startBlank();
}

void PlayerDialog::startAt(std::optional<Cell> cell)
{
    if (isScored())
        return m_name->setFocus(Qt::TabFocusReason);
    m_editor->focusCell(0);
    m_editor->focusCell(cell);
}

void PlayerDialog::startNext()
{
    m_state = m_document.latestState();
    m_twin->noteAdded();
    m_cancel->setText(tr("Close"));
    startBlank();
    setHoldsWork(this, false);
}

void PlayerDialog::startBlank()
{
    m_editor->clear();
    m_seed->clear();
    if (isScored()) {
        m_dealt = randomHand(deck(), m_random);
        m_name->clear();
        m_name->setFocus(Qt::TabFocusReason);
    } else {
        m_name->setText(toQString(edits::nextSerial(deck()).text()));
        m_editor->setFocus();
    }
    refresh();
}

void PlayerDialog::offerNext(QDialogButtonBox* buttons)
{
    QPushButton* next = makeButton("addAnother", QDialog::tr("Add and ne&xt"));
    buttons->addButton(next, QDialogButtonBox::ActionRole);
    connect(next, &QPushButton::clicked, this, &PlayerDialog::nextWanted);
    // Paper cards come by the box, and players one at a time.
    next->setDefault(!isScored());
    m_confirmButtons << next;
    m_cancel = buttons->button(QDialogButtonBox::Cancel);
}

QFormLayout* PlayerDialog::makeForm()
{
    m_rule->setParent(this);
    m_seed->setParent(this);
    m_seed->setPlaceholderText(tr("None"));
    m_seed->setToolTip(tr("A whole number. The same seed always gives the same card."));
    m_rule->setVisible(isScored());
    m_seed->setVisible(deck().takesSeeds());

    QPushButton* clear = makeButton("clear", tr("C&lear"));
    auto* sources = new QHBoxLayout;
    sources->addWidget(m_seed, 1);
    sources->addWidget(m_deal);
    sources->addWidget(clear);

    auto* form = new QFormLayout;
    form->addRow(isScored() ? tr("&Name") : tr("Num&ber or name"), m_name);
    if (isScored())
        form->addRow(tr("R&ule"), m_rule);
    form->addRow(tr("&Card"), m_editor);
    form->addRow(m_seed->isHidden() ? QString() : tr("Seed"), sources);
    QLabel* hint = makeWholeLabel(
        {},
        m_seed->isHidden() ? tr("Type or paste the numbers.\nSpace moves on after a single digit.")
                           : tr("Type or paste the numbers, or a card's seed.\nSpace moves on after a single digit."),
        Tone::Quiet);
    if (deck().format().hasItems())
        hint->setText(tr("Type the deck's words, with Tab after each."));
    else if (!deck().format().isClassic())
        hint->setText(tr("Type or paste each row's numbers, with no blanks.\nSpace moves on after a single digit."));
    hint->setText(hint->text() + '\n' + tr("Insert opens a gap, and Delete closes one."));
    form->addRow(QString(), hint);

    connect(m_name, &QLineEdit::textChanged, this, &PlayerDialog::refresh);
    connect(m_rule, &QComboBox::currentIndexChanged, this, &PlayerDialog::refresh);
    connect(m_seed, &QLineEdit::textEdited, this, &PlayerDialog::dealFromSeed);
    connect(m_deal, &QPushButton::clicked, this, [this] { showHand(randomHand(deck(), m_random)); });
    connect(clear, &QPushButton::clicked, this, [this] {
        m_editor->clear();
        m_editor->setFocus();
        emit m_editor->edited();
    });
    connect(m_editor, &CardEditor::edited, this, [this] {
        m_seed->clear();
        refresh();
    });
    connect(m_editor, &CardEditor::problemChanged, this, &PlayerDialog::refresh);
    return form;
}

std::optional<LabelledHand> PlayerDialog::player() const
{
    const auto chosen = hand();
    if (!chosen || !problem().isEmpty())
        return std::nullopt;
    const std::string name = m_name->text().trimmed().toStdString();
    return LabelledHand{isScored() ? Label(name) : Label::normalised(name), *chosen};
}

std::optional<Hand> PlayerDialog::hand() const
{
    if (m_dealt && m_editor->isBlank())
        return Hand{m_dealt->card, m_rule->rule(), m_dealt->seed};
    const auto card = m_editor->typed().card();
    return card ? std::optional(Hand{*card, m_rule->rule(), m_seed->seed()}) : std::nullopt;
}

void PlayerDialog::offerList(QDialogButtonBox* buttons)
{
    const auto switchToList = [this](const QString& names) {
        m_list = names;
        accept();
    };
    QPushButton* list = makeButton("classList", tr("Paste a class l&ist…"));
    buttons->addButton(list, QDialogButtonBox::ResetRole);
    connect(list, &QPushButton::clicked, this, [this, switchToList] { switchToList(m_name->text()); });
    connect(m_name, &QLineEdit::textEdited, this, [switchToList](const QString& text) {
        if (text.trimmed().contains('\n'))
            switchToList(text);
    });
}

QString PlayerDialog::problem() const
{
    if (!m_seed->text().trimmed().isEmpty() && !m_seed->seed())
        return SeedField::rule();
    if (QString cardProblem = m_editor->problem(); !cardProblem.isEmpty() && !(m_dealt && m_editor->isBlank()))
        return cardProblem;
    if (m_name->text().trimmed().isEmpty())
        return isScored() ? tr("Give the player a name.") : tr("Give the card a number or a name.");
    try {
        checkShortText(m_name->text().trimmed().toStdString());
    } catch (const Error& error) {
        return Words::sentence(error.what());
    }
    return {};
}

QString PlayerDialog::obstacleToSaving() const
{
    const auto typed = player();
    try {
        if (typed && isScored() && m_document.match().sourceFile())
            std::ignore = writePlayerLine(typed->label, typed->hand);
    } catch (const Error& error) {
        return Words::sentence(error.what()) + ' ' + tr("Save would then need a Bingo Desk file.");
    }
    return {};
}

void PlayerDialog::showHand(const Hand& hand)
{
    m_seed->setSeed(hand.seed);
    m_editor->setCard(hand.card);
    refresh();
}

void PlayerDialog::dealFromSeed()
{
    if (const auto seed = m_seed->seed())
        m_editor->setCard(cardFromSeed(*seed));
    refresh();
}

void PlayerDialog::refresh()
{
    const TypedCard typed = m_editor->typed();
    CardPicture picture{.numbers = typed.numbers,
                        .blank = typed.empty | typed.invalid,
                        .format = deck().format(),
                        .ringed = typed.repeated};
    if (const auto chosen = hand()) {
        picture = markedPicture(*chosen, m_state->prize().goal, m_state->sheet(), deck().format());
        if (m_state->sheet().count() == 0)
            picture.subtitle.clear();
        if (!typed.card())
            picture.subtitle = tr("Dealt unless you type one");
    }
    picture.title = m_name->text().trimmed();
    m_preview->setPicture(std::move(picture));

    m_deal->setEnabled(!m_editor->holdsTyping());
    m_twin->check(typed.card() ? hand() : std::nullopt);

    const QString text = problem();
    m_problem->setText(text.isEmpty() ? obstacleToSaving() : text);
    const bool isMistake =
        m_editor->hasMistake() || (!text.isEmpty() && typed.empty.empty() && !m_name->text().isEmpty());
    setTone(m_problem, isMistake ? Tone::Problem : Tone::Quiet);
    for (QPushButton* button : std::as_const(m_confirmButtons))
        button->setEnabled(text.isEmpty());
}

} // namespace bingo::ui
