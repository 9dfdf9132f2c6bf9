#include "ui/shell/translated_window.h"

#include <QGuiApplication>
#include <QScopeGuard>

namespace bingo::ui {

TranslatedWindow::TranslatedWindow(Services services)
    : m_services(std::move(services))
{
    open();
}

void TranslatedWindow::open()
{
    m_translation.emplace(Translation::wanted());
    m_window = std::make_unique<MainWindow>(m_services);
    connect(m_window.get(), &MainWindow::languageChosen, this, &TranslatedWindow::reopen, Qt::QueuedConnection);
    m_window->show();
}

void TranslatedWindow::reopen()
{
    QGuiApplication::setQuitOnLastWindowClosed(false);
    const auto quitAsUsual = qScopeGuard([] { QGuiApplication::setQuitOnLastWindowClosed(true); });
    const auto match = m_window->closeToReopen();
    if (!match)
        return;
    m_window.reset();
    open();
    m_window->takeUp(*match);
}

} // namespace bingo::ui
