#include "ui/pages/words/card_panel.h"

#include "core/deal/card_kind.h"
#include "core/model/life.h"
#include "core/night/prizes.h"
#include "core/words/list_items.h"
#include "core/words/word_edits.h"
#include "ui/document/words.h"
#include "ui/parts/export/card_choices.h"
#include "ui/parts/export/export_actions.h"
#include "ui/parts/export/guest_files.h"
#include "ui/parts/export/print_dialog.h"
#include "ui/parts/paper/card_sheets.h"
#include "ui/parts/paper/page_preview.h"
#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace bingo::ui {
namespace {

/// For a list that no cards have been dealt from: as many of its items as a card holds, up to `last`, and blank cells
/// for the rest.
std::pair<CardFormat, Card> draftCard(std::vector<Item> items, std::size_t last, const WordGame& game)
{
    const CellSet cells = CellSet::all() - CardKind::ofWords(game.grid, 0, game.hasFreeCentre).free;
    const auto count = static_cast<std::size_t>(cells.size());
    items.erase(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(last < count ? 0 : last + 1 - count));
    items.resize(count);
    Card::Numbers numbers{};
    for (std::uint8_t ball = 0; const Cell cell : cells) {
        if (Item& item = items[ball]; item.text.empty())
            item = {.text = "□ " + std::to_string(ball), .hidesText = true};
        numbers[cell] = ++ball;
    }
    return {CardFormat(game.grid, std::move(items)), Card(numbers)};
}

} // namespace

CardPanel::CardPanel(const PageContext& context, WordEditor& editor, QWidget* parent)
    : QWidget(parent)
    , m_context(context)
    , m_editor(editor)
    , m_preview(new PagePreview("cardPreview"))
    , m_card(makeSpinBox("previewCard", 1, 1, 1))
    , m_status(makeLabel("printStatus"))
    , m_warning(makeLabel("cardWarning", {}, Tone::Problem))
    , m_again(makeButton("playAgain", tr("Play again…")))
    , m_print(makeButton("printWordCards", {}))
    , m_guests(makeButton("guestFiles", tr("For guests…")))
    , m_order(makeButton("printOrder", tr("Print the playing order…")))
    , m_play(makeButton("playWords", tr("Play")))
{
    m_preview->setAccessibleName(tr("The card as it is printed"));
    m_card->setAccessibleName(tr("Card on show"));
    m_card->setWrapping(true);
    m_print->setProperty("primary", true);

    auto* head = new QHBoxLayout;
    head->addWidget(makeHeading(tr("As it is printed")), 1);
    head->addWidget(m_card);
    auto* ways = new QHBoxLayout;
    for (QPushButton* button : {m_guests, m_play, m_again}) {
        button->setProperty("snug", true);
        ways->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(6);
    layout->addLayout(head);
    layout->addWidget(m_preview, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_warning, m_status, m_print, m_order})
        layout->addWidget(widget);
    layout->addLayout(ways);

    connect(m_card, &QSpinBox::valueChanged, this, [this] { showCard(m_editor.game()); });
    connect(m_print, &QPushButton::clicked, this, [this] { m_context.exports.printReport({}); });
    connect(m_order, &QPushButton::clicked, this, [this] { m_context.exports.printReport(PrintDialog::playingOrder); });
    connect(m_guests, &QPushButton::clicked, this, &CardPanel::saveForGuests);
    connect(m_again, &QPushButton::clicked, this, &CardPanel::playAgain);
    connect(m_play, &QPushButton::clicked, this, [this] { m_context.navigator.goTo(PageName::Play); });
    connect(&editor, &WordEditor::changed, this, &CardPanel::refresh);
}

void CardPanel::showDraft(const std::vector<WordRow>& list, int row)
{
    WordGame game = m_editor.game();
    game.list = list;
    const bool isInList = row >= 0 && row < std::ssize(list) && list != m_editor.game().list;
    showCard(game, isInList ? std::optional(keyOf(list[row], game.isMusic)) : std::nullopt);
}

void CardPanel::refresh()
{
    const Match& match = m_editor.match();
    const bool hasCards = m_editor.problem().isEmpty();
    m_rounds = hasCards ? wordCardsOf(match) : std::vector<Lineup>();
    std::erase_if(m_rounds, [](const Lineup& cards) { return cards.empty(); });
    {
        const QSignalBlocker quiet(m_card);
        m_card->setMaximum(m_rounds.empty() ? 1 : asCount(m_rounds.size() * m_rounds.front().size()));
    }
    m_card->setEnabled(hasCards);
    showCard(m_editor.game());

    const PrintingLeft left = hasCards ? printingLeftOf(match) : PrintingLeft();
    const bool isEmpty = m_editor.game().list.empty();
    m_status->setText(hasCards  ? printingStatus(left)
                      : isEmpty ? tr("Type or paste your words, drop pictures here, or start from an example.")
                                : m_editor.problem());
    setTone(m_status, (hasCards || isEmpty) && left.outdated == 0 ? Tone::None : Tone::Problem);
    m_print->setText(left.count > 0 ? tr("Print %Ln card(s)…", nullptr, asCount(left.count)) : tr("Print…"));
    for (QPushButton* button : {m_print, m_guests, m_order, m_play})
        button->setEnabled(!m_rounds.empty());
    m_order->setVisible(m_editor.game().isMusic);
    // Money that has changed hands stays on record, so such a match is run again as a copy.
    m_again->setVisible(match.wordGame() && hasPlay(match) && !countsMoney(match) && m_context.document.isEditable());
}

void CardPanel::showCard(const WordGame& game, const std::optional<std::string>& wanted)
{
    try {
        m_preview->setPrintout(cardOf(game, wanted));
    } catch (const Error&) {
        // Such as a song whose title and artist are too long together, which the status says.
        m_preview->setPrintout({m_preview->printout().paper, 0, {}});
    }
    const QString oldCards =
        playsOnOldCards(m_editor.match())
            ? tr("The round that has begun keeps its earlier cards. The next round, or “Play again”, takes these.")
            : QString();
    const QString oldOrder =
        hasOutdatedOrder(m_editor.match()) ? tr("The playing order has changed. Print it again.") : QString();
    m_warning->setText(joined({m_preview->printout().warning, oldCards, oldOrder}, "\n"));
    m_warning->setVisible(!m_warning->text().isEmpty());
}

Printout CardPanel::cardOf(const WordGame& game, const std::optional<std::string>& wanted) const
{
    const std::vector<Item> items = itemsOf(game);
    const auto typed = static_cast<std::size_t>(
        std::ranges::find(items, wanted, [](const Item& item) { return itemKey(item.text); }) - items.begin());
    const Event& event = m_editor.match().event();
    const auto cut = [&](const CardFormat& format, const CardOnPaper& card) {
        return cutCards({card}, {format.usualHighestBall(), false, format},
                        {event, cardsOnPageFor(event, game.grid, true)}, usualPaper());
    };
    if (m_rounds.empty() || items.size() != m_rounds.front().deck().format().items().size()) {
        const auto [format, card] = draftCard(items, typed < items.size() ? typed : 0, game);
        return cut(format, {card});
    }

    const auto shown = static_cast<Place>(m_card->value() - 1);
    const std::size_t round = std::min<std::size_t>(shown / m_rounds.front().size(), m_rounds.size() - 1);
    const Lineup& cards = m_rounds[round];
    const auto lacksTyped = [&](Place place) {
        return typed < items.size() && !cards.card(place).find(Ball(asCount(typed) + 1));
    };
    Place place = shown % cards.size();
    for (Place tried = 0; tried < cards.size() && lacksTyped(place); ++tried)
        place = tried;
    return cut({game.grid, items}, CardOnPaper::of(cards, place, m_rounds.size() > 1 ? round + 1 : 0));
}

QString CardPanel::printingStatus(const PrintingLeft& left) const
{
    if (left.total == 0)
        return {};
    if (left.count == 0)
        return tr("Every card has been printed or sent.");
    if (left.count == left.total && left.outdated > 0)
        return tr("The cards that you printed or sent no longer match. Print them all again, or change it back.");
    if (left.count == left.total)
        return tr("%Ln card(s) to print.", nullptr, asCount(left.total));

    constexpr std::size_t mostNamed = 4;
    QStringList names;
    for (std::size_t round = 0; round < m_rounds.size(); ++round) {
        const Lineup& lineup = m_rounds[round];
        for (const CardIndex card : left.cards[round].indices()) {
            if (std::cmp_equal(names.size(), mostNamed))
                break;
            const QString name = lineup.holder(card).empty() ? Words::cardInSentence(lineup.deck(), card)
                                                             : Words::shortened(lineup.holder(card));
            names << (m_rounds.size() > 1 ? tr("%1 in round %2").arg(name, Words::number(round + 1)) : name);
        }
    }
    return (left.hasNewWords
                ? tr("New or changed: %1. The other cards stay as they were printed, without the new words.")
                : tr("New or changed: %1. The other cards stay as they were printed."))
        .arg(Words::list(names, left.count));
}

void CardPanel::playAgain()
{
    const QString cleared =
        tr("The players and cards stay. The calls and winners so far are cleared, and Undo brings them back.");
    const QString shuffled =
        m_editor.game().isMusic ? tr("The songs get a new playing order, so print that again.") : QString();
    if (m_context.prompts.ask(
            window(), {tr("Play these games again?"), joined({cleared, shuffled}, " "), {tr("&Start from Round 1")}}))
        m_editor.startAfresh();
}

void CardPanel::saveForGuests()
{
    m_context.attempt(tr("No file was saved"), [this] {
        const Match match = m_editor.match();
        const std::vector<Lineup> rounds = m_rounds;
        std::vector<IndexSet> cards;
        cards.reserve(rounds.size());
        for (const Lineup& round : rounds)
            cards.push_back(round.selection().inPlay);
        if (ui::saveForGuests(m_context, guestsOf(match, rounds), rounds.front().deck().cage(), match.event()))
            notePrinted(m_context.document, edits::markPrinted(match, cards));
    });
}

} // namespace bingo::ui
