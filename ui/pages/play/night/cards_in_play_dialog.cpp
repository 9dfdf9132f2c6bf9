#include "ui/pages/play/night/cards_in_play_dialog.h"

#include "core/edit/consequence.h"
#include "core/io/label_ranges.h"
#include "core/text/unicode.h"
#include "ui/document/typed_work.h"
#include "ui/document/words.h"
#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QTreeWidget>

namespace bingo::ui {
namespace {

IndexSet parse(const QLineEdit& field, const Deck& deck)
{
    const IndexSet cards = parseLabelRanges(field.text().toStdString(), deck);
    if (cards.size() < deck.size() && cards.meets(deck.forPhones()))
        throw Error(CardsInPlayDialog::tr("cards %1 are for phones, and are changed on the Phones page")
                        .arg(toQString(writeLabelRanges(deck.forPhones(), deck)))
                        .toStdString());
    return cards - deck.forPhones();
}

QString write(const IndexSet& cards, const Deck& deck)
{
    constexpr int mostNamed = 2000;
    const QString text = toQString(writeLabelRanges(cards, deck));
    return cards == deck.onPaper() && text.size() > mostNamed ? Words::tr("all") : text;
}

} // namespace

CardsInPlayDialog::CardsInPlayDialog(Document& document, QWidget* parent)
    : QDialog(parent)
    , m_document(document)
    , m_deck(document.match().deck(document.deckIndex()))
    , m_scope(new ScopePicker(document, CardAspect::Holders))
    , m_ranges(makeLineEdit("ranges", tr("1-120, 135, 200-240, or all")))
    , m_outcome(makeLabel("outcome"))
    , m_change(makeLabel("change", {}, Tone::Quiet))
    , m_heldCards(makeLineEdit("heldCards", tr("Cards, such as 1-6")))
    , m_holder(makeLineEdit("holder", tr("Name, or empty for nobody")))
    , m_list(new QTreeWidget)
{
    setWindowTitle(tr("Cards in play"));
    m_ranges->setAccessibleName(tr("Cards in play"));
    m_ranges->setMaxLength(std::numeric_limits<int>::max());
    m_heldCards->setAccessibleName(tr("Cards held"));
    m_holder->setAccessibleName(tr("Holder"));
    m_list->setObjectName("holders");
    m_list->setAccessibleName(tr("Holders"));
    m_list->setHeaderLabels({tr("Cards"), tr("Held by")});
    m_list->setRootIsDecorated(false);
    m_list->setColumnWidth(0, lines(this, 11));

    QPushButton* assign = makeButton("assignHolder", tr("A&ssign"));
    QDialogButtonBox* buttons = makeDialogButtons(this, tr("Apply"));
    m_confirm = buttons->button(QDialogButtonBox::Ok);
    auto* holderRow = new QHBoxLayout;
    holderRow->addWidget(m_heldCards, 2);
    holderRow->addWidget(m_holder, 3);
    holderRow->addWidget(assign);
    auto* layout = new QVBoxLayout(this);
    auto* outcomeRow = new QHBoxLayout;
    outcomeRow->addWidget(m_outcome, 1);
    outcomeRow->addWidget(m_change, 1);
    m_change->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    layout->addWidget(makeLabel({}, m_deck->forPhones().empty()
                                        ? tr("Only these cards can win.")
                                        : tr("Only these paper cards can win, and those on phones.")));
    layout->addWidget(m_ranges);
    layout->addLayout(outcomeRow);
    layout->addSpacing(8);
    layout->addWidget(makeHeading(tr("Who holds them (optional)")));
    layout->addLayout(holderRow);
    layout->addWidget(m_list);
    layout->addWidget(m_scope);
    layout->addWidget(buttons);
    resizeInLines(this, 31, 24);
    protectTypedWork(this);

    connect(m_ranges, &QLineEdit::textEdited, this, &CardsInPlayDialog::readRanges);
    connect(assign, &QPushButton::clicked, this, &CardsInPlayDialog::assignHolder);
    connect(m_list, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        m_heldCards->setText(item->text(0));
        m_holder->setText(item->text(1));
    });
    connect(m_scope, &ScopePicker::changed, this, &CardsInPlayDialog::startFromScope);
    startFromScope();
    m_ranges->setFocus(Qt::TabFocusReason);
}

void CardsInPlayDialog::startFromScope()
{
    if (m_isEdited) {
        readRanges();
        return;
    }
    m_sales = edits::Sales::of(m_document.match(), scope());
    m_ranges->setText(write(m_sales.inPlay, *m_deck));
    listHolders();
    showOutcome({});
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
    m_isEdited = true;
    QString problem;
    try {
        m_sales.inPlay = parse(*m_ranges, *m_deck);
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
        m_sales.assign(parse(*m_heldCards, *m_deck), name);
        m_isEdited = true;
        // Ranges that cannot be read yet are still being typed.
        if (m_confirm->isEnabled()) {
            m_ranges->setText(write(m_sales.inPlay, *m_deck));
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
    m_list->clear();
    const auto byName = m_sales.holders.byName();
    std::vector<std::pair<std::string, IndexSet>> holders(byName.begin(), byName.end());
    std::ranges::sort(holders, unicode::countsBefore, &std::pair<std::string, IndexSet>::first);
    for (const auto& [holder, cards] : holders)
        m_list->addTopLevelItem(new QTreeWidgetItem({write(cards, *m_deck), toQString(holder)}));
}

void CardsInPlayDialog::showOutcome(const QString& problem)
{
    m_outcome->setText(
        problem.isEmpty()
            ? tr("%1 of %2 in play").arg(Words::number(m_sales.inPlay.size()), Words::cards(m_deck->onPaper().size()))
            : problem);
    setTone(m_outcome, problem.isEmpty() ? Tone::Quiet : Tone::Problem);
    m_change->setVisible(problem.isEmpty());
    showChange();
}

void CardsInPlayDialog::showChange()
{
    const Match& match = m_document.match();
    IndexSet entering;
    IndexSet leaving;
    for (const GameEffect& effect : consequenceOf(match, edits::setSales(match, scope(), m_sales)).games) {
        entering = entering | effect.entering;
        leaving = leaving | effect.leaving;
    }
    setTone(m_change, leaving.empty() ? Tone::Quiet : Tone::Problem);
    m_confirm->setText(leaving.empty() ? tr("Apply") : tr("Take out %1").arg(Words::cards(leaving.size())));
    m_change->setText(
        entering.empty() && leaving.empty()
            ? QString()
            : tr("Coming in: %1 · going out: %2").arg(Words::number(entering.size()), Words::number(leaving.size())));
}

} // namespace bingo::ui
