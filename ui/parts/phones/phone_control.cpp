#include "ui/parts/phones/phone_control.h"

#include "core/phones/seats.h"
#include "core/phones/spare_cards.h"
#include "ui/document/settings.h"
#include "ui/document/translation.h"
#include "ui/document/words.h"
#include "ui/toolkit/widgets/controls.h"

#include <QApplication>
#include <QFormLayout>
#include <QLineEdit>
#include <QTimer>

namespace bingo::ui {

PhoneControl::PhoneControl(const Context& context, NetworkAccess access)
    : QObject(context.window)
    , m_context(context)
    , m_access(std::move(access))
{
    const Document& document = context.document;
    connect(&document, &Document::deskChanged, this, &PhoneControl::publish);
    // At once, so that these phones never get a page of another match.
    connect(&document, &Document::replacing, this, &PhoneControl::shutDown);
    connect(&document, &Document::replaced, this, &PhoneControl::resume, Qt::QueuedConnection);
    connect(&document, &Document::storageChanged, this, [this] {
        if (isOn())
            remember();
    });
}

PhoneControl::~PhoneControl() = default;

std::vector<platform::Network> PhoneControl::networks() const
{
    std::vector<platform::Network> all = m_access.networks();
    std::ranges::stable_sort(all, {}, &platform::Network::kind);
    return all;
}

void PhoneControl::start(const platform::Network& network)
{
    if (network.kind != platform::Network::Kind::Loopback && !passFirewall())
        return;
    listen(network);
    if (isOn() && phones::lacksPlaces(m_context.document.match()))
        addPlaces(phones::usualPlaces);
}

void PhoneControl::addPlaces(std::size_t players)
{
    Document& document = m_context.document;
    m_context.attempt(tr("No cards were set aside for phones"), [&] {
        Edit edit = m_context.waiter.waitFor(tr("Making cards for phones…"), [&](const Task& task) {
            return edits::addPlaces(document.match(), players, systemRandom()(), task);
        });
        if (phones::joinsAsPlayer(document.match()))
            document.keep({edit});
        else
            document.perform({tr("Set cards aside for phones")},
                             [&edit](const Match&, PrizeIndex) { return std::move(edit); });
    });
}

void PhoneControl::stop()
{
    shutDown();
    remember();
}

void PhoneControl::resume()
{
    const Document& document = m_context.document;
    const std::string address = settings::phonesAddress.get().toStdString();
    const bool isOver = document.isNight() && document.match().desk().is<phase::Goodbye>();
    const bool wasOn =
        !document.session().path().empty() && settings::phonesMatch.get() == fromPath(document.session().path());
    if (isOn() || !wasOn || isOver || !document.isEditable())
        return;
    const std::vector<platform::Network> all = networks();
    if (const auto network = std::ranges::find(all, address, &platform::Network::address); network != all.end())
        listen(*network);
    else
        m_context.remark(tr("Phones are off, because this computer is no longer on their network."));
}

std::optional<Invitation> PhoneControl::invitation() const
{
    if (!isOn())
        return std::nullopt;
    const Match& match = m_context.document.match();
    return Invitation{toQString(m_server->endpoint().url()), toQString(match.phones().wifi),
                      phones::admissionOf(match)};
}

QString PhoneControl::linkOf(const SeatToken& token) const
{
    return isOn() ? toQString(m_server->linkOf(token)) : QString();
}

QString PhoneControl::countOfPhones() const
{
    return isOn() ? tr("%Ln phone(s) connected", nullptr, asCount(m_presence.phones)) : tr("Phones are off");
}

void PhoneControl::revise(const std::function<void(Phones&)>& change)
{
    Phones phones = m_context.document.match().phones();
    change(phones);
    if (phones != m_context.document.match().phones())
        m_context.attempt(tr("That was not changed"), [&] { m_context.document.keep({{change::SetPhones{phones}}}); });
}

QString PhoneControl::nameOf(const SeatToken& token) const
{
    const Match& match = m_context.document.match();
    return toQString(phones::nameOf(match.seats().at(token), match, m_context.document.liveIndex()));
}

void PhoneControl::setStanding(const SeatToken& token, Seat::Standing standing)
{
    m_context.document.perform(
        {toQString(phones::nameOfStep(standing, nameOf(token).toStdString()))},
        [&](const Match& match, PrizeIndex) { return edits::setStanding(match, token, standing); });
}

void PhoneControl::rename(const SeatToken& token)
{
    QDialog dialog(m_context.window);
    dialog.setWindowTitle(tr("Rename a Player"));
    QLineEdit* field = makeLineEdit("playerName", {}, toQString(m_context.document.match().seats().at(token).name));
    field->selectAll();
    auto* form = new QFormLayout(&dialog);
    form->addRow(tr("Name"), field);
    form->addRow(makeDialogButtons(&dialog, tr("Rename")));
    dialog.setMinimumWidth(lines(&dialog, 22));
    runUntilDone(dialog, [&] {
        const QString name = field->text().simplified();
        return m_context.document.perform(
            {.name = tr("Rename a player as %1").arg(name), .isAgreed = true},
            [&](const Match& match, PrizeIndex) { return edits::renameJoiner(match, token, name.toStdString()); });
    });
}

/// False if the user would rather not go on.
bool PhoneControl::passFirewall()
{
    if (!m_access.openFirewall || settings::firewallIsOpenFor.get() == QApplication::applicationFilePath())
        return true;
    const auto answer = m_context.prompts.ask(
        m_context.window,
        {tr("Let phones through the firewall?"),
         tr("Windows keeps other devices out until Bingo Desk is allowed. It will ask for an administrator, once. "
            "Only devices on this computer's own network are let in."),
         {tr("&Let Them Through"), tr("&Go On Without")}});
    if (answer != 0)
        return answer.has_value();
    const bool isOpen = m_access.openFirewall();
    if (isOpen)
        settings::firewallIsOpenFor.set(QApplication::applicationFilePath());
    else
        m_context.prompts.tell(m_context.window, tr("The firewall was not changed"),
                               {tr("An administrator must allow it. Phones are still off.")});
    return isOpen;
}

void PhoneControl::listen(const platform::Network& network)
{
    Document& document = m_context.document;
    const std::uint16_t oldPort = document.match().phones().port;
    const auto later = [this](void (PhoneControl::*slot)()) {
        return [this, slot] { QMetaObject::invokeMethod(this, slot, Qt::QueuedConnection); };
    };
    m_context.attempt(tr("Phones could not be switched on"), [&] {
        auto server =
            web::PhoneServer::onBestPort(network.address, document.match(),
                                         {later(&PhoneControl::takeRequests), later(&PhoneControl::fetchPresence)});
        document.keep({edits::serveOn(document.match(), server->endpoint().port)});
        m_server = std::move(server);
        m_isOnlyHere = network.kind == platform::Network::Kind::Loopback;
    });
    if (!isOn())
        return;
    remember();
    publish();
    if (oldPort != 0 && oldPort != m_server->endpoint().port)
        m_context.prompts.tell(m_context.window, tr("The phones' address has changed"),
                               {tr("Another program has the old one. Signs must be printed again. Players must scan "
                                   "again, and will not see their marks.")});
}

void PhoneControl::shutDown()
{
    m_server.reset();
    m_presence = {};
    publish();
    emit presenceChanged();
}

void PhoneControl::remember() const
{
    settings::phonesMatch.set(isOn() ? fromPath(m_context.document.session().path()) : QString());
    settings::phonesAddress.set(isOn() ? toQString(m_server->endpoint().address) : QString());
}

void PhoneControl::publish()
{
    const Document& document = m_context.document;
    if (isOn())
        m_server->publish(document.match(), document.liveIndex(), document.roomPage(),
                          QLocale::languageToCode(Translation::current()).toStdString());
    if (const auto now = invitation(); std::exchange(m_invitation, now) != now)
        emit changed();
}

void PhoneControl::takeRequests()
{
    Document& document = m_context.document;
    if (!isOn())
        return;
    if (document.isBusy())
        return QTimer::singleShot(std::chrono::milliseconds(100), this, &PhoneControl::takeRequests);

    // An open dialog counts on the cards staying as they are. The phone asks again by itself.
    const auto joins = QApplication::activeModalWidget() != nullptr ? phones::Joins::PutOff : phones::Joins::Taken;
    const std::vector<phones::Request> requests = m_server->takeRequests();
    std::vector<phones::Reply> replies(requests.size(), phones::Refusal::Busy);
    try {
        phones::Received received =
            phones::receive(document.match(), document.liveIndex(), requests, systemRandom(), joins);
        document.keep(received.deed);
        replies = std::move(received.replies);
    } catch (const std::exception& error) {
        m_context.remark(Words::sentence(error.what()));
    }
    if (isOn())
        m_server->answer(std::move(replies));
}

void PhoneControl::fetchPresence()
{
    if (!isOn())
        return;
    m_server->fetchPresence([this](web::Presence presence) {
        QMetaObject::invokeMethod(this, [this, presence = std::move(presence)] {
            m_presence = isOn() ? presence : web::Presence();
            emit presenceChanged();
        });
    });
}

} // namespace bingo::ui
