#include "ui/pages/phones/joining_panel.h"

#include "core/phones/codes.h"
#include "core/phones/seats.h"
#include "core/phones/spare_cards.h"
#include "ui/document/words.h"
#include "ui/parts/phones/phone_control.h"
#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFormLayout>
#include <QSpinBox>

namespace bingo::ui {

JoiningPanel::JoiningPanel(const PageContext& context, QWidget* parent)
    : QWidget(parent)
    , m_document(context.document)
    , m_phones(context.phones)
    , m_wayIn(makeLabel("wayIn", {}, Tone::Quiet))
    , m_open(makeCheckBox("joiningOpen", tr("Joining is open")))
    , m_room(makeLabel("placesLeft"))
    , m_more(makeButton("addPlaces", tr("Make room for %1 more").arg(phones::usualPlaces)))
    , m_paper(makeLabel("paperInPlay"))
    , m_noPaper(makeButton("takePaperOut", tr("Nobody plays on paper")))
    , m_cardsRow(new QWidget)
    , m_cardsEach(makeSpinBox("cardsEach", 1, Phones::mostCardsEach, 1))
    , m_marksItself(makeCheckBox("marksItself", tr("Phones mark by themselves")))
    , m_stop(makeButton("stopPhones", tr("Switch phones off")))
{
    auto* cards = new QFormLayout(m_cardsRow);
    cards->setContentsMargins({});
    cards->setRowWrapPolicy(QFormLayout::WrapLongRows);
    cards->addRow(tr("Cards for each new player"), m_cardsEach);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 12, 14, 10);
    layout->setSpacing(8);
    for (QWidget* part : std::initializer_list<QWidget*>{makeHeading(tr("Joining")), m_wayIn, m_open, m_cardsRow,
                                                         m_room, m_more, m_paper, m_noPaper})
        layout->addWidget(part);
    layout->addSpacing(lines(this, 0.6));
    layout->addWidget(makeHeading(tr("Marking")));
    layout->addWidget(m_marksItself);
    layout->addWidget(makeLabel({}, tr("Otherwise players tap each call, as on paper."), Tone::Quiet));
    layout->addStretch();
    layout->addWidget(m_stop);

    connect(m_open, &QCheckBox::clicked, this,
            [this](bool isOpen) { m_phones.revise([isOpen](Phones& phones) { phones.isJoiningOpen = isOpen; }); });
    connect(m_marksItself, &QCheckBox::clicked, this,
            [this](bool does) { m_phones.revise([does](Phones& phones) { phones.marksItself = does; }); });
    connect(m_cardsEach, &QSpinBox::valueChanged, this,
            [this](int count) { m_phones.revise([count](Phones& phones) { phones.cardsEach = count; }); });
    connect(m_more, &QPushButton::clicked, this, [this] { m_phones.addPlaces(phones::usualPlaces); });
    connect(m_noPaper, &QPushButton::clicked, this, [this] {
        m_document.perform({tr("Take the paper cards out of play")},
                           [](const Match& match, PrizeIndex) { return edits::takePaperOut(match); });
    });
    connect(m_stop, &QPushButton::clicked, &m_phones, &PhoneControl::stop);
    connect(&m_document, &Document::deskChanged, this, &JoiningPanel::refresh);
    connect(&m_phones, &PhoneControl::changed, this, &JoiningPanel::refresh);
}

void JoiningPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    refresh();
}

void JoiningPanel::refresh()
{
    if (!isVisible())
        return;
    const Match& match = m_document.match();
    const bool isByName = !phones::usesCodes(match);
    setEnabled(m_document.isEditable());
    m_wayIn->setText(wayIn());
    m_open->setVisible(isByName);
    m_open->setChecked(match.phones().isJoiningOpen);
    m_cardsRow->setVisible(isByName && !phones::joinsAsPlayer(match));
    m_cardsEach->setValue(asCount(match.phones().cardsEach));
    for (QWidget* part : std::initializer_list<QWidget*>{m_room, m_more})
        part->setVisible(isByName && m_phones.isOn());
    m_room->setText(room());
    setTone(m_room, phones::placesLeft(match) == 0 ? Tone::Problem : Tone::None);
    const auto next = isByName && !phones::joinsAsPlayer(match) ? phones::firstWaitingGame(match) : std::nullopt;
    const std::size_t paper = next ? (match.stageOf(*next).cards.inPlay & match.deckOf(*next).onPaper()).size() : 0;
    m_paper->setText(tr("%Ln paper card(s) are in play too.", nullptr, asCount(paper)));
    for (QWidget* part : std::initializer_list<QWidget*>{m_paper, m_noPaper})
        part->setVisible(paper > 0 && m_phones.isOn());
    m_marksItself->setChecked(match.phones().marksItself);
    m_stop->setVisible(m_phones.isOn());
}

QString JoiningPanel::wayIn() const
{
    const Match& match = m_document.match();
    if (phones::usesCodes(match))
        return tr("Each book or card has a phone code. It is printed on it, and the Door page shows it. It opens "
                  "those cards once they are sold.");
    if (phones::joinsAsPlayer(match))
        return tr("Whoever types a name becomes a player, from the next game if one has begun.");
    return tr("Whoever types a name gets a card that is set aside for phones, and is never printed. It plays from "
              "the next game if one has begun.");
}

QString JoiningPanel::room() const
{
    const Match& match = m_document.match();
    if (!phones::joinsAsPlayer(match) && !phones::firstWaitingGame(match))
        return tr("The last game has begun, so nobody can join.");
    const std::size_t left = phones::placesLeft(match);
    return left == 0 ? tr("There is no room for anybody else.")
                     : tr("There is room for %Ln more player(s).", nullptr, asCount(left));
}

} // namespace bingo::ui
