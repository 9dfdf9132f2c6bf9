#include "ui/room/screen_waker.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QGuiApplication>
#include <QTimer>
#include <QUuid>

#include <array>

namespace bingo::ui {

namespace {

struct Service {
    const char* name;
    const char* path;
    const char* interface;
};

/// Most desktops have the first, and Xfce the second.
constexpr std::array services{
    Service{"org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver", "org.freedesktop.ScreenSaver"},
    Service{"org.freedesktop.PowerManagement", "/org/freedesktop/PowerManagement/Inhibit",
            "org.freedesktop.PowerManagement.Inhibit"}};

} // namespace

ScreenWaker::ScreenWaker(QObject* parent)
    : QObject(parent)
    , m_connection(QUuid::createUuid().toString())
{
    QTimer::singleShot(0, this, [this] { ask(0); });
}

ScreenWaker::~ScreenWaker()
{
    qDeleteAll(findChildren<QDBusPendingCallWatcher*>());
    QDBusConnection::disconnectFromBus(m_connection);
}

void ScreenWaker::ask(std::size_t service)
{
    // With no address, the bus library would try to start a session bus, which can take seconds.
    if (service == services.size() || !qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS")) {
        emit refused();
        return;
    }
    const auto [name, path, interface] = services.at(service);
    QDBusMessage request = QDBusMessage::createMethodCall(name, path, interface, "Inhibit");
    request << QGuiApplication::applicationDisplayName() << tr("The flashboard is on show");
    const QDBusPendingCall call =
        QDBusConnection::connectToBus(QDBusConnection::SessionBus, m_connection).asyncCall(request);
    auto* watcher = new QDBusPendingCallWatcher(call, this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher, service] {
        if (watcher->isError())
            ask(service + 1);
    });
}

} // namespace bingo::ui
