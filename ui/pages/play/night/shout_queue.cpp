#include "ui/pages/play/night/shout_queue.h"

#include "core/desk/check_prompt.h"
#include "core/night/words.h"
#include "core/phones/seats.h"
#include "ui/document/words.h"
#include "ui/pages/play/night/desk_actions.h"
#include "ui/parts/phones/phone_control.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"

#include <QGridLayout>
#include <QMenu>

namespace bingo::ui {

ShoutQueue::ShoutQueue(const PageContext& context, DeskActions& desk, QWidget* parent)
    : QWidget(parent)
    , m_document(context.document)
    , m_phones(context.phones)
    , m_desk(desk)
    , m_count(makeButton("phonesConnected", {}))
    , m_heading(makeHeading(tr("Bingo! from phones")))
    , m_others(makeLabel("otherShouts", {}, Tone::Quiet))
{
    constexpr std::size_t mostRows = 3;
    m_count->setProperty("link", true);
    m_count->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 4);
    layout->setSpacing(4);
    layout->addWidget(m_heading);
    while (m_rows.size() < mostRows)
        layout->addWidget(m_rows.emplace_back(makeRow(m_rows.size())).frame);
    layout->addWidget(m_others);
    // Last, where it stays while the claims above it come and go.
    layout->addWidget(m_count);

    connect(m_count, &QPushButton::clicked, this,
            [&navigator = context.navigator] { navigator.goTo(PageName::Phones); });
    connect(&m_document, &Document::deskChanged, this, &ShoutQueue::refresh);
    connect(&m_phones, &PhoneControl::changed, this, &ShoutQueue::refresh);
    connect(&m_phones, &PhoneControl::presenceChanged, this, [this] { m_count->setText(m_phones.countOfPhones()); });
    refresh();
}

ShoutQueue::Row ShoutQueue::makeRow(std::size_t place)
{
    const auto named = [place](const char* name) { return name + QString::number(place + 1); };
    const Row row{new QFrame, makeLabel(named("shoutWho")), makeLabel(named("shoutVerdict")),
                  makeButton(named("checkShout"), tr("Check"))};
    QToolButton* more = makeSmallButton(named("moreForShout"), "…", tr("Mute, remove or dismiss"));
    row.who->setFont(scaled(font(), 1, true));
    row.check->setProperty("snug", true);
    for (QWidget* button : std::initializer_list<QWidget*>{row.check, more})
        button->setFocusPolicy(Qt::TabFocus);

    auto* layout = new QGridLayout(row.frame);
    layout->setContentsMargins(8, 4, 4, 4);
    layout->setSpacing(2);
    layout->addWidget(row.who, 0, 0, 1, 3);
    layout->addWidget(row.verdict, 1, 0);
    layout->addWidget(row.check, 1, 1);
    layout->addWidget(more, 1, 2);
    layout->setColumnStretch(0, 1);

    connect(row.check, &QPushButton::clicked, this,
            [this, place] { m_desk.take(desk::CheckShout{m_queue.at(place).seat}); });
    connect(more, &QToolButton::clicked, this, [this, place, more] { offerMore(m_queue.at(place).seat, more); });
    return row;
}

void ShoutQueue::offerMore(const SeatToken& seat, QWidget* button)
{
    // The queue may move on while the menu is open, so each command names its phone.
    const QString name = withoutMnemonics(Words::shortened(m_phones.nameOf(seat)));
    auto* menu = new QMenu(this);
    menu->setObjectName("shoutMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Mute the Phone of %1").arg(name), this,
                    [this, seat] { m_phones.setStanding(seat, Seat::Standing::Muted); });
    menu->addAction(tr("&Remove the Phone of %1").arg(name), this,
                    [this, seat] { m_phones.setStanding(seat, Seat::Standing::Removed); });
    if (!m_document.match().seats().at(seat).name.empty())
        menu->addAction(tr("Rename…"), this, [this, seat] { m_phones.rename(seat); });
    menu->addAction(tr("&Dismiss This Claim"), this, [this, seat] {
        m_document.perform({tr("Dismiss the claim of %1").arg(m_phones.nameOf(seat))},
                           [&seat](const Match& match, PrizeIndex) { return edits::dismissShout(match, seat); });
    });
    menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
}

void ShoutQueue::refresh()
{
    const Match& match = m_document.match();
    m_queue = desk::waitingShouts(match);
    emit occupied(!m_queue.empty());
    setVisible(m_phones.isOn() || !m_queue.empty());
    m_count->setText(m_phones.countOfPhones());
    m_heading->setVisible(!m_queue.empty());

    // The room's preview needs the rest of a low window.
    const std::size_t shown = std::min(m_queue.size(), window()->height() < lines(this, 40) ? 1 : m_rows.size());
    for (std::size_t place = 0; place < m_rows.size(); ++place) {
        const Row& row = m_rows[place];
        row.frame->setVisible(place < shown);
        if (place >= shown)
            continue;
        const desk::Judgement& judgement = m_queue[place].judgement;
        const bool isNotYet = judgement.best().verdict == Verdict::NotYet;
        row.who->setText(toQString(words::cards(judgement.undecided.empty() ? judgement.cards() : judgement.undecided,
                                                match, judgement.prize)));
        row.verdict->setText(isNotYet ? tr("Needs %1 more").arg(judgement.best().missing.size())
                                      : toQString(desk::verdictOn(judgement, match)));
        row.check->setEnabled(m_document.isEditable());
        setTone(row.frame, judgement.mayAccept ? Tone::Winner : (m_queue[place].isUrgent ? Tone::Alarm : Tone::Plain));
    }
    m_others->setText(tr("%Ln more after these", nullptr, asCount(m_queue.size() - shown)));
    m_others->setVisible(m_queue.size() > shown);
}

} // namespace bingo::ui
