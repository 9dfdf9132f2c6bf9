#include "ui/shell/translated_window.h"

#include "ui/document/guard.h"

#include <QApplication>
#include <QScopeGuard>

namespace bingo::ui {

TranslatedWindow::TranslatedWindow(Services services)
    : m_services(std::move(services))
    , m_document(
          m_services.waiter,
          {[this](const Document::Doubt& doubt) {
               return m_services.prompts.ask(front(), questionAbout(doubt, m_document.match())).has_value();
           },
           [this](const desk::Question& question) { return askInDialog(question, m_services.prompts, front()); }},
          m_services.random)
{
    open();
}

QWidget* TranslatedWindow::front() const
{
    QWidget* const dialog = QApplication::activeModalWidget();
    return dialog != nullptr ? dialog : m_window.get();
}

void TranslatedWindow::open()
{
    m_translation.emplace(Translation::wanted());
    m_window = std::make_unique<MainWindow>(m_document, m_services);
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
