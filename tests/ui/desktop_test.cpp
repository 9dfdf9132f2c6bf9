#include "tests/support/desk.h"
#include "tests/support/suite.h"
#include "ui/parts/platform/desktop_scheme.h"

#include <QDBusConnection>
#include <QDBusConnectionInterface>
#include <QDBusContext>
#include <QDBusMessage>
#include <QDBusVariant>

namespace desktop_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

// CTest runs this on a session bus of its own, where these two stand in for the desktop.

class Portal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public slots:
    // NOLINTNEXTLINE(readability-identifier-naming): the protocol's name.
    QDBusVariant Read(const QString& group, const QString& key)
    {
        const uint scheme = group == "org.freedesktop.appearance" && key == "color-scheme" ? 1 : 0;
        return QDBusVariant(QVariant::fromValue(QDBusVariant(scheme)));
    }

signals:
    // NOLINTNEXTLINE(readability-*-nam*): the protocol's name, and moc's names for the parameters.
    void SettingChanged(const QString& group, const QString& key, const QDBusVariant& value);
};

class ScreenSaver : public QObject, protected QDBusContext {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")

public:
    /// As on a real desktop, a request lasts while its sender is on the bus.
    [[nodiscard]] bool isInhibited() const
    {
        return !m_sender.isEmpty() && QDBusConnection::sessionBus().interface()->isServiceRegistered(m_sender);
    }

public slots:
    // NOLINTNEXTLINE(readability-identifier-naming): the protocol's name.
    uint Inhibit(const QString& /*program*/, const QString& /*reason*/)
    {
        m_sender = message().service();
        return 1;
    }

private:
    QString m_sender;
};

class DesktopTest : public QObject {
    Q_OBJECT

    Portal m_portal;
    ScreenSaver m_screenSaver;

private slots:
    void initTestCase()
    {
        QDBusConnection bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, "desktop");
        QVERIFY(bus.registerObject("/org/freedesktop/portal/desktop", &m_portal, QDBusConnection::ExportAllContents));
        QVERIFY(bus.registerObject("/org/freedesktop/ScreenSaver", &m_screenSaver, QDBusConnection::ExportAllSlots));
        QVERIFY(bus.registerService("org.freedesktop.portal.Desktop"));
        QVERIFY(bus.registerService("org.freedesktop.ScreenSaver"));
    }

    void theSystemThemeFollowsTheDesktopAndNoOtherDoes()
    {
        const Desk desk;
        const auto switchDesktopTo = [this](uint scheme) {
            emit m_portal.SettingChanged("org.freedesktop.appearance", "color-scheme", QDBusVariant(scheme));
        };
        QTRY_COMPARE(Colors::current().window, Colors::dark().window);
        switchDesktopTo(2);
        QTRY_COMPARE(Colors::current().window, Colors::light().window);

        desk.trigger("lightTheme");
        switchDesktopTo(1);
        QTRY_COMPARE(desk.window().findChild<DesktopScheme*>()->theme(), Theme::Dark);
        QCOMPARE(Colors::current().window, Colors::light().window);
        desk.trigger("systemTheme");
        QCOMPARE(Colors::current().window, Colors::dark().window);
    }

    void theScreenStaysAwakeWhileTheFlashboardShows()
    {
        Desk desk;
        desk.openMatch(sampleNight());
        QVERIFY(!m_screenSaver.isInhibited());
        desk.trigger("showFlashboard");
        QTRY_VERIFY(m_screenSaver.isInhibited());
        desk.trigger("showFlashboard");
        QTRY_VERIFY(!m_screenSaver.isInhibited());
    }
};

const Suite<DesktopTest> suite;

} // namespace desktop_test

#include "desktop_test.moc"
