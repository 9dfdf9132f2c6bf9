#include "ui/parts/platform/desktop_scheme.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QDBusVariant>

#include <array>

namespace bingo::ui {
namespace {

constexpr auto portalService = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto settingsInterface = "org.freedesktop.portal.Settings";
constexpr auto appearance = "org.freedesktop.appearance";
constexpr auto colorScheme = "color-scheme";

Theme themeOf(const QDBusVariant& value)
{
    // The answer to Read is wrapped twice, and a change only once.
    QVariant scheme = value.variant();
    if (scheme.metaType() == QMetaType::fromType<QDBusVariant>())
        scheme = scheme.value<QDBusVariant>().variant();
    constexpr std::array themes{Theme::System, Theme::Dark, Theme::Light};
    return scheme.toUInt() < themes.size() ? themes[scheme.toUInt()] : Theme::System;
}

/// The bus connects only to a slot or a signal, not to a lambda.
class PortalSettings : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

signals:
    // NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): moc defines it in this file.
    void changed(const QString& group, const QString& key, const QDBusVariant& value);
};

} // namespace

// Qt 6.4 does not know the scheme, so this asks the desktop portal.
DesktopScheme::DesktopScheme(QObject* parent)
    : QObject(parent)
{
    // With no address, the bus library would try to start a session bus, which can take seconds.
    if (!qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS"))
        return;
    // The signal's types are looked up by name, and nothing has registered this one yet.
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    auto* settings = new PortalSettings(this);
    bus.connect(portalService, portalPath, settingsInterface, "SettingChanged", settings,
                SIGNAL(changed(QString, QString, QDBusVariant)));
    connect(settings, &PortalSettings::changed, this,
            [this](const QString& group, const QString& key, const QDBusVariant& value) {
                if (group == appearance && key == colorScheme)
                    setTheme(themeOf(value));
            });
    QDBusMessage question = QDBusMessage::createMethodCall(portalService, portalPath, settingsInterface, "Read");
    question << QString(appearance) << QString(colorScheme);
    auto* answer = new QDBusPendingCallWatcher(bus.asyncCall(question), this);
    connect(answer, &QDBusPendingCallWatcher::finished, this, [this, answer] {
        if (const QDBusPendingReply<QDBusVariant> reply = *answer; reply.isValid())
            setTheme(themeOf(reply.value()));
    });
}

} // namespace bingo::ui

#include "desktop_scheme.moc"
