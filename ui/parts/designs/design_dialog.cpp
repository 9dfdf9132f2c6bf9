#include "ui/parts/designs/design_dialog.h"

#include "core/model/limits.h"
#include "ui/document/typed_work.h"
#include "ui/document/words.h"
#include "ui/parts/designs/design_panel.h"
#include "ui/parts/paper/book_sheets.h"
#include "ui/parts/paper/card_sheets.h"
#include "ui/parts/paper/page_preview.h"
#include "ui/toolkit/widgets/controls.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace bingo::ui {

void DesignDialog::run(const Context& context)
{
    DesignDialog dialog(context);
    runUntilDone(dialog, [&] {
        return context.document.perform({tr("Change the design")}, [&dialog](const Match& match, PrizeIndex) {
            return dialog.m_event == match.event() ? Edit() : Edit{change::SetEvent{dialog.m_event}};
        });
    });
}

DesignDialog::DesignDialog(const Context& context)
    : QDialog(context.window)
    , m_document(context.document)
    , m_event(context.document.match().event())
    , m_panel(new DesignPanel(context))
    , m_preview(new PagePreview("designPreview"))
{
    setWindowTitle(tr("Design of the cards"));
    QLineEdit* title = makeLineEdit("title", tr("Printed on the cards"), toQString(m_event.title));
    title->setMaxLength(limits::labelCharacters);
    auto* head = new QFormLayout;
    head->addRow(tr("&Title"), title);

    auto* layout = new QGridLayout(this);
    layout->setSpacing(10);
    layout->addLayout(head, 0, 0);
    layout->addWidget(m_panel, 1, 0);
    layout->addWidget(m_preview, 0, 1, 2, 1);
    layout->addWidget(makeDialogButtons(this, tr("&Apply")), 2, 0, 1, 2);
    layout->setColumnStretch(0, 3);
    layout->setColumnStretch(1, 2);
    resizeInLines(this, 54, 33);

    connect(title, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_event.title = text.simplified().toStdString();
        refresh();
    });
    connect(m_panel, &DesignPanel::changed, this, [this](const Event& event) {
        m_event = event;
        setHoldsWork(this, true);
        refresh();
    });
    protectTypedWork(this);
    refresh();
}

void DesignDialog::refresh()
{
    const Deck& deck = m_document.deck();
    m_panel->setEvent(m_event, deck.grid(), deck.format().hasItems());
    if (deck.binding() != nullptr && deck.size() > 0) {
        m_preview->setPrintout(
            bookSheets(m_document.match(), {m_event, IndexSet::of(0), IndexSet::of(0)}, usualPaper()));
        return;
    }
    const int onPage = cardsOnPageFor(m_event, deck.grid(), deck.format().hasItems());
    CardSelection cards = m_document.stage().cards;
    cards.inPlay = IndexSet::range(0, std::min<std::size_t>(deck.size(), onPage));
    m_preview->setPrintout(
        cardSheets({Lineup(m_document.match().deck(m_document.deckIndex()), cards)}, {m_event, onPage}, usualPaper()));
}

} // namespace bingo::ui
