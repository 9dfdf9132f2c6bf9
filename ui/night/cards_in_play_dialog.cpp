#include "ui/night/cards_in_play_dialog.h"

#include "core/io/label_ranges.h"
#include "ui/document/words.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QTreeWidget>

namespace bingo::ui {
namespace {

IndexSet parse(const QLineEdit& field, const Deck& deck)
{
    return parseLabelRanges(field.text().replace(u'–', '-').toStdString(), deck);
}

QString write(const IndexSet& cards, const Deck& deck)
{
    constexpr int mostNamed = 2000;
    const QString text = toQString(writeLabelRanges(cards, deck));
    return cards.size() == deck.size() && text.size() > mostNamed ? "all" : text;
}

} // namespace

CardsInPlayDialog::CardsInPlayDialog(std::shared_ptr<const Deck> deck, IndexSet inPlay, QWidget* parent)
    : QDialog(parent)
    , m_deck(std::move(deck))
    , m_inPlay(std::move(inPlay))
    , m_ranges(makeLineEdit("ranges", tr("1-120, 135, 200-240, or all")))
    , m_outcome(makeLabel("outcome"))
    , m_heldCards(makeLineEdit("heldCards", tr("Cards, such as 1-6")))
    , m_holder(makeLineEdit("holder", tr("Name, or empty for nobody")))
    , m_list(new QTreeWidget)
{
    setWindowTitle(tr("Cards in play"));
    m_ranges->setAccessibleName(tr("Cards in play"));
    m_ranges->setMaxLength(std::numeric_limits<int>::max());
    m_ranges->setText(write(m_inPlay, *m_deck));
    m_heldCards->setAccessibleName(tr("Cards held"));
    m_holder->setAccessibleName(tr("Holder"));
    m_list->setObjectName("holders");
    m_list->setAccessibleName(tr("Holders"));
    m_list->setHeaderLabels({tr("Cards"), tr("Held by")});
    m_list->setRootIsDecorated(false);
    m_list->setColumnWidth(0, lines(this, 11));
    for (CardIndex card = 0; card < m_deck->size(); ++card) {
        if (!m_deck->holder(card).empty())
            m_holders.emplace(card, m_deck->holder(card));
    }

    QPushButton* assign = makeButton("assignHolder", tr("A&ssign"));
    QDialogButtonBox* buttons = makeDialogButtons(this, tr("Apply"));
    m_confirm = buttons->button(QDialogButtonBox::Ok);
    auto* holderRow = new QHBoxLayout;
    holderRow->addWidget(m_heldCards, 2);
    holderRow->addWidget(m_holder, 3);
    holderRow->addWidget(assign);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        makeLabel({}, tr("Only these cards can win, in this game and in the later ones that have not begun.")));
    layout->addWidget(m_ranges);
    layout->addWidget(m_outcome);
    layout->addSpacing(8);
    layout->addWidget(makeHeading(tr("Who holds them (optional)")));
    layout->addLayout(holderRow);
    layout->addWidget(m_list);
    layout->addWidget(buttons);
    resizeInLines(this, 31, 22);

    connect(m_ranges, &QLineEdit::textEdited, this, &CardsInPlayDialog::readRanges);
    connect(assign, &QPushButton::clicked, this, &CardsInPlayDialog::assignHolder);
    connect(m_list, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        m_heldCards->setText(item->text(0));
        m_holder->setText(item->text(1));
    });
    listHolders();
    showOutcome({});
    m_ranges->setFocus(Qt::TabFocusReason);
}

void CardsInPlayDialog::accept()
{
    // Enter in the holder's fields means Assign, and a holder typed but not assigned is not to be lost.
    const bool isTypingHolder = m_heldCards->hasFocus() || m_holder->hasFocus();
    if (m_heldCards->text().trimmed().isEmpty() || (assignHolder() && !isTypingHolder))
        QDialog::accept();
}

void CardsInPlayDialog::readRanges()
{
    QString problem;
    try {
        m_inPlay = parse(*m_ranges, *m_deck);
    } catch (const Error& error) {
        problem = Words::sentence(error.what());
    }
    m_confirm->setEnabled(problem.isEmpty());
    setTone(m_ranges, problem.isEmpty() ? Tone::None : Tone::Problem);
    showOutcome(problem);
}

bool CardsInPlayDialog::assignHolder()
{
    try {
        const std::string name = m_holder->text().simplified().toStdString();
        checkShortText(name);
        const IndexSet cards = parse(*m_heldCards, *m_deck);
        for (const CardIndex card : cards.indices())
            m_holders[card] = name;
        std::erase_if(m_holders, [](const auto& entry) { return entry.second.empty(); });
        // A card that somebody holds has been sold.
        if (!name.empty() && m_confirm->isEnabled()) {
            m_inPlay = m_inPlay | cards;
            m_ranges->setText(write(m_inPlay, *m_deck));
            showOutcome({});
        }
    } catch (const Error& error) {
        showOutcome(Words::sentence(error.what()));
        return false;
    }
    m_heldCards->clear();
    m_holder->clear();
    m_heldCards->setFocus();
    listHolders();
    return true;
}

void CardsInPlayDialog::listHolders()
{
    std::map<std::string, std::vector<IndexSet::Run>> byHolder;
    for (const auto& [card, holder] : m_holders)
        byHolder[holder].push_back({card, card + 1});
    m_list->clear();
    for (auto& [holder, cards] : byHolder)
        m_list->addTopLevelItem(new QTreeWidgetItem({write(IndexSet(std::move(cards)), *m_deck), toQString(holder)}));
}

void CardsInPlayDialog::showOutcome(const QString& problem)
{
    m_outcome->setText(problem.isEmpty()
                           ? tr("%1 of %2 in play").arg(Words::number(m_inPlay.size()), Words::cards(m_deck->size()))
                           : problem);
    setTone(m_outcome, problem.isEmpty() ? Tone::Quiet : Tone::Problem);
}

} // namespace bingo::ui
