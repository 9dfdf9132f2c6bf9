#include "ui/parts/export/card_choices.h"

#include "core/io/label_ranges.h"
#include "core/words/list_items.h"
#include "core/words/paper.h"
#include "ui/document/words.h"
#include "ui/toolkit/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace bingo::ui {

CardChoices::CardChoices(Document& document, const IndexSet& cards, QFormLayout& form)
    : QObject(&form)
    , m_document(document)
    , m_form(form)
    , m_onlyNew(makeCheckBox("onlyNew", {}))
    , m_range(makeLineEdit("range", tr("1-120, 135, or all")))
    , m_cardsOnPage(makeComboBox("cardsOnPage", {"1", "2", "4", "6"}))
    , m_cutMarks(makeCheckBox("cutMarks", tr("Cut &marks"), true))
{
    const bool isAll = (document.deck().onPaper() - cards).empty();
    m_range->setMaxLength(std::numeric_limits<int>::max());
    m_range->setText(isAll ? Words::tr("all") : toQString(writeLabelRanges(cards, document.deck())));
    if (const PrintingLeft left = printingLeftOf(document.match());
        isWordGame() && isAll && left.count > 0 && left.count < left.total) {
        m_new = left.cards;
        m_onlyNew->setText(tr("O&nly the %Ln new or changed card(s)", nullptr, asCount(left.count)));
        m_onlyNew->setChecked(true);
    }
    followDesign();

    form.addRow(tr("C&ards"), m_range);
    form.addRow(QString(), m_onlyNew);
    form.addRow(tr("&On a page"), m_cardsOnPage);
    form.addRow(QString(), m_cutMarks);
    connect(m_range, &QLineEdit::textEdited, m_onlyNew, [this] { m_onlyNew->setChecked(false); });
    connect(m_range, &QLineEdit::textChanged, this, &CardChoices::changed);
    connect(m_cardsOnPage, &QComboBox::currentIndexChanged, this, &CardChoices::changed);
    for (const QCheckBox* box : {m_onlyNew, m_cutMarks})
        connect(box, &QCheckBox::toggled, this, &CardChoices::changed);
}

void CardChoices::setVisible(bool isVisible)
{
    for (QWidget* choice : std::initializer_list<QWidget*>{m_range, m_cardsOnPage, m_cutMarks})
        m_form.setRowVisible(choice, isVisible);
    m_form.setRowVisible(m_onlyNew, isVisible && !m_new.empty());
    m_cutMarks->setEnabled(m_cardsOnPage->currentText().toInt() > 1);
}

void CardChoices::followDesign()
{
    const Deck& deck = m_document.deck();
    m_cardsOnPage->setCurrentText(
        QString::number(cardsOnPageFor(m_document.match().event(), deck.grid(), deck.format().hasItems())));
}

std::vector<Lineup> CardChoices::rounds() const
{
    const Match& match = m_document.match();

    // The cards would be those of an earlier list.
    if (isWordGame())
        std::ignore = formatOf(*match.wordGame());

    std::vector<Lineup> chosen;
    for (const Lineup& all :
         isWordGame() ? wordCardsOf(match) : std::vector{Lineup::onPaper(match, m_document.gameIndex())}) {
        CardSelection cards = all.selection();
        cards.inPlay = cards.inPlay & (m_onlyNew->isChecked() ? m_new[chosen.size()]
                                                              : parseLabelRanges(m_range->text().toStdString(),
                                                                                 all.deck(), cards.holders));
        chosen.emplace_back(all.sharedDeck(), std::move(cards));
    }
    if (std::ranges::all_of(chosen, &Lineup::empty))
        throw Error(tr("there are no cards to print").toStdString());
    return chosen;
}

QString CardChoices::part() const
{
    if (m_onlyNew->isChecked())
        return tr("new");
    return m_range->text() == Words::tr("all") ? QString() : asFileName(Words::shortened(m_range->text()));
}

CardSheetOptions CardChoices::options(const Event& event) const
{
    return {event, m_cardsOnPage->currentText().toInt(), m_cutMarks->isChecked(),
            phones::codesOnPaper(m_document.match(), m_document.deckIndex())};
}

void CardChoices::notePrinted(const QList<int>& pages) const
{
    if (!isWordGame())
        return;
    const std::vector<IndexSet> cards = cardsOnPages(rounds(), m_cardsOnPage->currentText().toInt(), pages);
    ui::notePrinted(m_document, edits::markPrinted(m_document.match(), cards));
}

bool CardChoices::isWordGame() const
{
    const auto& game = m_document.match().wordGame();
    return game && game->hasDealt(m_document.deckIndex());
}

void notePrinted(Document& document, const Edit& edit)
{
    if (!edit.empty() && document.isEditable())
        document.note(CardChoices::tr("Print or send"), edit);
}

} // namespace bingo::ui
