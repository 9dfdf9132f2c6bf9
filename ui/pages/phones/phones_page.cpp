#include "ui/pages/phones/phones_page.h"

#include "ui/pages/phones/invitation_panel.h"
#include "ui/pages/phones/joining_panel.h"
#include "ui/pages/phones/seats_panel.h"
#include "ui/pages/tool_bar.h"
#include "ui/parts/phones/phone_control.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>
#include <QMenu>
#include <QScrollArea>
#include <QStackedWidget>

namespace bingo::ui {
namespace {

class PhonesCommand : public ActionGroup {
public:
    PhonesCommand(const Context& context, std::function<void()> run)
        : ActionGroup(context)
        , action(addAction({"phones", PhonesPage::tr("Phones…"), Needs::EditableMatch}, std::move(run)))
    {
        action->setIconText(PhonesPage::tr("Phones"));
        keepTo({Job::Scored, Job::Night}, {action});
    }

    QAction* action;
};

} // namespace

PhonesPage::PhonesPage(const PageContext& context, QWidget* parent)
    : Page(parent)
    , m_phones(context.phones)
    , m_invitation(new InvitationPanel(context))
    , m_side(new JoiningPanel(context))
    , m_command((new PhonesCommand(context, [this, &navigator = context.navigator] {
                    if (!m_phones.isOn())
                        m_invitation->offerNetworks();
                    navigator.goToUncovered(PageName::Phones);
                }))->action)
{
    auto* below = new QStackedWidget;
    below->addWidget(new SeatsPanel(context));
    below->addWidget(makeHelp());
    below->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(m_invitation);
    layout->addWidget(below, 1);
    layout->addStretch();

    const auto showBelow = [this, below] { below->setVisible(m_phones.isOn()); };
    connect(m_invitation, &InvitationPanel::helpToggled, below, &QStackedWidget::setCurrentIndex);
    connect(&m_phones, &PhoneControl::changed, this, showBelow);
    connect(&m_phones, &PhoneControl::changed, this, &Page::useChanged);
    showBelow();
}

void PhonesPage::addCommands(const CommandPlaces& places)
{
    places.view.addAction(m_command);
    places.tools.addTools({{m_command, "phones"}});
}

bool PhonesPage::isInUse() const
{
    return m_phones.isOn();
}

QWidget* PhonesPage::firstFocus() const
{
    return m_invitation->firstFocus();
}

QWidget* PhonesPage::makeHelp()
{
    const std::initializer_list<std::pair<QString, QString>> causes{
        {tr("It is on another network"),
         tr("The phone must be on the same Wi-Fi as this computer. If this computer has changed networks, switch "
            "phones off and on again.")},
        {tr("It is using mobile data"),
         tr("A phone may ignore a Wi-Fi that has no internet. Switch its mobile data off, and any VPN, and choose to "
            "stay connected if it asks.")},
        {tr("It is a guest network"),
         tr("Guest Wi-Fi, and that of many schools and hotels, keeps devices apart. Use the main network, or bring a "
            "router of your own. It needs no internet.")},
        {tr("The firewall keeps it out"),
         tr("If the address opens in a browser on this computer but on no phone, allow Bingo Desk in this computer's "
            "firewall.")},
        {tr("There are too many for the router"),
         tr("If only the first phones get in, the Wi-Fi is full. The hotspot of Windows takes 8, and a home router a "
            "few dozen. Give the others paper.")}};

    auto* list = new QWidget;
    auto* layout = new QVBoxLayout(list);
    layout->setSpacing(2);
    for (const auto& [cause, remedy] : causes) {
        QLabel* heading = makeLabel({}, cause);
        heading->setFont(scaled(list->font(), 1, true));
        layout->addWidget(heading);
        layout->addWidget(makeLabel({}, remedy));
        layout->addSpacing(lines(list, 0.4));
    }
    layout->addStretch();
    auto* help = new QScrollArea;
    help->setObjectName("connectionHelp");
    help->setAccessibleName(tr("Why a phone cannot connect"));
    help->setWidgetResizable(true);
    help->setWidget(list);
    return help;
}

} // namespace bingo::ui
