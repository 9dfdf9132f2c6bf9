#include "ui/style/desktop_scheme.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QDBusVariant>

#include <array>
#include <utility>

namespace bingo::ui {
namespace {

constexpr auto service = "org.freedesktop.portal.Desktop";
constexpr auto path = "/org/freedesktop/portal/desktop";
constexpr auto settingsInterface = "org.freedesktop.portal.Settings";
constexpr auto appearance = "org.freedesktop.appearance";
constexpr auto colorScheme = "color-scheme";

} // namespace

DesktopScheme::DesktopScheme(QObject* parent)
    : QObject(parent)
{
    // With no address, the bus library would try to start a session bus, which can take seconds.
    if (!qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS"))
        return;
    // The slot's types are looked up by name, and nothing has registered this one yet.
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(service, path, settingsInterface, "SettingChanged", this,
                SLOT(noteSetting(QString, QString, QDBusVariant)));
    QDBusMessage question = QDBusMessage::createMethodCall(service, path, settingsInterface, "Read");
    question << QString(appearance) << QString(colorScheme);
    auto* answer = new QDBusPendingCallWatcher(bus.asyncCall(question), this);
    connect(answer, &QDBusPendingCallWatcher::finished, this, [this, answer] {
        if (const QDBusPendingReply<QDBusVariant> reply = *answer; reply.isValid())
            noteScheme(reply.value());
    });
}

void DesktopScheme::noteSetting(const QString& group, const QString& key, const QDBusVariant& value)
{
    if (group == appearance && key == colorScheme)
        noteScheme(value);
}

void DesktopScheme::noteScheme(const QDBusVariant& value)
{
    // The answer to Read is wrapped twice, and a change only once.
    QVariant scheme = value.variant();
    if (scheme.metaType() == QMetaType::fromType<QDBusVariant>())
        scheme = scheme.value<QDBusVariant>().variant();
    constexpr std::array themes{Theme::System, Theme::Dark, Theme::Light};
    const Theme theme = scheme.toUInt() < themes.size() ? themes[scheme.toUInt()] : Theme::System;
    if (std::exchange(m_theme, theme) != theme)
        emit changed();
}

} // namespace bingo::ui
