#include "ui/parts/platform/screen_waker.h"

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

/// Has a connection of its own, since closing that ends the request even if no answer has come yet.
class Request : public QObject {
public:
    explicit Request(ScreenWaker* waker)
        : QObject(waker)
        , m_waker(waker)
    {
        QTimer::singleShot(0, this, [this] { ask(0); });
    }

    ~Request() override
    {
        qDeleteAll(findChildren<QDBusPendingCallWatcher*>());
        QDBusConnection::disconnectFromBus(m_connection);
    }

private:
    void ask(std::size_t service)
    {
        // With no address, the bus library would try to start a session bus, which can take seconds.
        if (service == services.size() || !qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS")) {
            emit m_waker->refused();
            return;
        }
        const auto [name, path, interface] = services.at(service);
        QDBusMessage request = QDBusMessage::createMethodCall(name, path, interface, "Inhibit");
        request << QGuiApplication::applicationDisplayName() << ScreenWaker::tr("The flashboard is on show");
        const QDBusPendingCall call =
            QDBusConnection::connectToBus(QDBusConnection::SessionBus, m_connection).asyncCall(request);
        auto* watcher = new QDBusPendingCallWatcher(call, this);
        connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher, service] {
            if (watcher->isError())
                ask(service + 1);
        });
    }

    ScreenWaker* m_waker;
    QString m_connection = QUuid::createUuid().toString();
};

} // namespace

ScreenWaker::ScreenWaker(QObject* parent)
    : QObject(parent)
{
    new Request(this);
}

} // namespace bingo::ui
