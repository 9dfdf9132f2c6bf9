#include "ui/night/screen_waker.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QGuiApplication>
#include <QUuid>

namespace bingo::ui {

ScreenWaker::ScreenWaker(QObject* parent)
    : QObject(parent)
    , m_connection(QUuid::createUuid().toString())
{
    // With no address, the bus library would try to start a session bus, which can take seconds.
    if (!qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS"))
        return;
    const QString service = "org.freedesktop.ScreenSaver";
    QDBusMessage request = QDBusMessage::createMethodCall(service, "/org/freedesktop/ScreenSaver", service, "Inhibit");
    request << QGuiApplication::applicationDisplayName() << tr("The flashboard is on show");
    QDBusConnection::connectToBus(QDBusConnection::SessionBus, m_connection).send(request);
}

ScreenWaker::~ScreenWaker()
{
    QDBusConnection::disconnectFromBus(m_connection);
}

} // namespace bingo::ui
