#include "ui/pages/phones/invitation_panel.h"

#include "ui/document/words.h"
#include "ui/pages/phones/qr_view.h"
#include "ui/parts/export/export_actions.h"
#include "ui/parts/export/print_dialog.h"
#include "ui/parts/phones/phone_control.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace bingo::ui {
namespace {

using Kind = platform::Network::Kind;

QString titleOf(const platform::Network& network)
{
    if (network.kind == Kind::Loopback)
        return InvitationPanel::tr("This computer only, to try it out");
    return (network.kind == Kind::Wireless ? InvitationPanel::tr("Wi-Fi: %1 (%2)")
                                           : InvitationPanel::tr("Cable or other: %1 (%2)"))
        .arg(toQString(network.name), toQString(network.address));
}

} // namespace

InvitationPanel::InvitationPanel(const PageContext& context, QWidget* parent)
    : QWidget(parent)
    , m_document(context.document)
    , m_phones(context.phones)
    , m_network(makeComboBox("network", {}))
    , m_networkNote(makeLabel("networkNote", {}, Tone::Quiet))
    , m_start(makeButton("startPhones", tr("Switch phones on")))
    , m_code(new QrView)
    , m_address(makeLabel("phoneAddress"))
    , m_board(makeLabel("boardAddress", {}, Tone::Quiet))
    , m_reach(makeLabel("phoneReach", tr("No phone can reach this address. It opens only on this computer."),
                        Tone::Problem))
    , m_wifi(makeLineEdit("wifiName", tr("For the sign and the screen")))
    , m_count(makeLabel("phoneCount"))
    , m_showRoom(makeButton("showRoom", tr("Show the room")))
    , m_off(makeOffPart())
    , m_on(makeOnPart(context))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_off);
    layout->addWidget(m_on);
    connect(&m_phones, &PhoneControl::changed, this, &InvitationPanel::refresh);
    connect(&m_phones, &PhoneControl::presenceChanged, this, [this] { m_count->setText(m_phones.countOfPhones()); });
    refresh();
}

QWidget* InvitationPanel::firstFocus() const
{
    return m_phones.isOn() ? m_showRoom : m_start;
}

void InvitationPanel::offerNetworks()
{
    listNetworks();
    if (std::ranges::count_if(m_networks, [](const auto& network) { return network.kind != Kind::Loopback; }) == 1)
        m_phones.start(m_networks.front());
}

void InvitationPanel::showEvent(QShowEvent* event)
{
    listNetworks();
    QWidget::showEvent(event);
}

QWidget* InvitationPanel::makeOffPart()
{
    QLabel* title = makeLabel({}, tr("Let players use their phones"));
    title->setFont(scaled(font(), 1.4, true));
    QPushButton* again = makeButton("listNetworks", tr("Look again"));
    m_start->setProperty("primary", true);
    m_network->setAccessibleName(tr("Network"));

    auto* choice = new QHBoxLayout;
    choice->addWidget(m_network, 1);
    choice->addWidget(again);
    auto* part = new QWidget;
    auto* layout = new QVBoxLayout(part);
    layout->setSpacing(10);
    layout->addWidget(title);
    layout->addWidget(makeLabel({}, tr("This computer serves the cards and the board to the phones on its own Wi-Fi. "
                                       "Nobody needs the internet, an app or an account, and paper plays alongside.")));
    layout->addWidget(m_networkNote);
    layout->addLayout(choice);
    layout->addWidget(m_start, 0, Qt::AlignLeft);

    connect(again, &QPushButton::clicked, this, &InvitationPanel::listNetworks);
    connect(m_start, &QPushButton::clicked, this, [this] { m_phones.start(m_networks.at(m_network->currentIndex())); });
    return part;
}

QWidget* InvitationPanel::makeOnPart(const PageContext& context)
{
    m_address->setFont(scaled(font(), 1.3, true));
    m_address->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_count->setFont(scaled(font(), 1.15, true));
    m_code->setFixedSize(lines(this, 10.5), lines(this, 10.5));
    m_wifi->setMaxLength(64);
    QPushButton* sign = makeButton("printSign", tr("Print a sign…"));
    QPushButton* help = makeButton("cannotConnect", tr("A phone cannot connect?"));
    help->setProperty("link", true);
    help->setCheckable(true);

    auto* wifi = new QFormLayout;
    wifi->addRow(tr("Wi-Fi name"), m_wifi);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_showRoom);
    buttons->addWidget(sign);
    buttons->addStretch();
    auto* facts = new QVBoxLayout;
    facts->addWidget(m_address);
    facts->addWidget(m_board);
    facts->addWidget(m_reach);
    facts->addLayout(wifi);
    facts->addWidget(m_count);
    facts->addLayout(buttons);
    facts->addWidget(help, 0, Qt::AlignLeft);
    auto* part = new QWidget;
    auto* layout = new QHBoxLayout(part);
    layout->setContentsMargins({});
    layout->setSpacing(16);
    layout->addWidget(m_code, 0, Qt::AlignTop);
    layout->addLayout(facts, 1);

    connect(m_wifi, &QLineEdit::textEdited, this, [this](const QString& name) {
        m_phones.revise([&name](Phones& phones) { phones.wifi = name.simplified().toStdString(); });
    });
    connect(m_showRoom, &QPushButton::clicked, &m_phones, &PhoneControl::roomWanted);
    connect(sign, &QPushButton::clicked, this,
            [&exports = context.exports] { exports.printReport(PrintDialog::sign); });
    connect(help, &QPushButton::toggled, this, [this, help](bool isWanted) {
        help->setText(isWanted ? tr("Back to the players") : tr("A phone cannot connect?"));
        emit helpToggled(isWanted);
    });
    connect(&m_phones, &PhoneControl::changed, help,
            [this, help] { help->setChecked(help->isChecked() && m_phones.isOn()); });
    return part;
}

void InvitationPanel::listNetworks()
{
    m_networks = m_phones.networks();
    m_network->clear();
    for (const platform::Network& network : m_networks)
        m_network->addItem(titleOf(network));
    const bool hasNone = m_networks.empty() || m_networks.front().kind == Kind::Loopback;
    m_networkNote->setText(hasNone ? tr("This computer is on no network. Connect it to the Wi-Fi, and look again.")
                                   : tr("Choose the network that the phones are on."));
    setTone(m_networkNote, hasNone ? Tone::Problem : Tone::Quiet);
    m_start->setEnabled(!m_networks.empty() && m_document.isEditable());
}

void InvitationPanel::refresh()
{
    const auto invitation = m_phones.invitation();
    (invitation ? m_off : m_on)->hide();
    (invitation ? m_on : m_off)->show();
    if (!invitation)
        return;
    m_code->setText(invitation->url);
    m_address->setText(invitation->url);
    m_board->setText(tr("For a television: %1").arg(invitation->url + "board"));
    m_reach->setVisible(m_phones.isOnlyHere());
    m_count->setText(m_phones.countOfPhones());
    if (m_wifi->text().simplified() != invitation->wifi)
        m_wifi->setText(invitation->wifi);
}

} // namespace bingo::ui
