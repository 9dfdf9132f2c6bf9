#pragma once

#include "core/model/match.h"
#include "ui/document/context.h"

#include <QDialog>

namespace bingo::ui {

class DesignPanel;
class PagePreview;

/// Chooses the title and the design of the cards on show, beside a sheet of them.
class DesignDialog : public QDialog {
    Q_OBJECT

public:
    /// Runs one, and keeps in the match what the user chooses.
    static void run(const Context& context);

private:
    explicit DesignDialog(const Context& context);
    void refresh();

    const Document& m_document;
    Event m_event;
    DesignPanel* m_panel;
    PagePreview* m_preview;
};

} // namespace bingo::ui
