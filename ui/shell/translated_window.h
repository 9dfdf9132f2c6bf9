#pragma once

#include "ui/document/translation.h"
#include "ui/shell/main_window.h"

#include <optional>

namespace bingo::ui {

/// The document, and a main window for it in the language that is wanted. When another is chosen, a new window takes
/// over the open match.
class TranslatedWindow : public QObject {
    Q_OBJECT

public:
    explicit TranslatedWindow(Services services);

    [[nodiscard]] MainWindow& window() const { return *m_window; }

private:
    [[nodiscard]] QWidget* front() const;
    void open();
    void reopen();

    Services m_services;
    Document m_document;
    std::optional<Translation> m_translation;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace bingo::ui
